"""The end of a game that several people played: highlights, the picture and the review."""

from unittest.mock import patch

import pytest
from msgspec.structs import replace

from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.highlights import highlights
from fivecrowns.game.players import Player
from fivecrowns.play import seating
from fivecrowns.play.match.match import Match
from fivecrowns.ui.render import glyphs
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.screens.review.review import ReviewPage
from fivecrowns.words.coach.review import ALL_WITH_HELP, MOVES_OF, NO_MOVES, PLAY_AND_LUCK, STEP_THROUGH
from fivecrowns.words.common import TRY_AGAIN
from fivecrowns.words.match import picture
from fivecrowns.words.match.highlights import told
from fivecrowns.words.match.results import SAVE_A_PICTURE
from tests.game.sheets import sheet_of
from tests.seating import played, prepared, seated
from tests.storage.saving import act, begin, finish


@pytest.mark.parametrize("text_size", [100, 200])
def test_fourteen_people_can_each_read_their_highlight(user, text_size):
    people = tuple(Player(f"Alexandrina Montgomery {letter}") for letter in "ABCDEFGHIJKLMN")
    sheet = replace(sheet_of(tuple(range(0, 42, 3))), players=people)
    people = tuple(replace(each, comfort=replace(each.comfort, text_size=text_size)) for each in people)
    user.app.go(Winner(user.app, replace(sheet, players=people), list))
    user.wait(10)
    with patch.object(glyphs, "shortened", side_effect=glyphs.shortened) as shortened:
        read = user.reads()
    assert [read.count(told(each, sheet)) for each in highlights(sheet)] == [1] * 14
    assert not shortened.called


def save_a_picture(user):
    user.app.go(Winner(user.app, sheet_of((0, 9)), list))
    user.click(SAVE_A_PICTURE)


def test_the_saved_picture_is_opened_and_copied(user, home, programs):
    save_a_picture(user)
    user.click(picture.OPEN)
    assert programs.call_args.args[0][-1] == str(next((home / "pictures").iterdir()))
    programs.return_value.poll.return_value = None
    user.click(picture.COPY)
    assert programs.call_count == 2 and picture.COPIED() not in user.hears()
    for status, news in (0, picture.COPIED), (1, picture.NOT_COPIED):
        programs.return_value.poll.return_value = status
        user.click(picture.COPY)
        user.wait(0.1)
        assert news() in user.hears()


def test_a_missing_program_is_named(user, programs):
    programs.side_effect = FileNotFoundError(2, "No such file", "xclip")
    save_a_picture(user)
    user.click(picture.COPY)
    assert picture.NOT_COPIED() in user.hears() and picture.NOT_FOUND(name="xclip") in user.hears()


@pytest.mark.parametrize(("name", "other"), [("Ann", "Ben"), ("Ben", "Ann")])
def test_a_review_is_about_the_person_who_asks_for_it(user, name, other):
    game = prepared("8H 9H JK", top="QS", stock="KC", rules=Rules(last_round=1))
    game = played(game.play(Draw(0, Pile.STOCK)).play(Discard(0, Card("JK"))), lambda table: table.over)
    match = Match(seated(2, ["Ann", "Ben"]), game, user.app.worker)
    user.app.open(ReviewPage(user.app, match.sheet, match.analysis, ()))
    user.wait(2)
    assert not user.offers(TRY_AGAIN)
    user.click(MOVES_OF(name=name))
    assert name in user.hears() and other not in user.hears()
    assert not user.offers(PLAY_AND_LUCK)
    user.click(STEP_THROUGH)
    user.key("right")
    user.key("right")
    assert ("Ann discarded a joker, a mistake" in user.hears()) == (name == "Ann")


@pytest.mark.parametrize(("name", "said"), [("Ann", ALL_WITH_HELP), ("Ben", NO_MOVES)], ids=["Ann", "Ben"])
def test_someone_who_left_before_their_first_move_is_not_said_to_have_had_help(user, name, said):
    user.drawing = False
    match = act(begin(user.app.store, ["Ann", "Ben"], seats=3, last_round=2))
    seating.sit_out(match, 1)
    every_move = range(len(finish(match).record.actions))
    match.analyze()
    user.app.open(ReviewPage(user.app, match.sheet, match.analysis, every_move))
    user.wait(10)
    user.click(MOVES_OF(name=name))
    assert said() in user.hears()
