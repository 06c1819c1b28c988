"""The seats round the table, and the hands that they have laid down."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.core.solver import Arrangement
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.ui.table.plate import Plate
from fivecrowns.ui.toolkit.styles import STRONG
from fivecrowns.ui.toolkit.widget import Description, Look, Widget
from fivecrowns.words import descriptions
from fivecrowns.words import table as words
from fivecrowns.words.text import Text


@dataclass
class Showcase(Widget):
    """Behind a hand that a far seat has laid down."""

    title: Text
    hand: Arrangement
    went_out: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        case, ink = self.rect, theme.GOLD_LIGHT if self.went_out else theme.IVORY
        canvas.box(case, canvas.room.panel, theme.GOLD if self.went_out else theme.INLAY_FAINT)
        line = FRect(case.x + 6, case.y + 3, case.w - 12, 20)
        canvas.text(self.title, line, replace(STRONG, size=theme.TEXT_COMPACT, colour=ink))

    def describe(self) -> Description:
        return Description(descriptions.PICTURE(), self.title, descriptions.laid_down(self.hand))


def seats(cards: TableCards, match: Match) -> Iterator[Widget]:
    table = match.table
    crowded = len(cards.spreads.keys() - {cards.near}) > len(cards.layout.showcases)
    for seat, (player, total) in enumerate(zip(match.players, table.totals, strict=True)):
        yield Plate.of(cards.plate(seat), player, seat, total, table, opens=crowded and seat in cards.spreads)
    for seat, case in cards.on_view.items():
        hand, name = dict(table.laid)[seat], match.names[seat]
        points = table.rules.score(hand.penalty)
        scores = words.SCORES_THE_CAP if points < hand.penalty else words.SCORES
        title = words.WENT_OUT(name=name) if seat == table.out else scores(points, name=name)
        yield Showcase(case, title, hand, seat == table.out)
