import pytest

from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.state import Phase
from fivecrowns.ui.screens.results.winner import Winner
from tests.seating import EndlessThinker, played, prepared
from tests.storage.saving import begin, finish
from tests.ui.user import held


def to_the_review_of_a_blunder(user):
    game = prepared("8H 9H JK", top="QS", stock="KC", rules=Rules(last_round=1))
    game = game.play(Draw(0, Pile.STOCK)).play(Discard(0, Card("JK")))
    user.sit(played(game, lambda table: table.phase is Phase.OVER))
    user.play_until(lambda: isinstance(user.app.scene, Winner))
    user.click("Review")
    user.wait(0.5)


def test_a_hint_points_at_a_pile_then_a_card_and_says_why(user):
    table = user.hold("5H KD 6H", top="7H")
    user.key("h")
    assert table.marked() == [Pile.DISCARD]
    assert "Take the 7♥, then throw the K♦ to go out." in user.reads()
    user.click("Discard pile")
    assert table.marked() == []
    user.click("Hint")
    assert table.marked() == [held(1)]


def test_a_costly_move_is_tried_again_before_the_answer_is_given(user):
    to_the_review_of_a_blunder(user)
    assert "Throw" not in user.reads()
    user.click("Try again")
    assert "Throw" not in user.reads()
    user.drag(user.at(held(3)), user.at("Discard pile"))
    user.wait(6)
    assert "Yes, that is better!" in user.reads()
    assert "Throw the K♣" in user.reads()
    user.click("See all hands")
    assert "Ann discarded a joker, losing about" in user.reads()


def test_a_replay_steps_through_the_game_and_names_hidden_draws(user):
    to_the_review_of_a_blunder(user)
    user.click("Step through the game")
    user.key("right")
    assert "Ann drew the K♣" in user.reads()
    user.key("left")
    assert "dealt 3 cards" in user.reads()


def test_the_summary_covers_computers_and_opens_from_the_history(user):
    match = finish(begin(user.app.store, last_round=2))
    for name in ("Family record", "Games", "Score sheet", "Review"):
        user.click(name)
    user.wait(3)
    user.click("Everyone")
    assert f"Barnaby (casual) | {match.table.totals[1]} |" in user.reads()


def test_an_analysis_can_be_cancelled(user):
    finish(begin(user.app.store, last_round=1))
    user.app.thinker = EndlessThinker()
    for name in ("Family record", "Games", "Score sheet", "Review", "Cancel"):
        user.click(name)
    assert user.app.scene.title() == "Score sheet"


@pytest.mark.parametrize("first", [(), ("Draw pile",)], ids=["for a draw", "for a discard"])
def test_a_hint_goes_with_the_hand_when_the_computer_takes_the_seat(user, first):
    table = user.hold("5H KD 6H", top="7H", stock="9C")
    for name in (*first, "Hint", "Menu", "Help and sorting", "Computer plays for Ann"):
        user.click(name)
    assert table.marked() == []
    assert "unseen" not in user.reads()


def test_putting_the_card_back_in_a_retry_of_a_discard_starts_it_again(user):
    game = prepared("8H 9H KC", top="JK", rules=Rules(last_round=1))
    game = game.play(Draw(0, Pile.DISCARD)).play(Discard(0, Card("JK")))
    user.sit(played(game, lambda table: table.phase is Phase.OVER))
    user.play_until(lambda: isinstance(user.app.scene, Winner))
    user.click("Review")
    user.wait(0.5)
    user.click("Try again")
    user.click("Put back")
    user.wait(1.5)
    assert "This moment is about the discard" in user.reads()
    assert "JK" in user.app.scene.cards.fan.cards
