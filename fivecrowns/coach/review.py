"""A game, gone over a turn at a time: every decision graded, and every seat's luck."""

from collections.abc import Container, Iterable, Iterator
from itertools import groupby, zip_longest
from operator import attrgetter
from typing import TypeGuard

from msgspec import Struct

from fivecrowns.coach.grades import Grade, grade
from fivecrowns.coach.luck import Luck, luck_of_deal, luck_of_draw, luck_of_upcard
from fivecrowns.coach.rating import Choices
from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Action, Deal, Discard, Draw, Pile, PutBack
from fivecrowns.game.engine import apply
from fivecrowns.game.record import Record, first_state
from fivecrowns.game.state import State


class Decision(Struct, frozen=True):
    round: int  # This indexes the rounds played, from 0.
    step: int  # `rounds_of(record)[round][step]` is the game just before the move.
    move: Draw | Discard
    card: Card  # This is the card discarded, or the top discard at a draw.
    grade: Grade
    at: int  # This indexes the record's actions.


class Findings(Struct, frozen=True):
    """The graded decisions and the luck of one passage."""

    round: int
    decisions: tuple[Decision, ...]
    luck: tuple[Luck, ...]  # Each seat has an entry.


class RoundReview(Struct, frozen=True):
    decisions: tuple[Decision, ...]
    luck: tuple[Luck, ...]

    def mistakes(self, seat: int) -> list[Decision]:
        return [each for each in self.decisions if each.move.seat == seat and each.grade.why]

    def good_moves(self, seat: int, helped: Container[int]) -> list[Decision]:
        """A move that was made with help, at an index in `helped`, earns no praise."""
        own = (each for each in self.decisions if each.move.seat == seat and each.at not in helped)
        return [each for each in own if not each.grade.why]


class Review(Struct, frozen=True):
    """The review of a game. Its sums leave out tiebreaks and unfinished rounds, as the totals do."""

    rules: Rules
    rounds: tuple[RoundReview, ...]
    minded: frozenset[int]  # In these seats, the computer played for a person.
    counted: tuple[int, ...]  # These index the rounds that are in the sums.

    def mistakes(self, seat: int) -> list[Decision]:
        """Returns the seat's mistakes, the costliest first."""
        made = (each for round_ in self.rounds for each in round_.mistakes(seat))
        return sorted(made, key=lambda each: -each.grade.lost)

    def good_moves(self, seat: int, helped: Container[int]) -> list[Decision]:
        return [each for round_ in self.rounds for each in round_.good_moves(seat, helped)]

    def choices(self, seat: int, helped: Container[int]) -> Choices:
        """Returns the decisions for a rating: those of every round, except at the indexes in `helped`."""
        theirs = (each for round_ in self.rounds for each in round_.decisions if each.move.seat == seat)
        return Choices.of(each.grade for each in theirs if each.at not in helped)

    def points_lost(self, seat: int) -> float:
        by_round = (sum(each.grade.lost for each in self.rounds[at].mistakes(seat)) for at in self.counted)
        return sum(min(lost, self.rules.cap or lost) for lost in by_round)

    def luck(self, seat: int) -> Luck:
        by_seat = (self.rounds[at].luck for at in self.counted)
        return sum((luck[seat] for luck in by_seat if seat < len(luck)), Luck())


class Bookmark(Struct, frozen=True):
    """A place in a record."""

    state: State
    at: int = 0  # This many actions come before the bookmark.
    round: int = -1
    step: int = 0


class Passage(Struct, frozen=True):
    """A deal or a turn: short enough that a hint can wait behind its review."""

    start: Bookmark
    actions: tuple[Action, ...]
    minded: tuple[int, ...]  # This is the passage's part of `Record.minded`.


def next_passage(record: Record, start: Bookmark) -> Passage | None:
    """Returns the passage that begins at `start`, or None until all of it has been played."""
    for end in range(start.at, len(record.actions)):
        if isinstance(record.actions[end], Deal | Discard):
            minded = tuple(at for at in record.minded if start.at <= at <= end)
            return Passage(start, record.actions[start.at : end + 1], minded)
    return None


def review_passage(passage: Passage) -> tuple[Findings, Bookmark]:
    """Returns the passage's findings, and the bookmark at its end."""
    place, decisions = passage.start, list[Decision]()
    luck = [Luck()] * place.state.table.seats
    for action, following in zip_longest(passage.actions, passage.actions[1:]):
        before, place = place, _after(place, action)
        if isinstance(action, Deal):
            luck = luck_of_deal(place.state)
            luck[place.state.table.turn] += luck_of_upcard(place.state)
        elif _stands(action, following):
            if before.at not in passage.minded:
                decisions.append(_decision(before, action))
            if action == Draw(action.seat, Pile.STOCK):
                luck[action.seat] += luck_of_draw(before.state)
    return Findings(place.round, tuple(decisions), tuple(luck)), place


def combined(record: Record, findings: Iterable[Findings], end: Bookmark) -> Review:
    rounds = tuple(_round(list(parts)) for _, parts in groupby(findings, attrgetter("round")))
    minded = frozenset(seat for _, seat in record.minded_rounds)
    return Review(record.rules, rounds, minded, tuple(range(len(end.state.table.counted))))


def review_game(record: Record) -> Review:
    findings, place = [], Bookmark(first_state(record))
    while passage := next_passage(record, place):
        found, place = review_passage(passage)
        findings.append(found)
    return combined(record, findings, place)


def moves_in(record: Record) -> Iterator[tuple[Bookmark, Draw | Discard]]:
    """Yields each draw and discard that was not put back, with the bookmark just before it."""
    place = Bookmark(first_state(record))
    for action, following in zip_longest(record.actions, record.actions[1:]):
        if _stands(action, following):
            yield place, action
        place = _after(place, action)


def decisions_at(moves: Iterable[tuple[Bookmark, Draw | Discard]]) -> list[Decision]:
    return [_decision(place, move) for place, move in moves]


def _stands(action: Action, following: Action | None) -> TypeGuard[Draw | Discard]:
    return isinstance(action, Draw | Discard) and not isinstance(following, PutBack)


def _after(place: Bookmark, action: Action) -> Bookmark:
    round_, step = (place.round + 1, 0) if isinstance(action, Deal) else (place.round, place.step + 1)
    return Bookmark(apply(place.state, action)[0], place.at + 1, round_, step)


def _decision(place: Bookmark, move: Draw | Discard) -> Decision:
    view = place.state.view(move.seat)
    card = move.card if isinstance(move, Discard) else view.table.discards[-1]
    return Decision(place.round, place.step, move, card, grade(view, move), place.at)


def _round(parts: list[Findings]) -> RoundReview:
    luck = (sum(of_seat, Luck()) for of_seat in zip(*(part.luck for part in parts), strict=True))
    return RoundReview(tuple(decision for part in parts for decision in part.decisions), tuple(luck))
