"""The dialogs for choosing a stored person or adding a new one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from fivecrowns.commands import Action, Command, Item
from fivecrowns.game.players import Player
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import portrait
from fivecrowns.ui.screens.people.editor import PersonEditor
from fivecrowns.words.home import setup as words
from fivecrowns.words.solitaire.table import WHO_IS_PLAYING, WITHOUT_A_NAME
from fivecrowns.words.text import Text, verbatim

_Do = Enum("_Do", "CHOOSE SOMEONE_NEW NO_NAME")
_ACROSS = 5


def choose_a_person(app: ui.Host, seated: Iterable[Player], chosen: Callable[[Player], object]) -> None:
    taken = [app.store.people.key_of(player.person) for player in seated]
    waiting = [player for player in app.store.people.players() if player.person not in taken]
    _pick_or_add(app, words.WHO_IS_JOINING(), waiting, chosen)


def ask_who_is_playing(app: ui.Host, answer: Callable[[str | None], object]) -> None:
    """Asks for solitaire, which can also be played without a name."""
    nobody = Command(_Do.NO_NAME, WITHOUT_A_NAME(), lambda: answer(None))
    people = app.store.people.players()
    _pick_or_add(app, WHO_IS_PLAYING(), people, lambda player: answer(player.person), nobody)


def ask_for_a_name(app: ui.Host, answer: Callable[[Player], object]) -> None:
    def remember(player: Player) -> None:
        app.store.solitaire.dealing.change(person=player.person)
        answer(player)

    _pick_or_add(app, WHO_IS_PLAYING(), app.store.people.players(), remember)


def _pick_or_add(
    app: ui.Host, title: Text, people: list[Player], chosen: Callable[[Player], object], *extras: Command
) -> None:
    """Opens the picker or, if there is nobody to pick, asks for a new person."""
    app.open(PersonPicker(app, title, people, chosen, extras) if people else PersonEditor(app, None, chosen))


class Gallery(ui.Dialog):
    """A dialog for choosing a player from large portraits, in the order of their names."""

    def __init__(self, app: ui.Host, players: Sequence[Player]) -> None:
        super().__init__(app)
        self.players = sorted(players, key=lambda player: player.name.casefold())

    def choose(self, player: Player) -> None:
        raise NotImplementedError

    def body(self) -> ui.Node:
        size = ui.Size.MEDIUM if len(self.players) > 2 * _ACROSS else ui.Size.LARGE

        def tile(place: int, player: Player) -> ui.Node:
            command = Command(Item(_Do.CHOOSE, place), verbatim(player.name), partial(self.choose, player))
            return ui.picture_tile(command, portrait(player, size))

        return ui.grid((tile(*each) for each in enumerate(self.players)), most=_ACROSS)

    def buttons(self) -> Sequence[Command]:
        return [ui.cancel(self.close)]


class PersonPicker(Gallery):
    def __init__(
        self,
        app: ui.Host,
        title: Text,
        people: list[Player],
        chosen: Callable[[Player], object],
        extras: Sequence[Command],
    ) -> None:
        """Each of `extras` is one more button, which also closes the dialog."""
        super().__init__(app, people)
        self._title, self._chosen, self._extras = title, chosen, extras

    def title(self) -> Text:
        return self._title

    def choose(self, player: Player) -> None:
        self._close_and(partial(self._chosen, player))

    def buttons(self) -> Sequence[Command]:
        def someone_new() -> None:
            self.app.open(PersonEditor(self.app, None, self.choose))

        extras = (replace(each, run=partial(self._close_and, each.run)) for each in self._extras)
        return [*super().buttons(), *extras, Command(_Do.SOMEONE_NEW, words.SOMEONE_NEW(), someone_new)]

    def _close_and(self, action: Action) -> None:
        self.close()
        action()
