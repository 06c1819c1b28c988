"""Says whose a laid-down hand is, and shows all such hands when the felt has no room for them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial

from fivecrowns.commands import Command
from fivecrowns.core.solver import Arrangement
from fivecrowns.game.players import Player
from fivecrowns.play.match.flow import Flow, Pause
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.open_hand import OpenHand
from fivecrowns.ui.cards.players import named_portrait, portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.render.typeset import RIGHT
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.ui.table.laid_areas import more_hands
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.words.match import table as words
from fivecrowns.words.text import Text, verbatim

Hands = Enum("Hands", "SEE_ALL")

_FACE, _NAME = 40, 17  # These are heights.
_NAME_STYLE = replace(ui.STRONG, size=theme.TEXT_SMALL, color=theme.GOLD_LIGHT, wrap=True)


@dataclass
class Owner(ui.Decoration):
    """The face and name beside a hand, which may lie under another seat."""

    player: Player

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        rect, name, style = self.rect, verbatim(self.player.name), _NAME_STYLE
        size, line = _FACE * canvas.growth**0.3, _NAME * canvas.growth**0.5
        if rect.w > 2 * rect.h:
            label, face = row(rect, [0, min(size, rect.h * 0.8)], gap=4)
            style = replace(style, align=RIGHT)
        else:
            is_long = " " in name and style.width_of(name) * canvas.growth**0.5 > rect.w
            height = line * (1.8 if is_long and rect.h > 3.4 * line else 1)
            face, label = column(rect, [min(size, rect.h - height), height], gap=0)
        portrait_of(self.player, face).draw(canvas, look)
        canvas.text(name, label, style)


class LaidHands(PartOfGame, ui.Dialog):
    pause = Pause.LOOKING

    def __init__(self, app: ui.Host, flow: Flow) -> None:
        super().__init__(app)
        self.flow, self._table = flow, flow.match.table

    def title(self) -> Text:
        return words.LAID_DOWN()

    def body(self) -> ui.Node:
        return ui.grid(self._hand(seat, hand) for seat, hand in self._table.laid)

    def _hand(self, seat: int, hand: Arrangement) -> ui.Node:
        count = self._table.hand_size
        cards = partial(OpenHand, arrangement=hand, wild=self._table.wild, most_cards=count)
        name = named_portrait(self.flow.match.players[seat])
        return ui.panel(name, ui.drawing(cards, ui.Size.SMALL * (count + 1), ui.Size.LARGE))


def more_hands_button(app: ui.Host, flow: Flow, cards: TableCards) -> Iterator[ui.Widget]:
    """Yields the button that opens `LaidHands`, if the felt shows only some of the hands."""
    is_on_the_felt = any(area.owner for area in cards.laid_areas.values())
    if is_on_the_felt and len(cards.laid_areas) < len(cards.spreads) and not cards.layout.is_big_screen:
        see_all = Command(Hands.SEE_ALL, words.MORE_HANDS(), lambda: app.open(LaidHands(app, flow)))
        yield ui.Button(more_hands(cards.layout), see_all, size=theme.TEXT_COMPACT, wrap=True)
