import shutil

import pygame
import pytest

from fivecrowns.core.rules import CardValues, Rules
from fivecrowns.game.players import Player, SeatChanges, Setup
from fivecrowns.play.pad.pad import Pad
from fivecrowns.play.setup.lineup import Lineup, remembered
from fivecrowns.ui.screens.pad.board import PadSheet, show_pad, start_pad
from fivecrowns.ui.toolkit.static import Paragraph
from fivecrowns.words.common import BACK_TO_THE_GAME, CONTINUE, DONE, ERASE, MENU, SAVE_AND_LEAVE
from fivecrowns.words.devices.speech import SIGNS
from fivecrowns.words.home.setup import (
    ADD_A_COMPUTER,
    ADD_A_PERSON,
    BIG_FINISH,
    PLAY_TOGETHER,
    WITH_REAL_CARDS,
)
from fivecrowns.words.match.results import CORRECT, PLAY_AGAIN, SCORE_SHEET
from fivecrowns.words.match.rules import REAL_CARDS
from fivecrowns.words.match.seating import (
    AFTER,
    FINISH_EARLY,
    FINISH_NOW,
    LEAVE_OF,
    NOT_THIS_TIME,
    SOMEONE_JOINS,
    WHO_IS_PLAYING,
)
from fivecrowns.words.match.table import ROUND
from fivecrowns.words.pad import (
    CARD_VALUES,
    CHANGE_THE_DEALER,
    CHECK_A_HAND,
    CORRECT_A_SCORE,
    ENTER_SCORES,
    HALF_ENTERED,
    IS_IT_FOR,
    JOKER,
    LEFTOVER,
    NEXT,
    NO_HAND_LEAVES,
    NO_SUCH_CARD,
    NOBODY_OUT,
    NOT_A_SCORE,
    NOT_ENTERING,
    NOT_POINTS,
    START,
    WENT_OUT,
    WRITE_DOWN,
)
from tests.storage.saving import reopened
from tests.ui.toolkit.test_touch import tap

FIVE = "Ann", "Ben", "Cleo", "Dev", "Eve"


def sit(user, names=FIVE[:3], **rules):
    players = remembered(map(Player, names), user.app.store, ["queen", "king"])
    start_pad(user.app, Setup(players, Rules(**rules), deal=1))
    return user.app.scene.pad


def texts(user):
    return [each for each in user.app.scene.widgets if isinstance(each, Paragraph)]


def is_in_view(user, widget):
    return (widget.clip or user.app.canvas.rect).contains(widget.rect)


def type_in(user, *points):
    for each in points:
        if each != "":
            user.type(str(each))
        user.key("return")


def score(user, *points):
    user.key("return")
    type_in(user, *points)


def test_a_family_starts_a_pad_from_the_title_and_reads_it_across_the_room(user):
    user.click(PLAY_TOGETHER)
    user.send()
    type_in(user, "Ann")
    user.click(WITH_REAL_CARDS)
    user.click(ADD_A_PERSON)
    type_in(user, "Ben")
    assert not user.offers(ADD_A_COMPUTER)
    user.clicks(BIG_FINISH[0], START, CHANGE_THE_DEALER)
    if "Ben deals" not in user.reads():
        user.click(CHANGE_THE_DEALER)
    large = {each.text for each in texts(user) if each.style.size >= 30}
    assert large == {
        "Round 9 of 11",
        "Jacks and jokers are wild",
        "11 cards each",
        "Ben deals",
        "Ann",
        "Ben",
        "0",
    }
    score(user, 0, 7)
    assert "Round 10 of 11" in user.reads() and "Ann deals" in user.reads()


def test_a_round_for_five_takes_under_twenty_taps_by_number_or_by_card(user):
    pad = sit(user, FIVE, first_round=6)
    by_number = ENTER_SCORES, *"12", NEXT, *"33", NEXT, WENT_OUT, *"75", NEXT, *"41", WRITE_DOWN
    ranks = "nine", "queen", "nine", JOKER(), "three", "three", "king", "four", "five"
    left = [LEFTOVER(card=rank) for rank in ranks]
    by_card = (
        ENTER_SCORES,
        *left[:3],
        NEXT,
        *left[3:5],
        NEXT,
        *left[5:7],
        NEXT,
        *left[7:],
        NEXT,
        WENT_OUT,
    )
    user.clicks(*by_number, *by_card)
    assert max(len(by_number), len(by_card)) < 20
    # The 9s are wild in the second of these rounds.
    assert [(each.points, each.out) for each in pad.sheet.scores] == [
        ((12, 33, 0, 75, 41), 2),
        ((52, 53, 16, 9, 0), 4),
    ]


