"""The way from the title screen, or from the command line, to the other screens."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from fivecrowns.game.players import Setup
from fivecrowns.solitaire.record import SolitaireSetup
from fivecrowns.ui.screens.home.latest_game import unfinished
from fivecrowns.ui.toolkit.scene import Host

if TYPE_CHECKING:
    from socket import socket

    from fivecrowns.ui.screens.home.destinations import Destinations


def destinations(app: Host) -> "Destinations":
    """Loads the other screens on first use, so that the title does not wait for their imports."""
    from fivecrowns.ui.screens.home.destinations import Destinations

    return Destinations(app)


def begin(
    app: Host,
    setup: Setup | SolitaireSetup | Path | None,
    phones: tuple["socket", Callable[[str], object]] | None,
    *,
    resuming: bool,
) -> None:
    """Opens what the command line asks for, or the game that a crash cut short."""
    if isinstance(setup, Path):
        destinations(app).offer_import(setup)
    elif isinstance(setup, SolitaireSetup):
        destinations(app).start_solitaire(setup)
    elif setup:
        destinations(app).start_game(setup, phones)
    elif resuming and (games := unfinished(app.store)):
        destinations(app).resume_game(next(iter(games)))
