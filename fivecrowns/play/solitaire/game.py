"""A game of solitaire in progress: undo, redo, and a save after every change."""

from datetime import UTC, date, datetime
from typing import Self

from msgspec.structs import replace

from fivecrowns.solitaire.record import Record, replay
from fivecrowns.solitaire.state import Move, MoveFault, Refusal
from fivecrowns.storage.files.json_folder import new_key
from fivecrowns.storage.games.solitaire import Aid, SavedSolitaire, Solitaires


class SolitaireGame:
    """A game in progress. A method that cannot be done raises Refusal, and changes nothing."""

    def __init__(self, games: Solitaires, key: str, saved: SavedSolitaire) -> None:
        self._games, self._key, self.saved = games, key, saved
        self._go_to(saved.record.moves, saved.undone)

    @classmethod
    def begin(
        cls, games: Solitaires, record: Record, person: str | None = None, *, winnable: bool = False
    ) -> Self:
        for key, earlier in games.unfinished().items():
            if not earlier.begun and games.played_by(earlier) in (None, person):
                games.put_away(key, earlier)
        # Playing cards that the person has seen before counts as a restart.
        aids = (Aid.RESTART,) if games.has_played(person, record) else ()
        saved = SavedSolitaire(
            new_key(), record, saved=datetime.now(UTC), aids=aids, winnable=winnable, person=person
        )
        return cls(games, new_key(), saved)

    @classmethod
    def resume(cls, games: Solitaires, key: str) -> Self | None:
        claimed = games.claim(key)
        return cls(games, *claimed) if claimed else None

    def play(self, move: Move) -> None:
        undone = self.saved.undone
        self._go_to((*self.saved.record.moves, move), undone[1:] if undone[:1] == (move,) else ())

    def undo(self) -> None:
        self._take_back(1, Aid.UNDO)

    def restart(self) -> None:
        self._take_back(len(self.saved.record.moves), Aid.RESTART)

    def redo(self) -> None:
        if not self.saved.undone:
            raise Refusal(MoveFault.NOTHING_TO_REDO)
        self.play(self.saved.undone[0])

    def note_hint(self) -> None:
        self._note(Aid.HINT)
        self._go_to(self.saved.record.moves, self.saved.undone)

    def give_up(self) -> None:
        if self.state.turned:
            self._games.put_away(self._key, self.saved)

    def _take_back(self, count: int, aid: Aid) -> None:
        moves = self.saved.record.moves
        if self.state.won:
            raise Refusal(MoveFault.ALREADY_WON)
        if not moves:
            raise Refusal(MoveFault.NOTHING_TO_UNDO)
        self._note(aid)
        self._go_to(moves[:-count], moves[-count:] + self.saved.undone)

    def _note(self, aid: Aid) -> None:
        if aid not in self.saved.aids:
            self.saved = replace(self.saved, aids=(*self.saved.aids, aid))

    def _go_to(self, moves: tuple[Move, ...], undone: tuple[Move, ...]) -> None:
        record = replace(self.saved.record, moves=moves)
        self.state = replay(record)
        score = None if self.state.turned else self.state.score
        before = len(self.saved.record.moves)
        history = (*self.saved.steps, *moves[before:], *[None] * (before - len(moves)))
        self.saved = replace(
            self.saved,
            record=record,
            undone=undone,
            score=score,
            log=history,
            saved=datetime.now(UTC),
            day=date.today(),
        )
        self._games.save(self._key, self.saved)
        if score is not None:
            self._games.put_away(self._key, self.saved)
