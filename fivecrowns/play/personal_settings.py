"""One person's settings, which apply at once to the game that they are in and are kept for their next."""

from collections.abc import Sequence

from msgspec.structs import replace

from fivecrowns.game.players import Help, Player, Sorting
from fivecrowns.play.match.public import PublicMatch
from fivecrowns.storage.store import Store


class PersonalSettings:
    """`chosen` indexes `people`. While it is None, the settings are for anyone without their own."""

    def __init__(self, store: Store, match: PublicMatch | None, looking: Sequence[str | None]) -> None:
        """Without a match, `looking` has the keys of the people at the screen."""
        self._store, self._match = store, match if match and match.people else None
        self._keys = list(store.people.all())
        self.chosen: int | None = None
        if match and match.people:
            on_turn = [seat for seat in match.people if seat == match.table.turn]
            self.chosen = match.people.index(
                [*on_turn, *filter(match.is_present, match.people), *match.people][0]
            )
        elif known := [key for key in looking if key in self._keys] or self._keys * (len(self._keys) == 1):
            self.chosen = self._keys.index(known[0])

    @property
    def people(self) -> list[Player]:
        if match := self._match:
            return [match.players[seat] for seat in match.people]
        known = self._store.people.all()
        return [known[key].seated(key) for key in self._keys if key in known]

    @property
    def includes_everyone(self) -> bool:
        """Whether there is a choice between a person and everyone, which there is outside a game."""
        return not self._match and len(self._keys) > 1

    @property
    def player(self) -> Player | None:
        people = self.people
        return people[self.chosen] if self.chosen is not None and self.chosen < len(people) else None

    def change_display(self, **choices: object) -> None:
        """A lone player's choices are everyone's, so that the title screen follows them too."""
        player, settings = self.player, self._store.settings
        if not player or (len(self.people) == 1 and (len(self._keys) <= 1 or not player.person)):
            settings.change(**choices)
        if player:
            own = {
                key: None if getattr(settings.value, key) == value else value
                for key, value in choices.items()
            }
            self.change(comfort=replace(player.comfort, **own))

    def change_help(self, level: Help) -> None:
        if self.player:
            self.change(help=level)
        else:
            self._store.settings.change(solitaire_help=level)

    def change_sorting(self, sorting: Sorting) -> None:
        self.change(sorting=sorting)
        if self._match and self.chosen is not None:
            self._match.sort_hand(self._match.people[self.chosen], sorting)

    def change(self, **changes: object) -> None:
        if (player := self.player) and self.chosen is not None:
            if self._match:
                self._match.change_player(self._match.people[self.chosen], replace(player, **changes))
            self._store.people.change(player.person, **changes)
