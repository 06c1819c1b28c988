"""How strong each rung of the ladder is, in ladder matches against the casual level.

python build/bench_ladder.py [MATCHES] [SEED] [RUNG ...]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import NamedTuple

from fivecrowns.bots import levels, rungs
from fivecrowns.bots.arena import deal_number, interval
from fivecrowns.coach.grades import grade
from fivecrowns.game.players import Level
from fivecrowns.game.record import Game
from fivecrowns.game.state import Phase


class Figures(NamedTuple):
    lost: float
    decisions: int
    lead: int


def played(rung: int, deal: int) -> Figures:
    game, lost, decisions = Game.new(rungs.RULES, 2, deal), 0.0, 0
    while game.table.phase is not Phase.OVER:
        view = game.state.view(game.table.turn)
        if not game.table.in_play:
            game = game.deal_round()
        elif view.seat:
            game = game.play(levels.choose(Level.CASUAL, view))
        else:
            move = rungs.choose(rung, view)
            # The expert's move is never a mistake, and is far quicker to find than a grade.
            if move != levels.choose(Level.EXPERT, view) and (graded := grade(view, move)).why:
                lost += graded.lost
            game, decisions = game.play(move), decisions + 1
    return Figures(lost, decisions, game.table.totals[1] - game.table.totals[0])


def main(count: str = "200", seed: str = "final", *chosen: str) -> None:
    deals = [deal_number(seed, index) for index in range(int(count))]
    for rung in map(int, chosen or rungs.RUNGS):
        matches = list(map(partial(played, rung), deals))
        decisions = fmean(match.decisions for match in matches)
        rate = fmean(match.lost for match in matches) / decisions
        _, margin = interval([(match.lost - rate * match.decisions) / decisions for match in matches])
        lead = interval([match.lead for match in matches])
        print(f"{rung:2} {rate:.3f} ± {margin:.3f}", "{:6.1f} ± {:.1f}".format(*lead), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
