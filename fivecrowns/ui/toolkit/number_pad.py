"""Keys on the screen, for entering a number without a keyboard."""

from dataclasses import replace
from enum import Enum
from functools import partial

from fivecrowns.commands import Action, Command, Gamepad, Item, Key
from fivecrowns.ui import theme
from fivecrowns.ui.toolkit.content import Gap, Size, at_least, column, line, stretched, text
from fivecrowns.ui.toolkit.controls import key, text_box
from fivecrowns.ui.toolkit.entry import Entry
from fivecrowns.ui.toolkit.layout.node import Node
from fivecrowns.ui.toolkit.page import Dialog
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.styles import STRONG
from fivecrowns.ui.toolkit.text_field import TextField
from fivecrowns.words.common import ERASE
from fivecrowns.words.devices.speech import SIGNS
from fivecrowns.words.text import Text, verbatim

_Do = Enum("_Do", "NUMBER DIGIT ERASE")
FIRST_KEY = Item(_Do.DIGIT, "1")
_DIGIT = replace(STRONG, size=theme.HEADING)


def offer_number_pad(scene: Scene) -> None:
    """Opens the number pad if a finger or a controller has just chosen the scene's text field."""
    if (field := scene.text_field) and field.entry.wants_keys:
        scene.focus = None  # Otherwise returning to the field would open the pad again.
        scene.app.open(NumberPad(scene.app, field))


def digit_keys(entry: Entry, erase: Action) -> Node:
    """Returns the keys as a phone has them. They take a column's spare height."""
    return _keys(entry, line(_key(entry, "0"), erase_key(erase), gap=Gap.TIGHT))


def sum_keys(entry: Entry) -> Node:
    """Returns the keys with a minus and a plus. These leave no room for Erase, which goes by the field."""
    return _keys(entry, _row(entry, "−0+"))


def erase_key(erase: Action) -> Node:
    erasing = Command(_Do.ERASE, ERASE(), erase, repeats=True, button=Gamepad.X)
    return key(erasing, text(erasing.label, STRONG))


def _keys(entry: Entry, last_row: Node) -> Node:
    return column(*(_row(entry, signs) for signs in ("123", "456", "789")), last_row, gap=Gap.TIGHT)


def _row(entry: Entry, signs: str) -> Node:
    return line(*(_key(entry, sign) for sign in signs), gap=Gap.TIGHT)


def _key(entry: Entry, sign: str) -> Node:
    name = SIGNS[sign]() if sign in SIGNS else verbatim(sign)
    typing = Command(Item(_Do.DIGIT, sign), name, partial(entry.insert, sign), repeats=True)
    return stretched(at_least(Size.SMALL, key(typing, text(verbatim(sign), _DIGIT))))


class NumberPad(Dialog):
    edits = True

    def __init__(self, app: Host, field: TextField) -> None:
        super().__init__(app)
        self._field = field
        self.focus = FIRST_KEY if app.by_controller else None

    def title(self) -> Text:
        return self._field.command.label

    def top(self) -> Node:
        field = self._field
        return text_box(Command(_Do.NUMBER, self.title(), self.close), field.entry, field.placeholder)

    def body(self) -> Node:
        entry = self._field.entry
        return digit_keys(entry, partial(entry.edit, Key("backspace")))

    def close(self) -> None:
        self._field.entry.wants_keys = False
        super().close()
        if self.app.by_controller:
            self.app.scene.focus = self._field.id
