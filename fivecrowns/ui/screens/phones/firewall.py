"""The steps that let phones in after Windows has blocked the game."""

import sys
from enum import Enum

from fivecrowns.commands import Command
from fivecrowns.ui import toolkit as ui
from fivecrowns.words.devices import firewall as words
from fivecrowns.words.text import NOTHING, lines, verbatim

_Do = Enum("_Do", "UNBLOCK")
WINDOWS = sys.platform == "win32"


def firewall_help(app: ui.Host) -> list[Command]:
    """Returns the help command on Windows, and an empty list elsewhere.

    Windows asks only once. After a Cancel, or without an administrator, it blocks the game permanently.
    """

    def show() -> None:
        steps = (verbatim(f"{number}. {step()}") for number, step in enumerate(words.STEPS, 1))
        text = lines(words.WHY_BLOCKED(), NOTHING, *steps)
        app.open(ui.notice(app, words.UNBLOCK(), text, art=ui.Icon.PHONE))

    return [Command(_Do.UNBLOCK, words.UNBLOCK(), show)] if WINDOWS else []
