"""A phone shows the seat's own groups, and moves cards by their places."""

import pytest
from msgspec.structs import replace

from fivecrowns.game.players import Help
from fivecrowns.words.match.seat import ARRANGE, DISCARD, GO_OUT, HINT, MOVE_LEFT, MOVE_RIGHT, UNDO
from fivecrowns.words.match.table import DRAW_PILE, MELDS_TO_KEEP
from tests.phones.phone import table_of

MIXED = "[8H 8S JK] [4C 5C 6C QD] [10H JH] [9S 10S KS JK]"


def without_help(match):
    match.change_player(0, replace(match.players[0], help=Help.NONE))


def is_lit(phone, do):
    return next(tool["lit"] for tool in phone.view["toolbar"] if tool["do"] == do)


def test_groups_have_the_windows_labels_and_tags(user):
    _, ann, _ = table_of(user, MIXED)
    hand = ann.view["hand"]
    assert ann.groups == MIXED
    assert ann.captions == ["Book", "Q♦ doesn't fit", "needs 9♥ or Q♥", "Run, spare wild"]
    tags = [(held["tag"]["text"], held["tag"]["kind"]) for held in hand if held["tag"]]
    assert tags == [("=8", "plain"), ("+12", "cost"), ("=J", "spare"), ("=Q", "spare")]
    assert hand[2]["label"] == "joker, in a book, standing for eight"


def test_without_help_a_phone_learns_only_that_cards_are_together(user):
    match, ann, _ = table_of(user, MIXED, stock="9H")
    without_help(match)
    view = ann.tap(DRAW_PILE).view
    assert {(group["caption"], group["meld"]) for group in view["groups"]} == {("", "")}
    assert not any(ann.tags[:-1]) and not any(held["targets"]["fits"] for held in view["hand"])


def test_a_card_is_told_which_groups_it_joins_and_which_it_fits(user):
    _, ann, _ = table_of(user, "[5C 6C] [9H 9S 9D] 7C 7D JK")
    targets = [held["targets"] for held in ann.view["hand"]]
    assert targets[5] == {"joins": [0, 2, 6, 7], "fits": [0]}
    assert targets[7]["fits"] == [0]


@pytest.mark.parametrize(
    ("carried", "before", "onto", "result"),
    [
        ([6], 0, 0, "[3C 4C 5C] KD [9H 9S] 5C"),
        ([5], 0, 0, "[3C 4C 5C] KD [9H 9S] 5C"),
        ([2], 5, 3, "[3C 4C] [9H 9S KD] 5C 5C"),
        ([2], 0, None, "KD [3C 4C] [9H 9S] 5C 5C"),
        ([0], 5, None, "4C KD [9H 9S] [3C 5C] 5C"),
        ([3, 4], 0, None, "[9H 9S] [3C 4C] KD 5C 5C"),
        ([0, 1], 7, None, "KD [9H 9S] 5C 5C [3C 4C]"),
        ([0, 1], 5, 5, "KD [9H 9S] [3C 4C 5C] 5C"),
    ],
)
def test_a_drop_moves_the_very_cards_that_were_carried_and_can_be_undone(user, carried, before, onto, result):
    match, ann, _ = table_of(user, held := "[3C 4C] KD [9H 9S] 5C 5C")
    hand = match.seats[0].hand
    order = hand.order
    assert ann.drop(*carried, before=before, onto=onto).groups == result
    assert onto is None or order[carried[0]] in hand.row.block_of(order[onto])
    assert ann.tap(UNDO).groups == held


def test_a_drop_that_makes_no_sense_changes_nothing(user):
    _, ann, _ = table_of(user, held := "[5C 6C] KD 9H")
    for carried in [4], [0, 0], [1, 2], [1, 0]:
        assert ann.drop(*carried, before=4).groups == held
    for before, onto in (5, None), (0, 4), (0, 2):
        assert ann.drop(2, before=before, onto=onto).groups == held


