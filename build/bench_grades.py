"""Whether the review means something: its grades should rank the levels, and its luck should average zero.

python build/bench_grades.py [GAMES]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean, stdev

from fivecrowns.bots.levels import choose
from fivecrowns.coach.review import combined, review_round
from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Level
from fivecrowns.game.record import Game
from fivecrowns.game.state import Phase

COLUMNS = ("score", "points lost by play", "luck of the draws", "wilds less expected")


def reviewed(deal: int) -> dict[Level, tuple[float, ...]]:
    """One game with a seat for each level, who move round a seat from deal to deal."""
    levels = [list(Level)[(seat + deal) % len(Level)] for seat in range(len(Level))]
    game = Game.new(Rules(), len(levels), deal)
    while game.table.phase is not Phase.OVER:
        seat = game.table.turn
        game = (
            game.play(choose(levels[seat], game.state.view(seat)))
            if game.table.in_play
            else game.deal_round()
        )
    review = combined(review_round(game.record, round_) for round_ in range(len(game.table.scores)))
    return {
        level: (
            game.table.totals[seat],
            review.points_lost(seat),
            luck.draws,
            luck.wilds - luck.expected_wilds,
        )
        for seat, (level, luck) in enumerate(zip(levels, review.luck, strict=True))
    }


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(reviewed, range(1, count + 1)))
    print(f"Means a game over {count} games, with 95% intervals: {'; '.join(COLUMNS)}")
    for level in Level:
        columns = zip(*(game[level] for game in games), strict=True)
        print(
            f"{level:9}", *(f"{fmean(each):8.1f} ± {1.96 * stdev(each) / count**0.5:.1f}" for each in columns)
        )


if __name__ == "__main__":
    main()
