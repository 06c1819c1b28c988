"""The dialog for adding, changing or removing a person."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from msgspec import structs
from pygame import FRect

from fivecrowns.commands import Command, Item, Refused
from fivecrowns.game.players import BadName, Help, Player, checked_name
from fivecrowns.play.setup.lineup import free_portrait
from fivecrowns.storage.files.json_folder import new_key
from fivecrowns.storage.people import Person
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS
from fivecrowns.ui.cards.players import PlayerTile
from fivecrowns.ui.render.geometry import Point, column, grid, row
from fivecrowns.ui.render.runs import can_draw
from fivecrowns.ui.toolkit.buttons import Button, choices
from fivecrowns.ui.toolkit.common import cancel, keep
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.icons import Icon
from fivecrowns.ui.toolkit.letter_keys import LetterKeys
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.styles import NAME, NOTE, WARNING
from fivecrowns.ui.toolkit.text_field import Entry, TextField
from fivecrowns.ui.toolkit.widget import Description, Widget
from fivecrowns.words.descriptions import FACE
from fivecrowns.words.home import names
from fivecrowns.words.home import setup as words
from fivecrowns.words.refusals import why
from fivecrowns.words.text import NOTHING, Text

_Do = Enum("_Do", "NAME KEYS FACE HELP REMOVE SAVE")
_LABEL_WIDTH = 70
_SIZE, _SIZE_WITH_KEYS = (640, 540), (1008, 624)


class PersonEditor(Dialog):
    def __init__(self, app: Host, key: str | None, saved: Callable[[Player], object] | None = None) -> None:
        """Edits the person stored under `key`, or creates a new person if `key` is None."""
        super().__init__(app)
        person = app.store.people.read(key) if key else None
        self._key, self._saved, self._known = app.store.people.key_of(key) or new_key(), saved, person
        self._name = Entry(person.name if person else "")
        self._name.wants_keys = app.by_controller
        self._portrait = person.portrait if person else free_portrait(app.store, PEOPLE_PORTRAITS)
        self._help = person.help if person else Help.STANDARD
        self._keys = LetterKeys(self._name)
        self._first = not app.store.people.all()
        self._refused_name = ""
        self.focus = _Do.NAME

    def title(self) -> Text:
        if self._known:
            return words.CHANGE_A_PERSON()
        return names.WHAT_IS_YOUR_NAME() if self._first else words.NEW_PERSON()

    def follow(self) -> None:
        self.size = _SIZE_WITH_KEYS if self._name.wants_keys else _SIZE
        if self._name.text != self._refused_name:
            self.refusal = NOTHING

    def body(self, area: FRect) -> Iterator[Widget]:
        name, warning, middle, help_, note = column(area, [46, 22, 0, 40, 22], gap=8)
        yield from self._name_row(name)
        undrawn = NOTHING if can_draw(self._name.text) else names.NO_FONT()
        yield Label(warning, self.refusal or undrawn, WARNING)
        if self._name.wants_keys:
            keys, faces = column(middle.inflate(0, -4).move(0, -2), [0, 60], gap=14)
            yield from self._keys.widgets(keys)
            yield from self._faces(grid(faces, 14, 1, gap=6))
        else:
            yield from self._faces(grid(middle.inflate(0, -20), 7, 2, gap=6))
        label, levels = row(help_, [_LABEL_WIDTH, 0])
        yield Label(label, words.HELP(), NAME)
        options = {level: name() for level, name in words.HELP_NAMES.items()}
        yield from choices(levels, _Do.HELP, options, self._help, partial(setattr, self, "_help"))
        yield Label(note, words.HELP_NOTES[self._help](), replace(NOTE, size=theme.TEXT_COMPACT))

    def _name_row(self, area: FRect) -> Iterator[Widget]:
        label, field, button = row(area, [_LABEL_WIDTH, 0, 130])
        yield Label(label, words.NAME(), NAME)
        yield TextField(field, Command(_Do.NAME, words.NAME(), self._save), self._name, words.TYPE_A_NAME())
        shown = self._name.wants_keys
        says = names.HIDE_KEYBOARD() if shown else names.SHOW_KEYBOARD()
        switch = Command(_Do.KEYS, says, partial(setattr, self._name, "wants_keys", not shown))
        yield Button(button, switch, size=theme.TEXT_COMPACT)

    def _faces(self, cells: Sequence[FRect]) -> Iterator[Widget]:
        for cell, portrait in zip(cells, PEOPLE_PORTRAITS, strict=True):
            title, choose = words.PORTRAITS[portrait](), partial(setattr, self, "_portrait", portrait)
            command = Command(Item(_Do.FACE, portrait), title, choose)
            yield _Face(cell, command, Player(portrait, portrait), chosen=portrait == self._portrait)

    def buttons(self) -> Sequence[Command]:
        remove = [Command(_Do.REMOVE, words.REMOVE(), self._ask_to_remove)] if self._known else []
        return [*remove, cancel(self.close), Command(_Do.SAVE, words.SAVE(), self._save)]

    @property
    def text_field(self) -> TextField:
        """The name field, which takes all typing wherever the focus is."""
        field = self.controls[_Do.NAME]
        assert isinstance(field, TextField)
        return field

    def refuse(self, why: Text) -> None:
        super().refuse(why)
        self._refused_name = self._name.text

    def press(self, at: Point, clicks: bool) -> None:
        super().press(at, clicks)
        self.focus = _Do.NAME

    def _save(self) -> None:
        people = self.app.store.people
        others = [person.name for key, person in people.all().items() if key != self._key]
        try:
            name = checked_name(self._name.text, others)
        except BadName as error:
            self.focus = _Do.NAME
            raise Refused(why(error)) from None
        chosen = {"name": name, "portrait": self._portrait, "help": self._help}
        if known := self._known:  # Only what was changed here is saved, so another window's changes stay.
            people.change(
                self._key, **{k: value for k, value in chosen.items() if value != getattr(known, k)}
            )
        else:
            people.add(self._key, structs.replace(Person.new(name, ""), **chosen))
        self.close()
        if self._saved and (person := people.read(self._key)):
            self._saved(person.seated(self._key))

    def _ask_to_remove(self) -> None:
        assert self._known
        answers = Command(_Do.REMOVE, words.REMOVE(), self._remove), keep()
        self.app.open(
            Question(
                self.app,
                words.REMOVE_TITLE(),
                words.REMOVE_TEXT(name=self._known.name),
                answers,
                art=Icon.BIN,
            )
        )

    def _remove(self) -> None:
        self.app.store.people.remove(self._key)
        self.close()


class _Face(PlayerTile):
    def describe(self) -> Description:
        return super().describe()._replace(kind=FACE())
