"""Start-up, the family record and a save, with 0, 100 and 1,000 finished games stored.

python build/bench_record.py
"""

import shutil
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from fivecrowns.bots.casual import choose
from fivecrowns.game.players import Player, Setup
from fivecrowns.game.record import Game
from fivecrowns.game.state import Phase
from fivecrowns.play.lineup import remembered
from fivecrowns.play.match import Match
from fivecrowns.play.thinker import Thinker
from fivecrowns.storage.store import Store
from fivecrowns.ui.app import App
from fivecrowns.ui.launch import opened
from fivecrowns.ui.screens.home.family_record import FamilyRecord

SEATS = 4
REPEATS = 5


def timed(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - start)


def play_one(folder: Path) -> list[float]:
    """Stores a finished game, and returns what each move cost the render loop, in ms."""
    with closing(Store(folder)) as store:
        setup = Setup(remembered([Player(f"Seat {seat}") for seat in range(SEATS)], store, ["queen"]), deal=1)
        match, game, costs = Match.begin(setup, Thinker(), store), Game.new(setup.rules, SEATS, 1), []
        while game.table.phase is not Phase.OVER:
            if game.table.phase is Phase.DEAL:
                game = game.deal_round()
                match.deal_round()
            move = choose(game.state.view(game.table.turn))
            game = game.play(move)
            store.writer.finish()  # at a real table, moves are far apart
            costs.append(timed(partial(match.play, move)))
        match.settle()
    return sorted(costs)


def open_record(folder: Path) -> tuple[float, float]:
    """The ms to the title screen, and from there to the family record."""
    start = time.perf_counter()
    with opened(folder) as app:
        app.frame([], 0)
        return 1000 * (time.perf_counter() - start), timed(lambda: _open_record(app))


def _open_record(app: App) -> None:
    app.open(FamilyRecord(app))
    app.draw()


def main() -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        costs = play_one(folder)
        print(f"a move with its save: median {statistics.median(costs):.2f} ms, slowest {costs[-1]:.2f} ms")
        game = next((folder / "finished").iterdir()).rename(folder / "game")
        for count in (0, 100, 1000):
            for number in range(count):
                shutil.copy(game, folder / "finished" / f"{number}.json")
            title, record = map(
                statistics.median, zip(*(open_record(folder) for _ in range(REPEATS)), strict=True)
            )
            print(f"{count:5} games: title screen {title:.0f} ms, family record {record:.0f} ms")


if __name__ == "__main__":
    main()
