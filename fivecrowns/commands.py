"""Commands that a person can give. Buttons, shortcuts and the key list all come from them."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, Flag, auto
from typing import NamedTuple

from fivecrowns.words.text import NOTHING, Text


class Mod(Flag):
    NONE = 0
    SHIFT = auto()
    ALT = auto()
    COMMAND = auto()  # This is Ctrl, or Cmd on a Mac.
    OTHER = auto()  # This is the Windows key, or Ctrl on a Mac.


class Key(NamedTuple):
    """A key press. It equals another only if the modifiers are exactly the same."""

    name: str  # This is the character that the key types, or SDL's name for the key.
    mods: Mod = Mod.NONE

    @property
    def types(self) -> bool:
        return len(self.name) == 1


ENTER, SPACE, ESCAPE, TAB = map(Key, ("return", " ", "escape", "tab"))
LEFT, RIGHT, UP, DOWN = map(Key, ("left", "right", "up", "down"))
Gamepad = Enum("Gamepad", "A B X Y LB RB LT RT SELECT START")


class Item(NamedTuple):
    """The id of one of several controls of a kind."""

    kind: Enum
    which: Hashable


Id = Enum | Item  # An id is never shown or parsed.
Action = Callable[[], object]


@dataclass(slots=True)
class Command:
    id: Id
    label: Text
    run: Action = field(compare=False)
    _: KW_ONLY
    enabled: bool = True  # A disabled command's button is dead, but its key runs it so it can say why.
    keys: tuple[Key, ...] = ()
    unlisted_keys: tuple[Key, ...] = ()
    help: Text = NOTHING  # The key list shows this. Commands with the same help share a line.
    repeats: bool = False  # If true, a double press counts twice.
    button: Gamepad | None = None
    hint: Text = NOTHING  # This says what the controller button does, if the label does not.


class Confirmation(NamedTuple):
    """The question asked before a likely mistake. The last answer is the safe one."""

    title: Text
    text: Text
    answers: tuple[Command, ...]


class Refused(Exception):
    """The error of a command that has changed nothing, with what to tell the person."""

    def __init__(self, why: Text) -> None:
        super().__init__(why)
        self.why = why


def command_for(key: Key, commands: Iterable[Command]) -> Command | None:
    """Returns the first command that has this key, preferring an enabled one."""
    bound = (command for command in commands if key in (*command.keys, *command.unlisted_keys))
    return min(bound, key=lambda command: not command.enabled, default=None)


def number_in(id_: Id | None, kind: Enum) -> int | None:
    """Returns the item's number if the id is that of a numbered item of this kind, or else None."""
    return id_.which if isinstance(id_, Item) and id_.kind is kind and isinstance(id_.which, int) else None


def do_nothing() -> None:
    pass
