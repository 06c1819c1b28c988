"""The dialog for adding, changing or removing a person."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Item, Refused
from fivecrowns.game.players import BadName, Player, checked_name
from fivecrowns.play.setup.lineup import portrait_for
from fivecrowns.storage.files.json_folder import new_key
from fivecrowns.storage.people import Person
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS
from fivecrowns.ui.cards.players import portrait
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.render.runs import can_draw
from fivecrowns.ui.toolkit.letter_keys import LetterKeys
from fivecrowns.words.descriptions import FACE
from fivecrowns.words.home import names
from fivecrowns.words.home import setup as words
from fivecrowns.words.refusals import why
from fivecrowns.words.text import NOTHING, Text

_Do = Enum("_Do", "NAME KEYS FACE REMOVE SAVE")


class PersonEditor(ui.Dialog):
    """The very first person is asked only for a name."""

    def __init__(
        self, app: ui.Host, key: str | None, saved: Callable[[Player], object] | None = None
    ) -> None:
        """Edits the person stored under `key`, or creates a new person if `key` is None."""
        super().__init__(app)
        person = app.store.people.read(key) if key else None
        self._key, self._saved, self._known = app.store.people.key_of(key) or new_key(), saved, person
        self._name = ui.Entry(person.name if person else "")
        self._name.wants_keys = app.by_controller
        self._chosen_portrait = person.portrait if person else None
        self._keys = LetterKeys(self._name)
        self._first = not app.store.people.all()
        self._refused_name = ""
        self.focus = _Do.NAME

    @property
    def _portrait(self) -> str:
        if self._chosen_portrait is None:
            return portrait_for(self._name.text, self.app.store, PEOPLE_PORTRAITS)
        return self._chosen_portrait

    def title(self) -> Text:
        if self._known:
            return words.CHANGE_A_PERSON()
        return names.WHAT_IS_YOUR_NAME() if self._first else words.NEW_PERSON()

    def follow(self) -> None:
        if self._name.text != self._refused_name:
            self.refusal = NOTHING

    def top(self) -> ui.Node | None:
        return None if self._first and not self._name.wants_keys else self._name_row()

    def body(self) -> ui.Node:
        keys = self._keys.node() if self._name.wants_keys else None
        if self._first:
            return keys or ui.column(ui.art(ui.Icon.CARDS, ui.Size.LARGE), self._name_row())
        size, rows = (ui.Size.SMALL, 1) if keys else (ui.Size.MEDIUM, 2)
        chosen = self._portrait
        faces = (self._face_key(each, size, chosen=each == chosen) for each in PEOPLE_PORTRAITS)
        grid = ui.grid(faces, ui.Gap.TIGHT, most=len(PEOPLE_PORTRAITS) // rows)
        return ui.column(keys, ui.captioned(FACE(), grid))

    def _name_row(self) -> ui.Node:
        field = ui.text_box(Command(_Do.NAME, words.NAME(), self._save), self._name, words.TYPE_A_NAME())
        shown = self._name.wants_keys
        flip = Command(_Do.KEYS, names.KEYBOARD(), partial(setattr, self._name, "wants_keys", not shown))
        keys = None if self._first else ui.snug(ui.button(flip, chosen=shown))
        undrawn = None if can_draw(self._name.text) else ui.text(names.NO_FONT(), ui.WARNING)
        return ui.column(ui.row(field, keys), undrawn)

    def _face_key(self, name: str, size: ui.Size, *, chosen: bool) -> ui.Node:
        choose = partial(setattr, self, "_chosen_portrait", name)
        command = Command(Item(_Do.FACE, name), words.PORTRAITS[name](), choose)
        return ui.key(command, portrait(Player(command.label, name), size), chosen=chosen)

    def buttons(self) -> Sequence[Command]:
        if self._first:
            return [ui.carry_on(self._save)]
        remove = [Command(_Do.REMOVE, words.REMOVE(), self._ask_to_remove)] if self._known else []
        return [*remove, ui.cancel(self.close), Command(_Do.SAVE, words.SAVE(), self._save)]

    @property
    def text_field(self) -> ui.TextField:
        """The name field, which takes all typing wherever the focus is."""
        field = self.controls[_Do.NAME]
        assert isinstance(field, ui.TextField)
        return field

    def refuse(self, why: Text) -> None:
        super().refuse(why)
        self._refused_name = self._name.text

    def press(self, at: Point, clicks: bool) -> None:
        super().press(at, clicks)
        # There is no button for the keys yet, and someone with only a mouse needs them.
        if self._first and clicks and self.hovered is _Do.NAME and not self._name.text:
            self._name.wants_keys = True
        self.focus = _Do.NAME

    def _save(self) -> None:
        people = self.app.store.people
        others = [person.name for key, person in people.all().items() if key != self._key]
        try:
            name = checked_name(self._name.text, others)
        except BadName as error:
            self.focus = _Do.NAME
            raise Refused(why(error)) from None
        chosen = {"name": name, "portrait": self._portrait}
        if known := self._known:  # Only what was changed here is saved, so another window's changes stay.
            people.change(
                self._key, **{k: value for k, value in chosen.items() if value != getattr(known, k)}
            )
        else:
            people.add(self._key, Person.new(name, self._portrait))
        self.close()
        if self._saved and (person := people.read(self._key)):
            self._saved(person.seated(self._key))

    def _ask_to_remove(self) -> None:
        assert self._known
        answers = Command(_Do.REMOVE, words.REMOVE(), self._remove), ui.keep()
        text = words.REMOVE_TEXT(name=self._known.name)
        self.app.open(ui.Question(self.app, words.REMOVE_TITLE(), text, answers, art=ui.Icon.BIN))

    def _remove(self) -> None:
        self.app.store.people.remove(self._key)
        self.close()
