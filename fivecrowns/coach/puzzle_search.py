"""Finding a puzzle in seeded play, a round at a time. The same wish always finds the same puzzle."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar

from msgspec import Struct

from fivecrowns.bots.arena import deal_number
from fivecrowns.bots.levels import choose
from fivecrowns.coach.claims import Claim
from fivecrowns.coach.mistake_kinds import KIND_OF, MistakeKind
from fivecrowns.coach.plans import plan_for
from fivecrowns.coach.puzzles import (
    ROUNDS_BY_SIZE,
    Ask,
    Puzzle,
    best_move_puzzle,
    go_out_puzzle,
    right_moves,
    trickiness,
    view_of,
)
from fivecrowns.core.rules import Rules
from fivecrowns.core.solver import best_discard
from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.players import Level
from fivecrowns.game.record import Game

T = TypeVar("T")

LEVELS = range(1, 7)
_PATIENCE = 40  # rounds, after each lot of which a puzzle further from the wish will do
_LONGEST_ROUND = 80  # moves that are looked at
_NEAR_MISS = 2  # cards left over, or fewer
_LAST_TURNS = (
    0.3  # the share of wishes that allow one; they are easy to come by, and would crowd out the rest
)
_UNARGUED = Claim.THROW_BETTER_LATER, Claim.TAKE_SCORES  # these give only the evaluator's word
# Puzzles on a kind of mistake have both answers, or they would need no thought.
_ASK_ON = {MistakeKind.STAYING_IN: Ask.GO_OUT, MistakeKind.TAKING: Ask.PILE, MistakeKind.NOT_TAKING: Ask.PILE}

Topic = Ask | MistakeKind | None
"""What the puzzles are all about, if anything."""


class Wish(Struct, frozen=True):
    seed: str
    level: int
    topic: Topic = None

    @property
    def ask(self) -> Ask:
        if isinstance(self.topic, MistakeKind):
            return _ASK_ON.get(self.topic, Ask.DISCARD)
        return self.topic or self.pick("ask", list(Ask))

    @property
    def allows_last_turn(self) -> bool:
        return self.chance("last turn") < _LAST_TURNS

    def chance(self, occasion: object) -> float:
        return random.Random(f"{self.seed}/{occasion}").random()

    def pick(self, occasion: str, options: Sequence[T]) -> T:
        return options[int(self.chance(occasion) * len(options))]


def look(wish: Wish, tries: int) -> list[Puzzle]:
    """In one round, which is short enough for the thinker. If that has none, ask again with one more try.

    The levels take turns to bring more cards and a trickier position.
    """
    size, tricky, slack = wish.level // 2, (wish.level - 1) // 2, tries // _PATIENCE
    wanted = range(tricky - slack, tricky + slack + 1)
    round_, deal = wish.pick(f"round {tries}", ROUNDS_BY_SIZE[size]), deal_number(wish.seed, tries)
    games = sorted(islice(_played(round_, deal), _LONGEST_ROUND), key=lambda game: wish.chance(_name(game)))
    find = {Ask.DISCARD: _discard, Ask.PILE: _pile, Ask.GO_OUT: _go_out}[wish.ask]
    allowed = (game for game in games if wish.allows_last_turn or slack or not game.table.last_turn)
    found = (puzzle for game in allowed if (puzzle := find(game, wish, wanted)))
    return list(islice(filter(_explains_itself, found), 1))


def _played(round_: int, deal: int) -> Iterator[Game]:
    game = Game.new(Rules(first_round=round_, last_round=round_), 2, deal).deal_round()
    while game.table.in_play:
        yield game
        game = game.play(choose(Level.CASUAL, view_of(game)))


def _name(game: Game) -> str:
    return f"deal/{game.record.deal}/{game.table.round}/{len(game.record.actions)}"


def _discard(game: Game, wish: Wish, wanted: range) -> Puzzle | None:
    view = view_of(game)
    # Going out has a question of its own.
    if not view.must_discard or not best_discard(view.hand, view.table.wild)[1]:
        return None
    right = right_moves(view)
    if not 0 < len(right) <= len(set(view.hand)) / 2 or trickiness(view, right) not in wanted:
        return None
    puzzle = best_move_puzzle(_name(game), game, right)
    return puzzle if not isinstance(wish.topic, MistakeKind) or _invites(puzzle, wish.topic) else None


def _pile(game: Game, wish: Wish, wanted: range) -> Puzzle | None:
    view = view_of(game)
    answer = Draw(view.seat, wish.pick("answer", list(Pile)))
    # Weighing a draw in full is slow, so it comes last.
    likely = view.must_draw and trickiness(view, [answer]) in wanted and choose(Level.EXPERT, view) == answer
    return best_move_puzzle(_name(game), game, [answer]) if likely and right_moves(view) else None


def _go_out(game: Game, wish: Wish, wanted: range) -> Puzzle | None:
    view = view_of(game)
    if not view.must_discard or view.table.last_turn:
        return None
    puzzle = go_out_puzzle(_name(game), game)
    if puzzle.trickiness not in wanted or not puzzle.verdicts[wish.pick("answer", (True, False))].right:
        return None
    plan = plan_for(view, best_discard(view.hand, view.table.wild)[0])
    return puzzle if len(plan.loose) <= _NEAR_MISS or view.table.round == 1 else None  # 3 cards: all or none


def _invites(puzzle: Puzzle, kind: MistakeKind) -> bool:
    """Whether the likeliest wrong move is of this kind. To someone who throws wilds, any wild is likely."""
    wilds = kind is MistakeKind.LOSING_A_WILD
    whys = (verdict.why for verdict in puzzle.verdicts.values() if verdict.right or wilds)
    return any(why and KIND_OF[why.worse.claim.name] is kind for why in whys)


def _explains_itself(puzzle: Puzzle) -> bool:
    return not any(each.why and each.why.better.claim in _UNARGUED for each in puzzle.verdicts.values())
