"""The score pads of games with real cards."""

from pathlib import Path

from msgspec import field

from fivecrowns.core.rules import Rules
from fivecrowns.game.pad import dealt_by
from fivecrowns.game.players import Comings, told_apart
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.tally import Tally
from fivecrowns.storage.copies import by_origin, leads_to, origin
from fivecrowns.storage.disk import Disk
from fivecrowns.storage.json_folder import later_key
from fivecrowns.storage.save_clock import SaveClock
from fivecrowns.storage.shelf import Shelf, Whole


class SavedPad(Whole, frozen=True, kw_only=True):
    rules: Rules
    dealer: int  # of the next round
    ended_early: bool = False
    comings: Comings = Comings()
    draft: dict[int, int] = field(default_factory=dict)  # by seat, the next line as far as it is entered
    edits: tuple[int, ...] = ()  # a random number for each, which tells an older copy from another's

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.tally.allows(len(self.comings.joining), self.comings.leaving):
            raise ValueError("those who come and go do not fit the table")
        if not all(points >= 0 for points in self.draft.values()):
            raise ValueError("a score is below zero")

    @property
    def tally(self) -> Tally:
        return Tally(
            rules=self.rules,
            seats=len(self.players),
            scores=self.scores,
            changes=self.changes,
            ended_early=self.ended_early,
        )

    @property
    def sheet(self) -> Sheet:
        """With the table as it is for the next round."""
        joining, tally = self.comings.joining, self.tally
        tally = tally.changed(len(joining), self.comings.leaving)
        players = told_apart((*self.players, *joining))
        ended = self.saved if tally.over else None
        sheet = Sheet(**tally.fields, players=players, next_dealer=self.dealer, real_cards=True, ended=ended)
        return dealt_by(sheet, self.dealer)

    @property
    def history(self) -> tuple[int, ...]:
        return self.edits


class Pads(Shelf[SavedPad, SavedPad]):
    def __init__(self, folder: Path, disk: Disk, clock: SaveClock) -> None:
        super().__init__(folder, SavedPad, SavedPad, disk, clock)

    def claim(self, key: str) -> tuple[str, SavedPad] | None:
        """Opens a pad under a key of its own, even a finished one. None if it cannot be read."""
        if saved := self._open.read(key):
            return self._open.claim(key), saved
        return (later_key(key), saved) if (saved := self._finished.read(key)) else None

    def reopened(self) -> set[str]:
        """The finished pads in which a correction has since called for a tiebreak."""
        unfinished = self.unfinished()
        finished = by_origin(self._finished.keys()) if unfinished else {}
        return {
            ending
            for key, pad in unfinished.items()
            for ending in finished.get(origin(key), [])
            if (ended := self._finished.read(ending)) and leads_to(ended.history, pad.history)
        }

    def _endings(self, copies: list[str]) -> list[str]:
        """However it was corrected on different computers, the cards were played once."""
        furthest = super()._endings(copies)
        return [key for key in copies if key in furthest][:1]
