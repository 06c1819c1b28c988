"""The menu of a game at the table."""

from enum import Enum

from fivecrowns.play.command import Command
from fivecrowns.play.match import Match
from fivecrowns.ui.screens.menus.people_and_help import PeopleAndHelp
from fivecrowns.ui.toolkit.common import save_and_leave
from fivecrowns.ui.toolkit.dialog import Menu
from fivecrowns.ui.toolkit.host import Everywhere
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.words import menus as words

_Open = Enum("_Open", "PEOPLE_AND_HELP")


def pause(app: Host, match: Match) -> None:
    people = Command(
        _Open.PEOPLE_AND_HELP, words.PEOPLE_AND_HELP(), lambda: app.open(PeopleAndHelp(app, match))
    )
    shared = (app.everywhere()[id_] for id_ in (Everywhere.RULES, Everywhere.SETTINGS, Everywhere.KEYS))
    app.open(Menu(app, [people, *shared, save_and_leave(app.go_home)]))
