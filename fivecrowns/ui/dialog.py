"""Scenes that open as a panel over the one below."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import flourish
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import around, column
from fivecrowns.ui.scene import Scene
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, button_row
from fivecrowns.ui.widgets.static import HEADING, PARAGRAPH, Label, Panel, Picture

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class Page(Scene):
    """A heading, a body and a row of buttons."""

    title = ""

    @property
    def area(self) -> FRect:
        return self.stage

    def body(self, area: FRect) -> Iterator[Widget]:
        raise NotImplementedError

    def actions(self) -> Mapping[str, Action]:
        return {"Done": self.close}

    def build(self) -> Iterator[Widget]:
        heading, rule, body, buttons = column(self.area, [34, 8, 0, theme.BUTTON_HEIGHT + 4])
        yield Label(heading, self.title, HEADING)
        yield Picture(around(rule.move(0, -4).center, 200, 14), flourish)
        yield from self.body(body)
        if actions := self.actions():
            yield from button_row(buttons, actions)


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
        self,
        app: "App",
        title: str,
        text: str,
        answers: Mapping[str, Action | None],
        escape: Action | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._answers, self._escape = title, text, answers, escape
        self.size = (620, 236 + (len(text) // 60 + text.count("\n")) * 22)

    def body(self, area: FRect) -> Iterator[Widget]:
        yield Label(area, self.text, PARAGRAPH)

    def actions(self) -> Mapping[str, Action]:
        return {text: partial(self._answer, action) for text, action in self._answers.items()}

    def escape(self) -> None:
        self._answer(self._escape)

    def _answer(self, action: Action | None) -> None:
        self.close()
        if action:
            action()
