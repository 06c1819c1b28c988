"""The commands that work on every screen."""

from enum import Enum
from functools import partial

from fivecrowns.commands import ENTER, Command, Id, Key, Mod
from fivecrowns.game.players import Player
from fivecrowns.play.personal_settings import PersonalSettings
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.platform import keyboard
from fivecrowns.ui.screens.menus.keys import KeyList
from fivecrowns.ui.screens.menus.settings import SettingsPage
from fivecrowns.ui.screens.menus.speech import on_or_off
from fivecrowns.ui.screens.rules.rule_book import RuleBook, Topic
from fivecrowns.ui.screens.solitaire.scene import SolitaireTable
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.words.devices import keys
from fivecrowns.words.home import menus
from fivecrowns.words.match import rule_book

_LeaveFullScreen = Enum("_LeaveFullScreen", "ON_A_MAC")
_MAC_FULL_SCREEN = Key("f", Mod.COMMAND | Mod.OTHER)


def everywhere(app: ui.Host) -> dict[Id, Command]:
    """Returns the commands in the order of the key list.

    A Mac has other keys, because its function keys need fn and the system takes F11.
    """
    mac = keyboard.MAC
    f1, f11, alt_enter = Key("f1"), Key("f11"), Key(ENTER.name, Mod.ALT)
    commands = [
        Command(
            ui.Everywhere.RULES,
            rule_book.RULES(),
            partial(_open_rules, app),
            keys=(Key("?", Mod.COMMAND) if mac else f1,),
            unlisted_keys=(f1,),
            help=rule_book.RULES_KEY(),
        ),
        Command(
            ui.Everywhere.MUTE,
            menus.MUTE(),
            lambda: app.change_settings(muted=not app.settings.muted),
            keys=(Key("m"),),
            help=menus.MUTE(),
        ),
        on_or_off(app),
        Command(
            ui.Everywhere.FULL_SCREEN,
            menus.FULL_SCREEN(),
            lambda: app.fill_screen(not app.display.full_screen),
            keys=(_MAC_FULL_SCREEN,) if mac else (f11, alt_enter),
            unlisted_keys=(f11, alt_enter),
            help=menus.FULL_SCREEN(),
        ),
        Command(
            ui.Everywhere.KEYS, keys.KEYS(), partial(_open_keys, app), keys=(Key("?"),), help=keys.THIS_LIST()
        ),
        Command(ui.Everywhere.SETTINGS, menus.SETTINGS(), partial(_open_settings, app)),
    ]
    if mac:
        # The Mac's Window menu also acts on this key, unless the game itself went full screen.
        leave = partial(_leave_full_screen, app)
        commands.insert(
            0, Command(_LeaveFullScreen.ON_A_MAC, menus.FULL_SCREEN(), leave, keys=(_MAC_FULL_SCREEN,))
        )
    return {command.id: command for command in commands}


def _open_settings(app: ui.Host) -> None:
    match = next((scene.flow.match for scene in reversed(app.scenes) if isinstance(scene, PartOfGame)), None)
    looking = [viewer.person for viewer in app.viewers if isinstance(viewer, Player)]
    in_solitaire = any(isinstance(scene, SolitaireTable) for scene in app.scenes)
    app.open(SettingsPage(app, PersonalSettings(app.store, match, looking), in_solitaire=in_solitaire))


def _open_rules(app: ui.Host) -> None:
    if not any(isinstance(scene, RuleBook) for scene in app.scenes):
        app.open(
            RuleBook(app, Topic.SOLITAIRE if isinstance(app.scene, SolitaireTable) else Topic.HOW_TO_PLAY)
        )


def _open_keys(app: ui.Host) -> None:
    """Opens the key list. From a game's menu, it lists the keys of the game underneath."""
    if not isinstance(app.scene, KeyList):
        app.open(KeyList(app, app.scenes[-2] if isinstance(app.scene, ui.Menu) else app.scene))


def _leave_full_screen(app: ui.Host) -> None:
    if app.display.full_screen:
        app.fill_screen(False)
