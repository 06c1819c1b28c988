"""Everything that the title screen and the command line lead to. Reach it through `opening`."""

from collections.abc import Callable, Mapping
from pathlib import Path
from socket import socket

from fivecrowns.commands import Command, Id
from fivecrowns.game.players import Player, Setup
from fivecrowns.play.setup.lineup import Lineup, remembered
from fivecrowns.play.solitaire.dealer import Dealer
from fivecrowns.solitaire.record import SolitaireSetup
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS
from fivecrowns.ui.screens.challenges.hub import open_challenges
from fivecrowns.ui.screens.everywhere import everywhere
from fivecrowns.ui.screens.game.table import TABLES, TableScene, start_game
from fivecrowns.ui.screens.home.family_record import FamilyRecord
from fivecrowns.ui.screens.home.importing import offer_import
from fivecrowns.ui.screens.home.saved_games import SavedGames, resume_game
from fivecrowns.ui.screens.home.unreadable_files import UnreadableFiles
from fivecrowns.ui.screens.learn.lesson import LessonTable
from fivecrowns.ui.screens.pad.board import Board
from fivecrowns.ui.screens.phones.joining import PhonesPage
from fivecrowns.ui.screens.phones.session import open_phone_table
from fivecrowns.ui.screens.setup.new_game import NewGame, play_the_computer
from fivecrowns.ui.screens.solitaire.page import SolitairePage
from fivecrowns.ui.screens.solitaire.scene import SolitaireTable, open_solitaire
from fivecrowns.ui.toolkit.scene import Host


class Destinations:
    def __init__(self, app: Host) -> None:
        self._app = app

    def everywhere(self) -> Mapping[Id, Command]:
        return everywhere(self._app)

    def is_playing(self) -> bool:
        return any(isinstance(scene, TableScene | SolitaireTable | Board) for scene in self._app.scenes)

    def play_the_computer(self) -> None:
        play_the_computer(self._app)

    def play_together(self) -> None:
        self._app.open(NewGame(self._app, Lineup(self._app.store, together=True)))

    def challenges(self) -> None:
        open_challenges(self._app, TABLES)

    def solitaire(self) -> None:
        self._app.open(SolitairePage(self._app))

    def lessons(self) -> None:
        self._app.store.settings.change(lessons_offered=True)
        self._app.go(LessonTable(self._app))

    def family_record(self) -> None:
        self._app.open(FamilyRecord(self._app))

    def saved_games(self) -> None:
        self._app.open(SavedGames(self._app))

    def unreadable_files(self) -> None:
        self._app.open(UnreadableFiles(self._app))

    def offer_import(self, path: Path) -> None:
        offer_import(self._app, path)

    def resume_game(self, key: str) -> None:
        resume_game(self._app, key)

    def start_game(self, setup: Setup, phones: tuple[socket, Callable[[str], object]] | None) -> None:
        app = self._app
        flow = start_game(app, setup).flow
        if phones:
            listener, announce = phones
            app.open(PhonesPage(app, phone_table := open_phone_table(app, flow, listener)))
            announce(phone_table.link)

    def start_solitaire(self, setup: SolitaireSetup) -> None:
        app, games = self._app, self._app.store.solitaire
        person = (
            remembered([Player(setup.name)], app.store, PEOPLE_PORTRAITS)[0].person if setup.name else None
        )
        open_solitaire(app, Dealer(games, app.worker).numbered(setup.deal, person))
