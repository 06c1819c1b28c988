"""Deleting a finished game from the record only marks it, so that it can always be brought back."""

from pathlib import Path

from fivecrowns.storage.files.copies import origin
from fivecrowns.storage.files.disk import Disk
from fivecrowns.storage.files.editable import Editable, merged_by_origin
from fivecrowns.storage.files.json_folder import CachedRead, JsonFolder


class DeletedEnding(Editable, frozen=True):
    """The mark of the game whose key it is stored under."""

    rounds: int | None = None  # The game had this many rounds. It is None once the game is brought back.

    def hides(self, rounds: int) -> bool:
        """A correction does not bring the game back, but a copy that was played on for longer counts."""
        return self.rounds is not None and rounds <= self.rounds


class DeletedEndings:
    def __init__(self, folder: Path, disk: Disk) -> None:
        self.files = JsonFolder(folder, DeletedEnding, disk)
        self.marks = CachedRead(lambda: merged_by_origin(self.files.all()), [self.files])

    def delete(self, key: str, rounds: int) -> None:
        self._mark(origin(key), rounds)

    def bring_back(self, key: str) -> None:
        self._mark(origin(key), None)

    def _mark(self, game: str, rounds: int | None) -> None:
        mark = self.marks().get(game, DeletedEnding())
        self.files.write(self.files.key_to_write(game), mark.edited(rounds=rounds))
