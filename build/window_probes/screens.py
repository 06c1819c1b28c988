"""What it costs to open and to scroll each page, with ten times a family's usual people and games."""

import os
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from staging import FULL_HD, ScriptedPlayer

from fivecrowns.storage.statistics.family import StatisticsTracker
from fivecrowns.storage.store import Store
from fivecrowns.ui.app import App
from fivecrowns.ui.launch import opened
from fivecrowns.ui.toolkit import Page
from window_probes.figure import Figure
from window_probes.frames import FRAME, p99, plain_frame
from window_probes.game import USUAL, WORST

# The tests know a way to every screen.
sys.path.append(str(Path(__file__).parents[2]))
from tests.storage.scoring import scored
from tests.stress.screens import SCREENS, furnish
from tests.ui.user import User

PEOPLE, GAMES = 50, 1000
SCROLL_FRAMES = 120
OUTSIDE_THE_GAME = "no voice", "copied"  # These would use the computer's own voice and clipboard.


class Stopwatch:
    """Times the frames from the one in which the top scene last changed until that scene is whole."""

    def __init__(self, app: App) -> None:
        self._app, self.untimed_frame = app, app.frame
        self._worker, self._scene, self._is_opening = app.worker, app.scene, False
        self.opening: list[float] = []
        self.last = 0.0
        app.frame = self._timed  # type: ignore[method-assign]

    def _timed(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        drawn = self._one_frame(events, seconds)
        while self._app.canvas.unfinished:
            time.sleep(max(FRAME - self.last / 1000, 0))
            self._one_frame((), 0)
        return drawn

    def _one_frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        while not self._worker.idle:  # Otherwise the game's clock would race ahead of the worker.
            time.sleep(0.001)
        for thread in threading.enumerate():  # A person takes longer than this to read the phones' notice.
            if thread.name == "loading phones":
                thread.join()
        start = time.perf_counter()
        drawn = self.untimed_frame(events, seconds)
        self.last = 1000 * (time.perf_counter() - start)
        if self._app.scene is not self._scene:
            self._scene, self._is_opening, self.opening = self._app.scene, True, []
        self.opening += [self.last] * self._is_opening
        self._is_opening &= self._app.canvas.unfinished
        return drawn


@contextmanager
def on_loopback() -> Iterator[None]:
    """Keeps the phones' page off the home network."""
    with ExitStack() as stack:
        for module in "fivecrowns.phones.addresses", "fivecrowns.ui.screens.phones.joining":
            stack.enter_context(patch(f"{module}.home_addresses", lambda: ["127.0.0.1"]))
        yield


def crowd(folder: Path) -> None:
    with closing(Store(folder)) as store:
        for game in range(GAMES):
            names = [f"Cousin {(game + step * 7) % PEOPLE}" for step in range(4)]
            scored(store, (0, game % 40 + 3, 17, 25), names=names)
        store.settle()
        StatisticsTracker(store).read_all()  # A family's record has been read before, as its games ended.


def scrolling(stopwatch: Stopwatch) -> list[float]:
    times = []
    for number in range(SCROLL_FRAMES):
        notch = -1 if number < SCROLL_FRAMES * 0.7 else 1
        wheel = [pygame.Event(pygame.MOUSEWHEEL, y=notch, precise_y=notch)] * (number % 4 == 0)
        start = time.perf_counter()
        if stopwatch.untimed_frame(wheel, FRAME):
            times.append(1000 * (time.perf_counter() - start))
    return times


def visit(way: Callable[[object, int], object], home: Path) -> tuple[list[float], list[float]]:
    """Returns the costs of the frames that open a page, and of those that scroll it at Largest text."""
    os.environ["FIVECROWNS_HOME"] = str(home)
    with opened(home) as app:
        app.begin()
        ScriptedPlayer(app).resize(FULL_HD)
        user = User(app)
        furnish(user, home)
        user.wait(2)  # The record is read while the title shows.
        stopwatch = Stopwatch(app)
        with patch(
            "tests.stress.screens.IdleWorker", lambda: app.worker
        ):  # A test's would work in the frame.
            way(user, 0)
        if not isinstance(page := app.scene, Page):
            return [], []
        opening = stopwatch.opening
        app.change_settings(text_size=200)
        user.wait(0.3)
        return opening, scrolling(stopwatch) if page.scroll.room else []


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch, on_loopback():
        with opened(Path(scratch, "bare")) as app:
            player = ScriptedPlayer(app)
            player.resize(FULL_HD)
            plain = plain_frame(player, player.sit(4, deal=1))
        crowd(crowded := Path(scratch, "crowded"))
        slowest = 0
        for name, way in SCREENS.items():
            if name in OUTSIDE_THE_GAME:
                continue
            opening, scrolled = visit(
                way, shutil.copytree(crowded, Path(scratch, name), copy_function=os.link)
            )
            slowest = max(slowest, len(opening))
            if opening:
                yield Figure(
                    f"{name}, worst frame of {len(opening)} to open", max(opening), "ms", plain, WORST * plain
                )
            if scrolled:
                yield Figure(f"{name}, scrolling, p99", p99(sorted(scrolled)), "ms", plain, USUAL * plain)
        yield Figure("frames until the slowest page is whole", slowest, "")
