"""A page with a heading and buttons, and the kinds that open as a panel over the scene below."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from fivecrowns.play.command import Action, Command, do_nothing
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import flourish
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.toolkit.buttons import Button, button_row
from fivecrowns.ui.toolkit.common import Common, done
from fivecrowns.ui.toolkit.one_size import one_size
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.static import Label, Panel, Picture
from fivecrowns.ui.toolkit.styles import HEADING, PARAGRAPH
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import common as words
from fivecrowns.words.text import NOTHING, Text

_HEADING, _FLOURISH = 34, 8
FOOT = theme.BUTTON_HEIGHT + 4  # the height of a page's row of buttons
_QUESTION = 620  # its width
_LINE, _LETTERS_IN_A_LINE = 22, 60  # of a question
_MENU_ITEM = 42


class Page(Scene):
    """A heading, a body and a row of buttons."""

    yields_room = False  # whether its body makes way for a larger heading and larger buttons

    @property
    def area(self) -> FRect:
        return self.stage

    def title(self) -> Text:
        raise NotImplementedError

    def body(self, area: FRect) -> Iterator[Widget]:
        raise NotImplementedError

    def buttons(self) -> Sequence[Command]:
        """The last is the main one."""
        return [done(self.close)]

    def build(self) -> Iterator[Widget]:
        growth = self.app.canvas.growth
        more = self._more_room if self.yields_room else (0, 0)
        heading, rule, body, foot = column(self.area, [_HEADING + more[0], _FLOURISH, 0, FOOT + more[1]])
        if growth > 1:  # larger letters need the ornament's room
            yield Label(heading.union(rule), self.title(), HEADING)
        else:
            yield Label(heading, self.title(), HEADING)
            yield Picture(around(rule.move(0, -4).center, 200, 14), flourish, NOTHING)
        yield from one_size(self.body(body), self.app.canvas)
        yield from one_size(self.foot(foot), self.app.canvas)

    def foot(self, area: FRect) -> Iterator[Widget]:
        return button_row(area, self.buttons(), self.app.canvas.growth)

    @property
    def _more_room(self) -> tuple[float, float]:
        """For the heading, and for the buttons."""
        more = self.app.canvas.growth - 1
        return 22 * more, 12 * more


class Dialog(Page):
    overlay = True
    size = (560.0, 240.0)

    @property
    def panel(self) -> FRect:
        """Wider for larger text."""
        width, height = self.size
        wider = min(width * self.app.canvas.growth, max(width, self.stage.w))
        return around(self.stage.center, wider, height + sum(self._more_room) * self.yields_room)

    @property
    def area(self) -> FRect:
        return self.panel.inflate(-48, -36)

    def build(self) -> Iterator[Widget]:
        yield Panel(self.panel, self.app.canvas.room.panel, theme.GOLD_DEEP)
        yield from super().build()

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.veil()


class Question(Dialog):
    """Closes on any answer. The last answer is the one that Enter gives."""

    yields_room = True

    def __init__(
        self, app: Host, title: Text, text: Text, answers: Sequence[Command], escape: Action = do_nothing
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._answers, self._escape = title, text, answers, escape

    def follow(self) -> None:
        growth, text = self.app.canvas.growth, self._text
        in_a_line = _LETTERS_IN_A_LINE * min(1, self.stage.w / (_QUESTION * growth))
        lines = 3 + len(text) // in_a_line + text.count("\n")
        self.size = (_QUESTION, min(170 + lines * _LINE * growth, self.stage.h - sum(self._more_room)))

    def title(self) -> Text:
        return self._title

    def body(self, area: FRect) -> Iterator[Widget]:
        yield Label(area.inflate(-80 * (self.app.canvas.growth - 1), 0), self._text, PARAGRAPH)

    def buttons(self) -> Sequence[Command]:
        return [replace(answer, run=partial(self._answer, answer.run)) for answer in self._answers]

    def escape(self) -> None:
        self._answer(self._escape)

    def _answer(self, action: Action) -> None:
        self.close()
        action()


class Menu(Dialog):
    """A column of commands, or two for larger text, over a game that waits."""

    yields_room = True

    def __init__(self, app: Host, items: Callable[[], Sequence[Command]]) -> None:
        super().__init__(app)
        self._offer = items  # asked afresh, since the language can be changed from here

    def follow(self) -> None:
        self._items, growth = self._offer(), self.app.canvas.growth
        columns = 1 if growth == 1 else 2
        self._grid = columns, math.ceil(len(self._items) / columns)
        self._item = _MENU_ITEM + 22 * (growth - 1)
        self.size = (360 + 140 * (columns - 1), 160 + (self._item + theme.GAP) * self._grid[1])

    def title(self) -> Text:
        return words.PAUSED()

    def body(self, area: FRect) -> Iterator[Widget]:
        columns, rows = self._grid
        cells = (cell for side in row(area, [0] * columns) for cell in column(side, [self._item] * rows))
        return map(Button, cells, self._items)

    def buttons(self) -> Sequence[Command]:
        return [Command(Common.BACK, words.BACK_TO_THE_GAME(), self.close)]
