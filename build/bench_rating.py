"""Checks that a rating from four games puts beginner, casual and expert in order at least 95% of the time.

python build/bench_rating.py [GAMES]
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from statistics import fmean

from fivecrowns.bots.arena import deal_number
from fivecrowns.bots.levels import choose
from fivecrowns.coach.rating import Choices, Rating, ratings
from fivecrowns.coach.review import decisions_at, moves_in
from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Level
from fivecrowns.game.record import Game
from fivecrowns.game.state import Phase

GAMES_TO_A_RATING, DRAWS, GOAL = 4, 10_000, 0.95
THREE = Level.BEGINNER, Level.CASUAL, Level.EXPERT
Games = dict[Level, list[Choices]]


def graded(levels: list[Level], deal: int) -> list[Choices]:
    game = Game.new(Rules(), len(levels), deal)
    while game.table.phase is not Phase.OVER:
        view = game.state.view(game.table.turn)
        game = game.play(choose(levels[view.seat], view)) if game.table.in_play else game.deal_round()
    decisions = decisions_at(moves_in(game.record))
    return [
        Choices.of(each.grade for each in decisions if each.move.seat == seat) for seat in range(len(levels))
    ]


def games_of(seats: int, count: int) -> Games:
    """Plays `count` games for each level, with random opponents and seats."""
    chance, found = random.Random(seats), Games({level: [] for level in Level})
    seated = [level for _ in range(count) for level in chance.sample(list(Level), len(Level))]
    tables = [seated[at : at + seats] for at in range(0, len(seated), seats)]
    deals = [deal_number(f"rating/{seats}", index) for index in range(len(tables))]
    with ProcessPoolExecutor() as pool:
        for levels, choices in zip(tables, pool.map(graded, tables, deals), strict=True):
            for level, own in zip(levels, choices, strict=True):
                found[level].append(own)
    return found


def in_order(rated: dict[Level, Rating], levels: tuple[Level, ...]) -> bool:
    return all(rated[weaker].points < rated[stronger].points for weaker, stronger in pairwise(levels))


def report(seats: int, games: Games) -> bool:
    chance, size = random.Random(0), GAMES_TO_A_RATING
    starts = range(0, len(games[Level.EXPERT]) - size + 1, size)
    apart = [{level: ratings(own[at : at + size])[-1] for level, own in games.items()} for at in starts]
    drawn = [
        {level: ratings(chance.sample(own, size))[-1] for level, own in games.items()} for _ in range(DRAWS)
    ]
    share = fmean(in_order(each, THREE) for each in drawn)
    right = sum(in_order(each, THREE) for each in apart)
    print(f"{seats} seats: the three are in order in {right} of {len(apart)}")
    print(f"  separate sets of {size} games, and in {share:.1%} of {DRAWS} sets drawn by lot.")
    print(f"  With strong too: {fmean(in_order(each, tuple(Level)) for each in drawn):.1%}.")
    for level, own in games.items():
        whole = Choices(sum(each.count for each in own), sum(each.lost for each in own))
        print(f"  {level:9} rating {whole.rating}, accuracy {whole.accuracy}%")
    return share >= GOAL


def main(count: int = 48) -> int:
    met = [report(seats, games_of(seats, count)) for seats in (2, 4)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
