"""The dialog for a family's own card values, and its bonus for going out."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from functools import partial

from msgspec.structs import asdict, replace

from fivecrowns.commands import TAB, Command, Item, Refused
from fivecrowns.core.rules import CARD_VALUES, PRINTED_VALUES
from fivecrowns.game.pad import read_points
from fivecrowns.play.pad.line_entry import points_in
from fivecrowns.play.pad.pad import Pad
from fivecrowns.play.setup.lineup import remember_values
from fivecrowns.ui import toolkit as ui
from fivecrowns.words import pad as words
from fivecrowns.words.text import Text, verbatim

_Do = Enum("_Do", "OPEN VALUE")
_PRINTED = asdict(PRINTED_VALUES)


def card_values(app: ui.Host, pad: Pad) -> Command:
    return Command(_Do.OPEN, words.CARD_VALUES(), lambda: app.open(CardValuesDialog(app, pad)))


class CardValuesDialog(ui.Dialog):
    """An empty field stands for the printed rules' value, which it shows faintly."""

    def __init__(self, app: ui.Host, pad: Pad) -> None:
        super().__init__(app)
        self._pad = pad
        self._entries = {
            field: ui.Entry("" if value == _PRINTED[field] else str(value))
            for field, value in asdict(pad.sheet.rules.values).items()
        }

    def update(self, seconds: float) -> bool:
        ui.offer_number_pad(self)
        return False

    def title(self) -> Text:
        return words.CARD_VALUES()

    def body(self) -> ui.Node:
        return ui.fields((name(), self._box(field, name())) for field, name in words.VALUE_NAMES.items())

    def buttons(self) -> Sequence[Command]:
        return [ui.done(self._done)]

    def first_focus(self) -> Item | None:
        """A finger would get the number pad at once, before it had chosen a field."""
        return Item(_Do.VALUE, "wild") if self.app.by_keyboard or not self.app.by_touch else None

    def escape(self) -> None:
        """Closes the dialog even if a value cannot be read, in which case that one stays as it was."""
        values = old = self._pad.sheet.rules.values
        for field in self._entries:
            with suppress(Refused):
                values = replace(values, **{field: self._value(field)})
        if values != old:
            self._pad.choose_values(values)
            remember_values(self.app.store, values)
        self.close()

    def _box(self, field: str, name: Text) -> ui.Node:
        printed = verbatim("11, 12, 13" if _PRINTED[field] is None else _PRINTED[field])
        # Enter goes to the next field. If it closed the dialog, the next value would become somebody's score.
        enter = Command(Item(_Do.VALUE, field), name, partial(self.move_focus, TAB), repeats=True)
        return ui.text_box(enter, self._entries[field], printed)

    def _value(self, field: str) -> int | None:
        if not (text := self._entries[field].text):
            printed: int | None = _PRINTED[field]
            return printed
        if field == "bonus" and (points := read_points(text)):
            text = str(abs(points))  # Families say both "10 off" and "minus 10".
        return points_in(text, CARD_VALUES)

    def _done(self) -> None:
        for field, entry in self._entries.items():
            try:
                self._value(field)
            except Refused:
                self.focus = Item(_Do.VALUE, field)
                entry.select_all()
                raise
        self.escape()
