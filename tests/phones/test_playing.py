"""A phone presents the same seat as the window does."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from msgspec.structs import replace

from fivecrowns.core.grouping import partners
from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Help, Player
from fivecrowns.game.record import Game
from fivecrowns.play import seating
from fivecrowns.preferences import DisplayPreferences
from fivecrowns.ui.screens.phones.session import phone_table_of
from fivecrowns.words.cards import named
from fivecrowns.words.common import CANCEL, MENU
from fivecrowns.words.devices import phones as words
from fivecrowns.words.match.results import NEXT_ROUND, SEE_WHO_WON
from fivecrowns.words.match.seat import (
    ARRANGE,
    DISCARD,
    DRAW_ANYWAY,
    GO_OUT,
    HINT,
    KEEP_IT,
    SORT,
    TAKE,
    UNDO,
)
from fivecrowns.words.match.table import DISCARD_PILE, DRAW_PILE
from tests.phones.phone import Phone, meanwhile, table_of, with_phones
from tests.seating import played


def test_a_turn_is_played_from_a_phone_and_the_next_is_told(user):
    match, ann, ben = table_of(user, stock="7C")
    assert (ann.hand, ann.view["urgency"], ben.view["urgency"]) == ("4H 9S QD", "turn", "calm")
    ann.tap(DRAW_PILE, "QD")
    assert ann.view["score"] == ["Without the Q♦", "20 points"]
    ann.tap(DISCARD)
    assert (ann.hand, match.table.top, ben.view["urgency"]) == ("4H 9S 7C", "QD", "turn")
    assert ben.view["log"][0] == "Ann drew from the draw pile and discarded the queen of diamonds."


def test_a_slip_is_questioned_on_the_phone_and_not_on_the_big_screen(user):
    match, ann, _ = table_of(user, "JK 9S QD", stock="7C")
    ann.tap(DRAW_PILE).ask(ann.view["hand"][0]["discard"])
    assert ann.view["question"]["title"] == "That card is wild" and "That card" not in user.reads()
    assert ann.tap(KEEP_IT).view["question"] is None
    assert ann.hand == "JK 9S QD 7C" and not match.table.history


def test_a_hint_marks_its_card_and_is_nobody_elses(user):
    _, ann, ben = table_of(user, "5H 6H KS", stock="7H")
    before = ann.tap(DRAW_PILE) and ben.raw
    view = ann.tap(HINT).view
    assert [held["card"] for held in view["hand"] if held["marked"]] == ["KS"]
    assert "K♠" in view["prompt"] and "K♠" not in user.reads() and ben.raw == before


def test_a_screen_reader_is_told_what_the_eye_would_see(user):
    _, ann, ben = table_of(user, stock="7T")
    assert ann.view["spoken"].startswith("Round 1 of 11. 3s and jokers are wild.")
    assert ann.tap(DRAW_PILE).view["spoken"].startswith("Your new card is the seven of stars.")
    ann.tap("QD", DISCARD)
    assert "discarded the queen of diamonds. Ben to play." in ann.view["spoken"]
    assert "discarded the queen of diamonds. Your turn." in ben.view["spoken"]


def test_a_hand_that_is_laid_down_stays_on_view_with_what_it_cost(user):
    _, ann, ben = table_of(user, "5H 6H 7H", stock="KC KD")
    ann.tap(DRAW_PILE, GO_OUT)
    ben.tap(DRAW_PILE, "KD", DISCARD)
    cost = sum(int(tag) for tag in ben.tags)
    assert (ann.hand, ben.view["score"][1]) == ("5H 6H 7H", f"{cost} points")
    assert (f"+{cost}", "Total 0") in [(each["news"], each["total"]) for each in ann.view["seats"]]


def test_a_latecomers_phone_waits_for_the_deal_or_goes_back_to_the_names(user):
    match, *_ = table_of(user)
    seating.join(match, Player("Dev"))
    phone = Phone(user, phone_table_of(user.app).link).tap("Dev")
    assert phone.view["prompt"].startswith("You're dealt in at the next round")
    seating.cancel_joining(match, len(match.players))
    assert phone.view["names"]


def test_a_refusal_says_why(user):
    match, _, ben = table_of(user)
    assert ben.tap(DRAW_PILE).view["prompt"] == "It isn't your turn yet."
    assert len(match.record.actions) == 1


def test_only_its_own_phone_takes_a_discard_back(user):
    match, ann, ben = table_of(user, stock="7C")
    ann.tap(DRAW_PILE, "QD", DISCARD)
    assert not user.offers(UNDO) and not ben.offers(UNDO)
    ben.ask("undo")
    assert match.table.top == "QD"
    assert ann.tap(UNDO).hand == "4H 9S QD 7C"


def test_one_undo_puts_back_unsorts_and_takes_back_going_out_and_shows_only_then(user):
    match, ann, _ = table_of(user, "7H 5H 6H", top="KC", stock="KD")
    assert not ann.offers(UNDO)
    assert ann.tap(DISCARD_PILE, UNDO).hand == "7H 5H 6H" and match.table.top == "KC"
    assert ann.tap(SORT).hand == "5H 6H 7H"
    assert ann.tap(UNDO).hand == "7H 5H 6H" and not ann.offers(UNDO)
    assert [tool["do"] for tool in ann.tap(DRAW_PILE, GO_OUT).view["toolbar"]] == ["scores", "undo"]
    assert ann.tap(UNDO).offers(GO_OUT) and match.table.out is None


def test_sort_goes_by_rank_and_then_by_suit(user):
    _, ann, _ = table_of(user, "QH 9S 4H")
    assert ann.tap(SORT).hand == "4H 9S QH"
    assert "4H QH" in ann.tap(SORT).hand


@pytest.mark.parametrize("answer", [TAKE, DRAW_ANYWAY])
def test_guided_help_points_at_a_discard_that_melds_and_asks_on_a_last_turn(user, answer):
    games = (played(Game.new(Rules(), 2, deal), lambda table: table.last_turn) for deal in range(1, 999))
    mine = (game for game in games if game.state.view(0).must_draw)
    game = next(game for game in mine if partners(game.state.hands[0], game.table.top, game.table.wild))
    user.drawing, top = False, game.table.top
    match = user.sit(game, (Player("Ann", help=Help.GUIDED), Player("Ben"))).match
    ann = Phone(user, with_phones(user).link).tap("Ann")
    assert f"Take {named(top)} for a " in ann.view["prompt"]
    assert [pile["lit"] for pile in ann.view["piles"]] == [False, True]
    assert ann.tap(DRAW_PILE).view["question"] and len(ann.view["hand"]) == 3
    assert len(ann.tap(answer).view["hand"]) == 4
    assert match.table.taken == (top if answer is TAKE else None)


def test_each_phone_has_its_persons_deck_text_and_help(user):
    match, ann, ben = table_of(user, "5H 6H 7H")
    preferences = DisplayPreferences(colour_safe=True, text_size=200)
    match.change_player(0, replace(match.players[0], help=Help.NONE, comfort=preferences))
    mine, theirs = ann.view, ben.view
    assert (mine["score"], ann.offers(ARRANGE)) == ([], False)
    assert (mine["look"]["text_size"], theirs["look"]["text_size"]) == (2, 1)
    assert "safe" in mine["hand"][0]["small"] and "safe" not in theirs["hand"][0]["small"]
    assert ann.request("GET", mine["hand"][0]["small"]).body.startswith(b"\x89PNG")


def test_going_out_brings_a_last_turn_and_anyone_starts_the_next_round_once(user):
    match, ann, ben = table_of(user, "5H 6H 7H", seats=2, stock="KC KD")
    ann.tap(DRAW_PILE, GO_OUT)
    user.wait(5)
    assert ben.view["urgency"] == "last-turn" and "Last turn for Ben!" in user.reads()
    ben.tap(DRAW_PILE, "KD", DISCARD)
    assert not ann.offers(NEXT_ROUND)
    user.wait(11)
    both = [(phone, phone.asking("go-on")) for phone in (ann, ben)]
    for phone, request in both:
        phone.request("POST", "/do", request)
    assert (match.table.round, len(ann.view["hand"])) == (2, 4)


def test_the_crowning_is_told_no_sooner_than_on_the_big_screen(user):
    _, ann, ben = table_of(user, "5H 6H 7H", seats=2, stock="KC KD", rules=Rules(last_round=1))
    ann.tap(DRAW_PILE, GO_OUT)
    ben.tap(DRAW_PILE, "KD", DISCARD)
    user.wait(16)
    user.watches_the_reveal = True
    for view in ben.view, ben.tap(SEE_WHO_WON).view:
        assert "Total" not in str(view["seats"]) and "Ann wins" not in str(view)
    user.wait(4)
    assert ann.view["spoken"] == "Ann wins! Ann went out in round 1."
    assert ben.view["spoken"].startswith("Ann wins! Ben ") and "Total" in str(ben.view["seats"])


@pytest.mark.parametrize("do", ["draw", "take", "hint"])
def test_a_repeated_request_does_nothing_more(user, do):
    match, ann, _ = table_of(user)
    request = ann.asking(do)
    ann.request("POST", "/do", request)
    ann.ask("undo" if do == "take" else "close-hint")
    before = match.record, match.seats[0].hint
    ann.request("POST", "/do", request)
    assert (match.record, match.seats[0].hint) == before


def test_a_move_meant_for_an_earlier_table_is_not_made_but_a_sort_is(user):
    match, ann, ben = table_of(user, stock="7C")
    ann.tap(DRAW_PILE, "QD", DISCARD)
    seen = ben.view["seen"]["table"]
    ann.tap(UNDO, "9S", DISCARD)
    for do in "pile", "sort":
        ben.ask(do, seen={"hand": ben.view["seen"]["hand"], "table": seen})
    assert (match.table.top, len(match.seats[1].hand.earlier)) == ("9S", 1)


def test_a_poll_waits_for_the_table_to_change(user, monkeypatch):
    _, ann, ben = table_of(user)
    shown = ben.raw and ben.fetch("GET", "/view").getheader("X-Shown")
    draw = ann.asking("draw")

    def poll_while_ann_draws():
        with ThreadPoolExecutor() as other:
            poll = other.submit(ben.fetch, "GET", "/view", X_Shown=shown)
            assert not wait([poll], 0.1).done
            ann.fetch("POST", "/do", draw)
            return poll.result(2)

    changed = meanwhile(user, poll_while_ann_draws)
    assert b"Ann drew" in changed.body
    monkeypatch.setattr("fivecrowns.phones.server.LONGEST_WAIT", 0.05)
    assert ben.fetch("GET", "/view", X_Shown=changed.getheader("X-Shown")).status == 204


def test_discard_does_nothing_if_the_card_that_it_named_is_no_longer_selected(user):
    match, ann, _ = table_of(user, stock="7C")
    named_the_queen = ann.tap(DRAW_PILE, "QD").view["seen"]
    ann.tap("4H").ask("discard", seen=named_the_queen | {"hand": ann.view["seen"]["hand"]})
    assert not match.table.history


def test_the_question_about_going_out_has_a_way_back(user):
    match, ann, _ = table_of(user, "5H 6H 7H", stock="KC")
    assert ann.tap(DRAW_PILE, "5H", DISCARD).view["question"]
    assert not ann.tap(CANCEL).view["question"] and not match.table.history


def test_a_wild_that_was_kept_is_asked_about_again(user):
    _, ann, _ = table_of(user, "JK 9S QD", stock="7C")
    assert ann.tap(DRAW_PILE, "JK", DISCARD, KEEP_IT, "JK", DISCARD).view["question"]


def test_go_out_keeps_its_columns_when_a_card_is_selected(user):
    def columns():
        return {each["do"]: each["columns"] for each in ann.view["toolbar"]}

    _, ann, _ = table_of(user, "5H 6H 7H", stock="KC")
    ann.tap(DRAW_PILE)
    assert columns() == {"scores": [1], "go-out": [3, 4], "hint": [5]}
    ann.tap("5H")
    assert columns() == {"discard": [1, 2], "go-out": [3, 4], "hint": [5]}


@pytest.mark.parametrize("path", [[MENU], [MENU, words.PHONES]], ids=["menu", "code"])
def test_a_pause_stops_every_phone_but_lets_each_sort(user, path):
    match, ann, ben = table_of(user, "QD 9S 4H")
    user.clicks(*path)
    assert ann.view["prompt"] == ben.view["prompt"] and ann.view["urgency"] == "calm"
    assert ann.tap(DRAW_PILE, SORT).hand == "4H 9S QD" and len(match.record.actions) == 1


def test_a_look_at_the_moves_pauses_nobody_while_a_phone_plays(user):
    _, ann, ben = table_of(user, stock="7C")
    user.key("l")
    assert user.app.flow.pause
    assert ben.view["prompt"] != words.PAUSED() and ann.tap(DRAW_PILE).hand == "4H 9S QD 7C"


def test_someone_who_drops_out_can_hand_the_phone_to_a_latecomer(user):
    match, ann, ben = table_of(user, "5H 6H 7H", stock="KC KD")
    seating.sit_out(match, 1)
    seating.join(match, Player("Dev"))
    ann.tap(DRAW_PILE, GO_OUT)
    user.play_until(lambda: match.table.round == 2)
    assert len(ben.tap(words.NOT_ME(), "Dev").view["hand"]) == 4


def test_the_link_may_end_in_a_slash(user):
    _, ann, _ = table_of(user)
    assert ann.fetch("GET", f"/{ann.key}/").body == ann.fetch("GET", f"/{ann.key}").body != b""
