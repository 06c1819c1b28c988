"""Choosing a remembered person, or someone new."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.game.players import Player
from fivecrowns.play.command import Command, Item
from fivecrowns.ui.cards.players import PlayerTile
from fivecrowns.ui.render.geometry import column, grid
from fivecrowns.ui.screens.people.editor import PersonEditor
from fivecrowns.ui.toolkit.common import cancel
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import setup as words
from fivecrowns.words.text import Text, verbatim

_Do = Enum("_Do", "CHOOSE SOMEONE_NEW")
_PICKER_GRID = 3, 4


def choose_a_person(app: Host, seated: Iterable[Player], chosen: Callable[[Player], object]) -> None:
    taken = [player.person for player in seated]
    waiting = [person.seated(key) for key, person in app.store.people.all().items() if key not in taken]
    app.open(PersonPicker(app, waiting, chosen) if waiting else PersonEditor(app, None, chosen))


class PersonPicker(Dialog):
    size = (860, 480)
    pager: Pager

    def __init__(self, app: Host, people: list[Player], chosen: Callable[[Player], object]) -> None:
        super().__init__(app)
        self._people, self._chosen = sorted(people, key=lambda player: player.name.casefold()), chosen
        self.pager = Pager(math.prod(_PICKER_GRID))

    def title(self) -> Text:
        return words.WHO_IS_JOINING()

    def body(self, area: FRect) -> Iterator[Widget]:
        tiles, pages = column(area, [0, 34])
        for cell, player in zip(grid(tiles, *_PICKER_GRID), self.pager.page_of(self._people), strict=False):
            choose = Command(
                Item(_Do.CHOOSE, player.person), verbatim(player.name), partial(self._choose, player)
            )
            yield PlayerTile(cell, choose, player)
        yield from self.pager.buttons(pages)

    def buttons(self) -> Sequence[Command]:
        def someone_new() -> None:
            self.app.open(PersonEditor(self.app, None, self._choose))

        return [cancel(self.close), Command(_Do.SOMEONE_NEW, words.SOMEONE_NEW(), someone_new)]

    def _choose(self, player: Player) -> None:
        self.close()
        self._chosen(player)
