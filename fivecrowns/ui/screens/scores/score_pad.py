"""The score sheet, as a paper pad."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from fivecrowns.game.sheet import Sheet
from fivecrowns.ui import theme
from fivecrowns.ui.art.fonts import Face
from fivecrowns.ui.art.pictures import coin, rosette
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.render.typeset import CENTRE, LEFT, RIGHT, Style
from fivecrowns.ui.toolkit.static import Drawing, Label, Panel, Picture
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import results as words
from fivecrowns.words.cards import ranks
from fivecrowns.words.rule_book import RANKS_WILD
from fivecrowns.words.table import DEALER
from fivecrowns.words.text import NOTHING, verbatim

_PEN = Style(colour=theme.INK, face=Face.BOLD)
_PENCIL = Style(theme.TEXT_SMALL, theme.INK_SOFT)
_COLUMNS_OF_PLAYERS = 7  # with more, each player has a row and each round a column
_TIEBREAKS_SHOWN = 2


class ScorePad:
    def __init__(self, sheet: Sheet) -> None:
        players, rules, scores = sheet.players, sheet.rules, sheet.scores
        self._sheet, self._players, self._rules, self._scores = sheet, players, rules, scores
        self._across = len(players) > _COLUMNS_OF_PLAYERS
        self._lines = [*range(rules.last_round), *range(rules.last_round, len(scores))[-_TIEBREAKS_SHOWN:]]

    def widgets(self, area: FRect) -> Iterator[Widget]:
        seats, lines = len(self._players), len(self._lines)
        if self._across:
            paper = around(area.center, min(area.w, 330 + 90 * lines), area.h)
        else:
            paper = around(area.center, min(area.w, 220 + 190 * seats), min(area.h, 140 + 44 * lines))
        yield Panel(paper, theme.PAPER, theme.PAPER_RULE)
        inner, key = column(paper.inflate(-20, -10), [0, 20], gap=2)
        if self._across:
            head, *rounds, foot = row(inner, [196, *[0] * lines, 74], gap=0)
            margin, *strips = column(inner, [38, *[0] * seats], gap=0)
        else:
            head, *rounds, foot = column(inner, [46, *[0] * lines, 38], gap=0)
            margin, *strips = row(inner, [138, *[0] * seats], gap=0)
        yield Panel(foot, theme.PAPER_SHADE)
        yield Drawing(inner, lambda canvas, _: self._rule(canvas, [*rounds, foot], strips), NOTHING)
        yield Label(
            foot.clip(margin).inflate(-8, 0),
            words.TOTAL(),
            replace(_PEN, align=CENTRE if self._across else LEFT),
        )
        for line, strip in zip(self._lines, rounds, strict=True):
            yield from self._round_heading(line, strip.clip(margin))
        for seat, strip in enumerate(strips):
            yield from self._name(seat, strip.clip(head))
            yield from self._total(seat, strip.clip(foot))
            for line, other in zip(self._lines, rounds, strict=True):
                if seat == self._sheet.dealer(line):
                    yield self._coin(strip.clip(other))
                if line < len(self._scores):
                    yield from self._entry(line, seat, strip.clip(other))
        yield from _key(key)

    def _rule(self, canvas: Canvas, rounds: list[FRect], seats: list[FRect]) -> None:
        columns, rows = (rounds, seats) if self._across else (seats, rounds)
        for strip in rows:
            canvas.line(strip.topleft, strip.topright, theme.PAPER_RULE)
        for strip in columns:
            canvas.line(
                strip.topleft, strip.bottomleft, theme.INK_RED if strip is columns[0] else theme.PAPER_RULE
            )

    def _round_heading(self, line: int, cell: FRect) -> Iterator[Widget]:
        tiebreak = line >= self._rules.last_round
        wild = self._rules.wild(self._scores[line].round if tiebreak else line + 1)
        name = words.TIE() if tiebreak else verbatim(line + 1)
        if self._across:
            first, second = column(cell, [18, 16], gap=0)
            yield Label(first, name, _PEN)
            yield Label(second, ranks(wild) if wild else words.JOKERS(), _PENCIL)
        else:
            first, second = row(cell.inflate(-8, 0), [30, 0])
            yield Label(first, name, _PEN)
            wilds = RANKS_WILD(ranks=ranks(wild)) if wild else words.JOKERS_WILD()
            yield Label(second, wilds, replace(_PENCIL, align=LEFT))

    def _name(self, seat: int, cell: FRect) -> Iterator[Widget]:
        face, name = row(cell.inflate(-8, -4), [min(32, cell.h - 4), 0], gap=5)
        yield portrait_of(self._players[seat], face)
        yield Label(name, verbatim(self._players[seat].name), replace(_PEN, align=LEFT, wrap=True))

    def _total(self, seat: int, cell: FRect) -> Iterator[Widget]:
        mark, number, _ = row(cell, [22, 44, 1 if self._across else 22], gap=0)
        yield Label(number, verbatim(self._sheet.totals()[seat]), replace(_PEN, size=theme.TEXT_LARGE))
        if self._scores and seat in self._sheet.leaders:
            yield Picture(mark, rosette, words.LEADER())

    def _entry(self, line: int, seat: int, cell: FRect) -> Iterator[Widget]:
        score = self._scores[line]
        if (points := score.points[seat]) is None:
            return
        gained, running = row(around(cell.center, min(cell.w - 4, 88), cell.h), [0, 0], gap=2)
        colour = theme.INK_RED if seat == score.out else theme.INK_SOFT
        size = theme.TEXT_SMALLEST if self._across else theme.TEXT_SMALL
        news = words.OUT() if seat == score.out else verbatim(f"+{points}")
        yield Label(gained, news, replace(_PENCIL, size=size, colour=colour, align=RIGHT))
        if not score.tiebreak:
            so_far = self._sheet.totals(line + 1)[seat]
            yield Label(running, verbatim(so_far), replace(_PEN, size=size + 3))

    def _coin(self, cell: FRect) -> Widget:
        if self._across:
            return Picture(around((cell.x + 6, cell.y + 6), 12, 12), coin, DEALER())
        return Picture(around((cell.x + 13, cell.centery), 17, 17), coin, DEALER())


def _key(rect: FRect) -> Iterator[Widget]:
    dealer_mark, dealer, leader_mark, leader, aim = row(rect, [16, 56, 18, 56, 130], gap=4)
    yield Picture(dealer_mark, coin, NOTHING)
    yield Label(dealer, DEALER(), replace(_PENCIL, align=LEFT))
    yield Picture(leader_mark, rosette, NOTHING)
    yield Label(leader, words.LEADER(), replace(_PENCIL, align=LEFT))
    yield Label(aim, words.LOWEST_WINS(), _PENCIL)
