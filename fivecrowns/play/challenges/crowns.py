"""The five crowns. Each is derived from a best result in stored data, so none is stored or lost."""

from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from fivecrowns.coach.rating import LANDMARKS, ratings
from fivecrowns.core.cards import Suit
from fivecrowns.game.players import Level
from fivecrowns.play.challenges.ladder import outplayed
from fivecrowns.play.challenges.progress import Played, Progress
from fivecrowns.play.challenges.puzzles import solved
from fivecrowns.storage.store import Store

_NEEDS = {
    Suit.HEARTS: 7,  # This many daily games or deals must be played on consecutive days.
    Suit.DIAMONDS: 50,  # This many puzzles must be solved at the first try.
    Suit.CLUBS: 5,  # This rung, the first of the casual characters, must be outplayed.
    Suit.SPADES: 13,  # This rung, the first of the experts, must be outplayed.
    Suit.STARS: 1500,  # This rating is between the strong level's and the expert's.
}
_BY_GRADES = Suit.CLUBS, Suit.SPADES, Suit.STARS
_FRAMES_TO_SIT_DOWN = 10  # This is enough for a thousand games that have been read before.


class Crown(NamedTuple):
    suit: Suit
    have: int
    need: int

    @property
    def earned(self) -> bool:
        return self.have >= self.need

    @property
    def share(self) -> float:
        """The share of the way to the crown. A rating is measured from the beginner's, not from zero."""
        start = LANDMARKS[Level.BEGINNER] if self.suit is Suit.STARS else 0
        return max(self.have - start, 0) / (self.need - start)


class Crowns:
    """Each person's crowns. One is news if it was seen missing earlier in this run, so no flag is stored."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._missing_by_person: dict[str, set[Suit]] = {}

    def of(self, person: str) -> list[Crown]:
        """Returns the person's crowns, judged by the games that have been read and graded so far."""
        progress = self._progress
        crowns = _crowns(progress, person, *_puzzles_and_rung(progress, person))
        missing = self._missing_by_person.setdefault(person, set())
        if not progress.tracker.unread:  # Otherwise an old crown would seem new once its games were read.
            graded = all(game.marks for game in progress.games(person) + progress.deleted_games(person))
            known = (crown for crown in crowns if graded or crown.suit not in _BY_GRADES)
            missing.update(crown.suit for crown in known if not crown.earned)
        return crowns

    def sit_down(self, person: str) -> tuple[Suit, ...]:
        """Returns the crowns that the person has as a game begins, and notes which are missing."""
        self._progress.tracker.catch_up(_FRAMES_TO_SIT_DOWN)
        return tuple(crown.suit for crown in self.of(person) if crown.earned)

    def take_news(self) -> tuple[str, Crown] | None:
        """Returns a person and their newly earned crown, or None. Each is returned only once."""
        for person, missing in self._missing_by_person.items():
            for crown in self.of(person):
                if crown.earned and crown.suit in missing:
                    missing.remove(crown.suit)
                    return person, crown
        return None


def choose_back(store: Store, person: str | None, back: Suit | None) -> None:
    """Stores the person's card back. None chooses the usual one."""
    if person and (known := store.people.read(person)):
        store.people.change(person, comfort=replace(known.comfort, back=back))


def _puzzles_and_rung(progress: Progress, person: str) -> tuple[int, int]:
    """Returns the number of puzzles solved at the first try, and the highest rung outplayed."""
    return solved(progress.store, person), max(outplayed(progress, person), default=0)


def _crowns(progress: Progress, person: str, puzzles: int, rung: int) -> list[Crown]:
    have = progress.streaks(person).longest, puzzles, rung, rung, _best_rating(progress, person)
    return [Crown(suit, so_far, need) for (suit, need), so_far in zip(_NEEDS.items(), have, strict=True)]


def _best_rating(progress: Progress, person: str) -> int:
    """Also tries with the deleted games, so that deleting one does not take the crown away."""
    games, deleted = progress.games(person), progress.deleted_games(person)
    with_deleted = sorted(games + deleted, key=lambda game: -game.result.order) if deleted else []
    return max(_best_rating_in(games), _best_rating_in(with_deleted))


def _best_rating_in(games: list[Played]) -> int:
    """Stops at the first ungraded game, because grading it would change every later rating."""
    marks = takewhile(bool, (game.marks for game in reversed(games)))
    so_far = ratings(each.choices for each in marks if each)
    return max((rating.points for rating in so_far if rating.settled), default=0)
