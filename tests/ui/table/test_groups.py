"""The hand in the window, through real input events."""

import pygame
import pytest

from fivecrowns.commands import Item
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Help, Player
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.words.match.hand import ARRANGE_MAKES
from fivecrowns.words.match.seat import ARRANGE
from tests.game.positions import position, turn
from tests.rows import ungrouped
from tests.seating import prepared, seated
from tests.ui.user import command_key, held, label_at

FULL = "[8S 8C 8T] [JH JD KT JK] [5H 6H] QC 4C [9D 10D]"


def card_width(user):
    return user.table.cards.fan.arc.card_width


def beside(user, control, cards):
    x, y = user.at(control)
    return x + cards * card_width(user), y


def gap_before(user, place):
    rects = user.app.scene.controls[held(place - 1)].rect, user.app.scene.controls[held(place)].rect
    return (rects[0].right + rects[1].left) / 2, rects[0].centery


@pytest.fixture
def full(user):
    user.hold(FULL, top="7H")
    user.click(Pile.DISCARD)
    user.wait(1)
    return user


@pytest.mark.parametrize("miss", [-0.5, 0, 0.5])
@pytest.mark.parametrize("aim", [7, 8])
def test_a_drop_that_misses_a_fitting_group_by_half_a_card_still_joins_it(full, aim, miss):
    full.drag(full.at(held(13)), beside(full, held(aim), miss))
    assert full.groups == "[8S 8C 8T] [JH JD KT JK] [5H 6H 7H] QC 4C [9D 10D]"


@pytest.mark.parametrize("miss", [-0.5, 0, 0.5])
def test_a_drop_that_misses_a_gap_by_half_a_card_still_lies_there(full, miss):
    x, y = gap_before(full, 3)
    full.drag(full.at(held(10)), (x + miss * card_width(full), y))
    assert full.groups == "[8S 8C 8T] 4C [JH JD KT JK] [5H 6H] QC [9D 10D] 7H"


@pytest.mark.parametrize("carried", [held(13), held(5), label_at(7)])
def test_wherever_cards_are_dropped_the_result_is_the_preview_whichever_way_they_came(full, carried):
    fan, start, before = full.table.cards.fan, full.at(carried), full.groups
    xs, seen = range(20, 1010, 45), {}
    full.grab(start)
    for x in *xs, *xs[::-1]:
        full.move((x, start[1]))
        assert seen.setdefault(x, fan.preview) == fan.preview
    full.let_go(start)
    assert full.groups == before
    for x in xs[::3]:
        full.wait(0.5)
        full.grab(start)
        full.move((start[0], 0))
        full.let_go((x, start[1]))
        assert fan.row == seen[x]
        if full.groups != before:
            full.key("z", command_key())


def test_the_label_of_the_target_says_what_the_drop_will_make(full):
    full.grab(full.at(held(13)))
    full.move(beside(full, held(8), 0))
    full.wait(0.3)
    assert "Run" in full.reads().split(" | ")


def test_a_group_is_carried_by_its_label(full):
    full.drag(full.at(label_at(11)), (gap_before(full, 3)[0], full.at(label_at(0))[1]))
    assert full.groups == "[8S 8C 8T] [9D 10D] [JH JD KT JK] [5H 6H] QC 4C 7H"


def test_the_discard_can_be_dragged_into_a_group_and_a_face_down_card_only_into_a_gap(user):
    for pile, result in (Pile.DISCARD, "[5H 6H 7H] QC"), (Pile.STOCK, "[5H 6H] 7H QC"):
        user.hold("[5H 6H] QC", top="7H", stock="7H")
        user.drag(user.at(pile), user.at(held(1)))
        assert user.groups == result


def test_a_fitting_group_takes_the_drawn_card_in_one_click(full):
    assert "Add 7♥" in full.reads()
    full.click(label_at(7))
    assert "[5H 6H 7H]" in full.groups


def test_a_card_or_a_group_is_moved_by_clicking_it_and_then_where_it_goes(user):
    user.hold("[8S 8C] QC 4D 8H")
    user.clicks(held(4), held(0))
    assert user.groups == "[8H 8S 8C] QC 4D"
    user.clicks(label_at(0), Item(InHand.GAP, 2))
    assert user.groups == "QC [8H 8S 8C] 4D"


def test_a_card_clicked_twice_slowly_stays_chosen_with_discard_just_above_it(full):
    full.clicks(held(9), held(9))
    card, button = (full.app.scene.controls[each].rect for each in (held(9), Play.DISCARD))
    assert button.x < card.centerx < button.right
    assert abs(button.bottom - card.top) < 10
    full.click(Play.DISCARD)
    assert full.table.match.table.top == "QC"


def test_a_double_click_that_moved_a_card_discards_nothing(full):
    full.click(held(13))
    full.double_click(held(7))
    assert "[5H 6H 7H]" in full.groups
    assert full.table.seat.view.must_discard


def test_keys_step_through_the_landing_places_and_jump_by_group_and_to_the_ends(full):
    full.key("left", pygame.KMOD_LSHIFT)
    assert full.groups.endswith("QC 4C [9D 10D 7H]")
    full.key("left", pygame.KMOD_LSHIFT | command_key())
    assert full.groups.endswith("[5H 6H 7H] QC 4C [9D 10D]")
    full.key("home", pygame.KMOD_LSHIFT)
    assert full.groups == f"7H {FULL}"
    full.key("right", command_key())
    full.key("right", command_key())
    assert full.app.scene.focus == held(4)
    full.key("end")
    assert full.app.scene.focus == held(13)


def test_keys_carry_a_group_by_its_label(full):
    full.key("home")
    full.key("down")
    full.key("right", pygame.KMOD_LSHIFT)
    assert full.groups.startswith("[JH JD KT JK] [8S 8C 8T]")
    assert full.app.scene.focus == label_at(4)


def test_pointing_at_arrange_previews_it_and_changes_nothing(full):
    before = full.groups
    full.move(full.at(Play.ARRANGE))
    assert ARRANGE_MAKES() in full.reads()
    assert full.groups == before


def test_without_help_only_that_cards_are_together_shows(user):
    user.sit(prepared(ungrouped(FULL), top="7H"), (Player("Ann", help=Help.NONE), *seated(2)[1:]), FULL)
    user.click(Pile.DISCARD)
    user.wait(1)
    assert label_at(0) in user.app.scene.controls
    shown = f"{user.reads()} {user.hears()}".lower()
    assert not [word for word in ("book", "run", "needs", "add ", "=", "standing") if word in shown]


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("hand", [FULL, ungrouped(FULL), "[8S 8C] JH [5H 6H] QC [9D 10D] 4C [3S 4S] JD"])
def test_no_index_is_covered_and_no_card_leaves_the_smallest_window(user, hand, large_print):
    user.app.change_settings(large_print=large_print)
    user.hold(hand)
    user.click(Pile.STOCK)
    fan = user.table.cards.fan
    for span in fan.arc.spans(fan.slots).values():
        assert span.right - span.left >= (fan.arc.strip - 0.001) * fan.arc.card_width
        assert 0 < span.left < span.right < user.app.canvas.rect.w


def test_arrange_and_a_computer_both_put_a_wild_where_it_stands_for_itself(user):
    user.hold("5C 3C 4C")
    user.click(ARRANGE)
    assert user.groups == "[3C 4C 5C]"
    ((_, laid),) = turn(position("5C 3C 4C", "9H 9S KD")).table.laid
    assert laid.melds[0].cards == ("3C", "4C", "5C")
