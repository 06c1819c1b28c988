"""Whoever is playing solitaire: a remembered person, or someone with no name."""

from fivecrowns.game.players import Help, Player
from fivecrowns.storage.store import Store


class SoloPlayer:
    def __init__(self, store: Store, key: str | None) -> None:
        self._store = store
        key = store.people.key_of(key)
        self.key = key if key in store.people.all() else None

    @property
    def player(self) -> Player | None:
        person = self._store.people.read(self.key) if self.key else None
        return person.seated(self.key) if person and self.key else None

    @property
    def viewers(self) -> list[Player]:
        return [player] if (player := self.player) else []

    @property
    def help(self) -> Help:
        return player.help if (player := self.player) else self._store.settings.value.solitaire_help


def usual_solo_player(store: Store) -> Player | None:
    """Returns the person who last played solitaire, or the only stored person if there is just one."""
    people = store.people.all()
    return SoloPlayer(
        store, next(iter(people)) if len(people) == 1 else store.solitaire.dealing.value.person
    ).player
