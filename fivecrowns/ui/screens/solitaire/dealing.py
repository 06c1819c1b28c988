"""The steps before a new solitaire deal: giving up the old one and waiting for a winnable one."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.commands import Action, Command, do_nothing
from fivecrowns.play.solitaire.dealer import Dealer
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.storage.games.solitaire import SavedSolitaire
from fivecrowns.ui.toolkit.common import cancel
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.icons import Icon
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.styles import PARAGRAPH
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.solitaire import table as words
from fivecrowns.words.text import Text

Start = Callable[[SolitaireGame], None]
_Answer = Enum("_Answer", "GIVE_UP KEEP")


def ask_to_give_up(app: Host, saved: SavedSolitaire | None, go_on: Action) -> None:
    """Asks before giving up a game in progress. If there is none, calls `go_on` at once."""
    if saved and saved.begun and saved.score is None:
        answers = (
            Command(_Answer.GIVE_UP, words.GIVE_IT_UP(), go_on),
            Command(_Answer.KEEP, words.KEEP_IT(), do_nothing),
        )
        app.open(Question(app, words.GIVE_UP_TITLE(), words.GIVE_UP_TEXT(), answers, art=Icon.FLAG))
    else:
        go_on()


def deal_next(app: Host, dealer: Dealer, person: str | None, start: Start) -> None:
    if game := dealer.next_deal(person):
        start(game)
    else:
        app.open(Shuffling(app, partial(dealer.next_deal, person), start))


class Shuffling(Dialog):
    def __init__(self, app: Host, deal: Callable[[], SolitaireGame | None], start: Start) -> None:
        super().__init__(app)
        self._deal, self._start = deal, start

    def title(self) -> Text:
        return words.SHUFFLING()

    def body(self, area: FRect) -> Iterator[Widget]:
        yield Label(area, words.LOOKING(), PARAGRAPH)

    def buttons(self) -> Sequence[Command]:
        return [cancel(self.close)]

    def update(self, seconds: float) -> bool:
        if game := self._deal():
            self._start(game)
        return False
