"""Builds the list of keyboard shortcuts from commands."""

from collections.abc import Iterable, Sequence
from functools import partial

from fivecrowns.commands import Command, Key, Mod
from fivecrowns.ui import theme
from fivecrowns.ui.platform import keyboard
from fivecrowns.ui.toolkit.content import in_dark_ink, text
from fivecrowns.ui.toolkit.layout.node import Box, Node, Resized, Widths
from fivecrowns.ui.toolkit.static import Panel
from fivecrowns.ui.toolkit.styles import SMALL_BUTTON
from fivecrowns.words.devices import keys as words
from fivecrowns.words.lists import commas
from fivecrowns.words.text import Text, verbatim

_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_CAP_WIDTH, _CAP_PADDING = 136, (4, 3)


def key_cap(name: Text) -> Node:
    """Returns the name on a picture of a key. All are equally wide, so that a list of them lines up."""
    face = partial(Panel, fill=theme.PAPER, edge=theme.PAPER_RULE)
    cap = Box(in_dark_ink(text(name, SMALL_BUTTON)), face, _CAP_PADDING, fills=False)
    return Resized(cap, lambda widths, metrics: Widths(*[_CAP_WIDTH * metrics.growth] * len(widths)))


def key_list(commands: Iterable[Command]) -> list[tuple[Text, Text]]:
    """Returns pairs of key names and help text. Commands with the same help share a line."""
    by_help: dict[Text, list[Key]] = {}
    for command in commands:
        if command.help:
            by_help.setdefault(command.help, []).extend(command.keys)
    return [(named(keys), meaning) for meaning, keys in by_help.items()]


def named(keys: Sequence[Key]) -> Text:
    """Returns a short name for the keys, such as "D, T", "Shift ← →" or "3 to 9, 0"."""
    names = [key.name for key in keys]
    arrows = [name for name in names if name in _ARROWS]
    digits = [name for name in names if name in list("123456789")]
    if len(arrows) == len(_ARROWS):
        together, taken = words.ARROWS(), arrows
    elif arrows:
        together, taken = _with_modifiers(keys[0].mods, *(_ARROWS[name] for name in arrows)), arrows
    elif len(digits) > 2:
        together, taken = words.RANGE(first=digits[0], last=digits[-1]), digits
    elif names == ["page up", "page down"]:
        return words.MAC_PAGE_KEYS() if keyboard.MAC else words.PAGE_KEYS()
    else:
        return commas(map(_name, keys))
    return commas([together, *(_name(key) for key in keys if key.name not in taken)])


def _name(key: Key) -> Text:
    return _with_modifiers(key.mods, words.NAMES[key.name]() if key.name in words.NAMES else key.name.upper())


def _with_modifiers(mods: Mod, *caps: str) -> Text:
    command = words.CMD if keyboard.MAC else words.CTRL
    names = {Mod.OTHER: words.CTRL, Mod.COMMAND: command, Mod.ALT: words.ALT, Mod.SHIFT: words.SHIFT}
    return verbatim(" ".join([*(name() for mod, name in names.items() if mod in mods), *caps]))
