"""Choosing a remembered person, and adding, changing or removing one."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.game.players import BadName, Help, Player, checked_name
from fivecrowns.play.lineup import free_portrait
from fivecrowns.storage.json_folder import new_key
from fivecrowns.storage.people import Person
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS
from fivecrowns.ui.dialog import Dialog, Question
from fivecrowns.ui.geometry import Point, column, grid, row
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, choices
from fivecrowns.ui.widgets.pager import Pager
from fivecrowns.ui.widgets.static import NAME, NOTE, WARNING, Label
from fivecrowns.ui.widgets.text_field import Entry, TextField
from fivecrowns.ui.widgets.tiles import PlayerTile
from fivecrowns.words.refusals import why

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

HELP_NAMES = {Help.NONE: "No help", Help.STANDARD: "Standard", Help.GUIDED: "Guided"}
_HELP_NOTES = {
    Help.NONE: "No highlights, points or prompts: just the cards.",
    Help.STANDARD: "Shows your melds and leftover points, and says when you can go out.",
    Help.GUIDED: "Also marks the cards that the top discard would meld with.",
}


class PersonEditor(Dialog):
    size = (640, 540)

    def __init__(self, app: "App", key: str | None, saved: Callable[[Player], object] | None = None) -> None:
        """With no `key`, it makes a new person."""
        super().__init__(app)
        person = app.store.people.read(key) if key else None
        self.title = "Change a person" if person else "New person"
        self._key, self._saved, self._known = key or new_key(), saved, person
        self._name = Entry(person.name if person else "")
        self._portrait = person.portrait if person else free_portrait(app.store, PEOPLE_PORTRAITS)
        self._help = person.help if person else Help.STANDARD
        self._objection = ""
        self.focus = "Name"

    def body(self, area: FRect) -> Iterator[Widget]:
        name, objection, faces, help_, note = column(area, [46, 22, 0, 40, 22], gap=8)
        label, field = row(name, [70, 0])
        yield Label(label, "Name", NAME)
        yield TextField(field, "Name", self._name, "Type a name", self._save, self.focus == "Name")
        yield Label(objection, self._objection, WARNING)
        for cell, portrait in zip(grid(faces.inflate(0, -20), 7, 2, gap=6), PEOPLE_PORTRAITS, strict=True):
            choose = partial(setattr, self, "_portrait", portrait)
            yield PlayerTile(
                cell, "", choose, Player(portrait, portrait), id=portrait, chosen=portrait == self._portrait
            )
        label, levels = row(help_, [70, 0])
        yield Label(label, "Help", NAME)
        yield from choices(levels, HELP_NAMES, self._help, partial(setattr, self, "_help"))
        yield Label(note, _HELP_NOTES[self._help], replace(NOTE, size=theme.TEXT_SMALL + 1))

    @property
    def text_field(self) -> TextField:
        """Wherever the focus is, what is typed here is the name."""
        field = self.controls["Name"]
        assert isinstance(field, TextField)
        return field

    def release(self, at: Point) -> None:
        super().release(at)
        self.focus = "Name"

    def actions(self) -> Mapping[str, Action]:
        return ({"Remove": self._ask_to_remove} if self._known else {}) | {
            "Cancel": self.close,
            "Save": self._save,
        }

    def _save(self) -> None:
        people = self.app.store.people
        others = [person.name for key, person in people.all().items() if key != self._key]
        try:
            person = Person(checked_name(self._name.text, others), self._portrait, self._help)
        except BadName as objection:
            self._objection, self.focus = why(objection), "Name"
            self.app.refuse()
            return
        people.write(self._key, person)
        self.close()
        if self._saved:
            self._saved(person.seated(self._key))

    def _ask_to_remove(self) -> None:
        assert self._known
        text = f"{self._known.name} will leave the list of people. The games they played stay in the history."
        self.app.open(Question(self.app, "Remove this person?", text, {"Remove": self._remove, "Keep": None}))

    def _remove(self) -> None:
        self.app.store.people.delete(self._key)
        self.close()


class PersonPicker(Dialog):
    title = "Who is joining?"
    size = (860, 480)
    pager: Pager

    def __init__(self, app: "App", people: list[Player], chosen: Callable[[Player], object]) -> None:
        super().__init__(app)
        self._people, self._chosen = sorted(people, key=lambda player: player.name.casefold()), chosen
        self.pager = Pager(12)

    def body(self, area: FRect) -> Iterator[Widget]:
        tiles, pages = column(area, [0, 34])
        for cell, player in zip(grid(tiles, 3, 4), self.pager.page_of(self._people), strict=False):
            yield PlayerTile(cell, "", partial(self._choose, player), player, id=f"Seat {player.name}")
        yield from self.pager.buttons(pages)

    def actions(self) -> Mapping[str, Action]:
        return {
            "Cancel": self.close,
            "Someone new": lambda: self.app.open(PersonEditor(self.app, None, self._choose)),
        }

    def _choose(self, player: Player) -> None:
        self.close()
        self._chosen(player)
