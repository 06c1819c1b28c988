"""What a frame costs, from its input to its flip, in round 11 with 14 seats."""

import math
import time
from collections.abc import Callable, Iterator
from functools import partial
from timeit import timeit

import pygame
from staging import FULL_HD, ScriptedPlayer, staged

from fivecrowns.commands import Item
from fivecrowns.game.players import Level
from fivecrowns.ui import theme
from fivecrowns.ui.screens.game.table import TableScene
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.ui.toolkit.common import Common
from window_probes.figure import Figure

FRAME = 1 / theme.BUSY_FPS
HALF_A_FRAME = 1000 * FRAME / 2
DRAG_FRAMES = 360
ULTRA_HD = 3840, 2160
RESIZE_STEP = 44  # This is the limit at 1080p, as a multiple of the baseline.

Clock = Callable[[], float]


def costs(frame: Callable[[int], object], count: int, clock: Clock = time.perf_counter) -> list[float]:
    return sorted(1000 * timeit(partial(frame, number), timer=clock, number=1) for number in range(count))


def p99(times: list[float]) -> float:
    return times[math.ceil(len(times) * 0.99) - 1]


def plain_frame(player: ScriptedPlayer, table: TableScene) -> float:
    """Times the baseline: a full-window blit and 14 card blits, with no flip."""
    surface, height = player.app.display.surface.copy(), player.app.canvas.px(table.cards.layout.hand.h)
    backdrop, card = surface.copy(), pygame.Surface((height / theme.CARD_ASPECT, height), pygame.SRCALPHA)
    card.fill(theme.IVORY)
    blits = [(backdrop, (0, 0)), *((card, (place * height // 3, height)) for place in range(14))]
    return costs(lambda _: surface.blits(blits), 101)[50]


def drag(player: ScriptedPlayer, clock: Clock = time.perf_counter, *, group: bool = False) -> float:
    """Arranges the hand, and sweeps its first card or group along it and back, once a second."""
    player.arrange()
    for _ in range(round(theme.TRAVEL / FRAME)):
        player.send(seconds=FRAME)
    left, y = player.at(Item(InHand.GROUP, 0)) if group else player.card(0)
    right, _ = player.card(-1)

    def sweep(number: int) -> None:
        x = left + (right - left) * (1 - math.cos(number * FRAME * math.tau)) / 2
        player.send(player.mouse(pygame.MOUSEMOTION, (x, y - 20)), seconds=FRAME)

    player.send(player.mouse(pygame.MOUSEBUTTONDOWN, (left, y)), seconds=1)
    times = costs(sweep, DRAG_FRAMES, clock)
    player.send(player.mouse(pygame.MOUSEBUTTONUP, (left, y)), seconds=1)
    return p99(times)


def watch(player: ScriptedPlayer, seconds: float) -> float:
    def redraw(_: int) -> None:
        player.send(pygame.Event(pygame.WINDOWEXPOSED), seconds=FRAME)

    return p99(costs(redraw, round(seconds / FRAME)))


def resize(player: ScriptedPlayer, size: tuple[int, int]) -> float:
    def shrink(number: int) -> None:
        player.app.display.window.size = size[0] - 4 * number, size[1] - 2 * number
        player.send(*pygame.event.get(), seconds=FRAME)

    return costs(shrink, 41)[20]


def at_size(size: tuple[int, int]) -> Iterator[Figure]:
    with staged(size) as player:
        table = player.sit(14, 6, Level.EXPERT)
        player.play_until(lambda: table.match.table.round == 11)
        player.send()
        plain = plain_frame(player, table)
        limit = max(5 * plain, HALF_A_FRAME) if size == FULL_HD else None

        def figure(name: str, value: float, limit: float | None = None) -> Figure:
            return Figure(f"{size[1]}p {name}", value, "ms", plain, limit)

        yield figure("deal, p99", watch(player, theme.DEAL))
        player.play_to_turn(table, 11)
        player.send(seconds=1)
        yield figure("drag, p99", drag(player), limit)
        yield figure("drag of a group, p99", drag(player, group=True), limit)
        # If this is far below the figure above, other programs disturbed the run.
        yield figure("drag, processor time only, p99", drag(player, time.thread_time))
        player.click(Common.MENU)
        yield figure("dialog, p99", watch(player, 2))
        player.app.close(player.app.scene)
        # This job outlasts the drag on any machine. Closing the worker ends it.
        thought = player.app.worker.submit(partial(timeit, number=10**15))
        time.sleep(0.2)
        yield figure("drag while the worker thinks, p99", drag(player), limit)
        assert not thought.done()
        player.app.worker.close()
        player.play_until(lambda: table.match.table.turn)
        player.send(seconds=1)
        turns = len(table.match.table.history)
        yield figure("drag while experts take turns, p99", drag(player), limit)
        yield figure("drag of a group while experts take turns, p99", drag(player, group=True), limit)
        assert len(table.match.table.history) > turns + 2
        player.play_until(lambda: table.match.table.laid)
        player.send()
        yield figure("drag while experts go out and lay down, p99", drag(player), limit)
        assert len(table.match.table.laid) > 2
        player.play_until(lambda: player.app.scene is not table and not table.match.table.in_play)
        yield figure("round result, first frame", watch(player, FRAME))
        yield figure("round result, p99", watch(player, 2))
        yield figure("resize, median", resize(player, size), RESIZE_STEP * plain if limit else None)
        (repaint,) = costs(lambda _: player.send(seconds=theme.RESIZE_REST), 1)
        yield figure("repaint after a resize", repaint)


def figures() -> Iterator[Figure]:
    yield from at_size(FULL_HD)
    yield from at_size(ULTRA_HD)
