"""New deals of solitaire. A winnable one is found ahead of time by the thinker, and kept on disk."""

from functools import partial

from fivecrowns.core.shuffle import new_deal_number
from fivecrowns.play.sitting import Sitting
from fivecrowns.play.thinker import Thinker, Thought
from fivecrowns.solitaire.record import Record, new_record
from fivecrowns.solitaire.winnable import first_winnable, is_winning_line
from fivecrowns.storage.solitaire import Solitaires

_CANDIDATES = 200  # the adviser wins about every second deal


class Dealer:
    def __init__(self, shelf: Solitaires, thinker: Thinker) -> None:
        self._shelf, self._thinker = shelf, thinker
        self._search: Thought[Record] | None = None

    @property
    def winnable_only(self) -> bool:
        return self._shelf.dealing.value.winnable_only

    def look_ahead(self) -> None:
        """Never waits. Call it often."""
        if self._shelf.dealing.value.spare:
            return
        if not self._search:
            deals = [new_deal_number() for _ in range(_CANDIDATES)]
            self._search = Thought(self._thinker, partial(first_winnable, deals))
        if found := self._search.answer():
            self._search = None
            self._shelf.dealing.change(spare=found)

    def numbered(self, deal: int | None) -> Sitting:
        return Sitting.begin(self._shelf, new_record(deal or new_deal_number()))

    def next_deal(self) -> Sitting | None:
        """None while a winnable deal is wanted and is still being looked for."""
        if not self.winnable_only:
            return self.numbered(None)
        self.look_ahead()
        if line := self._shelf.dealing.value.spare:
            self._shelf.dealing.change(spare=None)
            if is_winning_line(line):  # it came from a file
                return Sitting.begin(self._shelf, Record(line.deal, line.cards), winnable=True)
        return None
