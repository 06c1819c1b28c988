"""A finished game, gone over a round at a time: every decision graded, and every seat's luck."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec import Struct

from fivecrowns.coach.grades import Grade, grade
from fivecrowns.coach.luck import Luck, luck_of_deal, luck_of_draw
from fivecrowns.game.actions import Deal, Discard, Draw, Move, Pile, PutBack
from fivecrowns.game.record import Game, Record, steps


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


def rounds_of(record: Record) -> list[list[Game]]:
    """For each round, the game after its deal and after each later action."""
    rounds: list[list[Game]] = []
    for game in list(steps(record))[1:]:
        if isinstance(game.record.actions[-1], Deal):
            rounds.append([])
        rounds[-1].append(game)
    return rounds


def review_round(record: Record, round_: int) -> Review:
    games = rounds_of(record)[round_]
    luck = [luck_of_deal(games[0].state, seat) for seat in range(record.seats)]
    decisions: list[Decision] = []
    for step, (before, after) in enumerate(pairwise(games)):
        match after.record.actions[-1]:
            case PutBack():
                decisions.pop()
            case Draw(seat) | Discard(seat) as move:
                decisions.append(Decision(round_, step, move, grade(before.state.view(seat), move)))
                if move == Draw(seat, Pile.STOCK):
                    luck[seat] += luck_of_draw(before.state)
    return Review(tuple(decisions), tuple(luck))


def combined(reviews: Iterable[Review]) -> Review:
    parts = list(reviews)
    luck = (sum(of_seat, Luck()) for of_seat in zip(*(part.luck for part in parts), strict=True))
    return Review(tuple(decision for part in parts for decision in part.decisions), tuple(luck))
