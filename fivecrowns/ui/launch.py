"""Opening the game's window, and tidying up after it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from socket import socket
from typing import NamedTuple

import pygame

from fivecrowns.game.players import Player, Setup
from fivecrowns.play.lineup import remembered
from fivecrowns.play.solitaire_dealer import Dealer
from fivecrowns.play.thinker import Thinker
from fivecrowns.solitaire.record import SolitaireSetup
from fivecrowns.storage.error_log import log_error, take_resume_note
from fivecrowns.storage.store import Store, data_folder
from fivecrowns.ui.app import App
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS
from fivecrowns.ui.platform.display import Display, NoDisplay
from fivecrowns.ui.screens.game.table import TableScene, start_game
from fivecrowns.ui.screens.home.latest_game import latest_game
from fivecrowns.ui.screens.home.title import Title
from fivecrowns.ui.screens.learn.lesson import offer_lessons_once
from fivecrowns.ui.screens.pad.board import Board
from fivecrowns.ui.screens.phones.joining import Joining
from fivecrowns.ui.screens.phones.session import open_room
from fivecrowns.ui.solitaire.scene import SolitaireTable, sit_down
from fivecrowns.words import common, storage
from fivecrowns.words.menus import CRASHED

__all__ = ["NoDisplay", "Phones", "open_game", "opened"]


class Phones(NamedTuple):
    listener: socket
    announce: Callable[[str], object]  # the link


@contextmanager
def opened(folder: Path) -> Iterator[App]:
    """The app, at its title screen, with its data in `folder`."""
    with closing(Store(folder)) as store, closing(Thinker()) as thinker:
        settings = store.settings.value
        with closing(Display(settings.window, settings.full_screen)) as display:
            app = App(display, store, thinker)
            app.open(Title(app))
            with closing(app.audio), ExitStack() as stack:
                stack.callback(app.stop_service)
                yield app


def open_game(setup: Setup | SolitaireSetup | None, phones: Phones | None = None) -> int:
    """Runs the game until its window is closed, and returns the exit status."""
    folder = data_folder()
    with opened(folder) as app:
        resuming = take_resume_note(folder) and not setup
        try:
            if isinstance(setup, SolitaireSetup):
                _start_solitaire(app, setup)
            elif setup:
                match = start_game(app, setup).match
                if phones:
                    app.open(Joining(app, room := open_room(app, match, phones.listener)))
                    phones.announce(room.link)
            elif resuming and (resume := latest_game(app)):
                resume()
            elif not latest_game(app):
                offer_lessons_once(app)
            app.run()
        except Exception as error:
            # A game that fails again as soon as it is resumed must not keep the title screen out of reach.
            playing = any(isinstance(scene, TableScene | SolitaireTable | Board) for scene in app.scenes)
            _apologise(log_error(folder, error, resume=playing and not resuming) or repr(error))
            return 1
        finally:
            if failure := app.store.settle():  # Ctrl-C and an error leave with no question asked
                print(
                    f"fivecrowns: the latest moves are not saved: {storage.failure(failure)}", file=sys.stderr
                )
    return 0


def _start_solitaire(app: App, setup: SolitaireSetup) -> None:
    games = app.store.solitaire
    person = remembered([Player(setup.name)], app.store, PEOPLE_PORTRAITS)[0].person if setup.name else None
    games.dealing.change(person=person)
    sit_down(app, Dealer(games, app.thinker).numbered(setup.deal, person))


def _apologise(details: Path | str) -> None:
    text = CRASHED(details=details)
    print(text, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box(common.FIVE_CROWNS(), text, message_type="error")
