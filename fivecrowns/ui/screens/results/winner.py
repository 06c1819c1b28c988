"""The winner screen, which reveals the places, crowns the winner and tells the game's highlights."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from fivecrowns.commands import Command
from fivecrowns.game.highlights import Highlight, highlights
from fivecrowns.game.players import Player, people_at
from fivecrowns.game.sheet import Sheet
from fivecrowns.play.match.expressions import Expression
from fivecrowns.play.match.flow import Flow
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import flourish
from fivecrowns.ui.art.pictures import laurel
from fivecrowns.ui.cards.confetti import Confetti
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.cards.sprite import ease_out
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.render.typeset import CENTER, LEFT, RIGHT
from fivecrowns.ui.screens.results.animated_scene import AnimatedScene
from fivecrowns.ui.screens.results.place import Place
from fivecrowns.ui.screens.results.reveal import Reveal
from fivecrowns.ui.screens.scores.saved_picture import save_a_picture
from fivecrowns.ui.screens.scores.score_sheet import score_sheet
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.ui.toolkit.buttons import button_row
from fivecrowns.ui.toolkit.common import main_menu
from fivecrowns.ui.toolkit.dialog import FOOT
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Drawing, Label, Marking, Panel, Picture
from fivecrowns.ui.toolkit.styles import BODY, FIGURE, HEADING, NAME, NOTE, PARAGRAPH
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import descriptions
from fivecrowns.words.match import results as words
from fivecrowns.words.match.highlights import told
from fivecrowns.words.match.rules import marks
from fivecrowns.words.match.seating import HAS_DROPPED_OUT, JOINED_LATE
from fivecrowns.words.match.table import DEAL
from fivecrowns.words.text import NOTHING, Text, facts, verbatim

_WINNERS_WIDTH, _STANDINGS, _BETWEEN = 560, 380, 30
_VERDICT, _POINTS, _FLOURISH, _SMALL_PRINT = 92, 28, 26, 22
_HIGHLIGHT, _ALL_HIGHLIGHTS, _STANDING, _ROW_GAP = 52, 280, 60, 4
_LEAST_HIGHLIGHT, _MORE_FOR_LARGER_TEXT, _HIGHLIGHT_FACE = 40, 53, 46
_TITLE, _BADGE, _TOTAL = 76, 38, 54
_FACE_IN_WREATH = 0.72
_LARGEST_FACE = 170  # A larger portrait takes more than a frame to paint.
_CONTENDER_SHAPE = 1.3  # This is the height of a face with its name and score, divided by the width.
_GAIN = replace(FIGURE, color=theme.GOLD_BRIGHT)


class Winner(AnimatedScene):
    def __init__(self, app: Host, sheet: Sheet, more: Callable[[], Sequence[Command]]) -> None:
        """`more` returns extra buttons, of which the last is the main one.

        It is a function so that the labels are translated while this scene's viewers set the language.
        """
        super().__init__(app)
        self._sheet, self._more = sheet, more
        self._story, self._reveal = highlights(sheet), Reveal(sheet)
        self._per_page, self._pager = 0, Pager(1)
        self._person_won = any(not sheet.players[seat].level for seat in sheet.leaders)
        self._confetti = Confetti() if self._person_won else None
        self.entrance = self._reveal.crowning_at + theme.ENTRANCE
        self._wreaths_at = self._reveal.crowning_at + theme.MOVE
        self.length = self._reveal.crowning_at + theme.CROWNING
        if self.shows_the_winner:
            self._sound_the_ending()

    @property
    def shows_the_winner(self) -> bool:
        return self.age >= self._reveal.crowning_at

    def viewers(self) -> list[Player]:
        return people_at(self._sheet.at_the_table, self._sheet.seated)

    def update(self, seconds: float) -> bool:
        before = self.age
        moving = super().update(seconds)
        if before < self._reveal.crowning_at:
            self._sound_since(before)
        elif self._confetti:
            moving |= self._confetti.update(self.app.motion(seconds))
        return moving

    def _sound_since(self, before: float) -> None:
        reveal, now = self._reveal, self.age
        if self.shows_the_winner:
            self._sound_the_ending()
        elif self.hurried:
            return
        elif before < reveal.final_at <= now:
            self.app.sound("build-up")
        elif any(before < start <= now < reveal.final_at for start in reveal.starts.values()):
            self.app.sound("places")
        elif any(reveal.score(seat, before) != reveal.score(seat, now) for seat in reveal.finalists):
            self.app.sound("count")

    def _sound_the_ending(self) -> None:
        self.app.sound("crown" if self._person_won else "good-game")

    def follow(self) -> None:
        """Shares the highlights evenly among as few pages as the size of the text allows."""
        more = _MORE_FOR_LARGER_TEXT * (self.app.canvas.growth - 1)
        count = len(self._story) or 1
        pages = math.ceil(count / (_ALL_HIGHLIGHTS // (_LEAST_HIGHLIGHT + more)))
        if (per_page := math.ceil(count / pages)) != self._per_page:
            self._per_page, self._pager = per_page, Pager(per_page)
        self._story_height = min(per_page * (_HIGHLIGHT + more), _ALL_HIGHLIGHTS)

    def build(self) -> Iterator[Widget]:
        app = self.app
        body, buttons = column(self.stage, [0, FOOT])
        left, right = row(body, [_WINNERS_WIDTH, _STANDINGS], _BETWEEN)
        if not self.shows_the_winner:
            # There are no buttons yet, because a click or a key that hurries the reveal would press one.
            yield from self._in_the_running(left)
            yield from self._final_places(right)
            return
        lines = self._verdict_lines()
        page = self._pager.page_of(self._story)
        story_height = self._story_height + self._pager.height
        wreaths, verdict, story = column(left, [0, _VERDICT + _POINTS * len(lines), story_height], _ROW_GAP)
        yield from self._verdict(verdict, lines)
        yield from self._final_places(right)
        yield from self._winners(wreaths)
        yield from self._highlights(story, page)
        keeping = score_sheet(app, self._sheet), save_a_picture(app, self._sheet)
        yield from button_row(buttons, (main_menu(app.go_home), *keeping, *self._more()))

    def escape(self) -> None:
        if self.shows_the_winner:
            super().escape()

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        if self._confetti:
            self._confetti.draw(canvas)

    def _in_the_running(self, area: FRect) -> Iterator[Widget]:
        """Yields the players whose places are still to come, in the order of their seats."""
        sheet, reveal = self._sheet, self._reveal
        final = self.age >= reveal.final_at or len(reveal.starts) == len(reveal.finalists)
        seats = reveal.finalists if final else sheet.contenders
        title, faces = column(area.inflate(0, -_TITLE), [_TITLE, 0])
        yield Label(title, words.suspense(sheet, final), replace(HEADING, wrap=True))
        for seat, cell in zip(seats, _cells(faces, len(seats), _CONTENDER_SHAPE), strict=True):
            if not final and self.age >= reveal.starts[seat]:
                continue
            side = min(cell.w * 0.75, _LARGEST_FACE)
            heights = [side, side * 0.35, side * 0.35] if final else [side, side * 0.6]
            face, name, *score = column(cell.inflate(-_ROW_GAP, 0), heights, gap=0)
            yield portrait_of(sheet.players[seat], face)
            style = replace(NAME, size=min(side / 5, theme.TEXT_LARGER), align=CENTER, wrap=True)
            yield Label(name, verbatim(sheet.names[seat]), style)
            for line in score:
                yield from self._finalist_score(seat, line)

    def _finalist_score(self, seat: int, area: FRect) -> Iterator[Widget]:
        reveal, figure = self._reveal, replace(FIGURE, size=area.h * 0.75)
        _, total, gain = row(area, [0, area.w * 0.44, 0], gap=0)
        yield Label(total, verbatim(reveal.score(seat, self.age)), figure)
        if self.age >= reveal.starts[seat] and (points := reveal.points[seat]) is not None:
            yield Label(gain, verbatim(f"+{points}"), replace(_GAIN, size=figure.size * 0.6, align=LEFT))

    def _verdict_lines(self) -> list[Text]:
        people = [player.name for player in self.viewers()]
        kind_word = [words.good_game(people)] if people and not self._person_won else []
        return [*words.how_it_was_won(self._sheet), *kind_word]

    def _verdict(self, area: FRect, how: list[Text]) -> Iterator[Widget]:
        sheet = self._sheet
        title, *lines, rule = column(area, [0, *[_POINTS] * len(how), _FLOURISH], gap=2)
        crowning = words.crowning([sheet.names[seat] for seat in sheet.leaders])
        yield Label(title, crowning, replace(HEADING, size=theme.HEADLINE, wrap=True))
        for line, text in zip(lines, how, strict=True):
            yield Label(line, text, replace(BODY, size=theme.TEXT_LARGE))
        yield Picture(around(rule.center, 260, 18), flourish, NOTHING)

    def _winners(self, area: FRect) -> Iterator[Widget]:
        winners = self._sheet.leaders
        for seat, wreath in zip(winners, _cells(area, len(winners), 1), strict=True):
            yield portrait_of(self._sheet.players[seat], wreath.scale_by(_FACE_IN_WREATH), Expression.PLEASED)
            yield Drawing(wreath, self._draw_wreath, descriptions.LAUREL())

    def _draw_wreath(self, canvas: Canvas, wreath: FRect) -> None:
        """Draws the wreath growing from the bottom."""
        if grown := ease_out((self.age - self._wreaths_at) / (self.length - self._wreaths_at)):
            with canvas.clipped(wreath.inflate(2, 2).move(0, wreath.h * (1 - grown))):
                canvas.art(laurel, wreath)

    def _highlights(self, area: FRect, page: Sequence[Highlight]) -> Iterator[Widget]:
        sheet, (listed, buttons) = self._sheet, self._pager.split(area)
        lines = column(listed, [0] * self._per_page, _ROW_GAP)
        for number, (highlight, line) in enumerate(zip(page, lines, strict=False)):
            if self.age < self._wreaths_at + (self.entrance - self._wreaths_at) * number / len(lines):
                return
            side = min(line.h - 6, _HIGHLIGHT_FACE)
            face, sentence = row(line.inflate(-2 * theme.GAP, 0), [side, 0])
            yield Panel(line, self.app.canvas.colors.panel)
            yield portrait_of(sheet.at_the_table[highlight.seat], around(face.center, side, side))
            yield Label(sentence, told(highlight, sheet), replace(PARAGRAPH, align=LEFT))
        yield from self._pager.buttons(buttons)

    def _final_places(self, area: FRect) -> Iterator[Widget]:
        sheet, reveal = self._sheet, self._reveal
        seats, places, totals = sheet.listed_by_place, sheet.places, sheet.totals
        height = min(_STANDING, (area.h - _SMALL_PRINT) / len(seats) - _ROW_GAP)
        *lines, small_print = column(area, [*[height] * len(seats), _SMALL_PRINT], _ROW_GAP)
        for seat, line in zip(seats, lines, strict=True):
            if seat in reveal.finalists:
                shown = self._has_followed_the_crowning(seats.index(seat), len(reveal.finalists))
            else:
                shown = self.age >= reveal.starts[seat]
            if shown:
                total = totals[seat] if seat in reveal.finalists else reveal.score(seat, self.age)
                yield from self._standing(seat, line, places[seat], total)
            else:
                yield Panel(line, theme.SHADE_FAINT)
                yield Marking(line, verbatim("?"), replace(FIGURE, color=theme.GOLD))
        if self.shows_the_winner:
            deal = [DEAL(number=sheet.deal)] if sheet.deal else []
            yield Label(small_print, facts([*deal, *marks(sheet)]), NOTE)

    def _has_followed_the_crowning(self, part: int, parts: int) -> bool:
        """Returns whether this part has appeared. They come one by one, so that no frame paints much."""
        return self.age >= self._reveal.crowning_at + theme.MOVE * (part + 1) / parts

    def _standing(self, seat: int, line: FRect, place: int, total: int) -> Iterator[Widget]:
        sheet, ranked = self._sheet, seat in self._sheet.contenders
        inner = line.inflate(-2 * theme.GAP, -line.h / 10)
        badge, face, name, figure = row(inner, [_BADGE, inner.h, 0, _TOTAL])
        yield Panel(line, self.app.canvas.colors.panel, theme.GOLD if place == 1 else theme.CLEAR)
        yield portrait_of(sheet.players[seat], face)
        late = ranked and not sheet.played_throughout(seat)
        yield Label(
            name,
            JOINED_LATE(name=sheet.names[seat]) if late else verbatim(sheet.names[seat]),
            replace(NAME, wrap=True),
        )
        if not ranked:
            yield Label(figure, HAS_DROPPED_OUT(), replace(NOTE, align=RIGHT))
            return
        if self._reveal.is_counted(seat, self.age):
            yield Place(badge, place)
        else:
            yield Label(badge, verbatim(f"+{self._reveal.points[seat]}"), _GAIN)
        yield Label(figure, verbatim(total), replace(FIGURE, align=RIGHT))


def _cells(area: FRect, count: int, shape: float) -> list[FRect]:
    """Returns the largest cells that fit in centered rows. `shape` is their height divided by their width."""
    width, across = max(
        (min(area.w / across, area.h / rows / shape, _LARGEST_FACE / _FACE_IN_WREATH), across)
        for rows in range(1, count + 1)
        for across in [math.ceil(count / rows)]
    )
    rows = [min(across, count - first) for first in range(0, count, across)]
    lines = column(area, [width * shape] * len(rows), gap=0)
    return [cell for line, cells in zip(lines, rows, strict=True) for cell in row(line, [width] * cells, 0)]


class GameWinner(PartOfGame, Winner):
    """The winner screen of an on-screen game, which keeps serving phones and computing the review."""

    def __init__(self, app: Host, flow: Flow, more: Callable[[], Sequence[Command]]) -> None:
        super().__init__(app, flow.match.sheet, more)
        self.flow = flow
