"""What phones cost the big screen: the wait for a move to show, the frames, and memory."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from threading import Timer
from typing import Any, NamedTuple

import pygame
from staging import FULL_HD, staged

from fivecrowns.bots import levels
from fivecrowns.bots.characters import character
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.players import Level, Player, Setup
from fivecrowns.phones.addresses import listen
from fivecrowns.play.match.flow import Flow, Stage
from fivecrowns.ui.app import App
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.phones.joining import PhonesPage
from fivecrowns.ui.screens.phones.session import open_phone_table
from window_probes.figure import Figure
from window_probes.frames import FRAME
from window_probes.memory import LIMIT
from window_probes.processes import megabytes, resident
from window_probes.thinking import THINKING

MOVES, FLOODERS = 60, 20
JOINING, DEALING = 15, 3  # The code shows for JOINING seconds, and timing starts DEALING seconds later.
MEDIAN_FRAMES, P95_FRAMES, SLOWER, MORE_MEGABYTES = 3, 6, 1.5, 25
LONG_FRAME, FRAMES_OF_THE_WINNER = 0.1, 180  # Long frames make a whole game pass quickly.
_BUILD = Path(__file__).parents[1]


class Run(NamedTuple):
    frames: list[float]  # These are the ms of each frame that drew.
    waits: list[float]  # These are the ms from each request to the end of the first frame that shows it.
    megabytes: float  # This is the window's process alone.
    all_megabytes: float  # This adds the worker.


def run(seats: int, phones: bool, flooders: int = 0) -> Run:
    """Plays round 11 in the real main loop. Without phones, the same moves are made on the same screen."""
    with staged(FULL_HD) as stage:
        app, people = stage.app, tuple(Player(f"Seat {seat}") for seat in range(seats))
        flow = start_game(app, Setup(people, Rules(first_round=11), deal=6)).flow
        if not phones:
            flow.hands.on_phones = frozenset(range(seats))
            return Run(_watch(app, flow, _mover(flow))[0], [], resident(), megabytes("Rss"))
        phone_table = open_phone_table(app, flow, listen("127.0.0.1", 0, or_another=False))
        with _handsets(phone_table.link, seats, flooders) as handsets:
            _show_the_code(app, PhonesPage(app, phone_table))
            print(file=handsets.stdin)
            frames, shown = _watch(app, flow, lambda: None)
            sent = [float(line) for line in handsets.communicate("\n")[0].split()]
        waits = [1000 * (end - max(each for each in sent if each < end)) for end in shown]
        return Run(frames, waits, resident(), megabytes("Rss"))  # The handsets have ended.


def whole_game(people: int, experts: int) -> float:
    """Returns the most memory seen, up to the confetti. The phones only watch, and a level plays for them."""
    with staged(FULL_HD) as stage:
        app, players = stage.app, [Player(f"Seat {seat}") for seat in range(people)]
        for _ in range(experts):
            players.append(character(Level.EXPERT, [player.name for player in players]))
        flow = start_game(app, Setup(tuple(players), deal=6)).flow
        phone_table = open_phone_table(app, flow, listen("127.0.0.1", 0, or_another=False))
        with _handsets(phone_table.link, people, 0) as handsets:
            _show_the_code(app, PhonesPage(app, phone_table))
            most, frames_to_watch = 0.0, FRAMES_OF_THE_WINNER
            while frames_to_watch:
                is_moving = app.frame(pygame.event.get(), LONG_FRAME)
                time.sleep(FRAME)
                most = max(most, megabytes("Rss", but_not=handsets.pid))
                frames_to_watch -= flow.stage is Stage.WINNER
                if is_moving:  # People wait for the cards to land.
                    continue
                if flow.scores_are_read:
                    flow.onward().run()
                elif (seat := flow.hands.on_phone(flow.match.table.turn)) and seat.view.on_turn:
                    seat.match.play(levels.choose(Level.CASUAL, seat.view))
            handsets.kill()
        return most


def _handsets(link: str, phones: int, flooders: int) -> "subprocess.Popen[str]":
    command, pipe = [sys.executable, "-m", "window_probes.handsets"], subprocess.PIPE
    arguments = link, str(phones), str(flooders)
    return subprocess.Popen([*command, *arguments], stdin=pipe, stdout=pipe, text=True, bufsize=1, cwd=_BUILD)


def _show_the_code(app: App, joining: PhonesPage) -> None:
    app.open(joining)
    Timer(JOINING, setattr, (app, "running", False)).start()
    app.run()
    joining.close()
    app.running = True


def _mover(flow: Flow) -> Callable[[], None]:
    due = 0.0

    def move() -> None:
        nonlocal due
        if time.monotonic() > due and (seat := flow.hands.on_phone(flow.match.table.turn)):
            due = time.monotonic() + statistics.fmean(THINKING)
            flow.match.play(
                Draw(seat.number, Pile.STOCK)
                if seat.view.must_draw
                else Discard(seat.number, seat.hand.cards[-1])
            )

    return move


def _watch(app: App, flow: Flow, move: Callable[[], None]) -> tuple[list[float], list[float]]:
    """Returns each frame's cost, and when each that showed a new move ended."""
    frames: list[float] = []
    shown: list[float] = []
    from_, frame = time.monotonic() + DEALING, app.frame

    def timed(events: Iterable[pygame.Event], seconds: float) -> bool:
        start, before = time.monotonic(), len(flow.match.log)
        move()
        if (drew := frame(events, seconds)) and start > from_:
            frames.append(1000 * (time.monotonic() - start))
            shown.extend([time.monotonic()] * (len(flow.match.log) > before))
        app.running = len(shown) < MOVES
        return drew

    # Importing unittest.mock for this would load asyncio and OpenSSL, which would count as the game's memory.
    app.frame = timed  # type: ignore[method-assign]
    app.run()
    return frames, shown


def _apart(probe: Callable[..., object], *args: int) -> Any:
    """Calls it in a fresh process, without `multiprocessing`, whose modules would count as the game's."""
    program = (
        f"import json; from window_probes import phones; print(json.dumps(phones.{probe.__name__}{args}))"
    )
    output = subprocess.check_output([sys.executable, "-c", program], cwd=_BUILD)
    return json.loads(output.splitlines()[-1])


def _p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def figures() -> Iterator[Figure]:
    frame = 1000 * FRAME
    for seats in 7, 14:
        plain = Run(*_apart(run, seats, False))
        for flooders in (0, FLOODERS) if seats == 14 else (0,):
            served = Run(*_apart(run, seats, True, flooders))
            name = f"{seats} phones" + " and a flood" * bool(flooders)
            yield Figure(
                f"{name}, wait, median", statistics.median(served.waits), "ms", None, MEDIAN_FRAMES * frame
            )
            yield Figure(f"{name}, wait, p95", _p95(served.waits), "ms", None, P95_FRAMES * frame)
            for what, measure in ("mean", statistics.fmean), ("p95", _p95):
                usual = measure(plain.frames)
                limit = frame if flooders else SLOWER * usual  # A flood need only not stall the table.
                yield Figure(f"{name}, frame, {what}", measure(served.frames), "ms", usual, limit)
            yield Figure(
                f"{name}, memory", served.megabytes, "MB", plain.megabytes, plain.megabytes + MORE_MEGABYTES
            )
            yield Figure(
                f"{name}, memory, all processes", served.all_megabytes, "MB", plain.all_megabytes, LIMIT
            )
    for people, experts in (4, 2), (14, 0):
        most = _apart(whole_game, people, experts)
        yield Figure(f"{people} phones, {experts} experts, a whole game, memory", most, "MB", None, LIMIT)
