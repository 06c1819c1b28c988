"""The seats and rules of the next game, as they are being chosen."""

from collections.abc import Iterable, Sequence
from zlib import crc32

from msgspec.structs import replace

from fivecrowns.bots.characters import character
from fivecrowns.core.rules import HEAD_STARTS, PRINTED_VALUES, SEATS, CardValues, in_proportion
from fivecrowns.game.players import Level, Player, Setup, name_as_read, same_name, told_apart
from fivecrowns.play.setup.rematch import own_table
from fivecrowns.storage.files.json_folder import new_key
from fivecrowns.storage.people import LastTable, Person
from fivecrowns.storage.statistics.family import StatisticsTracker
from fivecrowns.storage.store import Store

# A name does not say whether a king or a queen would suit someone, so these are given out first.
_PORTRAITS_FOR_ANYONE = "jester", "knight", "minstrel", "archer"


class Lineup:
    """The next game's table, which starts as the last one of its kind.

    The first table against the computer has one person and two computers, and the first together is empty.
    """

    def __init__(
        self, store: Store, *, together: bool = False, real_cards: bool = False, level: Level | None = None
    ) -> None:
        """With a `level`, the table is a new one with computers of that level."""
        self._store, self._level = store, level
        self.together, self.real_cards = together or real_cards, real_cards
        self.deal: int | None = None
        last = store.table_for(together=self.together)
        if store.last_pad.value.players and (real_cards or (together and not last.players)):
            last = store.last_pad.value
        if level or not (last.players or self.together):
            known = store.people.players()
            people = (each for each in (*last.players, *store.last_table.value.players) if each.person)
            last = self._new_table([*people, *known][:1])
        self._start_from(last)

    def _new_table(self, people: Sequence[Player]) -> LastTable:
        players = list(people)
        for _ in range(2):
            players.append(character(self._level or Level.CASUAL, [each.name for each in players]))
        return LastTable(tuple(players))

    def _start_from(self, last: LastTable) -> None:
        self.rules = replace(
            last.rules.for_another_game(),
            open_hands=last.rules.open_hands and not self.real_cards,
            values=self._store.last_pad.value.rules.values if self.real_cards else PRINTED_VALUES,
        )
        self.players = [player for player in last.players if not (self.real_cards and player.level)]
        # This maps a person to their points and the rounds those were for, so it survives reseating.
        self._head_starts: dict[str | None, tuple[int, int]] = {
            self._store.people.key_of(player.person): (last.rules.head_start(seat), len(last.rules.rounds))
            for seat, player in enumerate(last.players)
            if player.person
        }
        self.follow_people()
        self._names_at_first, self._game_at_first = self.names, self._game

    @property
    def _game(self) -> object:
        """What has been chosen, apart from the people."""
        return [each for each in self.players if each.level], self.rules

    @property
    def setup(self) -> Setup:
        starts = tuple(map(self.head_start, self.players))
        return Setup(tuple(self.players), replace(self.rules, head_starts=starts * any(starts)), self.deal)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.person]

    @property
    def has_room_for_a_person(self) -> bool:
        return len(self.players) < SEATS[-1] or not self.together

    def with_real_cards(self) -> "Lineup":
        """Returns the last score pad's table, or these people if they have just been chosen."""
        lineup = Lineup(self._store, real_cards=True)
        if self.names != self._names_at_first:
            lineup.players = self.people
        return lineup

    def remember(self) -> None:
        """Makes this the table that the next game of its kind starts from."""
        self._store.remember_table(LastTable(self.setup.players, self.setup.rules))

    def head_start(self, player: Player) -> int:
        """Returns the player's head start, scaled to the number of rounds that are now chosen."""
        if player.person not in self._head_starts:
            return 0
        points, rounds = self._head_starts[player.person]
        return min(in_proportion(points, len(self.rules.rounds), rounds), HEAD_STARTS[-1])

    def give_head_start(self, player: Player, points: int) -> None:
        """Gives a head start for the number of rounds that are now chosen."""
        self._head_starts[player.person] = points, len(self.rules.rounds)

    def add_computer(self) -> None:
        """Adds a computer of the same level as the last one."""
        level = next((player.level for player in reversed(self.players) if player.level), self._level)
        self.players.append(character(level or Level.CASUAL, self.names))

    def add_person(self, player: Player) -> None:
        """Seats a person last, or first among computers. Against the computer, they replace the other."""
        if not self.together:
            self.players = [other for other in self.players if other.level][: SEATS[-1] - 1]
        self.players.insert(0 if all(other.level for other in self.players) else len(self.players), player)
        self.follow_people()

    def bring_own_table(self, player: Player, tracker: StatisticsTracker) -> None:
        """Seats a person at their own table against the computer, unless another has just been chosen."""
        if self.together or self._level or self._game != self._game_at_first:
            self.add_person(player)
        else:
            self._start_from(own_table(self._store, tracker, player) or self._new_table([player]))

    def remove(self, seat: int) -> None:
        del self.players[seat]

    def follow_people(self) -> None:
        """Takes in renamed and removed people. A computer gives up its name to a person."""
        known = self._store.people.all()
        players = [p for p in self._store.up_to_date(self.players) if p.level or p.person in known]
        # Two people who have since been joined need only one seat.
        self.players = list({p.person or seat: p for seat, p in enumerate(players)}.values())
        for seat, player in enumerate(self.players):
            if player.level and sum(same_name(player.name, name) for name in self.names) > 1:
                self.players[seat] = character(player.level, self.names)
        self.players = list(told_apart(self.players))


def remember_values(store: Store, values: CardValues) -> None:
    """Makes these the card values that the next score pad starts with."""
    store.last_pad.change(rules=replace(store.last_pad.value.rules, values=values))


def remembered(players: Iterable[Player], store: Store, portraits: Sequence[str]) -> tuple[Player, ...]:
    """Links each person who is known only by name to a stored person, adding one if there is none."""
    found = []
    for player in players:
        if player.level or player.person:
            found.append(player)
            continue
        people = dict(store.people.all())
        key = next((key for key, person in people.items() if same_name(person.name, player.name)), new_key())
        if key not in people:
            people[key] = Person.new(player.name, portrait_for(player.name, store, portraits))
            store.people.add(key, people[key])
        found.append(people[key].seated(key))
    return tuple(found)


def portrait_for(name: str, store: Store, portraits: Sequence[str]) -> str:
    """Returns one of the portraits that the fewest people have. Which one depends only on the name."""
    taken = [person.portrait for person in store.people.all().values()]

    def order(portrait: str) -> tuple[int, bool, int]:
        by_name = crc32(f"{name_as_read(name)} {portrait}".encode(errors="replace"))
        return taken.count(portrait), portrait not in _PORTRAITS_FOR_ANYONE, by_name

    return min(portraits, key=order)
