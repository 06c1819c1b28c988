"""The dialog for choosing a stored person or adding a new one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from fivecrowns.commands import Action, Command
from fivecrowns.game.players import Player
from fivecrowns.ui.cards.gallery import Gallery
from fivecrowns.ui.screens.people.editor import PersonEditor
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.words.home import setup as words
from fivecrowns.words.text import Text

_Do = Enum("_Do", "SOMEONE_NEW")


def choose_a_person(app: Host, seated: Iterable[Player], chosen: Callable[[Player], object]) -> None:
    taken = [app.store.people.key_of(player.person) for player in seated]
    waiting = [person.seated(key) for key, person in app.store.people.all().items() if key not in taken]
    pick_or_add(app, words.WHO_IS_JOINING(), waiting, chosen)


def pick_or_add(
    app: Host, title: Text, people: list[Player], chosen: Callable[[Player], object], *extras: Command
) -> None:
    """Opens the picker or, if there is nobody to pick, asks for a new person."""
    app.open(PersonPicker(app, title, people, chosen, extras) if people else PersonEditor(app, None, chosen))


class PersonPicker(Gallery):
    def __init__(
        self,
        app: Host,
        title: Text,
        people: list[Player],
        chosen: Callable[[Player], object],
        extras: Sequence[Command],
    ) -> None:
        """Each of `extras` is one more button, which also closes the dialog."""
        super().__init__(app, sorted(people, key=lambda player: player.name.casefold()))
        self._title, self._chosen, self._extras = title, chosen, extras

    def title(self) -> Text:
        return self._title

    def choose(self, place: int) -> None:
        self._answer_with(self.players[place])

    def buttons(self) -> Sequence[Command]:
        def someone_new() -> None:
            self.app.open(PersonEditor(self.app, None, self._answer_with))

        extras = (replace(each, run=partial(self._close_and, each.run)) for each in self._extras)
        return [*super().buttons(), *extras, Command(_Do.SOMEONE_NEW, words.SOMEONE_NEW(), someone_new)]

    def _answer_with(self, player: Player) -> None:
        self._close_and(partial(self._chosen, player))

    def _close_and(self, action: Action) -> None:
        self.close()
        action()
