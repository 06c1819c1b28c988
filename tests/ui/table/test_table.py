import pygame
import pytest
from msgspec.structs import replace

from fivecrowns.core.cards import ONE_SET
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Help
from fivecrowns.game.state import Phase
from fivecrowns.play.match.landing import Landing
from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.words.match.results import PLAY_AGAIN
from fivecrowns.words.match.seat import (
    ARRANGE,
    DISCARD_IT,
    GO_OUT,
    KEEP_IT,
    RESHUFFLE,
    UNDO,
)
from fivecrowns.words.match.table import DISCARD_PILE, DRAW_PILE
from tests.game.positions import position, turn
from tests.rows import ungrouped
from tests.seating import EndlessWorker, prepared, seated
from tests.ui.user import cards_shown, held, label_at


def left_of_hand(user):
    return 20, user.at(held(0))[1]


def with_help(user, help_, hand, **how):
    ann, computer = seated(2)
    user.sit(prepared(ungrouped(hand), **how), (replace(ann, help=help_), computer), hand)


def test_a_newcomer_plays_eleven_rounds_by_mouse_and_plays_again(user):
    user.drawing = False
    results = set()
    user.new_game()
    while not isinstance(user.app.scene, Winner):
        user.play_on()
        if isinstance(user.app.scene, RoundResult):
            results.add(user.app.scene.title().split(":")[0])
            table = user.app.scenes[-2].match.table
    assert results == {f"Round {number}" for number in range(1, 12)}
    assert f"with {min(table.totals)} points" in user.reads()
    user.click(PLAY_AGAIN)
    assert "Round 1 of 11" in user.reads()


def test_a_click_on_a_pile_draws_to_the_end_of_the_hand(user):
    user.hold("4H 9S QD", top="KS", stock="7C")
    user.click(DRAW_PILE)
    assert user.hand == "4H 9S QD 7C"


@pytest.mark.parametrize(("pile", "card"), [(DRAW_PILE, "7C"), (DISCARD_PILE, "KS")])
def test_a_card_dragged_from_a_pile_lands_where_it_is_dropped(user, pile, card):
    user.hold("4H 9S QD", top="KS", stock="7C")
    user.drag(user.at(pile), left_of_hand(user))
    assert user.hand == f"{card} 4H 9S QD"


def test_a_missed_drop_changes_nothing(user):
    table = user.hold("4H 9S QD")
    user.drag(user.at(DRAW_PILE), (30, 150))
    user.drag(user.at(held(1)), (30, 150))
    assert (user.hand, table.match.table.phase) == ("4H 9S QD", Phase.DRAW)


def test_a_selected_card_is_discarded_by_clicking_the_pile(user):
    table = user.hold("4H 9S QD", stock="7C")
    user.clicks(DRAW_PILE, held(1), DISCARD_PILE)
    assert (user.hand, table.match.table.top) == ("4H QD 7C", "9S")


def test_the_twin_that_is_dragged_is_the_twin_that_goes(user):
    user.hold("9S 4H 9S", stock="7C")
    user.click(DRAW_PILE)
    user.drag(user.at(held(2)), user.at(DISCARD_PILE))
    assert user.hand == "9S 4H 7C"


@pytest.mark.parametrize("size", range(3, 14))
def test_a_card_can_be_discarded_from_every_position(user, size):
    user.drawing = False
    cards = [card for card in ONE_SET[:55] if card.rank != size][::3][:size]
    game = prepared(" ".join(cards), stock="4S" if size != 4 else "5S")
    ann, computer = seated(2)
    for place in range(size + 1):
        table = user.sit(game, (replace(ann, help=Help.NONE), computer))
        user.click(DRAW_PILE)
        card = table.seat.view.hand[place]
        user.drag(user.at(held(place)), user.at(DISCARD_PILE))
        assert table.match.table.history[-1].discard == card


def test_melds_are_highlighted_during_a_drag(user):
    user.hold("8H 9H QS KD 7H 4C", top="KS")
    assert "Run" not in user.reads()
    user.grab(user.at(held(4)))
    user.move(left_of_hand(user))
    assert "Run" in user.reads()


def test_a_card_dropped_at_the_end_closes_up_with_two_loose_cards(user):
    user.hold("7H KD 5H 6H")
    user.drag(user.at(held(0)), (1000, user.at(held(0))[1]))
    assert user.groups == "KD [5H 6H 7H]"


def test_a_meld_is_dragged_whole_by_its_label(user):
    user.hold("QS 4C [9H 9D 9C]")
    user.drag(user.at(label_at(2)), left_of_hand(user))
    assert user.groups == "[9H 9D 9C] QS 4C"


def test_the_order_changes_only_when_asked(user):
    user.hold("9H KD JK 4C 9D", stock="3S")
    user.click(DRAW_PILE)
    assert user.hand == "9H KD JK 4C 9D 3S"
    user.key("r")
    assert user.hand == "3S 4C 9H 9D KD JK"
    user.key("s")
    assert user.hand == "9H 4C 9D KD 3S JK"
    user.click(ARRANGE)
    assert user.hand == "9H 9D JK 3S 4C KD"


def test_go_out_makes_the_right_discard(user):
    table = user.hold("5H KD 6H", top="7H")
    assert not user.offers(GO_OUT)
    user.click(DISCARD_PILE)
    user.click(GO_OUT)
    assert (table.match.table.out, table.match.table.top) == (0, "KD")


