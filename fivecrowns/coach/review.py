"""A finished game, gone over a passage at a time: every decision graded, and every seat's luck."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from fivecrowns.coach.grades import Grade, grade
from fivecrowns.coach.luck import Luck, luck_of_deal, luck_of_draw
from fivecrowns.game.actions import Action, Discard, Draw, Move, Pile, PutBack
from fivecrowns.game.engine import apply
from fivecrowns.game.record import Record, Round, rounds_of
from fivecrowns.game.state import State

_PASSAGE = 40  # actions: about a second's thought


class Decision(Struct, frozen=True):
    round: int  # its place among the rounds played, from 0
    step: int  # its place in that round: `rounds_of(record)[round][step]` is the game just before it
    move: Move
    grade: Grade


class Review(Struct, frozen=True):
    decisions: tuple[Decision, ...]
    luck: tuple[Luck, ...]  # by seat

    def mistakes(self, seat: int) -> list[Decision]:
        """The costliest first."""
        flagged = (each for each in self.decisions if each.move.seat == seat and each.grade.why)
        return sorted(flagged, key=lambda each: -each.grade.lost)

    def points_lost(self, seat: int) -> float:
        return sum(each.grade.lost for each in self.mistakes(seat))


class Passage(Struct, frozen=True):
    """Part of a round, short enough that a computer's move can wait behind its review."""

    round: int
    step: int
    state: State  # before the actions
    actions: tuple[Action, ...]


def passages(games: Round, round_: int) -> Iterator[Passage]:
    actions, step = games.actions, 0
    for end in range(1, len(actions) + 1):
        # A card that is put back must be in one passage with its draw.
        if end == len(actions) or (end - step >= _PASSAGE and not isinstance(actions[end], PutBack)):
            yield Passage(round_, step, games[step].state, actions[step:end])
            step = end


def review_passage(passage: Passage) -> Review:
    state = passage.state
    luck = [Luck() if passage.step else luck_of_deal(state, seat) for seat in range(state.table.seats)]
    decisions: list[Decision] = []
    for step, action in enumerate(passage.actions, passage.step):
        match action:
            case PutBack():
                decisions.pop()
            case Draw(seat) | Discard(seat):
                decisions.append(Decision(passage.round, step, action, grade(state.view(seat), action)))
                if action == Draw(seat, Pile.STOCK):
                    luck[seat] += luck_of_draw(state)
        state, _ = apply(state, action)
    return Review(tuple(decisions), tuple(luck))


def review_round(record: Record, round_: int) -> Review:
    return combined(map(review_passage, passages(rounds_of(record)[round_], round_)))


def combined(reviews: Iterable[Review]) -> Review:
    parts = list(reviews)
    luck = (sum(of_seat, Luck()) for of_seat in zip(*(part.luck for part in parts), strict=True))
    return Review(tuple(decision for part in parts for decision in part.decisions), tuple(luck))