@pytest.mark.parametrize("seats", [2, 14])
def test_the_board_shows_everything_without_scrolling(user, seats):
    sit(user, [f"Player {letter}" for letter in "ABCDEFGHIJKLMN"[:seats]])
    score(user, 0, *[20] * (seats - 1))
    assert "Round 2" in user.reads() and all(is_in_view(user, each) for each in texts(user))


@pytest.mark.parametrize("window", [(800, 480), (480, 800)])
def test_at_the_largest_text_the_keys_and_the_player_whose_points_are_next_stay_in_view(user, window):
    sit(user, [f"Player {letter}" for letter in "ABCDEFGHIJKLMN"])
    user.resize(*window)
    user.app.change_settings(text_size=200)
    score(user, *[20] * 12, "x")
    scene = user.app.scene
    for name in *"1234567890", ERASE, LEFTOVER(card="king"), NEXT, "Player M":
        assert is_in_view(user, scene.controls[user.find(name)]), name
    assert scene.controls[user.find(ERASE)].rect.bottom < scene.controls[user.find(NEXT)].rect.top


def test_backing_out_of_who_went_out_first_keeps_the_points(user):
    pad = sit(user)
    score(user, 0, 0, 30)
    user.key("escape")
    type_in(user, 13)
    user.click("Ben")
    assert (pad.sheet.scores[0].points, pad.sheet.scores[0].out) == ((0, 0, 13), 1)


def test_a_digit_or_a_card_tapped_twice_in_a_hurry_counts_twice(user):
    sit(user)
    user.click(ENTER_SCORES)
    for name, reads in (LEFTOVER(card="king"), "26"), ("1", "K+K+11"):
        user.click(name)
        user.click_again(user.at(name))
        assert user.app.scene.text_field.entry.text == reads


@pytest.mark.parametrize("is_typed", [False, True])
@pytest.mark.parametrize(
    ("keys", "points"),
    [("K+5", 18), ("K5", 18), ("5K", 18), ("5+K", 18), ("5S4", 16), ("12K+K5", 43), ("KS<5", 18), ("K<5", 5)],
)
def test_the_two_keypads_add_up_in_any_order(user, keys, points, is_typed):
    user.drawing = False
    pad = sit(user, first_round=6)
    user.click(ENTER_SCORES)
    cards = {"K": LEFTOVER(card="king"), "S": LEFTOVER(card="seven")}
    for key in keys:
        if key in cards or not is_typed:
            user.click((cards | {"+": SIGNS["+"], "<": ERASE}).get(key, key))
        elif key == "<":
            user.key("backspace")
        else:
            user.type(key)
    user.click(NEXT)
    assert pad.saved.draft == {0: points}


def test_the_two_keypads_add_up_by_controller_and_by_touch(user, sofa):
    user.drawing = False
    pad, king = sit(user), LEFTOVER(card="king")
    user.click(ENTER_SCORES)
    for control in king, "5", NEXT:
        sofa.choose(control)
    for control in "5", king, NEXT:
        tap(user, control)
    assert pad.saved.draft == {0: 18, 1: 18}


def test_a_wild_number_beside_a_card_is_shown_as_a_wild(user):
    pad = sit(user, first_round=3)
    score(user, "x")
    assert NOT_A_SCORE(least=-9999, most=9999) in user.reads()
    user.type("king 5")
    assert "K 13 + wild 20 = 33" in user.reads()
    user.click(NEXT)
    assert pad.saved.draft == {0: 33}


def test_a_finished_sheet_of_eleven_rounds_needs_no_scrolling(user):
    user.resize(1148, 718)
    pad = sit(user, FIVE)
    for line in range(11):
        if line == 6:
            pad.expect(SeatChanges(leaving=(2,)))
        pad.write(line, {seat: 5 * seat for seat in pad.sheet.next_players}, 0)
    user.app.open(PadSheet(user.app, pad))
    user.wait(0.1)
    assert REAL_CARDS() in user.reads() and not user.app.scene.scroll.room


@pytest.mark.parametrize("first", ["10", "x", "", "10000"])
def test_a_scorekeeper_who_is_not_looking_gives_nobody_anothers_score(user, first):
    pad = sit(user)
    score(user, first, 25, 7)
    user.type("26")
    user.key("backspace")
    type_in(user, 5)
    assert IS_IT_FOR(points=25, name="Ann") in user.reads() and not pad.saved.draft
    user.click("Ben")
    assert not pad.saved.draft
    type_in(user, 25, 17, 0)
    assert pad.sheet.totals == (0, 25, 17)


