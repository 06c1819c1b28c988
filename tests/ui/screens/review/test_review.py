from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.state import Phase
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.words.coach.review import PLAY_AND_LUCK, REVIEW, STEP_THROUGH
from fivecrowns.words.common import CANCEL
from fivecrowns.words.home.title import FAMILY_RECORD
from fivecrowns.words.match.results import SCORE_SHEET
from tests.seating import EndlessWorker, played, prepared
from tests.storage.saving import begin, finish


def to_the_review_of_a_blunder(user):
    game = prepared("8H 9H JK", top="QS", stock="KC", rules=Rules(last_round=1))
    game = game.play(Draw(0, Pile.STOCK)).play(Discard(0, Card("JK")))
    user.sit(played(game, lambda table: table.phase is Phase.OVER))
    user.play_until(lambda: isinstance(user.app.scene, Winner))
    user.click(REVIEW)
    user.wait(0.5)


def test_a_replay_steps_through_the_game_and_names_hidden_draws(user):
    to_the_review_of_a_blunder(user)
    user.click(STEP_THROUGH)
    user.key("right")
    assert "Ann drew the K♣" in user.reads()
    user.key("left")
    assert "dealt 3 cards" in user.reads()


def test_the_summary_covers_computers_and_opens_from_the_history(user):
    match = finish(begin(user.app.store, last_round=2))
    user.clicks(FAMILY_RECORD, SCORE_SHEET, REVIEW)
    user.wait(3)
    user.click(PLAY_AND_LUCK)
    assert f"Barnaby | {match.table.totals[1]} |" in user.reads()


def test_an_analysis_can_be_canceled(user):
    finish(begin(user.app.store, last_round=1))
    user.app.worker = EndlessWorker()
    user.clicks(FAMILY_RECORD, SCORE_SHEET, REVIEW, CANCEL)
    assert user.app.scene.title() == "Scores"
