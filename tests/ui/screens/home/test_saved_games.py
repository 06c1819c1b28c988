from fivecrowns.bots.characters import character
from fivecrowns.game.players import Level, Setup
from fivecrowns.play.match.match import Match
from fivecrowns.words.common import CONTINUE
from fivecrowns.words.home.title import DELETE, SAVED_GAMES
from tests.play.challenging import person
from tests.seating import InstantWorker


def test_delete_is_beside_its_game_and_the_question_names_that_game(user):
    user.drawing, store = False, user.app.store
    Match.begin(Setup((person(store, "Ann"), character(Level.CASUAL, ()))), InstantWorker(), store).save()
    user.app.change_settings(text_size=200)
    user.resize(800, 480)
    user.click(SAVED_GAMES)
    assert user.at(DELETE)[1] == user.at(CONTINUE)[1]
    user.click(DELETE)
    assert "Ann and Barnaby" in user.hears()
