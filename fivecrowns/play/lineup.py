"""The seats of the next game, as they are being chosen."""

from collections.abc import Iterable, Sequence

from fivecrowns.bots.characters import character
from fivecrowns.game.players import Level, Player, same_name, told_apart
from fivecrowns.storage.json_folder import new_key
from fivecrowns.storage.people import Person
from fivecrowns.storage.store import Store
from fivecrowns.words.players import first_name


class Lineup:
    """Starts as the last table, or as one person against two computers."""

    def __init__(self, store: Store, portraits: Sequence[str]) -> None:
        self._store = store
        self.players = list(store.last_table.value.players)
        if not self.players:
            known = [person.seated(key) for key, person in store.people.all().items()]
            self.players = known[:1] or list(remembered([Player(first_name())], store, portraits))
            self.add_computer()
            self.add_computer()
        self.follow_people()

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def add_computer(self) -> None:
        """As strong as the last one."""
        level = next((player.level for player in reversed(self.players) if player.level), Level.CASUAL)
        self.players.append(character(level, self.names))

    def add_person(self, player: Player) -> None:
        self.players.append(player)
        self.follow_people()

    def remove(self, seat: int) -> None:
        del self.players[seat]

    def move(self, seat: int, by: int) -> None:
        self.players.insert((seat + by) % len(self.players), self.players.pop(seat))

    def follow_people(self) -> None:
        """Takes in renamed and removed people. A computer gives up its name to a person."""
        known = self._store.people.all()
        self.players = [p for p in self._store.up_to_date(self.players) if p.level or p.person in known]
        for seat, player in enumerate(self.players):
            if player.level and sum(same_name(player.name, name) for name in self.names) > 1:
                self.players[seat] = character(player.level, self.names)
        self.players = list(told_apart(self.players))


def remembered(players: Iterable[Player], store: Store, portraits: Sequence[str]) -> tuple[Player, ...]:
    """The players, with each person who is known only by name found among the people, or added to them."""
    found = []
    for player in players:
        if player.level or player.person:
            found.append(player)
            continue
        people = dict(store.people.all())
        key = next((key for key, person in people.items() if same_name(person.name, player.name)), new_key())
        if key not in people:
            people[key] = Person(player.name, free_portrait(store, portraits))
            store.people.write(key, people[key])
        found.append(people[key].seated(key))
    return tuple(found)


def free_portrait(store: Store, portraits: Sequence[str]) -> str:
    """The one that the fewest people have."""
    return min(portraits, key=[person.portrait for person in store.people.all().values()].count)
