"""A discard takes one gesture, and can be taken back."""

import pytest

from fivecrowns.game.players import Setup, Sorting
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.words.common import MENU
from fivecrowns.words.home.menus import DRAWS_TOO, SETTINGS, SORTINGS
from fivecrowns.words.home.setup import DEAL
from fivecrowns.words.match import seat as seat_words
from fivecrowns.words.match.seat import DISCARD, DISCARD_IT, GO_OUT, KEEP_IT, UNDO
from fivecrowns.words.match.table import DISCARD_PILE, DRAW_PILE
from tests.seating import prepared, seated
from tests.ui.user import User, command_key, held

GESTURES = pytest.mark.parametrize("gesture", [User.double_click, User.right_click])


def after_drawing(user, hand="4H 9S QD"):
    table = user.hold(hand, stock="7C")
    user.click(DRAW_PILE)
    return table.match


@GESTURES
def test_one_gesture_discards_one_card_however_many_clicks_follow(user, gesture):
    match = after_drawing(user)
    at = user.at(held(1))
    gesture(user, held(1))
    user.click_again(at)
    assert (user.hand, match.table.top, user.table.seat.hand.selected) == ("4H QD 7C", "9S", None)


@GESTURES
def test_it_does_nothing_before_the_draw(user, gesture):
    user.hold("4H 9S QD")
    gesture(user, held(1))
    assert (user.hand, user.table.refusal) == ("4H 9S QD", "")


@GESTURES
def test_it_asks_before_breaking_up_a_meld(user, gesture):
    after_drawing(user, "[9H 9S 9D] KD")
    gesture(user, held(1))
    user.wait(0.5)
    assert "That card is in a meld" in user.reads()
    user.click(KEEP_IT)
    assert user.hand == "9H 9S 9D KD 7C"


def test_quick_clicks_on_two_cards_or_after_a_drag_discard_nothing(user):
    after_drawing(user, "4H 9S QD KD 5S 6C 8T 10S JH 3S 3D")
    edge = user.table.controls[held(2)].rect
    user.drag(*[(edge.left - 2, edge.centery)] * 2)
    user.click_again((edge.left + 2, edge.centery))
    user.drag(user.at(held(0)), there := user.at(held(4)))
    user.click_again(there)
    assert user.table.seat.view.must_discard
    assert user.app.scene is user.table


def test_enter_after_a_hint_makes_the_hinted_move(user):
    table = user.hold("KD 5H 6H QS", top="7H")
    for key in "h", "return", "h":
        user.key(key)
    hinted = table.seat.hint.move.card
    user.key("return")
    assert hinted == table.match.table.top == "KD"


def test_a_wild_that_is_dragged_back_to_the_pile_gets_one_question(user):
    table = user.hold("4H 9S QD", top="JK")
    user.click(DISCARD_PILE)
    user.drag(user.at(held(3)), user.at(DISCARD_PILE))
    user.click(DISCARD_IT)
    user.send()
    assert (user.app.scene, table.match.table.turn) == (table, 1)


@pytest.mark.parametrize("speed", ["normal", "fast"])
@pytest.mark.parametrize(
    "how", [lambda user: user.click(seat_words.UNDO), lambda user: user.key("z", command_key())]
)
def test_the_computer_leaves_a_beat_in_which_a_discard_is_taken_back(user, speed, how):
    user.app.change_settings(speed=speed)
    match = after_drawing(user)
    user.right_click(held(1))
    user.drag((30, 200), (30, 200))  # Hurrying the cards does not shorten it.
    user.wait(0.5)
    how(user)
    user.wait(2)
    assert (user.hand, match.table.top, match.aided) == ("4H 9S QD 7C", "KS", False)
    assert not user.sees_a_stale_picture()


def test_the_table_says_that_a_discard_was_taken_back_until_the_next_move(user):
    after_drawing(user)
    user.right_click(held(1))
    user.click(seat_words.UNDO)
    user.wait(0.4)
    assert "The move was taken back." in user.reads()
    user.right_click(held(0))
    user.wait(0.1)
    assert "taken back" not in user.reads()


def test_a_second_enter_on_discard_does_not_take_it_back(user):
    match = after_drawing(user)
    user.click(held(1))
    user.click(DISCARD)
    user.key("return")
    assert match.table.top == "9S"


def test_going_out_can_be_taken_back(user):
    match = after_drawing(user, "9H 9S 9D")
    user.click(GO_OUT)
    user.click(seat_words.UNDO)
    assert (user.hand, match.table.laid, user.table.cards.spreads) == ("9H 9S 9D 7C", (), {})
    assert "You go out!" not in user.reads()


def test_undoing_after_the_computer_has_played_asks_and_marks_the_game(user):
    match = after_drawing(user)
    user.right_click(held(1))
    user.play_until(lambda: user.table.seat.view.must_draw)
    user.click(UNDO)
    user.wait(0.5)
    assert isinstance(user.app.scene, Question)
    user.click(seat_words.UNDO_MY_MOVE)
    assert (user.hand, match.aided) == ("4H 9S QD 7C", True)
    user.drawing = False
    user.play_until(lambda: isinstance(user.app.scene, Winner))
    user.wait(2)
    assert "Aided by Undo" in user.reads()


def test_a_discard_taken_back_between_turns_returns_to_a_face_down_hand(user):
    table = user.sit(prepared("4H 9S QD", stock="7C"), seated(2, ["Ann", "Ben"]))
    user.play_until(lambda: table.seat and table.seat.view.must_discard)
    user.right_click(held(1))
    user.play_until(lambda: table.awaited == 1)
    user.click(UNDO)
    user.wait(1)
    assert (table.awaited, table.seat, table.cards.fan.sprites) == (0, None, {})
    user.play_until(lambda: table.seat)
    assert user.hand == "4H 9S QD 7C"


def test_a_persons_sorting_is_kept_for_their_next_game(user):
    user.new_game()
    user.clicks(DEAL, MENU, SETTINGS, SORTINGS[Sorting.BY_SUIT], DRAWS_TOO)
    (person,) = user.app.store.people.all().values()
    assert (person.sorting, person.sorts_draws) == (Sorting.BY_SUIT, True)


def test_a_click_on_the_menu_during_a_deal_for_several_people_opens_it(user):
    start_game(user.app, Setup(seated(4, ["Ann", "Ben", "Cleo"]), deal=1))
    user.wait(0.3)
    user.click(MENU)
    assert user.offers(SETTINGS)


@pytest.mark.parametrize("sort", ["r", "s", "a"])
def test_the_ring_stays_on_its_card_through_a_sort(user, sort):
    match = user.hold("QD 4H 9S", stock="5C").match
    for key in "d", sort, "return":
        user.key(key)
    assert match.table.top == "5C"


def test_a_chosen_card_shows_the_score_without_it(user):
    after_drawing(user)
    user.click(held(0))
    user.move((5, 300))
    assert "Without the 4♥ | 28 points" in user.reads()


def test_a_refusal_gives_way_to_whatever_is_asked_next(user):
    after_drawing(user)
    user.key("d")
    assert "already drawn" in user.reads()
    user.key("r")
    assert "already drawn" not in user.reads()


def test_choosing_a_sorting_sorts_the_hand_at_once(user):
    user.hold("QD 4H 9S")
    user.clicks(MENU, SETTINGS, SORTINGS[Sorting.BY_RANK])
    user.key("escape")
    user.key("escape")
    assert user.hand == "4H 9S QD"
