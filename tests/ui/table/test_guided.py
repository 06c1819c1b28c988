"""Guided help points at a discard that makes a meld, and there is time to undo a slip."""

import pytest
from msgspec.structs import replace

from fivecrowns.core.cards import JOKER
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Help
from fivecrowns.play.match import pace
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui.cards.widgets import Prompt
from fivecrowns.words.cards import named
from fivecrowns.words.match.seat import (
    AFTER_DISCARDING,
    DRAW_ANYWAY,
    KEEPING_WILDS,
    MAKES_A_MELD,
    ONE_MUST_GO,
    ROOM_FOR_ONE_MELD,
    TAKE,
    UNDO,
)
from tests.game.positions import position, turn
from tests.rows import ungrouped
from tests.seating import prepared, seated
from tests.ui.user import held, label_at


def sit(user, help_, hand, **how):
    ann, computer = seated(2)
    return user.sit(prepared(ungrouped(hand), **how), (replace(ann, help=help_), computer), hand)


def on_a_last_turn(user, help_=Help.GUIDED, top="9S"):
    ann, computer = seated(2)
    game = turn(position("4S 4D 4H", "8S 10S 9T", up="KD", stock=f"{top} QC"))
    table = user.sit(game, (computer, replace(ann, help=help_)))
    user.wait(2)
    return table


@pytest.mark.parametrize(
    ("hand", "said"), [("4S KD 4C QC", "Take the 4♥ for a book!"), ("5H KD 3H QC", "Take the 4♥ for a run!")]
)
def test_the_mark_is_on_the_pile_to_take_from_and_never_on_cards_to_keep(user, hand, said):
    table = sit(user, Help.GUIDED, hand, top="4H")
    assert table.marked() == [Pile.DISCARD]
    assert f"| {said} |" in user.reads()
    user.click(Pile.DISCARD)
    assert table.marked() == []


@pytest.mark.parametrize(("help_", "top"), [(Help.GUIDED, "9H"), (Help.STANDARD, "4H"), (Help.NONE, "4H")])
def test_nothing_is_marked_without_a_meld_or_without_guided_help(user, help_, top):
    table = sit(user, help_, "4S KD 4C QC", top=top)
    assert table.marked() == []
    assert "Take the" not in user.reads()


@pytest.mark.parametrize(("answer", "card"), [(TAKE, "9S"), (DRAW_ANYWAY, "QC")])
@pytest.mark.parametrize("how", ["click", "drag", "key"])
def test_a_last_turn_draw_that_passes_a_meld_is_questioned(user, how, answer, card):
    table = on_a_last_turn(user)
    assert "| Last turn! Take the 9♠ for a run! |" in user.reads()
    if how == "key":
        user.key("d")
    else:
        user.drag(user.at(Pile.STOCK), user.at(held(0) if how == "drag" else Pile.STOCK))
    user.send()
    assert MAKES_A_MELD() in user.reads() and len(table.match.seats[1].hand.cards) == 3
    user.click(answer)
    user.wait(0.5)
    assert sorted(user.hand.split()) == sorted(["8S", "10S", "9T", card])


def test_escape_leaves_the_question_with_nothing_drawn(user):
    table = on_a_last_turn(user)
    user.drag(user.at(Pile.STOCK), user.at(held(0)))
    user.send()
    user.key("escape")
    assert (user.app.scene, user.hand, table.match.table.top) == (table, "8S 10S 9T", "9S")


@pytest.mark.parametrize(("help_", "top"), [(Help.STANDARD, "9S"), (Help.GUIDED, "KH")])
def test_other_last_turn_draws_are_not_questioned(user, help_, top):
    on_a_last_turn(user, help_, top)
    user.click(Pile.STOCK)
    assert user.hand == "8S 10S 9T QC"


def test_a_draw_on_an_ordinary_turn_is_not_questioned(user):
    sit(user, Help.GUIDED, "4S KD 4C QC", top="4H", stock="9T")
    user.click(Pile.STOCK)
    assert user.hand == "4S KD 4C QC 9T"


