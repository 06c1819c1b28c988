"""All the cards on the solitaire table, and how they follow the game."""

from collections.abc import Callable

from fivecrowns.core.cards import Card, Cards, without
from fivecrowns.solitaire.state import PILES, State
from fivecrowns.ui import theme
from fivecrowns.ui.cards.banner import Banner
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.piles import Flights, draw_stock
from fivecrowns.ui.cards.sprite import DOWN, Pose, Sprite, lying_on, update_all
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.screens.solitaire.labels import labels
from fivecrowns.ui.screens.solitaire.layout import SolitaireLayout
from fivecrowns.ui.screens.solitaire.pile_view import PileView
from fivecrowns.words.solitaire import table as words

_BANNER_WIDTH = 270


class SolitaireCards:
    def __init__(
        self, layout: SolitaireLayout, state: State, sound: Callable[[str], None], *, helped: bool
    ) -> None:
        self.layout, self.state, self._sound, self._helped = layout, state, sound, helped
        self.placed: int | None = None  # This pile holds the turned card until the discard.
        self.held: Sprite | None = None  # This is the card being dragged.
        self.lifted = False  # The turned card was clicked and is waiting for a second click.
        self._hinted: Card | None = None  # This is the hinted discard from the placed pile.
        self.views = {size: PileView(size) for size in PILES}
        self.close_up = PileView((state.open_piles or PILES)[0], is_close_up=True)
        self.turned = Sprite(state.turned, lying_on(layout.stock, DOWN))
        self._flights, self._banner, self._closing = Flights(), Banner(), PILES[0]
        self._lay(lying_on(layout.stock, DOWN))
        sound("deal")

    def cards(self, size: int) -> Cards:
        return self.state.with_turned(size) if size == self.placed else self.state.pile(size)

    def fit(self, layout: SolitaireLayout, attended: int | None) -> None:
        """Applies the layout and enlarges the `attended` pile, unless another one awaits its discard."""
        self.layout = layout
        if (size := self.placed or attended) and size != self.close_up.size:
            self.close_up = PileView(size, is_close_up=True)
        self._lay()

    def follow_help(self, discard: Card | None, *, helped: bool) -> None:
        """Applies the level of help, and shows the melds that the hinted `discard` leaves."""
        if (discard, helped) != (self._hinted, self._helped):
            self._hinted, self._helped = discard, helped
            self._lay()

    def place(self, size: int | None) -> None:
        """Moves the turned card to a pile, or back to its own place."""
        if size == self.placed:
            return
        if self.placed:
            self.turned.jump(self.views[self.placed].pose_of(self.state.stock[0]))
        self.placed, self.held, self.lifted, self._hinted = size, None, False, None
        self._lay(self.turned.pose)
        self.fit(self.layout, size)
        self._sound("place")

    def follow(self, state: State) -> None:
        """Moves the cards to match the state after a move, an undo, a redo or a restart."""
        before, layout = self.state, self.layout
        changed = [size for size in PILES if sorted(before.pile(size)) != sorted(state.pile(size))]
        if len(state.discards) > len(before.discards):
            self._animate_discard(state, changed)
            source, start = self.turned.pose, lying_on(layout.stock, DOWN)
        else:
            self._flights, self._banner = Flights(), Banner()
            source = start = lying_on(layout.discard)
            if len(changed) == 1 and state.stock[0] in before.pile(changed[0]):
                start = self.views[changed[0]].pose_of(state.stock[0])
            self._sound("draw")
        self.state, self.placed, self.held, self.lifted = state, None, None, False
        self.turned = Sprite(state.turned, start)
        self._lay(source)
        for size in set(before.open_piles) - set(state.open_piles):
            self._closing = size
            self._banner.start(words.JUST_CLOSED())
            self._sound("out")

    def update(self, seconds: float) -> bool:
        views = *self.views.values(), self.close_up
        return update_all([*views, self.turned, self._flights, self._banner], seconds)

    def draw(self, canvas: Canvas) -> None:
        layout, state = self.layout, self.state
        draw_stock(canvas, layout.stock, len(state.stock) - bool(state.turned))
        draw_stock(canvas, layout.discard, 0)
        for card in state.discards[: len(state.discards) - len(self._flights.to_discard)][-1:]:
            draw_card(canvas, card, lying_on(layout.discard), None)
        for size, view in self.views.items():
            view.draw(canvas)
            if not state.leftover(size):
                view.dim(canvas)
        self.close_up.draw(canvas)
        for label, rect in labels(self.close_up, layout.labels):
            label.draw(canvas, rect, wrap=not label.fits(rect.w))
        if state.turned and not self.placed and not self.held:
            draw_card(canvas, state.turned, self.turned.pose, None, self.turned.rest_width)
        self._flights.draw(canvas, None)
        banner = around(layout.trays[self._closing].center, _BANNER_WIDTH, theme.HEADING)
        self._banner.draw(canvas, banner.clamp(canvas.rect))

    def draw_held(self, canvas: Canvas) -> None:
        if self.held:
            draw_card(canvas, self.held.card, self.held.pose, self.placed)

    def _lay(self, source: Pose | None = None) -> None:
        layout = self.layout
        for size, view in self.views.items():
            hinted = self._hinted if size == self.placed else None
            view.show(
                self.cards(size), layout.cards_in(layout.trays[size]), hinted, source, helped=self._helped
            )
        cards = self.cards(self.close_up.size)
        if self.placed and self.held and self.held.card:
            cards = without(cards, self.held.card)
        self.close_up.show(cards, layout.cards_in(layout.close_up), self._hinted, helped=self._helped)
        if not self.placed and not self.held:
            home = layout.turned.move(0, -theme.HOVER_RISE if self.lifted else 0)
            self.turned.send(lying_on(home), theme.TRAVEL)

    def _animate_discard(self, state: State, changed: list[int]) -> None:
        card = state.discards[-1]
        if self.held:
            start = self.held.pose
        elif self.placed:
            start = self.close_up.pose_of(card)
        elif changed:
            start = self.views[changed[0]].pose_of(card)
        else:
            start = self.turned.pose
        self._flights.launch(Sprite(card, start), lying_on(self.layout.discard), discarded=True)
        self._sound("discard")
