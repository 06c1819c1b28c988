"""The score sheet, as a page of a paper pad."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from functools import cache, partial

from fivecrowns.commands import Command, Item
from fivecrowns.game.sheet import Sheet
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import coin, rosette
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.typeset import LEFT, RIGHT, Style, text_widths
from fivecrowns.ui.screens.scores.cells import Cell, CellButton, mark, star
from fivecrowns.ui.screens.scores.ruled_grid import Pair, RuledGrid
from fivecrowns.words.cards import ranks
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.match import results as words
from fivecrowns.words.match.table import DEALER, SITS_OUT, line_name, wilds_in_short
from fivecrowns.words.text import NOTHING, Text, verbatim

Correct = Callable[[int, int], object]
_MOST_COLUMNS_OF_PLAYERS = 7  # With more players, each gets a row and each round a column.
_TIEBREAKS_SHOWN = 2
_FACE = 26
_START = -1  # This stands for the line of head starts and other starting totals, which comes before round 1.
_Do = Enum("_Do", "CORRECT")


def score_paper(sheet: Sheet, correct: Correct | None = None, notes: Text = NOTHING) -> ui.Node:
    """If `correct` is given, each score is a button that calls it with the line and the seat."""
    meanings = (star, words.WENT_OUT_FIRST()), (coin, DEALER()), (rosette, words.LEADER())
    key = [ui.line(mark(paint), ui.text(said, ui.NOTE), gap=ui.Gap.TIGHT) for paint, said in meanings]
    if any(map(sheet.missed, range(len(sheet.counted)))):
        key.append(ui.text(CAPTIONED(caption="( )", cards=SITS_OUT()), ui.NOTE))
    key += (ui.text(said, ui.NOTE) for said in (words.LOWEST_WINS(), notes) if said)
    legend = ui.flow(map(ui.snug, key), ui.Gap.WIDE)
    grid = RuledGrid(_Cells(sheet, correct).rows())
    return ui.Resized(
        ui.paper(ui.column(grid, legend, gap=ui.Gap.NONE)),
        lambda widths, metrics: widths._replace(most=grid.widths(metrics).most),
    )


class _Cells:
    def __init__(self, sheet: Sheet, correct: Correct | None) -> None:
        self._sheet, self._rules, self._correct = sheet, sheet.rules, correct
        self._is_turned = len(sheet.listed) > _MOST_COLUMNS_OF_PLAYERS
        rounds = range(len(sheet.counted if sheet.ended_early else sheet.rules.rounds))
        tiebreaks = range(len(sheet.rules.rounds), len(sheet.scores))[-_TIEBREAKS_SHOWN:]
        self._starts = sheet.after(0).totals
        self._lines = [*[_START] * (any(sheet.rules.head_starts) or any(self._starts)), *rounds, *tiebreaks]
        self._totals = {line: sheet.after(line + 1).totals for line in range(len(sheet.scores))}
        is_short = len(self._lines) <= _MOST_COLUMNS_OF_PLAYERS
        self._padding = (
            (2, 0) if self._is_turned else (ui.Gap.TIGHT, ui.Gap.USUAL if is_short else ui.Gap.TIGHT)
        )
        self._faint = replace(ui.NOTE, size=theme.TEXT_SMALLEST) if self._is_turned else ui.NOTE
        self._bold = replace(ui.STRONG, size=theme.TEXT_COMPACT) if self._is_turned else ui.STRONG
        # Many cells hold the same number, which is then measured only once.
        self._gain = cache(partial(ui.text, style=replace(self._faint, align=RIGHT)))
        self._so_far = cache(partial(ui.text, style=replace(self._bold, align=LEFT)))

    def rows(self) -> list[tuple[ui.Node, ...]]:
        total = self._boxed(ui.text(words.TOTAL(), ui.STRONG), theme.PAPER_SHADE)
        margin = (ui.column(), *(self._boxed(self._round(line)) for line in self._lines), total)
        seats = (
            (self._name(seat), *(self._score(line, seat) for line in self._lines), self._total(seat))
            for seat in self._sheet.listed
        )
        return [margin, *seats] if self._is_turned else list(zip(margin, *seats, strict=True))

    def _boxed(self, child: ui.Node, fill: str = theme.CLEAR) -> ui.Node:
        return ui.Box(child, partial(Cell, fill=fill), self._padding)

    def _round(self, line: int) -> ui.Node:
        sheet, rules = self._sheet, self._rules
        if line == _START:
            return _narrowed(words.HEAD_START() if any(rules.head_starts) else words.JOINS(), self._faint)
        round_ = sheet.after(line).next_round if line < len(sheet.scores) else rules.rounds[line]
        name = words.TIE() if line >= len(rules.rounds) else verbatim(rules.number_of(round_))
        number, wild = ui.text(name, self._bold), rules.wild(round_)
        if self._is_turned:
            wilds = ui.text(ranks(wild) if wild else words.JOKERS(), self._faint)
            return ui.column(number, wilds, gap=ui.Gap.NONE)
        wilds = ui.text(wilds_in_short(wild), ui.SIDE_NOTE)
        return ui.line(ui.snug(ui.at_least(ui.Size.TINY, number)), wilds, gap=ui.Gap.TIGHT)

    def _name(self, seat: int) -> ui.Node:
        player = self._sheet.players[seat]
        name = verbatim(player.name)
        face = ui.Leaf(partial(portrait_of, player), (_FACE, _FACE), widens=False, grows=True)
        if self._is_turned:
            return self._boxed(
                ui.line(face, _narrowed(name, replace(self._bold, align=LEFT)), gap=ui.Gap.TIGHT)
            )
        beside = ui.line(face, ui.snug(ui.text(name, ui.STRONG)), gap=ui.Gap.TIGHT)
        return self._boxed(ui.either(beside, ui.column(face, _narrowed(name, ui.STRONG), gap=ui.Gap.NONE)))

    def _total(self, seat: int) -> ui.Node:
        sheet = self._sheet
        if seat not in sheet.contenders:
            figure, note = ui.number(sheet.totals[seat], self._bold), _narrowed(SITS_OUT(), self._faint)
            beside = ui.line(ui.snug(figure), ui.snug(ui.text(SITS_OUT(), self._faint)), gap=ui.Gap.TIGHT)
            return self._boxed(ui.either(beside, ui.column(figure, note, gap=ui.Gap.NONE)), theme.PAPER_SHADE)
        leads = mark(rosette) if sheet.scores and seat in sheet.leaders else None
        total = ui.snug(ui.number(sheet.totals[seat], ui.STRONG if self._is_turned else ui.FIGURE))
        return self._boxed(ui.line(leads, total, gap=ui.Gap.TIGHT), theme.PAPER_SHADE)

    def _score(self, line: int, seat: int) -> ui.Node:
        sheet = self._sheet
        if line == _START:
            return self._boxed(self._figures(NOTHING, self._starts[seat] or None))
        score, deals = sheet.scores[line] if line in self._totals else None, seat == sheet.dealer(line)
        if not score or (points := score.points[seat]) is None:
            return ui.Box(self._not_played(line, seat), partial(Cell, deals=deals), self._padding)
        went_out, so_far = seat == score.out, None if score.tiebreak else self._totals[line][seat]
        gained = NOTHING if went_out and not points else verbatim(f"{points:+}")
        figures = self._figures(gained, so_far, went_out=went_out)
        fill = theme.GOLD_LIGHT if went_out else theme.IVORY if self._correct else theme.CLEAR
        if not self._correct:
            return ui.Box(figures, partial(Cell, fill=fill, deals=deals), self._padding)
        label = words.CORRECT(name=sheet.names[seat], round=line_name(self._rules, line))
        command = Command(Item(_Do.CORRECT, (line, seat)), label, partial(self._correct, line, seat))
        return ui.Box(figures, partial(CellButton, command=command, fill=fill, deals=deals), self._padding)

    def _not_played(self, line: int, seat: int) -> ui.Node:
        """Returns what the seat took for sitting the round out, or the total that it joined on after it."""
        sheet = self._sheet
        if (taken := sheet.missed(line).get(seat)) is not None:
            return self._figures(verbatim(f"({taken:+})"), self._totals[line][seat])
        if (arrival := sheet.arrival_of(seat)) and arrival.line == line + 1:
            return self._figures(words.JOINS(), sheet.after(line + 1).totals[seat])
        return ui.column()

    def _figures(self, gained: Text, total: int | None, *, went_out: bool = False) -> ui.Node:
        """Returns what was gained beside the total so far."""
        first = mark(star, flush_right=True) if went_out else self._gain(gained)
        if went_out and gained:
            first = ui.line(first, ui.snug(self._gain(gained)), gap=ui.Gap.NONE)
        second = self._so_far(NOTHING if total is None else verbatim(total))
        return Pair(first, second, ui.Gap.TIGHT if self._is_turned else ui.Gap.USUAL)


def _narrowed(said: Text, style: Style) -> ui.Node:
    """Returns a text that may wrap after every word, so that more columns fit."""

    def resize(widths: ui.Widths, metrics: ui.Metrics) -> ui.Widths:
        word, _ = text_widths(said, style.face, style.pixels(metrics.scale, metrics.growth))
        return widths._replace(least=min((word + 1) / metrics.scale, widths.least))

    return ui.Resized(ui.text(said, style), resize)
