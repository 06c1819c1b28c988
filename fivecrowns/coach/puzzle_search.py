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
from fivecrowns.core.grouping import are_near
from fivecrowns.core.rules import ROUNDS, Rules
from fivecrowns.core.solver import best_discard
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.players import Level
from fivecrowns.game.record import Game
from fivecrowns.game.state import View

T = TypeVar("T")

LEVELS = range(1, 7)
_PATIENCE = 40  # The search accepts a wider range of puzzles after every this many rounds.
_LONGEST_ROUND = 80  # At most this many moves of a round are looked at.
_NEAR_MISS = 2  # A hand with at most this many cards left over has nearly gone out.
_MOST_WILDS = 0.25  # With a larger share of wilds, a hand plays itself.
_LAST_TURN_SHARE = 0.3  # Last turns are easy to find, and would otherwise crowd out the rest.
_UNARGUED = Claim.DISCARD_BETTER_LATER, Claim.TAKE_SCORES  # These claims give no countable reason.
# Puzzles on a kind of mistake must have varying answers, or they would need no thought.
_ASK_ON = {MistakeKind.STAYING_IN: Ask.GO_OUT, MistakeKind.TAKING: Ask.PILE, MistakeKind.NOT_TAKING: Ask.PILE}

Topic = Ask | MistakeKind | None
"""The question or the kind of mistake that the puzzles are about, or None for any."""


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
        return self.chance("last turn") < _LAST_TURN_SHARE

    def chance(self, occasion: object) -> float:
        return random.Random(f"{self.seed}/{occasion}").random()

    def pick(self, occasion: str, options: Sequence[T]) -> T:
        return options[int(self.chance(occasion) * len(options))]


def look(wish: Wish, tries: int) -> list[Puzzle]:
    """Searches one round, a short job for the worker. If it returns none, call again with `tries` + 1.

    Successive levels alternate between more cards and a trickier position.
    """
    size, tricky, slack = wish.level // 2, (wish.level - 1) // 2, tries // _PATIENCE
    wanted = range(tricky - slack, tricky + slack + 1)
    round_, deal = wish.pick(f"round {tries}", ROUNDS_BY_SIZE[size]), deal_number(wish.seed, tries)
    games = sorted(islice(_played(round_, deal), _LONGEST_ROUND), key=lambda game: wish.chance(_name(game)))
    find = {Ask.DISCARD: _discard, Ask.PILE: _pile, Ask.GO_OUT: _go_out}[wish.ask]
    allowed = (game for game in games if wish.allows_last_turn or slack or not game.table.last_turn)
    found = (
        puzzle for game in allowed if _takes_thought(view_of(game)) and (puzzle := find(game, wish, wanted))
    )
    return list(islice(filter(_explains_itself, found), 1))


def _played(round_: int, deal: int) -> Iterator[Game]:
    # A game's last round would be played for the win, and a puzzle is only about the cards.
    game = Game.new(Rules(first_round=min(round_, ROUNDS - 1)), 2, deal).deal_round()
    while game.table.in_play:
        yield game
        game = game.play(choose(Level.CASUAL, view_of(game)))


def _takes_thought(view: View) -> bool:
    """Returns False for a hand full of wilds, and for a top discard that is wild or goes with nothing."""
    wild, top = view.table.wild, view.table.top
    if sum(card.is_wild(wild) for card in view.hand) > len(view.hand) * _MOST_WILDS:
        return False
    return view.must_discard or any(top and are_near(top, card, wild) for card in view.hand)


def _name(game: Game) -> str:
    return f"deal/{game.record.deal}/{game.table.round}/{len(game.record.actions)}"


def _discard(game: Game, wish: Wish, wanted: range) -> Puzzle | None:
    view = view_of(game)
    # Going out has a question of its own.
    if not view.must_discard or not best_discard(view.hand, view.table.wild)[1]:
        return None
    right = right_moves(view)
    highest = max(view.hand, key=lambda card: 0 if card.is_wild(view.table.wild) else card.rank)
    if Discard(view.seat, highest) in right:  # That is what anyone would try without thinking.
        return None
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
    if not view.must_discard or view.table.last_turn or view.table.round == 1:  # Three cards need no search.
        return None
    puzzle = go_out_puzzle(_name(game), game)
    if puzzle.trickiness not in wanted or not puzzle.verdicts[wish.pick("answer", (True, False))].right:
        return None
    plan = plan_for(view, best_discard(view.hand, view.table.wild)[0])
    return puzzle if len(plan.loose) <= _NEAR_MISS else None


def _invites(puzzle: Puzzle, kind: MistakeKind) -> bool:
    """Returns whether the likeliest wrong move is of this kind. For losing a wild, any wrong move counts."""
    wilds = kind is MistakeKind.LOSING_A_WILD
    whys = (verdict.why for verdict in puzzle.verdicts.values() if verdict.right or wilds)
    return any(why and KIND_OF[why.worse.claim.name] is kind for why in whys)


def _explains_itself(puzzle: Puzzle) -> bool:
    return not any(each.why and each.why.better.claim in _UNARGUED for each in puzzle.verdicts.values())