def test_places_in_a_hand_that_has_since_changed_do_nothing(user):
    match, ann, _ = table_of(user, "QD 9S 4H", stock="7C")
    row = ann.tap(DRAW_PILE).view["seen"]["row"]
    held = ann.ask("sort").groups
    for do in "move", "card-0", "discard-0":
        ann.ask(do, drop={"carried": [0], "before": 4}, seen={**ann.view["seen"], "row": row})
        assert (ann.groups, match.seats[0].hand.selection) == (held, ())


def test_a_group_offers_to_take_the_drawn_card(user):
    _, ann, _ = table_of(user, "[5H 6H] KD", stock="7H")
    assert ann.tap(DRAW_PILE).captions == ["Add 7♥"]
    assert ann.ask(ann.view["groups"][0]["select"]).groups == "[5H 6H 7H] KD"


def test_a_card_is_tapped_to_its_place_or_let_go_even_when_a_discard_is_due(user):
    _, ann, _ = table_of(user, "7H KD [5H 6H]", stock="9C")
    assert ann.tap("7H", "5H").groups == "KD [5H 6H 7H]"
    assert ann.tap(DRAW_PILE, "KD").offers(DISCARD)
    assert not ann.tap("KD").offers(DISCARD) and not ann.offers(MOVE_LEFT)


def test_the_arrows_move_a_card_or_a_group_even_out_of_turn(user):
    _, ann, _ = table_of(user, "[5H 6H] KD 9S", stock="QC")
    ann.tap(DRAW_PILE, "QC", DISCARD).ask(ann.view["groups"][0]["select"])
    assert ann.tap(MOVE_RIGHT).groups == "KD [5H 6H] 9S"
    assert ann.ask(ann.view["groups"][0]["select"]).tap("9S", MOVE_LEFT).groups == "KD [5H 6H 9S]"


def test_a_hint_leaves_the_groups_alone_and_arrange_shows_its_melds(user):
    _, ann, _ = table_of(user, "[5H KS] 6H 9C", stock="7H")
    assert ann.tap(DRAW_PILE, HINT).groups == "[5H KS] 6H 9C 7H" and is_lit(ann, "arrange")
    assert ann.tap(ARRANGE).groups == "[5H 6H 7H] 9C KS"
    assert ann.view["hand"][-1]["marked"] and not ann.offers(ARRANGE)


def test_a_hint_names_the_melds_that_arrange_cannot_show(user):
    _, ann, _ = table_of(user, "[5H 6H] KS 9C", top="7H")
    assert f"{MELDS_TO_KEEP()}: 5♥ 6♥ 7♥." in ann.tap(HINT).view["prompt"]


def test_a_laid_down_hand_keeps_its_groups_and_cannot_be_moved(user):
    _, ann, _ = table_of(user, held := "[JK 4H 5H] [9C 9S JK]", stock="KC")
    ann.tap(DRAW_PILE, GO_OUT).drop(0, before=6)
    assert (ann.groups, ann.captions) == (held, ["Run", "Book"])
    assert ann.tags == ["=3", None, None, None, None, "=9"]
    assert not any(each["select"] for each in ann.view["hand"] + ann.view["groups"])


def test_a_lifted_card_is_told_in_which_gaps_it_would_close_up(user):
    _, ann, _ = table_of(user, "KD 9H [3C 4C] QS 9S")
    preview = ann.ask("preview", lifted=5).view["preview"]
    assert preview == {"carried": 5, "closings": [{"before": at, "neighbors": [1]} for at in (1, 2)]}
    assert ann.drop(5, before=2).groups == "KD [9H 9S] [3C 4C] QS" and not ann.view["preview"]
    assert not ann.ask("preview", lifted=14).view["preview"]


def test_under_a_hint_taps_compare_discards_and_move_nothing(user):
    _, ann, _ = table_of(user, "9H 9S QD", stock="4C")
    ann.tap(DRAW_PILE, HINT, "9H", "9S")
    assert ann.groups == "9H 9S QD 4C" and ann.view["urgency"] == "answer"
    assert [each["caption"] for each in ann.view["toolbar"] if each["do"] == "discard"] == ["Discard 9♠"]
