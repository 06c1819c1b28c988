"""The five crowns. Each is derived from a best result in stored data, so none is stored or lost."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from fivecrowns.coach.rating import LANDMARKS, ratings
from fivecrowns.core.cards import Suit
from fivecrowns.game.players import Level
from fivecrowns.play.challenges.ladder import badges
from fivecrowns.play.challenges.progress import Played, Progress
from fivecrowns.play.challenges.puzzles import solved
from fivecrowns.storage.statistics.results import Outcome
from fivecrowns.storage.store import Store

_BY_GRADES = Suit.CLUBS, Suit.SPADES, Suit.STARS
_WEEK = 7
_FRAMES_AT_START = 10  # This is enough for a thousand games that have been read before.


class Goal(NamedTuple):
    have: int
    need: int
    start: int = 0

    @property
    def share(self) -> float:
        return max(self.have - self.start, 0) / (self.need - self.start)


class Crown(NamedTuple):
    """A crown and its two goals, either of which earns it."""

    suit: Suit
    alone: Goal
    together: Goal

    @property
    def share(self) -> float:
        return max(self.alone.share, self.together.share)

    @property
    def earned(self) -> bool:
        return self.share >= 1


class Crowns:
    """Each person's crowns. One is news if it was seen missing earlier in this run, so no flag is stored."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._missing_by_person: dict[str, set[Suit]] = {}

    def of(self, person: str) -> list[Crown]:
        """Returns the person's crowns, judged by the games that have been read and graded so far."""
        progress = self._progress
        games = progress.ever_played(person)
        crowns = _crowns(progress, person, games)
        missing = self._missing_by_person.setdefault(person, set())
        if not progress.tracker.unread:  # Otherwise an old crown would seem new once its games were read.
            graded = all(game.marks or game.result.real_cards for game in games)
            known = (crown for crown in crowns if graded or crown.suit not in _BY_GRADES)
            missing.update(crown.suit for crown in known if not crown.earned)
        return crowns

    def at_start(self, person: str) -> tuple[Suit, ...]:
        """Returns the crowns that the person has as a game begins, and notes which are missing."""
        self._progress.tracker.catch_up(_FRAMES_AT_START)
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


def _crowns(progress: Progress, person: str, games: list[Played]) -> list[Crown]:
    def family_days(did: Callable[[Outcome], object]) -> int:
        """Counts days and not games, so that a pile of one-round games earns nothing."""
        return len({game.result.day for game in family_games if did(game.outcome)})

    family_games = [game for game in games if sum(bool(each.person) for each in game.result.outcomes) > 1]
    wins, rung = family_days(lambda own: own.place == 1), max(badges(progress, person), default=0)
    # A deleted game may have raised the rating or lowered it, and neither may take the crown away.
    rating = max(_best_rating(games), _best_rating(progress.games(person)))
    streaks = progress.streaks(person)
    days = streaks.longest if streaks.longest >= _WEEK else streaks.current  # A broken streak starts again.
    return [
        Crown(Suit.HEARTS, Goal(days, _WEEK), Goal(family_days(bool), 7)),
        Crown(
            Suit.DIAMONDS,
            Goal(solved(progress.store, person), 50),
            Goal(family_days(lambda own: own.outs), 10),
        ),
        Crown(Suit.CLUBS, Goal(rung, 5), Goal(wins, 3)),
        Crown(Suit.SPADES, Goal(rung, 13), Goal(wins, 10)),
        Crown(Suit.STARS, Goal(rating, 1400, start=LANDMARKS[Level.BEGINNER]), Goal(wins, 20)),
    ]


def _best_rating(games: list[Played]) -> int:
    """Stops at the first ungraded game, because grading it would change every later rating."""
    marks = takewhile(bool, (game.marks for game in reversed(games) if not game.result.real_cards))
    so_far = ratings(each.choices for each in marks if each)
    return max((rating.points for rating in so_far if rating.settled), default=0)
