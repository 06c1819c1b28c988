"""Which reader a screen gets. One that is not named here is read from its widgets."""

from collections.abc import Callable

from fivecrowns.ui.screens.game.curtain import Curtain
from fivecrowns.ui.screens.menus.settings import SettingsPage
from fivecrowns.ui.screens.pad.entering import Entering
from fivecrowns.ui.screens.people.editor import PersonEditor
from fivecrowns.ui.screens.review.replay import Replay
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.ui.screens.setup.house_rules import HouseRules
from fivecrowns.ui.screens.setup.new_game import NewGame
from fivecrowns.ui.solitaire.page import SolitairePage
from fivecrowns.ui.solitaire.scene import SolitaireTable
from fivecrowns.ui.speech.pages import CurtainReader, FormReader, ReplayReader, SheetReader
from fivecrowns.ui.speech.reader import Reader
from fivecrowns.ui.speech.solitaire import SolitaireReader
from fivecrowns.ui.speech.speaker import Speaker
from fivecrowns.ui.speech.table import SlipReader, TableReader
from fivecrowns.ui.table.scene import CardTable, SlipQuestion
from fivecrowns.ui.toolkit.scene import Scene

_FORMS = Entering, HouseRules, NewGame, PersonEditor, SettingsPage, SolitairePage


def new_reader(scene: Scene, speaker: Speaker, reader_of: Callable[[Scene], Reader]) -> Reader:
    match scene:
        case CardTable():
            return TableReader(scene, speaker)
        case SlipQuestion():
            table = reader_of(scene.table)
            assert isinstance(table, TableReader)
            return SlipReader(scene, table)
        case SolitaireTable():
            return SolitaireReader(scene, speaker)
        case ScoreSheet():
            return SheetReader(scene, speaker)
        case Replay():
            return ReplayReader(scene, speaker)
        case Curtain():
            return CurtainReader(scene, speaker)
    return (FormReader if isinstance(scene, _FORMS) else Reader)(scene, speaker)
