"""Turns widgets into spoken lines. The layout has marked what belongs together, and what labels what."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from fivecrowns.ui import toolkit as ui
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.devices.speech import SIGNS
from fivecrowns.words.lists import commas
from fivecrowns.words.text import NOTHING, Text, verbatim


def text_of(widgets: Sequence[ui.Widget]) -> list[Text]:
    """Returns the lines that are no control's."""
    return [line for line, control in lines_of(widgets) if not control]


def lines_of(widgets: Sequence[ui.Widget]) -> Iterator[tuple[Text, ui.Widget | None]]:
    """Yields each line with its control, or with None if it is static text."""
    heard = (each for each in widgets if not each.is_unspoken and each.describe().holds)
    for _, together in groupby(heard, lambda widget: id(widget.line or widget)):
        line = list(together)
        if cells := [_plain(each) for each in line if not _is_a_control(each)]:
            yield _joined(cells), None
        yield from ((control_in_words(each), each) for each in line if _is_a_control(each))


def control_in_words(control: ui.Widget) -> Text:
    """Describes a control, as in "Game speed: Normal, button, chosen"."""
    kind, holds, state = control.describe()
    reading = control.reading if isinstance(control, ui.Button) else NOTHING
    return _joined([*filter(None, (_captioned(control, spelled(holds)), kind, state, reading))])


def context_of(control: ui.Widget, widgets: Sequence[ui.Widget]) -> list[Text]:
    """Returns the text on a button's line, if that is needed to tell it from others with the same label."""
    said = control.describe().holds
    if not control.line or sum(bool(each.id) and each.describe().holds == said for each in widgets) < 2:
        return []
    return text_of([each for each in widgets if each.line is control.line])


def spelled(text: str) -> Text:
    return SIGNS[text]() if text in SIGNS else verbatim(text)


def _is_a_control(widget: ui.Widget) -> bool:
    return isinstance(widget, ui.Control) or bool(widget.id)


def _plain(widget: ui.Widget) -> Text:
    return _captioned(widget, commas(filter(None, widget.describe()[1:])))


def _captioned(widget: ui.Widget, said: Text) -> Text:
    caption = widget.caption_read
    return CAPTIONED(caption=caption, cards=said) if caption and not said.startswith(caption) else said


def _joined(parts: Sequence[Text]) -> Text:
    return commas((*(part.removesuffix(".") for part in parts[:-1]), parts[-1]))
