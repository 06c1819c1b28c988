"""The list of names from which a phone picks its seat, and the way back to that list."""

from collections.abc import Sequence

from msgspec.structs import replace

from fivecrowns.game.players import Player
from fivecrowns.phones.messages import Button, Name, Owner, Question, View
from fivecrowns.phones.pictures import portrait_path
from fivecrowns.phones.presenter import notice
from fivecrowns.phones.toolbar import in_columns
from fivecrowns.storage.settings import Settings
from fivecrowns.words.devices import phones as words
from fivecrowns.words.text import NOTHING, verbatim

NOT_ME = "not-me"


def lobby(names: Sequence[Name], settings: Settings) -> View:
    """Returns the list of names. Only the note under them varies in length, so no name ever moves."""
    note = NOTHING if all(name.enabled for name in names) else words.IF_TAKEN()
    return replace(notice(words.TAP_YOUR_NAME(), settings), names=tuple(names), note=note)


def name_to_tap(do: str, player: Player, *, free: bool) -> Name:
    picture = portrait_path(player.portrait, player.backdrop)
    if not free:
        return Name(do, words.TAKEN(name=player.name), enabled=False, picture=picture)
    answers = Button(NOT_ME, words.NOT_ME()), Button(do, words.THAT_IS_ME(), lit=True)
    question = Question(words.ARE_YOU(name=player.name), words.SHOWS_THEIR_CARDS(), answers)
    return Name(do, verbatim(player.name), picture=picture, question=question)


def with_not_me(view: View, player: Player, *, in_plain_view: bool) -> View:
    """Adds "Not me" to the scores and, if `in_plain_view` is true, to the toolbar too."""
    not_me = Button(NOT_ME, words.NOT_ME())
    owner = Owner(words.PLAYING_AS(name=player.name), not_me)
    return replace(
        view, owner=owner, toolbar=in_columns([not_me, *view.toolbar]) if in_plain_view else view.toolbar
    )
