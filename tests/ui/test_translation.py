"""Under a pseudo-language everything can be played, and no English is drawn or described."""

import re
from unittest.mock import patch

import pygame
import pytest

from fivecrowns.bots.characters import ON_RUNG, free_characters
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Level, Setup
from fivecrowns.play.lessons.lessons import LESSONS
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.learn.lesson import LessonTable
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.screens.rules.rule_book import Topic
from fivecrowns.ui.screens.setup.new_game import NewGame
from fivecrowns.ui.screens.solitaire.ending import SolitaireEnding
from fivecrowns.words.common import DEAL_NUMBER
from fivecrowns.words.home.menus import OWN_NAME
from fivecrowns.words.language import catalog, codes, using_language
from fivecrowns.words.lessons import LEARN
from fivecrowns.words.solitaire.table import SOLITAIRE
from tests.seating import seated
from tests.solitaire.layouts import WON_DEAL
from tests.stress.screens import FAMILY, SCREENS, furnish
from tests.ui.labels import is_text
from tests.ui.pseudo_language import PseudoLanguage

NAMES = "|".join(
    [
        *FAMILY,
        "Alexandra",
        *(each.name for each in ON_RUNG.values()),
        *(each.name for level in Level for each in free_characters(level, ())),
    ]
)
OWN_NAMES = "|".join(catalog(code).pgettext(OWN_NAME.context, OWN_NAME.english) for code in codes())
# Names, the marks on keys, paths, and the decoder's own error.
PATHS = r"\S*Five Crowns \S+\.png|\S*[/\\]\S+|\bpictures\b"
VERBATIM = re.compile(rf"\b({NAMES})\b( [IV]+\b)?|\b[A-Z]\d*\b|{PATHS}|Input data was truncated|{OWN_NAMES}")


@pytest.fixture
def reader(user):
    """Reads what is on the screen, and returns the English in it so far. Painting it would be slow."""
    user.drawing, said = False, set()

    def note(canvas, text, rect, style, lines=None):
        said.add(text)
        return rect

    def read():
        user.app.canvas.start_afresh()
        with patch.object(Canvas, "text", note), patch.object(Canvas, "picture", return_value=blank):
            user.app.scene.draw(user.app.canvas)
        user.app.canvas = Canvas(user.app.canvas.surface, user.app.settings)
        said.update(part for widget in user.app.scene.widgets for part in widget.describe())
        assert any(re.search("[а-я]", text) for text in said)
        return sorted(text for text in said if re.search("[A-Za-z]", VERBATIM.sub("", text)))

    blank = pygame.Surface((4, 4), pygame.SRCALPHA)
    return read


@pytest.fixture
def abroad(user):
    with using_language(PseudoLanguage()):
        user.app.refresh()
        yield


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.some_screens
def test_no_text_on_any_screen_escapes(user, home, reader, screen):
    furnish(user, home)
    with using_language(PseudoLanguage()), patch.object(user, "find", lambda words: find_either(user, words)):
        user.app.refresh()
        SCREENS[screen](user, 0)
        assert reader() == []
        user.key("/", pygame.KMOD_SHIFT)
        assert reader() == []
    assert len(user.app.scenes) > 1


def find_either(user, english):
    """Finds a phrase, or a label that was filled in English. Names are not translated."""
    if not is_text(english):
        return type(user).find(user, english)
    pattern = "".join(
        f"{{{part}}}" if re.fullmatch(NAMES, part) else part for part in re.split(r"\b", english)
    )
    return type(user).find(user, re.sub("[{}]", "", PseudoLanguage().gettext(pattern)))


def test_every_page_of_the_rules(user, reader, abroad):
    user.key("f1")
    for topic in Topic:
        user.click(topic)
        assert reader() == []


@pytest.mark.slow
def test_a_whole_game_among_people_and_computers(user, reader, abroad):
    start_game(user.app, Setup(seated(3, FAMILY[:2]), deal=3))
    while not isinstance(user.app.scene, Winner):
        if Play.HINT in user.app.scene.controls and user.app.scene.match.table.round < 5:
            user.key("h")
            reader()
        user.play_on()
        reader()
    assert reader() == []


def test_the_lessons(user, reader, abroad):
    user.click(LEARN)
    for _ in LESSONS:
        table = user.app.scene
        assert isinstance(table, LessonTable)
        user.play_until(table.marked)
        if not isinstance(table.marked()[0], Pile):
            user.wait(2)
            reader()
            user.click(Play.ARRANGE)
        for control in *table.marked(), Play.ARRANGE:
            reader()
            user.click(control)
        reader()
        user.click(*table.marked())
        user.key("return")
        reader()
        user.key("return")
    assert isinstance(user.app.scenes[1], NewGame)
    assert reader() == []


@pytest.mark.slow
def test_solitaire(user, reader, abroad):
    user.clicks(SOLITAIRE, DEAL_NUMBER)
    user.type(str(WON_DEAL))
    user.key("return")
    for key in "3ur":
        user.key(key)
        reader()
    while not isinstance(user.app.scene, SolitaireEnding):
        user.key("h")
        reader()
        user.play_on()
        user.play_on()
    assert reader() == []
