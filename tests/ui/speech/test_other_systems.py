"""The voices of Windows and macOS are tested against stand-ins."""

import json
from contextlib import closing
from threading import Thread
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from fivecrowns.ui.platform import keyboard, screen_reader
from fivecrowns.ui.platform.mac_voice import MacVoice
from fivecrowns.ui.platform.voice import Voice
from fivecrowns.words.devices import speech as words
from fivecrowns.words.home.setup import PLAY_THE_COMPUTER
from tests.ui.desktop import soon
from tests.ui.speech.systems import System

TEXTS = ["Round 1 of 11.", "Threes are wild", "Your hand: seven of stars."]


@pytest.fixture
def voice():
    with closing(Voice()) as voice:
        yield voice


def say(voice, *texts, language="en"):
    for text in texts:
        voice.say(text, language)
    soon(lambda: voice.busy is False)


def test_windows_own_voice_says_every_text_to_its_end(voice, monkeypatch):
    windows = System(monkeypatch, "win32", ["OneCore"])
    say(voice, *TEXTS, "[]")
    assert (windows.heard, voice.failure) == (TEXTS, None)


def test_the_voice_counts_the_texts_that_it_has_not_finished(voice, monkeypatch):
    windows = System(monkeypatch, "win32", ["OneCore"])
    tick, windows.tick = windows.tick, 0
    for text in TEXTS:
        voice.say(text, "en")
    soon(lambda: windows.given and voice.unfinished == len(TEXTS))
    windows.tick = tick
    say(voice)
    assert voice.unfinished == 0


def test_voiceover_which_cannot_say_when_it_has_finished_is_not_cut_short(voice, monkeypatch):
    mac = System(monkeypatch, "darwin", ["VoiceOver", "AVSpeech"])
    voice.say("Hello.", "en")
    soon(lambda: mac.given)
    for text in TEXTS:
        voice.say(text, "en")
    say(voice, "Hallo.", language="de")
    assert all(text in " ".join(mac.heard) for text in ("Hello.", *TEXTS))
    assert mac.heard[-1] == "Hallo."


@pytest.mark.parametrize(("platform", "backend"), [("win32", "OneCore"), ("darwin", "VoiceOver")])
def test_a_stop_ends_what_is_being_said_and_what_waits(voice, monkeypatch, platform, backend):
    system = System(monkeypatch, platform, [backend])
    system.tick = 0
    voice.say("First.", "en")
    soon(lambda: system.given)
    voice.say("Second.", "en")
    voice.stop()
    soon(lambda: voice.busy is False)
    system.tick = 0.1
    say(voice, "Third.")
    assert "".join(system.heard).strip() == "Third."


def test_a_screen_reader_that_restarts_loses_no_text_and_is_gone_back_to(voice, monkeypatch):
    windows = System(monkeypatch, "win32", ["NVDA", "OneCore"])
    say(voice, "One.")
    windows.end("NVDA")
    say(voice, "Two.")
    windows.running.insert(0, "NVDA")
    windows.now += 60
    say(voice, "Three.")
    assert windows.given == [("NVDA", "One."), ("OneCore", "Two."), ("NVDA", "Three.")]


def test_a_voice_that_stays_away_is_told_of_once_and_speech_is_never_turned_off(user, monkeypatch):
    windows, user.drawing = System(monkeypatch, "win32", ["OneCore"]), False
    user.key("f2")
    soon(lambda: windows.heard)
    windows.end("OneCore")
    user.key("tab")
    soon(lambda: user.send() or words.NO_VOICE() in user.hears())
    user.key("return")
    assert (len(user.app.scenes), user.app.settings.speech) == (1, "full")
    windows.running.append("OneCore")
    user.key("f3")
    assert soon(lambda: words.ON_OR_OFF() in windows.heard[-1])


def test_closing_does_not_wait_for_a_voice_that_waits_for_the_main_thread(voice, monkeypatch):
    mac = System(monkeypatch, "darwin", ["VoiceOver"])
    mac.main_thread_is_free.clear()
    voice.say("Hello.", "en")
    soon(lambda: mac.backends)
    with monkeypatch.context() as patch:
        patch.setattr(Thread, "join", join := Mock())
        voice.close()
    mac.main_thread_is_free.set()
    join.assert_not_called()


def test_without_voiceover_a_mac_uses_say_and_tries_a_text_again(voice, monkeypatch, tmp_path):
    mac = System(monkeypatch, "darwin", ["AVSpeech"], log := tmp_path / "said")
    mac.tick = 0.001
    (tmp_path / "said.broken").touch()
    say(voice, "-v Zoë", "Next.")
    assert list(map(json.loads, log.read_text().splitlines())) == [["-v Zoë"], ["Next."]]
    assert not mac.backends  # Prism's own voice would ask for Personal Voice.


@pytest.mark.parametrize(
    ("language", "options"),
    [("fr", []), ("en", ["-v", "Samantha"]), ("de", ["-v", "Anna (Enhanced)"]), ("it", ["-v", "Alice"])],
)
def test_a_mac_has_its_owners_voice_or_an_ordinary_one(monkeypatch, tmp_path, language, options):
    System(monkeypatch, "darwin", [], log := tmp_path / "said")
    monkeypatch.setenv("LANGUAGE", "fr_CA")
    with closing(MacVoice()) as engine:
        engine.set_language(language)
        engine.say("Hello")
        soon(lambda: not engine.is_speaking())
    assert json.loads(log.read_text()) == [*options, "Hello"]


@pytest.mark.parametrize("mutexes", [{}, {"NarratorRunning": 7}])
def test_narrator_counts_as_a_screen_reader(monkeypatch, mutexes):
    windows = Mock()
    windows.kernel32.OpenMutexW = lambda access, inherit, name: mutexes.get(name, 0)
    monkeypatch.setattr(screen_reader, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(screen_reader.ctypes, "windll", windows, raising=False)
    assert screen_reader.is_running() == bool(mutexes)


def test_a_mac_names_keys_that_need_no_fn_and_they_work_in_a_text_field(user, ear, monkeypatch):
    monkeypatch.setattr(keyboard, "MAC", True)
    user.click(PLAY_THE_COMPUTER)
    user.send()
    assert "Press Command 3 for help" in ear.press("2", pygame.KMOD_LGUI)
    assert "Command 2: Speech on or off" in ear.press("3", pygame.KMOD_LGUI)
    for number in 3, 4, 9:
        assert ear.press(str(number), pygame.KMOD_LGUI) == ear.press(f"f{number}") != ""
    assert ear.press("f2") == words.IS_OFF()
