"""The choice of the first screen: the title, a game from the command line, or one resumed after a crash."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from fivecrowns.game.players import Setup
from fivecrowns.solitaire.record import SolitaireSetup
from fivecrowns.ui.screens.home.deferred import destinations
from fivecrowns.ui.screens.home.latest_game import unfinished
from fivecrowns.ui.toolkit.scene import Host

if TYPE_CHECKING:
    from socket import socket


def begin(
    app: Host,
    setup: Setup | SolitaireSetup | Path | None,
    phones: tuple["socket", Callable[[str], object]] | None,
    *,
    resuming: bool,
) -> None:
    if isinstance(setup, Path):
        destinations(app).offer_import(setup)
    elif isinstance(setup, SolitaireSetup):
        destinations(app).start_solitaire(setup)
    elif setup:
        destinations(app).start_game(setup, phones)
    elif resuming and (games := unfinished(app.store)):
        destinations(app).resume_game(next(iter(games)))


def is_playing(app: Host) -> bool:
    return destinations(app).is_playing()
