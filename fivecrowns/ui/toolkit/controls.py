"""The controls that a page can hold."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from functools import partial
from typing import TypeVar

from fivecrowns.commands import Command, Id, Item
from fivecrowns.ui import theme
from fivecrowns.ui.render.typeset import Style
from fivecrowns.ui.toolkit import content
from fivecrowns.ui.toolkit.buttons import Button, Switch, SwitchTrack
from fivecrowns.ui.toolkit.common import Common
from fivecrowns.ui.toolkit.content import Gap, Size, art, column, line, text, unspoken
from fivecrowns.ui.toolkit.icons import Art
from fivecrowns.ui.toolkit.layout.leaves import Leaf
from fivecrowns.ui.toolkit.layout.node import Adjusted, Box, Node, Resized, Widths
from fivecrowns.ui.toolkit.static import Paragraph
from fivecrowns.ui.toolkit.styles import FIGURE, NAME, NOTE, STRONG
from fivecrowns.ui.toolkit.text_field import Entry, TextField
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import common
from fivecrowns.words.text import NOTHING, Text, verbatim

T = TypeVar("T")
_Step = Enum("_Step", "LESS MORE")
_BUTTON_PADDING, _TILE_PADDING, _KEY_PADDING = (12, 6), (10, 8), (2, 2)
_TRACK, _FIELD = (58, 28), (150, 44)


def tile(
    command: Command, face: Node, *, chosen: bool = False, primary: bool = False, reading: Text = NOTHING
) -> Node:
    """Returns a button that shows any node. The voice says the command's label, and then `reading`."""
    return _pressable(command, face, _TILE_PADDING, chosen=chosen, primary=primary, reading=reading)


def key(command: Command, face: Node, *, chosen: bool = False, reading: Text = NOTHING) -> Node:
    """Returns a tile with hardly any padding, for keyboards and calendars."""
    return _pressable(command, face, _KEY_PADDING, chosen=chosen, reading=reading)


def button(
    command: Command,
    *,
    primary: bool = False,
    chosen: bool = False,
    caption: Text | None = None,
    style: Style = STRONG,
    reading: Text = NOTHING,
) -> Node:
    """`caption` is shown in place of the command's label, which the voice still says."""
    face = text(command.label if caption is None else caption, style)
    return _pressable(
        command, face, _BUTTON_PADDING, chosen=chosen, primary=primary, reading=reading, fills=False
    )


def sign_button(command: Command, sign: str, reading: Text = NOTHING) -> Node:
    """Returns a small square button with a sign, such as an arrow."""
    shown = button(command, caption=verbatim(sign), style=FIGURE, reading=reading)
    return Resized(shown, lambda widths, _: Widths(*[max(widths.least, theme.TOUCH_TARGET)] * len(widths)))


def picture_button(command: Command, picture: Art, note: Text = NOTHING) -> Node:
    """Returns a low, wide button with a picture beside its label, and perhaps a note under that."""
    return tile(command, line(art(picture, Size.SMALL), content.with_note(command.label, note)), reading=note)


def picture_tile(command: Command, picture: Node, note: Text = NOTHING, *, primary: bool = False) -> Node:
    """Returns a tile with a picture over its label, and perhaps a note under that."""
    face = column(picture, text(command.label, STRONG), text(note, NOTE) if note else None, gap=Gap.TIGHT)
    return tile(command, face, primary=primary, reading=note)


def button_row(commands: Sequence[Command], *, has_primary: bool = True) -> Node:
    """Returns centered buttons. The last is the primary one, unless it is Cancel."""

    def resize(widths: Widths, _: object) -> Widths:
        return Widths(widths.natural, *[max(widths.natural + theme.GAP, theme.BUTTON_WIDTH)] * 2)

    return content.flow(
        Resized(
            button(each, primary=has_primary and each is commands[-1] and each.id is not Common.CANCEL),
            resize,
        )
        for each in commands
    )


def switch(command: Command, *, on: bool, note: Text = NOTHING) -> Node:
    words = content.with_note(command.label, note)
    face = unspoken(line(words, Leaf(partial(SwitchTrack, on=on), _TRACK, widens=False, grows=True)))
    background = partial(Switch, command=command, caption=NOTHING, chosen=on, reading=note)
    return Box(face, background, (0, _KEY_PADDING[1]), least_height=theme.TOUCH_TARGET, fills=False)


def choices(
    kind: Enum,
    options: Mapping[T, Text],
    value: T,
    choose: Callable[[T], object],
    notes: Mapping[T, Text] | None = None,
) -> Node:
    """Returns a button for each option. The chosen one's note is shown, and each is spoken with its own."""
    notes = notes or {}
    buttons = (
        button(
            Command(Item(kind, option), label, partial(choose, option)),
            chosen=option == value,
            reading=notes.get(option, NOTHING),
        )
        for option, label in options.items()
    )
    row = content.flow(buttons, Gap.TIGHT)
    note = unspoken(text(notes[value], NOTE)) if value in notes else None
    return Resized(column(row, note, gap=Gap.TIGHT), lambda _, metrics: row.widths(metrics))


def stepper(
    id_: Id, name: Text, reading: Text, value: int, allowed: range, change: Callable[[int], object]
) -> Node:
    """Returns a number between a minus button and a plus button."""

    def step(kind: Enum, label: Text, sign: str, by: int) -> Node:
        new = min(max(value + by * allowed.step, allowed[0]), allowed[-1])
        return sign_button(Command(Item(kind, id_), label, partial(change, new), repeats=True), sign, reading)

    return line(
        step(_Step.LESS, common.LESS(name=name), "−", -1),
        unspoken(content.at_least(Size.MEDIUM, text(reading, STRONG))),
        step(_Step.MORE, common.MORE(name=name), "+", 1),
    )


def text_box(command: Command, entry: Entry, placeholder: Text = NOTHING) -> Node:
    make = partial(TextField, command=command, entry=entry, placeholder=placeholder)
    return Leaf(make, _FIELD, widens=True, grows=True)


def fields(controls: Iterable[tuple[Text, Node]]) -> Node:
    """Returns controls in a column, each with its label beside it or, without room for that, above it."""
    pairs = [(unspoken(text(label, NAME)), content.captioned(label, each)) for label, each in controls]
    labels = column(*(label for label, _ in pairs))

    def beside() -> Iterator[Node]:
        for label, control in pairs:
            aligned = Resized(label, lambda _, metrics: Widths(*[labels.widths(metrics).least] * len(_)))
            # Choices should stay on one line, which they may have room for under the label.
            yield line(aligned, Resized(control, lambda widths, _: widths._replace(least=widths.natural)))

    above = (column(label, control, gap=Gap.TIGHT) for label, control in pairs)
    return content.either(column(*beside()), column(*above))


def _pressable(
    command: Command,
    face: Node,
    padding: tuple[float, float],
    *,
    chosen: bool,
    reading: Text,
    primary: bool = False,
    fills: bool = True,
) -> Node:
    def on_the_button(widget: Widget) -> None:
        widget.is_unspoken = True
        if isinstance(widget, Paragraph):
            widget.is_on_a_control = True
            if not command.enabled or chosen or primary:
                widget.style = widget.style.in_color(theme.INK if command.enabled else theme.DISABLED)

    background = partial(
        Button, command=command, caption=NOTHING, primary=primary, chosen=chosen, reading=reading
    )
    return Box(
        Adjusted(face, on_the_button), background, padding, least_height=theme.TOUCH_TARGET, fills=fills
    )
