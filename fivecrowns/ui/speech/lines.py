"""Widgets as lines to be heard: what the eye takes in from their places is put into words."""

import re
from collections.abc import Iterator, Sequence

from fivecrowns.play.command import Item
from fivecrowns.ui.cards.players import PlayerTile, Portrait
from fivecrowns.ui.table.plate import Plate
from fivecrowns.ui.table.seats import Backs
from fivecrowns.ui.toolkit.buttons import Button, Switch
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.widget import Control, Widget
from fivecrowns.words import descriptions
from fivecrowns.words.lists import commas
from fivecrowns.words.setup import CLICK_TO_CHANGE, TAP_TO_CHANGE
from fivecrowns.words.text import NOTHING, Text

_FIGURE = re.compile(r"[-+−–]?[\d.,]*\s?%?")
_NEAR = 24  # between a row of choices and its name


def text_of(widgets: Sequence[Widget]) -> list[Text]:
    """A line for each row of what is only looked at. What a control says for itself is left to it."""
    return [line for line, control in lines_of(widgets) if not control]


def lines_of(widgets: Sequence[Widget]) -> Iterator[tuple[Text, Widget | None]]:
    """Each with its control, if it is one."""
    controls = [each for each in widgets if isinstance(each, Control)]
    names = [_name_of_choice(each, widgets) for each in controls]
    spoken_for = {each.describe().holds for each in controls} | {*names}
    spoken_for |= {each.reading for each in controls if isinstance(each, Button)}
    row: list[Widget] = []
    for widget in widgets:
        control = widget.id or isinstance(widget, Control)
        holds = widget.describe().holds
        if not control and (isinstance(widget, Portrait | Backs) or not holds):
            continue
        if not control and holds in spoken_for and not _FIGURE.fullmatch(holds) and widget is not widgets[0]:
            continue
        if row and (control or isinstance(widget, Plate) or not any(_level(each, widget) for each in row)):
            yield _row(row, widgets), None
            row = []
        if control:
            yield control_in_words(widget, widgets), widget
        else:
            row.append(widget)
    if row:
        yield _row(row, widgets), None


def control_in_words(control: Widget, widgets: Sequence[Widget]) -> Text:
    """As in "Game speed: Normal, button, chosen"."""
    kind, holds, state = control.describe()
    if name := _name_of_choice(control, widgets):
        holds = descriptions.CAPTIONED(caption=name, cards=holds)
    note = control.note if isinstance(control, Switch | PlayerTile) else NOTHING
    for pointing in CLICK_TO_CHANGE(), TAP_TO_CHANGE():
        note = Text(note.replace(pointing, "").strip(" ·"))
    reading = control.reading if isinstance(control, Button) else NOTHING
    return commas(filter(None, (holds, kind, state, reading, note)))


def what_it_is_for(control: Widget, widgets: Sequence[Widget]) -> list[Text]:
    """For one of several buttons with the same label, the text that leads up to it."""
    said = control.describe().holds
    if sum(bool(each.id) and each.describe().holds == said for each in widgets) < 2 or _is_a_choice(control):
        return []
    at = next(at for at, each in enumerate(widgets) if each is control)
    start = max((place + 1 for place, each in enumerate(widgets[:at]) if each.id), default=0)
    return text_of(widgets[start:at])


def _level(one: Widget, other: Widget) -> bool:
    return one.rect.top <= other.rect.centery <= one.rect.bottom


def _row(row: Sequence[Widget], widgets: Sequence[Widget]) -> Text:
    return commas(_cell(each, widgets).removesuffix(".") if len(row) > 1 else _plain(each) for each in row)


def _plain(widget: Widget) -> Text:
    return commas(filter(None, widget.describe()[1:]))


def _cell(widget: Widget, widgets: Sequence[Widget]) -> Text:
    """A bare figure goes by the heading of its column."""
    said = _plain(widget)
    above = (
        each
        for each in widgets
        if isinstance(each, Label)
        and each.rect.bottom <= widget.rect.top
        and abs(each.rect.x - widget.rect.x) + abs(each.rect.w - widget.rect.w) < 4
        and not _FIGURE.fullmatch(each.text)
        and not any(isinstance(other, Portrait) and _level(other, each) for other in widgets)
    )
    heading = next(above, None) if _FIGURE.fullmatch(said) else None
    return descriptions.CAPTIONED(caption=heading.text, cards=said) if heading else said


def _is_a_choice(widget: Widget) -> bool:
    return isinstance(widget, Button) and widget.one_of_a_row


def _name_of_choice(control: Widget, widgets: Sequence[Widget]) -> Text:
    """The label just before its row, or just above."""
    if not (_is_a_choice(control) and isinstance(id_ := control.id, Item)):
        return NOTHING
    same = (each for each in widgets if isinstance(each.id, Item) and each.id.kind is id_.kind)
    first = next(each.rect for each in same if _level(each, control))
    labels = [each for each in widgets if isinstance(each, Label) and not each.style.wrap]
    before = (each for each in labels if each.rect.collidepoint(first.x - _NEAR, first.centery))
    above = (each for each in labels if each.rect.collidepoint(first.centerx, first.y - _NEAR / 2))
    return next((each.text for found in (before, above) for each in found), NOTHING)
