"""The drag gesture that takes the turned card to a pile, or a discard out of the close-up."""

from fivecrowns.commands import Refused
from fivecrowns.ui import theme
from fivecrowns.ui.cards.sprite import Sprite
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.screens.solitaire.cards import SolitaireCards
from fivecrowns.ui.screens.solitaire.moves import Moves
from fivecrowns.words.solitaire import table as words


class CardDrag:
    # A drag starts late, because the close-up rearranges as soon as a card leaves.
    slack: float = theme.SHAKY_CLICK
    hovers_while_dragging = True  # The close-up shows the pile that the card is over.
    has_effect = False

    def __init__(self, cards: SolitaireCards, moves: Moves, sprite: Sprite) -> None:
        self._cards, self._moves, self._sprite = cards, moves, sprite
        self._offset: Point = (0, 0)

    def lift(self, pressed_at: Point) -> None:
        self._cards.held = sprite = self._sprite
        self._offset = sprite.pose.x - pressed_at[0], sprite.pose.y - pressed_at[1]

    def carry(self, to: Point) -> None:
        self._sprite.jump(self._sprite.goal._replace(x=to[0] + self._offset[0], y=to[1] + self._offset[1]))

    def drop(self, at: Point) -> None:
        cards, layout, moves, card = self._cards, self._cards.layout, self._moves, self._sprite.card
        target = next((size for size, tray in layout.trays.items() if tray.collidepoint(at)), None)
        on_discards = layout.discard.inflate(theme.TOUCH_TARGET, theme.TOUCH_TARGET).collidepoint(at)
        if on_discards and cards.placed and card:
            moves.discard(card)
        elif on_discards:
            moves.discard_turned()
        elif not cards.placed and (target or layout.close_up.union(layout.labels).collidepoint(at)):
            moves.place(target or cards.close_up.size)
        elif target and target != cards.placed:
            if card is not cards.state.turned:
                raise Refused(words.NO_CHANGING_PILES())
            moves.place(target)

    def let_go(self) -> None:
        self._cards.held = None
