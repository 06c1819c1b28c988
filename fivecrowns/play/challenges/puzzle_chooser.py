"""Which puzzle a person gets next: a mistake of their own, or a new one at their level."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from fivecrowns.bots.characters import character
from fivecrowns.coach.mistake_kinds import KIND_OF
from fivecrowns.coach.puzzle_search import Topic, Wish, look
from fivecrowns.coach.puzzles import CLEAR, Puzzle, from_a_game
from fivecrowns.game.players import Level, Player
from fivecrowns.play.challenges.grader import Mistake
from fivecrowns.play.challenges.progress import Played, Progress
from fivecrowns.play.challenges.puzzles import standing
from fivecrowns.play.worker.worker import PendingAnswer, Worker
from fivecrowns.storage.files.copies import origin
from fivecrowns.storage.store import Store

_RECENT_GAMES = 10
_BETWEEN_OWN = 2  # This many new puzzles come between two of the person's own mistakes.
_BEFORE_AGAIN = 5  # This many other puzzles come before a missed one returns.
_OWN_PREFIX = "game/"  # The name of a puzzle from a person's own mistake begins with this.


class ChosenPuzzle(NamedTuple):
    puzzle: Puzzle
    players: tuple[Player, ...]
    own: bool


class _Source(NamedTuple):
    """A place to look for a puzzle."""

    question: Callable[[], list[Puzzle]]
    players: tuple[Player, ...] = ()  # Only a puzzle from the person's own game has players.


def recent_games(progress: Progress, person: str) -> list[Played]:
    return progress.games(person)[:_RECENT_GAMES]


def mistakes_in(games: Iterable[Played]) -> list[Mistake]:
    return [mistake for game in games if game.marks for mistake in game.marks.mistakes]


class PuzzleChooser:
    """The source of a person's puzzles. It searches for the next while the current one is being solved."""

    def __init__(
        self,
        store: Store,
        worker: Worker,
        progress: Progress,
        player: Player,
        topic: Topic,
        chosen_level: int = 0,
    ) -> None:
        assert player.person
        self._store, self._worker, self._progress = store, worker, progress
        self.player, self.person, self.topic = player, player.person, topic
        self._chosen_level = chosen_level  # The next answer stores this, and then it is 0.
        self._open: ChosenPuzzle | None = None  # This puzzle has been posed, but not yet answered.
        self._next: ChosenPuzzle | None = None
        self._sources: Iterator[_Source] | None = None
        self._asked: tuple[_Source, PendingAnswer[list[Puzzle]]] | None = None
        self._unclear: set[str] = set()  # These own mistakes turned out to have no clear answer.

    @property
    def level(self) -> int:
        return self._chosen_level or standing(self._store, self.person).level

    def look_ahead(self) -> None:
        """Advances the search for the next puzzle without blocking. Call it often."""
        if self._next:
            return
        if not self._asked:
            self._sources = self._sources or self._all_sources()
            source = next(self._sources)
            self._asked = source, PendingAnswer(self._worker, source.question)
        source, pending = self._asked
        if (found := pending.answer()) is None:
            return
        self._asked = None
        if found and (source.players or found[0].name not in self._history()):
            self._next, self._sources = self._posed(found[0], source.players), None

    def pose(self) -> ChosenPuzzle | None:
        """Returns the same puzzle until it is answered, or None while one is still being looked for."""
        if not self._open:
            self.look_ahead()
            self._open, self._next = self._next, None
        return self._open

    def note(self, right: bool) -> None:
        """Records whether the posed puzzle was answered correctly."""
        assert self._open
        puzzle, self._open = self._open.puzzle, None
        self._store.attempts.add(
            self.person, puzzle.name, puzzle.difficulty, right=right, chosen_level=self._chosen_level
        )
        self._chosen_level = 0

    def _history(self) -> list[str]:
        answered = [attempt.puzzle for attempt in self._store.attempts.of(self.person)]
        return [*answered, self._open.puzzle.name] if self._open else answered

    def _all_sources(self) -> Iterator[_Source]:
        history = self._history()
        if not self._chosen_level and not any(
            name.startswith(_OWN_PREFIX) for name in history[-_BETWEEN_OWN:]
        ):
            yield from self._own_sources(history)
        wish = Wish(f"{self.player.name}/{len(history)}", self.level, self.topic)
        yield from (_Source(partial(look, wish, tries)) for tries in count())

    def _own_sources(self, history: Sequence[str]) -> Iterator[_Source]:
        read = cache(self._store.games.finished_whole)
        for mistake in self._due(history):
            if game := read(mistake.game):
                question = partial(from_a_game, _name(mistake), game.record, mistake.round, mistake.step)
                yield _Source(question, self._store.as_they_are_now(game.players))
                self._unclear.add(_name(mistake))  # This is reached only if the source gave no puzzle.

    def _due(self, history: Sequence[str]) -> list[Mistake]:
        """Returns the mistakes to pose: missed puzzles, oldest first, then new ones from recent games."""
        done = {attempt.puzzle for attempt in self._store.attempts.of(self.person) if attempt.right}
        barred, seen = {*done, *self._unclear, *history[-_BEFORE_AGAIN:]}, dict(zip(history, count()))
        missed = [each for each in mistakes_in(self._progress.games(self.person)) if _name(each) in seen]
        missed.sort(key=lambda mistake: seen[_name(mistake)])
        # Today's games wait, because their reviews have just given the answers.
        games = (
            game for game in recent_games(self._progress, self.person) if game.result.day != date.today()
        )
        return [
            mistake
            for mistake in (*missed, *mistakes_in(games))
            if mistake.lost >= CLEAR
            and _name(mistake) not in barred
            and self.topic in (None, KIND_OF[mistake.claim])
        ]

    def _posed(self, puzzle: Puzzle, players: tuple[Player, ...]) -> ChosenPuzzle:
        table = list(players) or [character(Level.CASUAL, [self.player.name])] * puzzle.game.table.seats
        table[puzzle.view.seat] = self.player
        return ChosenPuzzle(puzzle, tuple(table), own=bool(players))


def _name(mistake: Mistake) -> str:
    return f"{_OWN_PREFIX}{origin(mistake.game)}/{mistake.round}/{mistake.step}"