def test_tab_leads_to_the_next_player_but_writes_no_round_down(user):
    pad = sit(user)
    user.click(ENTER_SCORES)
    for points in "0", "25", "17":
        user.wait(0.5)
        user.type(points)
        user.key("tab")
    assert (pad.saved.draft, pad.sheet.scores) == ({0: 0, 1: 25}, ())


@pytest.mark.parametrize("first", ["10", "5+x"])
def test_a_refused_score_is_replaced_without_erasing_it(user, first):
    pad = sit(user)
    score(user, first, 13, "", first)
    user.clicks("1", "7", NEXT)  # Whoever taps the keys is looking, and is not asked.
    type_in(user, first)
    user.key("backspace")
    type_in(user, 0)
    assert pad.sheet.totals == (13, 17, 0)


@pytest.mark.parametrize(
    ("language", "typed"),
    [("en", "k+5|J + Q|joker+JK"), ("de", "K+5|B+d|Joker+jk"), ("fr", "R+5|v+Q|joker+joker")],
)
def test_a_sum_may_name_cards_which_count_as_they_do_in_the_round(user, language, typed):
    user.app.change_settings(language=language)
    pad = sit(user, FIVE[:4], first_round=10)  # Queens are wild.
    score(user, *typed.split("|"), 0)
    assert pad.sheet.totals == (18, 31, 100, 0)


def test_a_bonus_that_was_confirmed_is_not_questioned_again_and_says_who_went_out(user):
    pad = sit(user)
    score(user, -10, "", 13, 17)
    score(user, 0, -10, 17)
    assert (pad.sheet.totals, pad.sheet.scores[-1].out) == ((-10, 3, 34), 1)
    score(user, -100)
    assert NO_HAND_LEAVES(points=-100) in user.reads()


@pytest.mark.parametrize("order", [(0, 3, 1, 2), (3, 2, 1, 0), (2, 0, 3, 1)])
def test_scores_go_down_the_list_after_people_have_changed_places(user, order):
    user.drawing = False
    pad = sit(user, FIVE[:4])
    pad.expect(SeatChanges(seating=order))
    score(user, 0, 13, 17, 25)
    assert [pad.sheet.totals[seat] for seat in order] == [0, 13, 17, 25]


def test_a_slow_scorekeepers_enter_does_not_take_digits_that_were_typed_past_a_question(user):
    pad = sit(user)
    score(user, 10)
    user.type("25")
    user.wait(5)
    user.key("return")
    assert not pad.saved.draft
    user.key("return")
    assert pad.saved.draft == {0: 25}


def test_stray_digits_do_not_say_who_went_out_or_start_the_next_round(user):
    pad = sit(user)
    score(user, 0, 0, 30, 12)
    assert not pad.sheet.scores
    user.wait(2)
    score(user)
    for name in "5", "return", "[7]", "return":
        user.key(name)
    assert pad.sheet.scores[0].out == 0 and NOT_ENTERING() in user.reads()


def test_a_paper_game_is_entered_whole_with_its_slips(user):
    user.drawing = False
    pad = sit(user, last_round=4)
    score(user, 10)
    assert NO_HAND_LEAVES(points=10) in user.hears()
    type_in(user, "", "5+7+9", 0)
    score(user, "−10", "", 16, 17)
    assert pad.sheet.scores[-1].out == 0  # The only bonus is for going out.
    score(user, 14)  # This was Ben's.
    user.clicks("Ann", ERASE, "Ben", "9", SIGNS["+"], "5", NEXT, SIGNS["−"], "5", NEXT)
    user.click(user.app.scene.text_field.id)
    type_in(user, 6)
    store = reopened(user.app.store)
    pad = Pad.resume(*store.pads.unfinished(), store)
    show_pad(user.app, pad)
    assert HALF_ENTERED(entered=2, players=3) in user.reads()
    score(user, 0)
    assert HALF_ENTERED(entered=0, players=3) not in user.reads()
    user.clicks(SCORE_SHEET, CORRECT(name="Ben", round=ROUND(round=2)))
    type_in(user, 18)
    user.click(DONE)
    score(user, 9999, "", 0, "-9999", "")
    user.click("Ben")
    assert [(each.points, each.out) for each in pad.sheet.scores] == [
        ((10, 21, 0), 2),
        ((-10, 18, 17), 0),
        ((0, 14, 6), 0),
        ((9999, 0, -9999), 1),
    ]
    user.wait(1)
    assert "Cleo wins!" in user.reads() and "+-" not in user.reads()


