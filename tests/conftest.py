import io
import os
import random
import sys
import uuid
from contextlib import closing
from functools import lru_cache
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from fivecrowns.storage.store import Store
from fivecrowns.ui.art import felt
from fivecrowns.ui.launch import opened
from fivecrowns.ui.platform import keyboard
from fivecrowns.ui.screens.home import title_art
from fivecrowns.words.language import translations
from tests.seating import InstantWorker
from tests.ui.user import User

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en", LC_TIME="en_US")


@pytest.fixture(autouse=True, scope="session")
def drawings_are_kept():
    """Each test has a new window, and would spend most of its time drawing the same SVG files again."""

    def keeping(load):
        kept = lru_cache(maxsize=1500)(lambda source, how: load(io.BytesIO(source), how))
        return lambda file, *how: (
            kept(file.getvalue(), *how).copy() if isinstance(file, io.BytesIO) and how else load(file, *how)
        )

    with pytest.MonkeyPatch.context() as patch:
        for name in "load", "load_sized_svg":
            patch.setattr(pygame.image, name, keeping(getattr(pygame.image, name)))
        # Every window opens on the title's poster and felt.
        poster = lru_cache(maxsize=16)(lambda paint, language, *how: paint(*how))
        cloth = lru_cache(maxsize=8)(felt._with_grain)
        for paint in title_art.poster, title_art.background, title_art.foreground:
            patch.setattr(
                title_art, paint.__name__, lambda *how, p=paint: poster(p, translations(), *how).copy()
            )
        patch.setattr(felt, "_with_grain", lambda *how: cloth(*how).copy())
        yield


@pytest.fixture(autouse=True, scope="session")
def short_audio_buffer():
    """Closing the mixer waits for two buffers, which would add a tenth of a second to each test."""
    init = pygame.mixer.init
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.mixer, "init", lambda *args, **how: init(*args, **how | {"buffer": 128}))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a player's own data."""
    monkeypatch.setenv("FIVECROWNS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """A test gets the same deals and keys in every run, so it cannot fail on a rare one."""
    deals, keys = (random.Random(f"{request.node.nodeid}/{use}") for use in ("deals", "keys"))
    random.seed(request.node.nodeid)
    monkeypatch.setattr(random, "SystemRandom", lambda: deals)
    monkeypatch.setattr(uuid, "uuid4", lambda: uuid.UUID(int=keys.getrandbits(128), version=4))


@pytest.fixture(autouse=True)
def network(monkeypatch):
    """The only network that a test is on is this computer's own. A test may change the list."""
    addresses = ["127.0.0.1"]
    for module in "fivecrowns.phones.addresses", "fivecrowns.ui.screens.phones.joining":
        monkeypatch.setattr(f"{module}.home_addresses", lambda: addresses)
    monkeypatch.setattr("fivecrowns.phones.addresses.USUAL_PORT", 0)  # The system picks a free port.
    return addresses


@pytest.fixture(autouse=True)
def no_voice(tmp_path, monkeypatch):
    """No test reaches a player's own voice or screen reader."""
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path}/none")
    monkeypatch.setitem(sys.modules, "prism", None)
    monkeypatch.setattr("fivecrowns.ui.platform.mac_voice._SAY", (str(tmp_path / "none"),))
    monkeypatch.setattr("fivecrowns.ui.app.screen_reader", SimpleNamespace(is_running=lambda: False))


@pytest.fixture(autouse=True)
def programs(monkeypatch):
    """No test opens a picture or changes the clipboard. This stands in for starting a program."""
    start = Mock()
    start.return_value.poll.return_value = 0
    monkeypatch.setattr("fivecrowns.ui.platform.picture_file.Popen", start)
    monkeypatch.setattr(os, "startfile", lambda path: start([str(path)]), raising=False)
    return start


@pytest.fixture
def store(home):
    with closing(Store(home)) as store:
        yield store


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the stress and honesty tests at full length")
    parser.addoption("--all", action="store_true", help="also the slow tests, and the walks of every screen")
    parser.addoption("--languages", help="fit every screen in these, as in de,fr, or in all the `others`")
    parser.addoption("--browser", action="store_true", help="play the phones' page in Chromium")
    parser.addoption("--mac-keys", action="store_true", help="give the game a Mac's keyboard on any system")


def pytest_configure(config):
    if config.getoption("--mac-keys"):
        keyboard.MAC = True


def pytest_collection_modifyitems(config, items):
    """Leaves out the slow tests, and fifteen screens in sixteen of each walk, unless all are asked for."""
    if not (config.getoption("--all") or config.getoption("--long")):
        walks = [item for item in items if item.get_closest_marker("some_screens")]
        left_out = {item for place, item in enumerate(walks) if place % 16}
        left_out.update(item for item in items if item.get_closest_marker("slow"))
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]


@pytest.fixture
def long(request):
    return request.config.getoption("--long")


@pytest.fixture
def user(home, monkeypatch):
    # The tests then fit any desktop.
    monkeypatch.setattr("fivecrowns.ui.platform.display.smallest_size", lambda _: (1, 1))
    with opened(home) as app:
        app.worker = InstantWorker()
        user = User(app)
        user.resize(1024, 640)
        yield user
