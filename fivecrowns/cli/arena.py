"""`fivecrowns arena`: plays two levels against each other on every core."""

import multiprocessing
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from statistics import fmean

from fivecrowns.bots.arena import Outcome, deal_number, interval, play_deal
from fivecrowns.cli.errors import BadInput, Failure
from fivecrowns.cli.output import say
from fivecrowns.core.rules import SEATS

_GAMES = range(1, 1_000_001)
_FEWEST_DEALS = 2  # A confidence interval needs at least two samples.
_BAR_WIDTH = 30


@dataclass
class _Worker:
    process: BaseProcess
    receiver: Connection
    owed: int  # The worker has yet to send this many outcomes.


def run(args: Namespace) -> int:
    seats = args.players
    if seats not in SEATS:
        raise BadInput(f"a game has {SEATS[0]} to {SEATS[-1]} players, not {seats}")
    if args.games not in _GAMES:
        raise BadInput(f"the arena plays {_GAMES[0]} to {_GAMES[-1]} games, not {args.games}")
    count = max(-(-args.games // seats), _FEWEST_DEALS)
    play = partial(play_deal, args.level, args.opponent, seats)
    workers = min(os.cpu_count() or 1, count)
    with ExitStack() as stack:
        with _interrupts_held():
            shares = (range(first, count, workers) for first in range(workers))
            started = [_start_worker(stack, play, args.seed, share) for share in shares]
        played = _received(started)
        watched = sys.stderr and sys.stderr.isatty()
        outcomes = list(_with_progress(played, count, seats) if watched else played)
    say(f"{args.level} against {args.opponent}: {count * seats} games of {seats} players, 95% intervals")
    say(_summary(outcomes, seats))
    return 0


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Blocks Ctrl-C, so a process started inside ignores it from the outset. It does nothing on Windows."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting the tracker later would lift the block.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(stack: ExitStack, play: Callable[[int], Outcome], seed: str, share: range) -> _Worker:
    """Starts a worker with a pipe of its own, so that either end notices when the other process dies."""
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    stack.enter_context(receiver)
    with sender:
        worker = context.Process(target=_work, args=(play, seed, share, sender))
        worker.start()
    stack.callback(worker.join)
    stack.callback(worker.kill)
    return _Worker(worker, receiver, len(share))


def _work(play: Callable[[int], Outcome], seed: str, share: range, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C goes to every process, and the first one answers.
    with suppress(BrokenPipeError):  # The command was killed, so nobody wants the rest.
        for index in share:
            sender.send(play(deal_number(seed, index)))


def _received(workers: list[_Worker]) -> Iterator[Outcome]:
    """Yields outcomes as they come."""
    while busy := [worker for worker in workers if worker.owed]:
        # On Windows, the pipe of a worker that dies while it starts stays open, so watch its process too.
        wait([*(worker.receiver for worker in busy), *(worker.process.sentinel for worker in busy)])
        for worker in busy:
            alive = worker.process.is_alive()
            try:
                if worker.receiver.poll():
                    yield worker.receiver.recv()
                    worker.owed -= 1
                elif not alive:
                    raise EOFError
            except (EOFError, OSError):
                raise Failure("a worker process ended before its games were played") from None


def _with_progress(played: Iterable[Outcome], deals: int, seats: int) -> Iterator[Outcome]:
    def show(done: int) -> None:
        bar, games = "#" * (_BAR_WIDTH * done // deals), f"{done * seats}/{deals * seats} games"
        print(f"\r[{bar:{_BAR_WIDTH}}] {games}", end="", file=sys.stderr, flush=True)

    show(0)
    try:
        for done, outcome in enumerate(played, start=1):
            show(done)
            yield outcome
    finally:
        print(file=sys.stderr)


def _summary(outcomes: list[Outcome], seats: int) -> str:
    wins, wins_margin = interval([outcome.wins for outcome in outcomes])
    lead, lead_margin = interval([outcome.lead for outcome in outcomes])
    points = fmean(outcome.points for outcome in outcomes)
    return (
        f"Wins    {wins:.1%} ± {wins_margin:.1%} (an even share is {1 / seats:.1%})\n"
        f"Lead    {lead:+.1f} ± {lead_margin:.1f} points a game\n"
        f"Points  {points:.1f} against {points + lead:.1f}"
    )