def test_a_taken_card_can_be_put_back(user):
    table = user.hold("4H 9S QD", top="KS", stock="7C")
    user.clicks(DISCARD_PILE, UNDO, DRAW_PILE)
    assert (user.hand, table.match.table.top) == ("4H 9S QD 7C", "KS")


def test_a_slip_is_questioned_until_it_is_confirmed(user):
    table = user.hold("JK 9S 4D", stock="KC")
    user.click(DRAW_PILE)
    user.drag(user.at(held(0)), user.at(DISCARD_PILE))
    assert "That card is wild" in user.reads()
    user.click(KEEP_IT)
    user.drag(user.at(held(0)), user.at(DISCARD_PILE))
    user.click(DISCARD_IT)
    assert table.match.table.top == "JK"


def test_missing_a_way_out_is_questioned(user):
    table = user.hold("5H KD 6H", top="7H")
    user.click(DISCARD_PILE)
    user.drag(user.at(held(0)), user.at(DISCARD_PILE))
    assert isinstance(user.app.scene, Question)
    user.click(GO_OUT)
    assert table.match.table.out == 0


def test_with_no_help_there_are_no_highlights_points_or_prompts(user):
    with_help(user, Help.NONE, "[5H 6H 7H]", stock="KD")
    user.click(DRAW_PILE)
    assert not any(words in user.reads() for words in ("Run", "best discard", "Arrange", "go out", "Go out"))


def test_a_refused_move_says_why(user):
    user.hold("4H 9S QD")
    user.drag(user.at(held(0)), user.at(DISCARD_PILE))
    assert "Draw a card first" in user.reads()
    assert user.hand == "4H 9S QD"


def test_dragging_and_quitting_work_while_a_computer_thinks(user):
    user.app.worker = EndlessWorker()
    table = user.hold("4H 9S QD", stock="7C")
    user.click(DRAW_PILE)
    user.drag(user.at(held(2)), user.at(DISCARD_PILE))
    user.wait(3)
    user.drag(user.at(held(2)), left_of_hand(user))
    assert (user.hand, table.match.table.turn) == ("7C 4H 9S", 1)
    user.send(pygame.Event(pygame.QUIT))
    assert not user.app.running


@pytest.mark.parametrize(
    "change",
    [lambda user: user.resize(1900, 700), lambda user: user.app.change_settings(text_size=200)],
    ids=["window", "text"],
)
def test_the_hand_follows_a_new_layout_under_a_dialog(user, change):
    hand = user.hold("4H 9S QD").cards.fan
    user.key("l")
    before = hand.slots
    change(user)
    assert user.app.scene.overlay and hand.slots != before
    for sprite, slot in zip(hand.sprites.values(), hand.slots.values(), strict=True):
        assert sprite.pose == pytest.approx(slot)


def test_a_resize_in_mid_drag_sends_the_card_home_in_the_new_layout(user):
    table = user.hold("4H 9S QD")
    user.grab(user.at(held(0)))
    user.move((300, 200))
    user.resize(1900, 700)
    user.wait(0.5)
    sprites, slots = table.cards.fan.sprites.values(), [*table.cards.fan.slots.values()]
    assert [sprite.pose for sprite in sprites] == [pytest.approx(slot) for slot in slots]
    assert slots[1].x == pytest.approx(user.app.canvas.rect.centerx)
    assert cards_shown(table) == ("4H", "9S", "QD")


def test_one_point_is_not_called_points(user):
    game = position(
        "5C 6C 7C 8C", "5H KS QD 9T", rules=Rules(last_round=2, cap=1), totals=(1, 1), stock="4H 3D"
    )
    user.sit(turn(turn(game)))
    user.play_until(lambda: isinstance(user.app.scene, Winner))
    assert "Won with 1 point |" in user.reads()


def test_a_person_sits_out_a_tiebreak_and_sees_who_won(user):
    hands = "5H KS QD 9T", "5C 6C 7C 8C", "4D 4S 4T 4C"
    game = position(*hands, rules=Rules(last_round=2, tiebreak=True), stock="3H 3D 3S JH")
    table = user.sit(turn(turn(turn(turn(game)))).deal_round())
    assert "sits out" in user.reads()
    for key in "dturasgh":
        user.key(key)
    user.drawing = False
    user.play_until(lambda: isinstance(user.app.scene, Winner))
    assert 0 not in table.match.table.leaders
    assert "after a tiebreak" in user.reads()


def test_an_empty_draw_pile_offers_a_reshuffle(user):
    game = prepared("4H 9S QD")
    spent = replace(game.table, stock_size=0, discards=game.state.stock)
    table = user.sit(replace(game, state=replace(game.state, table=spent, stock=())))
    assert "reshuffle and draw" in user.reads()
    user.click(RESHUFFLE)
    assert table.seat.view.must_discard
    assert table.match.table.stock_size


def test_the_table_follows_a_seat_that_is_played_from_elsewhere(user):
    table = user.hold("4H 9S QD", stock="7C")
    seat = table.match.seats[0]
    seat.draw(Pile.STOCK, Landing(1))
    user.wait(1)
    assert user.hand == "4H 7C 9S QD"
    assert not user.sees_a_stale_picture()
    seat.discard(seat.hand.order[2])
    user.wait(0.5)
    assert (user.hand, table.cards.discards[-1]) == ("4H 7C QD", "9S")
