"""The part of the set-up page that changes a computer's level and character."""

from collections.abc import Callable, Collection
from enum import Enum
from functools import partial

from fivecrowns.bots.characters import CHARACTERS, character, free_characters
from fivecrowns.commands import Command, Item
from fivecrowns.game.players import Level, Player
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import named_portrait
from fivecrowns.words.players import level_description, level_name
from fivecrowns.words.text import verbatim

_Do = Enum("_Do", "LEVEL CHARACTER")


def opponents(
    current: Player, level: Level, taken: Collection[str], choose: Callable[[Player], object]
) -> ui.Node:
    """Returns the levels, and the characters of this level whose names are not `taken`."""

    def tile(player: Player) -> ui.Node:
        command = Command(Item(_Do.CHARACTER, player.name), verbatim(player.name), partial(choose, player))
        return ui.tile(command, named_portrait(player, size=ui.Size.TINY), chosen=player.name == current.name)

    names, notes = ({each: say(each) for each in Level} for say in (level_name, level_description))
    levels = ui.choices(_Do.LEVEL, names, level, lambda new: choose(character(new, taken)), notes)
    characters = free_characters(level, taken)[: len(CHARACTERS[level])]
    return ui.column(levels, ui.flow(map(tile, characters), ui.Gap.TIGHT), gap=ui.Gap.TIGHT)
