"""The review's table that compares every player's play and luck."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from fivecrowns.coach.review import Review
from fivecrowns.game.sheet import Sheet
from fivecrowns.ui import theme
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.static import Label, Panel, figures, labels
from fivecrowns.ui.toolkit.styles import BODY, NAME, NOTE
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.coach import review as words
from fivecrowns.words.match.seating import HAS_DROPPED_OUT
from fivecrowns.words.text import facts, verbatim

ROWS = 7
_SEATS_WITH_CHART = 4


def everyone(area: FRect, sheet: Sheet, review: Review, pager: Pager) -> Iterator[Widget]:
    totals, count = sheet.totals, len(sheet.listed)
    shown = pager.page_of(sheet.listed_by_place)
    if count <= _SEATS_WITH_CHART:
        heading, *lines, key, _ = column(area, [20, *[40] * count, 24, 0], gap=4)
    else:
        heading, *lines, pages, key = column(area, [20, *[0] * min(count, ROWS), 30, 24], gap=4)
        yield from pager.buttons(pages)
    widths = [44, 0, *[126] * len(words.COLUMNS)]
    yield from labels(row(heading, widths)[2:], (name() for name in words.COLUMNS), NOTE)
    for line, seat in zip(lines, shown, strict=False):
        (face, name, *cells), luck, player = row(line, widths), review.luck(seat), sheet.players[seat]
        yield Panel(line)
        yield portrait_of(player, face.inflate(-6, -6))
        called = words.COMPUTERS[player.level](name=player.name) if player.level else verbatim(player.name)
        yield Label(name, called if seat in sheet.contenders else facts([called, HAS_DROPPED_OUT()]), NAME)
        points = f"{luck.whole_points:+}".replace("-", "−")
        lost = round(review.points_lost(seat))
        yield from figures(cells, [totals[seat], lost, points, luck.wilds, round(luck.expected_wilds)])
    yield Label(key, words.KEY(), replace(BODY, size=theme.TEXT_COMPACT))
