"""The widgets of any table: places to click among the cards, and the prompt."""

from dataclasses import dataclass, replace

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.words import descriptions
from fivecrowns.words.text import NOTHING, Text

PROMPT = replace(ui.STRONG, size=theme.TEXT_PROMPT, wrap=True)
_PROMPT_CORNER = 29


@dataclass
class Spot(ui.Control):
    """An invisible control over a card or a pile. It takes the focus even when its command would refuse."""

    kind: Text
    state: Text = NOTHING
    angle: float = 0  # The focus ring is tilted by this, as the card is.

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        """Draws nothing, because the scene draws the focus ring after the cards."""

    def describe(self) -> ui.Description:
        return ui.Description(self.kind, self.command.label, self.state)


@dataclass
class Described(ui.Widget):
    """An invisible widget that describes, for the voice, something that the scene draws itself."""

    shows: Text

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        pass

    def describe(self) -> ui.Description:
        return ui.Description(descriptions.PICTURE(), self.shows)


@dataclass
class Prompt(ui.Widget):
    text: Text
    fill: str = theme.CLEAR
    ink: str = theme.GOLD_LIGHT

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        if self.fill != theme.CLEAR:
            canvas.box(self.rect, self.fill, theme.GOLD, radius=min(self.rect.h / 2, _PROMPT_CORNER))
        canvas.text(self.text, within_prompt(self.rect), replace(PROMPT, color=self.ink))

    def describe(self) -> ui.Description:
        return ui.Description(descriptions.TEXT(), self.text)


def within_prompt(rect: FRect) -> FRect:
    return rect.inflate(-24, -2)
