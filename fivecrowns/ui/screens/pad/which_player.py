"""A question whose answer is one of the players on the pad."""

from collections.abc import Callable, Sequence

from fivecrowns.game.sheet import Sheet
from fivecrowns.ui.cards.gallery import Gallery
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.words.text import Text


class WhichPlayer(Gallery):
    def __init__(
        self, app: Host, title: Text, sheet: Sheet, seats: Sequence[int], chosen: Callable[[int], object]
    ) -> None:
        super().__init__(app, [sheet.players[seat] for seat in seats])
        self._title, self._seats, self._chosen = title, seats, chosen

    def title(self) -> Text:
        return self._title

    def choose(self, place: int) -> None:
        self.close()
        self._chosen(self._seats[place])
