"""The commands of the solitaire table."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Gamepad, Id, Item, Key, Mod
from fivecrowns.solitaire.state import PILES
from fivecrowns.storage.games.solitaire import SavedSolitaire
from fivecrowns.ui.screens.solitaire.cards import SolitaireCards
from fivecrowns.ui.screens.solitaire.moves import Moves
from fivecrowns.words.cards import rank, ranks
from fivecrowns.words.match.seat import HINT, PUT_BACK, UNDO
from fivecrowns.words.solitaire import table as words

Place = Enum("Place", "PILE CLOSE_UP CARD TURNED STOCK DISCARDS")
Do = Enum("Do", "CHOOSE USE PUT_BACK DISCARD_TURNED HINT UNDO REDO RESTART RESULT NEW_DEAL")

_PILE_KEYS = dict(zip(PILES, "34567890jqk", strict=True))
_SHORTCUTS = "dhmru"  # These letters are shortcuts for other commands in every language.


def piles(moves: Moves) -> Iterator[Command]:
    for size, key in _PILE_KEYS.items():
        yield Command(
            Item(Place.PILE, size),
            words.PILE(ranks=ranks(size)),
            partial(moves.place, size),
            keys=(_key_for(size),),
            unlisted_keys=(Key(key),) * (_key_for(size) != Key(key)),
            help=words.NUMBER_KEYS() if key.isdigit() else words.COURT_KEYS(),
        )


def _key_for(size: int) -> Key:
    """Returns the key for a pile's rank. A face card uses its letter in the current language."""
    mark = rank(size)[-1].lower()
    return Key(mark, Mod.SHIFT) if mark in _SHORTCUTS else Key(mark)


def tools(cards: SolitaireCards, moves: Moves, saved: SavedSolitaire) -> dict[Id, Command]:
    turned, placed = bool(cards.state.turned), bool(cards.placed)
    can_go_back = bool(saved.record.moves) and not cards.state.won
    stepping = partial(Command, help=words.UNDO_KEYS(), repeats=True)
    commands = (
        Command(
            Do.PUT_BACK,
            PUT_BACK(),
            moves.put_back,
            enabled=placed,
            keys=(Key("backspace"),),
            help=words.PUT_BACK_KEY(),
            button=Gamepad.B,
        ),
        Command(
            Do.DISCARD_TURNED,
            words.DISCARD_TURNED(),
            moves.discard_turned,
            enabled=turned,
            keys=(Key("d"),),
            help=words.DISCARD_TURNED_KEY(),
            button=Gamepad.X,
        ),
        Command(Do.HINT, HINT(), moves.hint, enabled=turned, keys=(Key("h"),), help=HINT(), button=Gamepad.Y),
        stepping(
            Do.UNDO,
            UNDO(),
            moves.undo,
            enabled=can_go_back or placed,
            keys=(Key("u"),),
            button=Gamepad.LB,
            unlisted_keys=(Key("z", Mod.COMMAND),),
        ),
        stepping(
            Do.REDO,
            words.REDO(),
            moves.redo,
            enabled=bool(saved.undone),
            keys=(Key("r"),),
            button=Gamepad.RB,
            unlisted_keys=(Key("y", Mod.COMMAND), Key("z", Mod.COMMAND | Mod.SHIFT)),
        ),
        Command(Do.RESTART, words.RESTART(), moves.restart, enabled=can_go_back),
    )
    return {command.id: command for command in commands}
