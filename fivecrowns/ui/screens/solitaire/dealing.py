"""The steps before a new solitaire deal: giving up the old one and waiting for a winnable one."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from fivecrowns.commands import Action, Command, do_nothing
from fivecrowns.play.solitaire.dealer import Dealer
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.storage.games.solitaire import SavedSolitaire
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.card_row import card_row
from fivecrowns.words.home.title import DELETE_TEXT
from fivecrowns.words.solitaire import table as words
from fivecrowns.words.text import Text

Start = Callable[[SolitaireGame], None]
_Answer = Enum("_Answer", "GIVE_UP KEEP")


def ask_to_give_up(
    app: ui.Host, saved: SavedSolitaire | None, go_on: Action, *, even_if_unplayed: bool = False
) -> None:
    """Asks before giving up a game in progress. If there is none, calls `go_on` at once."""
    if saved and (saved.begun or even_if_unplayed) and saved.score is None:
        text = words.GIVE_UP_TEXT() if saved.begun else DELETE_TEXT()
        answers = (
            Command(_Answer.GIVE_UP, words.GIVE_IT_UP(), go_on),
            Command(_Answer.KEEP, words.KEEP_IT(), do_nothing),
        )
        app.open(ui.Question(app, words.GIVE_UP_TITLE(), text, answers, art=ui.Icon.FLAG))
    else:
        go_on()


def deal_next(app: ui.Host, dealer: Dealer, person: str | None, start: Start) -> None:
    if game := dealer.next_deal(person):
        start(game)
    else:
        app.open(Shuffling(app, partial(dealer.next_deal, person), start))


class Shuffling(ui.Dialog):
    def __init__(self, app: ui.Host, deal: Callable[[], SolitaireGame | None], start: Start) -> None:
        super().__init__(app)
        self._deal, self._start = deal, start

    def title(self) -> Text:
        return words.SHUFFLING()

    def body(self) -> ui.Node:
        return ui.column(card_row((None, None, None), spoken=False), ui.text(words.LOOKING()))

    def buttons(self) -> Sequence[Command]:
        return [ui.cancel(self.close)]

    def update(self, seconds: float) -> bool:
        if game := self._deal():
            self._start(game)
        return False
