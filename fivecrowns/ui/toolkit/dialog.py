"""A page with a heading and buttons, and the kinds that open as a panel over the scene below."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from fivecrowns.play.command import Action, Command, do_nothing
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import flourish
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column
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
_LINE, _LETTERS_IN_A_LINE = 22, 60  # of a question
_MENU_ITEM = 42


class Page(Scene):
    """A heading, a body and a row of buttons."""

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
        heading, rule, body, foot = column(self.area, [_HEADING, _FLOURISH, 0, FOOT])
        yield Label(heading, self.title(), HEADING)
        yield Picture(around(rule.move(0, -4).center, 200, 14), flourish, NOTHING)
        yield from one_size(self.body(body), self.app.canvas)
        yield from one_size(self.foot(foot), self.app.canvas)

    def foot(self, area: FRect) -> Iterator[Widget]:
        return button_row(area, self.buttons())


class Dialog(Page):
    overlay = True
    size = (560.0, 240.0)

    @property
    def area(self) -> FRect:
        return around(self.stage.center, *self.size).inflate(-48, -36)

    def build(self) -> Iterator[Widget]:
        yield Panel(around(self.stage.center, *self.size), self.app.canvas.room.panel, theme.GOLD_DEEP)
        yield from super().build()

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.veil()


class Question(Dialog):
    """Closes on any answer. The last answer is the one that Enter gives."""

    def __init__(
        self, app: Host, title: Text, text: Text, answers: Sequence[Command], escape: Action = do_nothing
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._answers, self._escape = title, text, answers, escape
        self.size = (620, 236 + (len(text) // _LETTERS_IN_A_LINE + text.count("\n")) * _LINE)

    def title(self) -> Text:
        return self._title

    def body(self, area: FRect) -> Iterator[Widget]:
        yield Label(area, self._text, PARAGRAPH)

    def buttons(self) -> Sequence[Command]:
        return [replace(answer, run=partial(self._answer, answer.run)) for answer in self._answers]

    def escape(self) -> None:
        self._answer(self._escape)

    def _answer(self, action: Action) -> None:
        self.close()
        action()


class Menu(Dialog):
    """A column of commands, over a game that waits."""

    def __init__(self, app: Host, items: Sequence[Command]) -> None:
        super().__init__(app)
        self._items = items
        self.size = (360, 160 + (_MENU_ITEM + theme.GAP) * len(items))

    def title(self) -> Text:
        return words.PAUSED()

    def body(self, area: FRect) -> Iterator[Widget]:
        return map(Button, column(area, [_MENU_ITEM] * len(self._items)), self._items)

    def buttons(self) -> Sequence[Command]:
        return [Command(Common.BACK, words.BACK_TO_THE_GAME(), self.close)]
