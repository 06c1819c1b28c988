"""Asks who is playing alone. Solitaire can also be played without a name."""

from collections.abc import Callable
from enum import Enum

from fivecrowns.commands import Command
from fivecrowns.game.players import Player
from fivecrowns.ui.screens.people.picker import pick_or_add
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.words.solitaire import table as words

_Do = Enum("_Do", "NO_NAME")


def ask_who_is_playing(app: Host, answer: Callable[[str | None], object]) -> None:
    nobody = Command(_Do.NO_NAME, words.WITHOUT_A_NAME(), lambda: answer(None))
    pick_or_add(app, words.WHO_IS_PLAYING(), _people(app), lambda player: answer(player.person), nobody)


def ask_for_a_name(app: Host, answer: Callable[[Player], object]) -> None:
    def remember(player: Player) -> None:
        app.store.solitaire.dealing.change(person=player.person)
        answer(player)

    pick_or_add(app, words.WHO_IS_PLAYING(), _people(app), remember)


def _people(app: Host) -> list[Player]:
    return [person.seated(key) for key, person in app.store.people.all().items()]