def test_a_familys_values_are_used_and_remembered_for_the_pad_alone(user):
    pad = sit(user)
    user.clicks(
        ENTER_SCORES, LEFTOVER(card="king"), LEFTOVER(card="three"), LEFTOVER(card=JOKER()), CARD_VALUES
    )
    type_in(user, 15, 25, 10, 201, "")
    assert NOT_POINTS(least=0, most=200) in user.reads()
    type_in(user, -5, "")
    user.clicks(NEXT, CHECK_A_HAND, "king of hearts", "queen of clubs", "four of stars")
    assert "+10" in user.reads() and "+13" not in user.reads()
    user.clicks(DONE, NEXT, WENT_OUT)
    assert (pad.sheet.scores[0].points, pad.sheet.scores[0].out) == ((50, 24, -5), 2)
    assert "Face card: 10" in user.reads()
    store = reopened(user.app.store)
    assert Lineup(store, real_cards=True).rules.values == CardValues(15, 25, 10, 5)
    assert Lineup(store, together=True).rules.values == CardValues()


def test_more_leftovers_than_a_hand_holds_are_refused(user):
    sit(user)
    user.clicks(ENTER_SCORES, *[LEFTOVER(card="nine")] * 4)
    assert "only 3 cards" in user.reads() and user.app.scene.text_field.entry.text == "27"


def test_of_two_with_no_points_it_asks_who_went_out_and_a_cap_is_applied(user):
    pad = sit(user, cap=20)
    score(user, 0, 0, 63)
    user.key("right")
    user.key("return")
    assert (pad.sheet.scores[0].out, pad.sheet.totals) == (1, (0, 0, 20))


def test_a_disputed_hand_is_melded_and_its_score_used(user):
    pad = sit(user, first_round=4)
    user.clicks(ENTER_SCORES, CHECK_A_HAND, "queen of hearts", "king of hearts", "three of hearts")
    assert "3 of 6 cards" in user.reads() and not user.offers(DONE)
    user.clicks("three of hearts", "three of hearts")
    assert "no more of that card" in user.reads()
    user.clicks("six of clubs", "nine of stars")
    assert "15 points | 6 of 6 cards" in user.reads()
    user.clicks(DONE, NEXT)
    assert pad.saved.draft == {0: 15}  # The wild 6 makes a run of the court cards.


def test_any_cell_can_be_corrected_and_a_latecomers_start_follows(user):
    pad = sit(user)
    score(user, 0, 19, 30)
    user.clicks(MENU, WHO_IS_PLAYING, SOMEONE_JOINS)
    type_in(user, "Dev")
    user.clicks(AFTER(name="Cleo"), DONE, BACK_TO_THE_GAME)
    assert pad.sheet.totals == (0, 19, 30, 30)
    score(user, 5, 0, 5, 5)
    user.clicks(SCORE_SHEET, CORRECT(name="Cleo", round=ROUND(round=1)))
    type_in(user, 13)
    assert pad.sheet.totals == (5, 19, 18, 24)
    user.click(CORRECT(name="Ann", round=ROUND(round=1)))
    type_in(user, 14)
    assert NOBODY_OUT(points=0) in user.reads()
    user.clicks("Ben", WENT_OUT)
    assert (pad.sheet.scores[0].points, pad.sheet.scores[0].out) == ((14, 0, 13, None), 1)


def test_a_whole_game_by_keyboard_is_crowned_recorded_once_and_can_still_be_corrected(user):
    pad, pads = sit(user, last_round=2, tiebreak=True), user.app.store.pads
    score(user, 0, 19, 30)
    score(user, 19, 0, 30)
    assert "Tiebreak | " in user.reads() and "6s and jokers are wild" in user.reads()
    score(user, 8, 0)
    user.wait(1)
    assert "Ben wins!" in user.reads() and "Real cards" in user.reads()
    user.clicks(CORRECT_A_SCORE, CORRECT(name="Ben", round=ROUND(round=1)))
    type_in(user, 20)
    user.click(DONE)
    assert "Ann wins!" in user.reads()
    assert ([each.sheet for each in pads.finished().values()], pads.unfinished()) == ([pad.sheet], {})


