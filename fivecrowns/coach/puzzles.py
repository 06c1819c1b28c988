"""A position as a puzzle: whether it has a clear answer, how hard it is, and the verdict on every answer."""

from collections.abc import Collection
from enum import Enum, auto
from itertools import combinations

from msgspec import Struct

from fivecrowns.bots import evaluator, winning
from fivecrowns.bots.levels import choose
from fivecrowns.coach.discards import best_discards, goes_out
from fivecrowns.coach.reasons import Contrast, compare
from fivecrowns.core.cards import Card
from fivecrowns.core.grouping import are_near
from fivecrowns.core.solver import best_discard
from fivecrowns.game.actions import Action, Discard, Move
from fivecrowns.game.players import Level
from fivecrowns.game.record import Game, Record, rounds_of
from fivecrowns.game.state import View

CLEAR = 3 * evaluator.NOISE
"""The least that a wrong move loses, in points, unless it is a last discard, whose score is exact."""

ROUNDS_BY_SIZE = range(1, 3), range(3, 6), range(6, 9), range(9, 12)
_TORN_CARDS = 1, 3  # A hand gains a step of trickiness at each of these numbers of torn cards.

Answer = Move | bool


class Ask(Enum):
    DISCARD = auto()
    PILE = auto()
    GO_OUT = auto()


class Verdict(Struct, frozen=True):
    right: bool
    why: Contrast | None = None  # A right move is compared with the likeliest wrong one. Yes or no has None.


class Puzzle(Struct, frozen=True):
    """A question for the seat on turn."""

    name: str
    game: Game
    ask: Ask
    trickiness: int  # This is 0, 1 or 2.
    verdicts: dict[Answer, Verdict]  # Every answer that can be given has a verdict.

    @property
    def view(self) -> View:
        return view_of(self.game)

    @property
    def difficulty(self) -> int:
        """The difficulty, from 1 to 6."""
        size = next(size for size, rounds in enumerate(ROUNDS_BY_SIZE) if self.game.table.round in rounds)
        return 1 + size + self.trickiness


def view_of(game: Game) -> View:
    return game.state.view(game.table.turn)


def right_moves(view: View) -> list[Move]:
    """Returns the best move and its equals, or none if no move is wrong or any is too close to call."""
    costs = evaluator.costs(view)
    least = min(costs.values())
    equal, clear = (0, 1) if view.table.last_turn and view.must_discard else (evaluator.NOISE, CLEAR)
    right = [move for move, cost in costs.items() if cost - least <= equal]
    wrong = [move for move, cost in costs.items() if cost - least >= clear]
    # The review never blames a move that goes out or follows a hint, and neither may a puzzle.
    blameless = choose(Level.EXPERT, view), *(move for move in costs if goes_out(view, move))
    sound = wrong and len(right) + len(wrong) == len(costs) and set(blameless) <= set(right)
    return right if sound else []


def trickiness(view: View, right: Collection[Move]) -> int:
    """Returns how many computer levels get it wrong, up to 2, since all three below expert seldom do."""
    return min(sum(choose(level, view) not in right for level in Level if level is not Level.EXPERT), 2)


def best_move_puzzle(name: str, game: Game, right: list[Move], made: Action | None = None) -> Puzzle:
    """Builds a puzzle whose likeliest wrong move is `made`, or else a computer's, or the least wrong."""
    view = view_of(game)
    costs = evaluator.costs(view)
    wrong = sorted((move for move in costs if move not in right), key=costs.__getitem__)
    tempting = made, *(choose(level, view) for level in Level), wrong[0]
    likeliest = next(move for each in tempting for move in wrong if move == each)
    best = Discard(view.seat, best_discards(view)[0]) if view.must_discard else right[0]
    verdicts: dict[Answer, Verdict] = {move: Verdict(True, compare(view, move, likeliest)) for move in right}
    verdicts |= {move: Verdict(False, compare(view, best, move)) for move in wrong}
    return Puzzle(
        name, game, Ask.DISCARD if view.must_discard else Ask.PILE, trickiness(view, right), verdicts
    )


def go_out_puzzle(name: str, game: Game) -> Puzzle:
    """Builds a yes-or-no puzzle, made tricky by cards that could join either a book or a run."""
    view = view_of(game)
    can, torn = not best_discard(view.hand, view.table.wild)[1], len(_torn_cards(view))
    verdicts: dict[Answer, Verdict] = {said: Verdict(said == can) for said in (True, False)}
    return Puzzle(name, game, Ask.GO_OUT, sum(torn >= least for least in _TORN_CARDS), verdicts)


def from_a_game(name: str, record: Record, round_: int, step: int) -> list[Puzzle]:
    """Returns the puzzle at that moment of a game, or an empty list if it has no clear answer."""
    played = rounds_of(record)[round_]
    right = right_moves(view_of(game := played[step]))
    # A game's last pile is chosen by the totals, and a puzzle is only about the cards.
    is_sound = right and not winning.better_pile(view_of(game))
    return [best_move_puzzle(name, game, right, played.actions[step])] if is_sound else []


def _torn_cards(view: View) -> set[Card]:
    wild = view.table.wild
    naturals = (card for card in view.hand if not card.is_wild(wild))
    pairs = [pair for pair in combinations(naturals, 2) if are_near(*pair, wild)]
    in_books = {card for pair in pairs for card in pair if pair[0].rank == pair[1].rank}
    return in_books & {card for pair in pairs for card in pair if pair[0].rank != pair[1].rank}
