"""The dialogs that join two entries for the same person, and separate them again."""

from enum import Enum
from functools import partial

from fivecrowns.commands import Command, do_nothing
from fivecrowns.game.players import Player
from fivecrowns.storage.people import Roster
from fivecrowns.storage.statistics.family import PersonRecord
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.gallery import Gallery
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.words.home import record as words
from fivecrowns.words.text import Text

Do = Enum("Do", "CHOOSE JOIN ASK_TO_SEPARATE SEPARATE")


def join_or_separate(app: ui.Host, key: str, record: PersonRecord) -> list[Command]:
    """Returns the join command or the separate command, whichever applies to this person, or neither."""
    roster = app.store.people.roster()
    if others := [other for other in roster.joined_to(key) if other in roster.people]:
        return [Command(Do.ASK_TO_SEPARATE, words.SEPARATE(), partial(_ask_to_separate, app, key, others[0]))]
    choose = Command(Do.CHOOSE, words.SAME_AS(), lambda: app.open(WhoIsTheSame(app, key, record)))
    return [choose] if len(roster.shown) > 1 else []


class WhoIsTheSame(Gallery):
    def __init__(self, app: ui.Host, key: str, record: PersonRecord) -> None:
        people = app.store.people.all()
        others = [person.seated(other) for other, person in people.items() if other != key]
        super().__init__(app, sorted(others, key=lambda player: player.name.casefold()))
        self._key, self._name = key, people[key].name
        self._rivals = {app.store.people.key_of(each.person) for each in record.rivalries()}

    def title(self) -> Text:
        return words.WHO_IS_THE_SAME(name=self._name)

    def choose(self, place: int) -> None:
        player = self.players[place]
        if player.person in self._rivals:
            text = words.HAVE_MET(name=self._name, other=player.name)
            self.app.open(ui.Question(self.app, words.TWO_PEOPLE(), text, [ui.ok()]))
            return
        answers = ui.cancel(do_nothing), Command(Do.JOIN, words.JOIN(), partial(self._join, player))
        text = words.JOIN_TEXT(name=self._name, other=player.name)
        self.app.open(
            ui.Question(self.app, words.JOIN_TITLE(), text, answers, art=partial(portrait_of, player))
        )

    def _join(self, player: Player) -> None:
        self.app.store.people.join(self._key, player.person or "")
        self.close()


def _ask_to_separate(app: ui.Host, key: str, other: str) -> None:
    people = app.store.people
    roster = people.roster()
    apart = Roster({each: roster.people[each] for each in (key, other)}, {}).shown  # They may share a name.
    name, player = apart[key].name, apart[other].seated(other)
    answers = ui.cancel(do_nothing), Command(Do.SEPARATE, words.SEPARATE(), partial(people.separate, other))
    text = words.SEPARATE_TEXT(name=name, other=player.name)
    app.open(ui.Question(app, words.SEPARATE_TITLE(), text, answers, art=partial(portrait_of, player)))