def test_half_a_round_survives_a_kill_and_a_cloud_copy(user, home):
    sit(user)
    score(user, 0, 19, 30)
    user.app.store.settle()
    (file,) = (home / "real-cards" / "games").iterdir()
    shutil.copy(file, file.with_stem(f"{file.stem} (conflicted copy)"))
    score(user, 12)
    store = reopened(user.app.store)
    (key,) = store.pads.unfinished()
    assert Pad.resume(key, store).saved.draft == {0: 12}


def test_a_pad_is_continued_from_the_title_and_finished_at_bedtime(user):
    sit(user)
    score(user, 0, 19, 30)
    user.clicks(MENU, WHO_IS_PLAYING, LEAVE_OF(name="Ann"), LEAVE_OF(name="Ben"))
    assert "A game needs two players" in user.reads()
    user.clicks(DONE, SAVE_AND_LEAVE, CONTINUE, MENU, FINISH_EARLY, FINISH_NOW)
    user.wait(1)
    assert "Ann wins!" in user.reads() and "Finished early" in user.reads()
    user.clicks(PLAY_AGAIN, NOT_THIS_TIME)
    assert user.app.scene.pad.sheet.names == ["Ben", "Cleo"]


def test_the_cards_are_within_reach_of_the_keyboard(user):
    sit(user)
    user.key("return")
    while user.app.scene.focused.describe().holds != LEFTOVER(card="three"):
        user.key("tab", after=0)
    for key in "return", "right", "return":
        user.key(key)
    assert user.app.scene.text_field.entry.text == "24"
    user.send(pygame.Event(pygame.TEXTINPUT, text="7"))
    assert user.app.scene.text_field.entry.text == "3+4+7"


def test_went_out_keeps_a_bonus_that_was_typed(user):
    pad = sit(user)
    score(user, 12)
    user.type("-10")
    user.click(WENT_OUT)
    type_in(user, 30)
    assert (pad.sheet.scores[0].points, pad.sheet.scores[0].out) == ((12, -10, 30), 1)


def test_a_click_takes_digits_that_were_typed_past_a_question(user):
    sit(user)
    score(user, 2)
    user.type("15")
    user.click(NEXT)
    assert user.app.scene.entered == {"Ann": 15}


def press(user, keys):
    """Types digits and signs. A word is a card key, and < is Erase."""
    for key in keys.split():
        if key == "<":
            user.click(ERASE)
        elif key.isalpha():
            user.click(LEFTOVER(card=key))
        else:
            user.type(key)


def test_a_plus_adds_to_the_selected_score(user):
    pad = sit(user)
    score(user, 33)
    user.click("Ann")
    type_in(user, "+6", 0, 12)
    assert pad.sheet.totals == (39, 0, 12)
    user.clicks(SCORE_SHEET, CORRECT(name="Cleo", round=ROUND(round=1)), SIGNS["+"], "5", WRITE_DOWN)
    assert pad.sheet.totals == (39, 0, 17)


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("7 six < 5", "7 + 5 = 12"),
        ("7 ten Joker < < 4", "7 + 4 = 11"),
        ("six 5 < < 7+4", "7 + 4 = 11"),
        ("six 4", "6 + wild 20 = 26"),
        ("4 six", "wild 20 + 6 = 26"),
        ("4 six queen", "wild 20 + 6 + Q 12 = 38"),
        ("four Joker", "wild 20 + joker 50 = 70"),
        ("6+jk", "6 + joker 50 = 56"),
        ("13+4", "13 + 4 = 17"),
    ],
)
def test_a_card_makes_the_whole_sum_cards_until_it_is_erased(user, keys, line):
    pad = sit(user, first_round=2)  # The 4s are wild.
    user.click(ENTER_SCORES)
    press(user, keys)
    assert line in user.reads()
    user.click(NEXT)
    assert pad.saved.draft == {0: int(line.split()[-1])}


@pytest.mark.parametrize("keys", ["2 Joker", "2joker", "six 2"])
def test_a_two_among_cards_is_refused_and_typing_starts_over(user, keys):
    pad = sit(user)
    user.click(ENTER_SCORES)
    press(user, keys)
    user.click(NEXT)
    assert NO_SUCH_CARD(number=2) in user.reads() and not pad.saved.draft
    user.type("3+9")
    user.click(NEXT)
    assert pad.saved.draft == {0: 12}


def test_went_out_leaves_a_questioned_score_alone(user):
    pad = sit(user)
    score(user, 12, 100)
    user.click(WENT_OUT)
    assert NO_HAND_LEAVES(points=100) in user.reads() and pad.saved.draft == {0: 12}
    user.clicks(WRITE_DOWN, WENT_OUT)
    assert pad.sheet.totals == (12, 100, 0)
