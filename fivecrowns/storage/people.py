"""The people who play at this computer, and the table they last sat at."""

from fivecrowns.core.rules import SEATS, Rules
from fivecrowns.game.players import Help, Player
from fivecrowns.storage.shelf import Stored


class Person(Stored, frozen=True):
    name: str
    portrait: str
    help: Help = Help.STANDARD

    def __post_init__(self) -> None:
        Player(self.name)  # a name is checked in one place

    def seated(self, key: str) -> Player:
        return Player(self.name, self.portrait, help=self.help, person=key)


class LastTable(Stored, frozen=True):
    players: tuple[Player, ...] = ()
    rules: Rules = Rules()

    def __post_init__(self) -> None:
        if len(self.players) > SEATS[-1]:
            raise ValueError(f"a table has at most {SEATS[-1]} seats")
