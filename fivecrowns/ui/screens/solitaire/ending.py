"""The end of a game of solitaire: confetti for a win, or the score and another try."""

from collections.abc import Sequence
from enum import Enum

from fivecrowns.commands import Action, Command
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.solitaire.state import PILES
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import emblem, tick
from fivecrowns.ui.cards.confetti import Confetti
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.words.cards import rank, ranks
from fivecrowns.words.solitaire import table as words
from fivecrowns.words.text import Text, facts, verbatim

_Do = Enum("_Do", "SEE_THE_PILES")


class SolitaireEnding(ui.Dialog):
    def __init__(self, app: ui.Host, game: SolitaireGame, restart: Action, new_deal: Command) -> None:
        super().__init__(app)
        self._state, self._saved = game.state, game.saved
        self._restart, self._new_deal = restart, new_deal
        self._confetti = Confetti() if game.state.won else None
        app.sound("crown" if self._confetti else "count")

    def update(self, seconds: float) -> bool:
        return bool(self._confetti and self._confetti.update(self.app.motion(seconds)))

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        if self._confetti:
            self._confetti.draw(canvas, self.widgets)

    def title(self) -> Text:
        if self._state.won:
            return words.WON()
        return words.SO_CLOSE() if len(self._state.open_piles) == 1 else words.OUT_OF_CARDS()

    def body(self) -> ui.Node:
        state = self._state
        if state.won:
            top = ui.picture(emblem, ui.Size.HUGE, aspect=2)
        else:
            top = ui.text(words.LEFT_OVER(state.score), ui.HEADING)
        return ui.column(
            top,
            ui.text(words.how_won(state) if state.won else words.progress(state), ui.FIGURE),
            ui.grid((_pile_result(size, state.leftover(size)) for size in PILES), ui.Gap.TIGHT),
            ui.text(facts([words.deal_name(self._saved), words.aids(self._saved)]), ui.NOTE),
        )

    def buttons(self) -> Sequence[Command]:
        look = Command(_Do.SEE_THE_PILES, words.SEE_THE_PILES(), self.close)
        again = [] if self._state.won else [ui.try_again(self._try_again)]
        return [ui.main_menu(self.app.go_home), look, *again, self._new_deal]

    def _try_again(self) -> None:
        self.close()
        self._restart()


def _pile_result(size: int, points: int) -> ui.Node:
    """Returns a pile's rank, over a check mark if it closed, or else over its points."""
    name = ui.text(rank(size), ui.SUBHEADING, spoken=words.PILE(ranks=ranks(size)))
    if points:
        return ui.read_as_one(
            ui.paper(name, ui.text(verbatim(f"+{points}"), ui.STRONG, spoken=words.LEFT_OVER(points)))
        )
    mark = ui.picture(tick, ui.Size.TINY, shows=words.CLOSED())
    return ui.read_as_one(ui.panel(name, mark))
