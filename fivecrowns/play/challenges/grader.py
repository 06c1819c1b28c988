"""Grading people's decisions in finished games, a few at a time in the background."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import islice

from msgspec import Struct, msgpack

from fivecrowns.coach.rating import Choices
from fivecrowns.coach.review import Decision, decisions_at, moves_in
from fivecrowns.play.worker.worker import PendingAnswer, Worker
from fivecrowns.storage.files.cache import read_cache, write_cache
from fivecrowns.storage.games.screen_games import SavedGame
from fivecrowns.storage.statistics.results import Compact, Result
from fivecrowns.storage.store import Store

_CACHE = "grades-4.cache"  # Raise the number when a move is graded differently.
_MOVES_AT_A_TIME = 3  # A hint or a computer's move may have to wait behind these.
_GAMES_TO_A_WRITE = 10
_COST_OF_HELP = 1  # This is in points, a little more than the beginner loses on a move.


class Mistake(Compact, frozen=True):
    game: str
    round: int  # `round` and `step` mean what they do in a Decision.
    step: int
    claim: str  # This is the name of the Claim against the move.
    lost: float


class Marks(Struct, frozen=True, array_like=True):
    """How one seat played one game, in the moves that were its own."""

    choices: Choices
    helped: int  # This counts the other moves: hinted, redone or made by the computer.
    packed: bytes  # The mistakes stay encoded, because a long history has tens of thousands.

    @property
    def in_a_contest(self) -> Choices:
        """The choices with each helped move as a small mistake, so that hints cannot win a contest."""
        return Choices(self.choices.count + self.helped, self.choices.lost + self.helped * _COST_OF_HELP)

    @property
    def mistakes(self) -> list[Mistake]:
        return msgpack.decode(self.packed, type=list[Mistake])


class _Graded(Compact, frozen=True):
    when: tuple[float, int]  # This is the result's `when`, in case another game takes its key.
    seats: dict[int, Marks]


class Grader:
    def __init__(self, store: Store, worker: Callable[[], Worker]) -> None:
        self._store, self._worker = store, worker
        self._graded = read_cache(store.folder / _CACHE, dict[str, _Graded]) or {}
        self._work: Iterator[bool] = iter(())
        self.waiting = 0  # This many games have yet to be graded.

    def marks(self, game: Result, seat: int) -> Marks | None:
        """Returns the seat's marks, or None until the game has been graded."""
        return self._graded[game.key].seats.get(seat) if self._has(game) else None

    def queue_games(self, games: list[Result]) -> None:
        """Queues the ungraded ones among `games`, which are all the finished games in grading order."""
        wanted = [game for game in games if not self._has(game) and _people_in(game)]
        self._work, self.waiting = self._grade_all(wanted), len(wanted)

    def step(self) -> bool:
        """Grades a little without blocking. Returns whether another game is done."""
        return next(self._work, False)

    def _has(self, game: Result) -> bool:
        return game.key in self._graded and self._graded[game.key].when == game.when

    def _grade_all(self, games: list[Result]) -> Iterator[bool]:
        for game in games:
            while not self._worker().idle:
                yield False
            if saved := self._store.games.finished_whole(game.key):
                self._graded[game.key] = yield from self._grade(game, saved)
            self.waiting -= 1
            if not self.waiting % _GAMES_TO_A_WRITE:
                write_cache(self._store.folder / _CACHE, self._graded)
            yield True

    def _grade(self, game: Result, saved: SavedGame) -> Generator[bool, None, _Graded]:
        seats, helped = _people_in(game), saved.helped
        theirs = [(place, move) for place, move in moves_in(saved.record) if move.seat in seats]
        own, decisions = (each for each in theirs if each[0].at not in helped), list[Decision]()
        while some := list(islice(own, _MOVES_AT_A_TIME)):
            pending = PendingAnswer(self._worker(), partial(decisions_at, some))
            while not ((answer := pending.answer()) and self._worker().idle):
                yield False
            decisions += answer
        with_help = Counter(move.seat for place, move in theirs if place.at in helped)
        return _Graded(game.when, {seat: _marks(game, seat, decisions, with_help[seat]) for seat in seats})


def _people_in(game: Result) -> list[int]:
    return [] if game.real_cards else [outcome.seat for outcome in game.outcomes if outcome.person]


def _marks(game: Result, seat: int, decisions: list[Decision], helped: int) -> Marks:
    own = [each for each in decisions if each.move.seat == seat]
    mistakes = (
        Mistake(game.key, each.round, each.step, why.worse.claim.name, each.grade.lost)
        for each in own
        if (why := each.grade.why)
    )
    return Marks(Choices.of(each.grade for each in own), helped, msgpack.encode(list(mistakes)))
