"""A dialog for choosing a player from large portraits."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Item
from fivecrowns.game.players import Player
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import portrait
from fivecrowns.words.text import verbatim

_Do = Enum("_Do", "CHOOSE")
_ACROSS = 5


class Gallery(ui.Dialog):
    def __init__(self, app: ui.Host, players: Sequence[Player]) -> None:
        super().__init__(app)
        self.players = players

    def choose(self, place: int) -> None:
        """Handles the choice of `players[place]`."""
        raise NotImplementedError

    def body(self) -> ui.Node:
        size = ui.Size.MEDIUM if len(self.players) > 2 * _ACROSS else ui.Size.LARGE

        def tile(place: int, player: Player) -> ui.Node:
            command = Command(Item(_Do.CHOOSE, place), verbatim(player.name), partial(self.choose, place))
            return ui.picture_tile(command, portrait(player, size))

        return ui.grid((tile(*each) for each in enumerate(self.players)), most=_ACROSS)

    def buttons(self) -> Sequence[Command]:
        return [ui.cancel(self.close)]