@pytest.mark.parametrize(
    ("help_", "card", "waits"),
    [(Help.STANDARD, "7H", True), (Help.STANDARD, "KD", False), (Help.NONE, "7H", False)],
)
def test_the_computers_wait_longer_only_after_a_discard_that_breaks_a_meld(user, help_, card, waits):
    user.drawing = False
    table = sit(user, help_, "[7H 7S 7C] KD 9T", top="QS", stock="4C")
    user.click(Pile.STOCK)
    user.clicks(user.card(card), Pile.DISCARD)
    discarded = table.match.table
    assert discarded.top == card
    user.wait(pace.AFTER_A_SLIP)
    assert (table.match.table == discarded) == waits
    user.wait(pace.TAKE_BACK)
    assert table.match.table != discarded


def test_a_slip_can_still_be_undone_freely_four_seconds_later(user):
    table = sit(user, Help.STANDARD, "[7H 7S 7C] KD 9T", top="QS", stock="4C")
    user.clicks(Pile.STOCK, held(0), Pile.DISCARD)
    user.wait(4)
    user.click(UNDO)
    assert (user.app.scene, user.groups) == (table, "[7H 7S 7C] KD 9T 4C")


@pytest.mark.parametrize(
    ("hand", "is_told"),
    [("[9S 9D 9H] [JS JH]", True), ("[9S 9D 9H] JS 4H", False), ("[9S 9D 9H] [JS JH] 4H", False)],
)
def test_a_pair_beside_a_meld_is_told_when_there_is_no_room_for_both(user, hand, is_told):
    user.hold(hand, top="7C")
    assert (ROOM_FOR_ONE_MELD() in user.hears()) == is_told


def test_the_score_does_not_count_on_discarding_a_wild(user):
    user.hold("3D 8D KD JK", stock="5C")
    user.click(Pile.STOCK)
    user.wait(1)
    assert f"{KEEPING_WILDS()} | 66 points" in user.hears()


def test_on_a_last_turn_the_score_names_the_wild_that_it_counts_on_discarding(user):
    user.sit(turn(position("4S 4D 4H", "8S JK KT", up="KD", stock="5D QC")), seated(2)[::-1])
    user.wait(2)
    user.click(Pile.STOCK)
    user.wait(1)
    assert f"{AFTER_DISCARDING(card=named(JOKER))} | 33 points" in user.hears()


@pytest.mark.parametrize(
    ("hand", "asked"),
    [("8S JK KT", "If you keep a joker, it costs 50 points."), ("8S 9S JK", ""), ("8S 5H KT", "")],
)
def test_a_last_discard_is_questioned_if_it_leaves_a_wild_to_be_counted(user, hand, asked):
    game = turn(position("4S 4D 4H", hand, up="KD", stock="5D QC"))
    table = user.sit(game, seated(2)[::-1])
    user.wait(2)
    user.click(Pile.STOCK)
    user.wait(1)
    user.right_click(held(3))
    user.wait(0.2)
    assert (table.match.table.top == "QC") == (not asked)
    assert asked in user.hears()


def test_a_card_dropped_on_a_laid_hand_comes_back_with_the_reason(user):
    table = on_a_last_turn(user, Help.STANDARD)
    hand = user.hand
    user.drag(user.at(held(0)), table.cards.laid_areas[0].cards.center)
    assert "you can't add to other players' melds" in user.reads() and user.hand == hand


def test_a_meld_put_on_the_felt_comes_back_with_the_way_to_go_out(user):
    table = user.hold("[4S 4D 4H] 9S KH")
    user.drag(user.at(label_at(0)), table.cards.layout.sides[0].center)
    assert "To go out, draw, and then" in user.reads()


def test_a_hand_that_all_melds_but_cannot_go_out_is_told_why(user):
    user.hold("[4S 4D 4H] [9S 9H]", top="9C")
    user.click(Pile.DISCARD)
    user.wait(1)
    user.click(label_at(3))
    assert ONE_MUST_GO() in user.hears()


@pytest.mark.parametrize("place", [0, 5, 11])
def test_at_largest_text_no_prompt_covers_the_discard_button(user, place):
    user.resize(800, 480)
    user.app.change_settings(text_size=200)
    user.hold("3S 4D 5H 6C 7T 8S 9D 10H QC KT 3D", top="9C")
    user.clicks(Pile.DISCARD, held(place))
    (prompt,) = (each for each in user.table.widgets if isinstance(each, Prompt))
    assert not prompt.rect.colliderect(user.table.controls[Play.DISCARD].rect)
