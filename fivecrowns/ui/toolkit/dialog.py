"""Pages with a heading and buttons, and dialogs that open as a panel over the scene below."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from fivecrowns.commands import Command
from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import flourish
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column, span
from fivecrowns.ui.toolkit.buttons import button_row
from fivecrowns.ui.toolkit.common import back, done
from fivecrowns.ui.toolkit.one_size import one_size
from fivecrowns.ui.toolkit.scene import Scene
from fivecrowns.ui.toolkit.static import Label, Panel, Picture
from fivecrowns.ui.toolkit.styles import HEADING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.text import NOTHING, Text

_HEADING, _FLOURISH = 34, 8
FOOT = theme.BUTTON_HEIGHT + 4  # This is the height of a page's row of buttons.
_PADDING = 48, 36  # These are a dialog's horizontal and vertical padding, both sides together.


class Page(Scene):
    """A scene with a heading, a body and a row of buttons."""

    grows_with_text = (
        False  # If true, the body shrinks so that the heading and buttons can grow with the text.
    )
    edits = False  # If true, the page changes settings, so its button says Done instead of Back.

    @property
    def area(self) -> FRect:
        return self.stage

    def title(self) -> Text:
        raise NotImplementedError

    def body(self, area: FRect) -> Iterator[Widget]:
        raise NotImplementedError

    def buttons(self) -> Sequence[Command]:
        """Returns the commands of the bottom row. The last is the primary one."""
        return [(done if self.edits else back)(self.close)]

    def build(self) -> Iterator[Widget]:
        growth = self.app.canvas.growth
        more = self._more_room if self.grows_with_text else (0, 0)
        heading, rule, body, foot = column(self.area, [_HEADING + more[0], _FLOURISH, 0, FOOT + more[1]])
        if growth > 1:  # Larger text takes the ornament's space.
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
        """The extra heights that the heading and the buttons need for larger text."""
        more = self.app.canvas.growth - 1
        return 22 * more, 12 * more


class Dialog(Page):
    overlay = True
    size = (560.0, 240.0)

    @property
    def panel(self) -> FRect:
        """The dialog's rectangle, which widens for larger text."""
        width, height = self.size
        wider = min(width * self.app.canvas.growth, max(width, self.stage.w))
        return around(self.stage.center, wider, height + sum(self._more_room) * self.grows_with_text)

    @property
    def area(self) -> FRect:
        return self.panel.inflate(-_PADDING[0], -_PADDING[1])

    def fit(self, width: float, height: float) -> None:
        """Sizes the dialog for a body of this size, as far as the screen's height allows."""
        height = span([_HEADING, _FLOURISH, height, FOOT]) + _PADDING[1]
        self.size = (
            width + _PADDING[0],
            min(height, self.stage.h - sum(self._more_room) * self.grows_with_text),
        )

    def build(self) -> Iterator[Widget]:
        yield Panel(self.panel, self.app.canvas.colors.panel, theme.GOLD_DEEP)
        yield from super().build()

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.veil()
