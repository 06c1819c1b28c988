"""Joining two entries for the same person, and separating them again."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Item, do_nothing
from fivecrowns.game.players import Player
from fivecrowns.storage.people import Roster
from fivecrowns.storage.statistics.family import PersonRecord
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.screens.people.picker import Gallery
from fivecrowns.words.home import record as words
from fivecrowns.words.home.export import DIFFERENT_PEOPLE, SAME_PERSON, SAME_TITLE
from fivecrowns.words.text import Text

Do = Enum("Do", "CHOOSE JOIN SEPARATE")


def offer_to_join(app: ui.Host, key: str, record: PersonRecord) -> list[Command]:
    choose = Command(Do.CHOOSE, words.SAME_AS(), lambda: app.open(WhoIsTheSame(app, key, record)))
    return [choose] if len(app.store.people.all()) > 1 else []


def joined_people(app: ui.Host, key: str) -> Iterator[ui.Node]:
    """Yields a line for each person who is joined to this one, with the button that undoes it."""
    people = app.store.people
    roster = people.roster()
    for other in sorted(roster.people.keys() & roster.joined_to(key)):
        apart = Roster({each: roster.people[each] for each in (key, other)}, {})  # They may share a name.
        said = words.ALSO_PLAYED_AS(name=apart.shown[other].name)
        separate = Command(Item(Do.SEPARATE, other), words.SEPARATE(), partial(people.separate, other))
        yield ui.flow([ui.text(said, ui.STRONG), ui.button(separate, reading=said)])


class WhoIsTheSame(Gallery):
    def __init__(self, app: ui.Host, key: str, record: PersonRecord) -> None:
        super().__init__(app, [player for player in app.store.people.players() if player.person != key])
        self._key, self._name = key, app.store.people.all()[key].name
        self._rivals = {app.store.people.key_of(each.person) for each in record.rivalries()}

    def title(self) -> Text:
        return words.WHO_IS_THE_SAME(name=self._name)

    def choose(self, player: Player) -> None:
        if player.person in self._rivals:
            text = words.HAVE_MET(name=self._name, other=player.name)
            self.app.open(ui.notice(self.app, DIFFERENT_PEOPLE(), text))
            return
        answers = ui.cancel(do_nothing), Command(Do.JOIN, SAME_PERSON(), partial(self._join, player))
        text = words.JOIN_TEXT(name=self._name, other=player.name)
        self.app.open(ui.Question(self.app, SAME_TITLE(), text, answers, art=partial(portrait_of, player)))

    def _join(self, player: Player) -> None:
        self.app.store.people.join(self._key, player.person or "")
        self.close()
