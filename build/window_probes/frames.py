"""What a frame costs, from its input to its flip, in round 11 with 14 seats."""

import math
import time
from collections.abc import Callable, Iterator
from functools import partial
from timeit import timeit

import pygame
from staging import FULL_HD, Stagehand, staged

from fivecrowns.game.players import Level
from fivecrowns.ui import theme
from fivecrowns.ui.scenes.table import TableScene
from window_probes.figure import Figure

FRAME = 1 / theme.BUSY_FPS
HALF_A_FRAME = 1000 * FRAME / 2
DRAG_FRAMES = 360
ULTRA_HD = 3840, 2160

Clock = Callable[[], float]


def costs(frame: Callable[[int], object], count: int, clock: Clock = time.perf_counter) -> list[float]:
    return sorted(1000 * timeit(partial(frame, number), timer=clock, number=1) for number in range(count))


def p99(times: list[float]) -> float:
    return times[math.ceil(len(times) * 0.99) - 1]


def plain_frame(hand: Stagehand, table: TableScene) -> float:
    """A full-window blit and 14 card blits, with no flip."""
    surface, height = hand.app.display.surface, hand.app.canvas.px(table.cloth.layout.hand.h)
    backdrop, card = surface.copy(), pygame.Surface((height / theme.CARD_ASPECT, height), pygame.SRCALPHA)
    card.fill(theme.IVORY)
    blits = [(backdrop, (0, 0)), *((card, (place * height // 3, height)) for place in range(14))]
    return costs(lambda _: surface.blits(blits), 101)[50]


def drag(hand: Stagehand, clock: Clock = time.perf_counter, last: str = "Card 13") -> float:
    """Sweeps a card along the hand and back, once a second."""
    (left, y), (right, _) = hand.at("Card 0"), hand.at(last)

    def sweep(number: int) -> None:
        x = left + (right - left) * (1 - math.cos(number * FRAME * math.tau)) / 2
        hand.send(hand.mouse(pygame.MOUSEMOTION, (x, y - 20)), seconds=FRAME)

    hand.send(hand.mouse(pygame.MOUSEBUTTONDOWN, (left, y)), seconds=1)
    times = costs(sweep, DRAG_FRAMES, clock)
    hand.send(hand.mouse(pygame.MOUSEBUTTONUP, (left, y)), seconds=1)
    return p99(times)


def watch(hand: Stagehand, seconds: float) -> float:
    def redraw(_: int) -> None:
        hand.send(pygame.Event(pygame.WINDOWEXPOSED), seconds=FRAME)

    return p99(costs(redraw, round(seconds / FRAME)))


def resize(hand: Stagehand, size: tuple[int, int]) -> float:
    def shrink(number: int) -> None:
        hand.app.display.window.size = size[0] - 4 * number, size[1] - 2 * number
        hand.send(*pygame.event.get(), seconds=FRAME)

    return costs(shrink, 41)[20]


def at_size(size: tuple[int, int]) -> Iterator[Figure]:
    with staged(size) as hand:
        table = hand.sit(14, 6, Level.EXPERT)
        hand.play_until(lambda: table.match.table.round == 11)
        hand.send()
        plain = plain_frame(hand, table)
        limit = max(5 * plain, HALF_A_FRAME) if size == FULL_HD else None

        def figure(name: str, value: float, limit: float | None = None) -> Figure:
            return Figure(f"{size[1]}p {name}", value, "ms", plain, limit)

        yield figure("deal, p99", watch(hand, theme.DEAL))
        hand.play_to_turn(table, 11)
        hand.send(seconds=1)
        yield figure("drag, p99", drag(hand), limit)
        # Far below the figure above, this shows that other programs disturbed the run.
        yield figure("drag, processor time only, p99", drag(hand, time.thread_time))
        hand.click("Menu")
        yield figure("dialog, p99", watch(hand, 2))
        hand.app.close(hand.app.scene)
        # The thought outlasts the drag, on any machine; closing the thinker ends it.
        thought = hand.app.thinker.submit(partial(timeit, number=10**15))
        time.sleep(0.2)
        yield figure("drag while the worker thinks, p99", drag(hand), limit)
        assert not thought.done()
        hand.app.thinker.close()
        hand.play_until(lambda: table.match.table.turn)
        hand.send(seconds=1)
        yield figure("drag while experts take turns, p99", drag(hand, last="Card 12"), limit)
        assert table.match.table.turn > 2
        hand.play_until(lambda: table.match.table.laid)
        hand.send()
        yield figure("drag while experts go out and lay down, p99", drag(hand, last="Card 12"), limit)
        assert len(table.match.table.laid) > 2
        hand.play_until(lambda: hand.app.scene is not table and not table.match.table.in_play)
        yield figure("round result, first frame", watch(hand, FRAME))
        yield figure("round result, p99", watch(hand, 2))
        yield figure("resize, median", resize(hand, size))


def figures() -> Iterator[Figure]:
    yield from at_size(FULL_HD)
    yield from at_size(ULTRA_HD)
