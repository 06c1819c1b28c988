"""These tests use a real Speech Dispatcher and a sound server, each on a socket of its own."""

import json
import os
import runpy
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from fivecrowns.ui.platform.voice import Voice
from fivecrowns.words.common import OK

REQUIRED = os.environ.get("CI") and sys.platform == "linux"
pytestmark = pytest.mark.skipif(
    not (REQUIRED or all(map(shutil.which, ("speech-dispatcher", "pulseaudio")))),
    reason="needs speech-dispatcher and pulseaudio",
)
studio = runpy.run_path(Path(__file__).parents[3] / "build" / "sound_probes" / "studio.py")["studio"]


def until(done, meanwhile=lambda: None):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        meanwhile()
        time.sleep(0.02)


@pytest.fixture
def service(monkeypatch, no_voice):
    with studio() as here:
        monkeypatch.setenv("SPEECHD_ADDRESS", here.env["SPEECHD_ADDRESS"])
        yield here


@pytest.mark.slow
def test_the_voice_finishes_can_be_stopped_and_takes_names_as_text(service):
    with closing(Voice()) as voice:
        voice.say("<speak>Zoë</speak> & co\r\n.\r\nQUIT", "fr")
        assert voice.busy
        until(lambda: not voice.busy)
        assert (voice.failure, voice.spoken) == (None, 1)
        assert "Zoë" in service.log()
        assert "<speak>Zoë" not in service.log().split("Queueing message")[1].splitlines()[0]
        assert "language=fr" in service.log()
        assert "volume=-10" in service.log()
        voice.say("This would take many minutes. " * 200, "en")
        until(lambda: voice.spoken == 2)
        assert voice.busy
        voice.stop()
        until(lambda: not voice.busy)


def test_the_check_of_an_installed_game_speaks(service, long):
    if not long:
        pytest.skip("it plays a whole game")
    frozen = os.environ.get("FIVECROWNS_FROZEN")
    game = [frozen] if frozen else [sys.executable, "-m", "fivecrowns"]
    report = json.loads(subprocess.run([*game, "check", "--speak"], capture_output=True, check=False).stdout)
    assert report.get("spoken"), report
    assert "Speech is on" in service.log()


@pytest.mark.slow
def test_the_game_speaks_through_it_and_plays_on_when_it_dies(service, user):
    user.drawing = False
    user.key("f2")
    user.hold("7T KC 9S")
    until(lambda: "Your hand: seven of stars" in service.log())
    service.dispatcher.terminate()
    service.dispatcher.wait()
    until(lambda: "No voice was found" in user.hears(), lambda: user.key("w"))
    user.click(OK)
    user.key("d")
    assert len(user.hand.split()) == 4
