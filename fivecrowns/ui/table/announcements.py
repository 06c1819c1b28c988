"""The table's brief announcements: a round's wild, someone going out, an undo, and a character's remark."""

import math
from collections.abc import Callable, Iterable

from fivecrowns.game.events import Dealt, Discarded, Drew, Event, LaidDown, Took
from fivecrowns.play.match.public import PublicMatch
from fivecrowns.play.match.remarks import Remark, Remarks
from fivecrowns.ui import theme
from fivecrowns.ui.cards.banner import Banner, Mood
from fivecrowns.words.match import table as words


class Announcements:
    def __init__(self, match: PublicMatch, sound: Callable[[str], None]) -> None:
        self._match, self._sound, self._remarks = match, sound, Remarks()
        self.banner = Banner()
        self.remark: Remark | None = None
        self._remark_lasts = 0.0

    def show(self, happened: Iterable[Event]) -> None:
        match = self._match
        for event in happened:
            if isinstance(event, Dealt):
                self.remark = None
                self.banner.start(words.opening(match.table), Mood.WILDS)
            elif isinstance(event, LaidDown) and event.went_out:
                self._going_out(event.seat)
            elif isinstance(event, Drew | Took | Discarded) and match.is_present(event.seat):
                self.banner.update(math.inf)  # A person has moved, and needs to see the prompt.
            if remark := self._remarks.on(event, match.table, match.players):
                self.remark, self._remark_lasts = remark, theme.REMARK

    def update(self, seconds: float) -> bool:
        """Advances time. Reduced motion does not shorten these announcements, since they must be read."""
        self._remark_lasts -= seconds
        if self._remark_lasts <= 0:
            self.remark = None
        return self.banner.update(seconds)

    def end(self) -> None:
        self.update(math.inf)

    def take_back(self) -> None:
        """The cards jump back without flying, so a banner says why."""
        self.end()
        self.banner.start(words.UNDONE(), Mood.PLAIN)

    def _going_out(self, seat: int) -> None:
        match = self._match
        mine = match.is_present(seat)
        text = words.YOU_GO_OUT() if mine and match.alone else words.GOES_OUT(name=match.names[seat])
        self.banner.start(text, Mood.TRIUMPH if mine else Mood.WARNING)
        self._sound("out" if mine else "last-turn")
