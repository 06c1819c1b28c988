"""A group changes only when its player moves one of its cards, or sorts or arranges."""

import random
from collections import Counter

import pytest

from fivecrowns.bots.casual import choose
from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.core.solver import best_discard, penalty
from fivecrowns.game.actions import Discard, Pile
from fivecrowns.game.players import Help, Player, Setup, Sorting
from fivecrowns.game.record import replay
from fivecrowns.play.match import sorting
from fivecrowns.play.match.landing import Landing, landed, steps
from fivecrowns.play.match.match import Match
from fivecrowns.play.match.row import cards_of
from fivecrowns.storage.store import Store
from tests.rows import group, row_of, ungrouped, written
from tests.seating import InstantWorker, prepared, seated

LATE = "[8S 8C 8T] [JH JD 3T 6T] KC 5C [QD KD JK]"


def sit(hand, help_=Help.STANDARD, **how):
    players = (Player("Ann", help=help_), *seated(2)[1:])
    seat = Match(players, prepared(ungrouped(hand), **how), InstantWorker()).seats[0]
    group(seat, hand)
    return seat


def holds(seat):
    return written(seat.hand.row)


def card(seat, name):
    return seat.hand.find([Card(name)])[0]


def moved(hand, place, landing, wild=None, helped=True):
    row = row_of(hand, wild, helped)
    return written(landed(row, (row.order[place],), landing))


@pytest.mark.parametrize(
    ("hand", "place", "landing", "result"),
    [
        ("8H 4C 8S", 2, Landing(1), "[8H 8S] 4C"),  # A pair closes up.
        ("5H 7H KC 6H", 3, Landing(1), "[5H 6H 7H] KC"),
        ("[5H 6H] KC 4H", 3, Landing(0, 2), "[4H 5H 6H] KC"),  # A run lies in order.
        ("[8H 8S 8C] 4C KD", 4, Landing(0, 1), "[8H 8S 8C KD] 4C"),  # A misfit goes last.
        ("[8H 8S] KD 8C", 3, Landing(1), "[8H 8S] 8C KD"),  # A card beside a group is not in it.
        ("[8H 8S] KD", 1, Landing(1), "8H 8S KD"),  # A card that was just pulled out does not snap back.
        ("JK 4C 8S", 2, Landing(1), "JK 8S 4C"),  # Chance traps no wild.
        ("JK 4C 8S", 2, Landing(0, 1), "[JK 8S] 4C"),
        ("9H 10H QC KS JK", 4, Landing(2, 0), "[9H 10H JK] QC KS"),  # A meld comes before a pair.
        ("9S JH JK JS", 3, Landing(0, 1), "[9S JS] JH JK"),  # No wild is taken in unasked.
        ("7H 6T JK 10D JK", 4, Landing(3), "7H 6T [10D JK JK]"),
        ("6C 8C 8D JK", 3, Landing(1, 0), "[6C JK 8C] 8D"),
        ("9H 10H QC KS JK", 4, Landing(2, 1), "[9H 10H JK] QC KS"),
        ("9C 10C 10S JK", 3, Landing(1, 1), "9C [10C 10S JK]"),
        ("[3T 5T 6T] KC 8T", 4, Landing(0, 2), "[3T 5T 6T 8T] KC"),
        ("3T 4D 5D 5T 6D", 3, Landing(1), "[3T 5T] [4D 5D 6D]"),  # The run was uncovered.
        ("[JH JD JK] [8H 8S]", 0, Landing(1, 2), "[JD JK] [8H 8S JH]"),  # The other jack stays.
    ],
)
def test_a_drop_joins_a_group_or_lies_there(hand, place, landing, result):
    assert moved(hand, place, landing) == result


def test_without_help_a_group_is_never_reordered():
    assert moved("[5H 6H] KC 4H", 3, Landing(0, 2), helped=False) == "[5H 6H 4H] KC"


def test_a_group_lands_only_in_a_gap_or_on_a_group_that_it_melds_with():
    row = row_of("[8S 8C] [5H 6H 7H] [8H 9H]")
    assert written(landed(row, row.blocks[2], Landing(0, 1))) == "[8S 8C] [8H 9H] [5H 6H 7H]"
    assert written(landed(row, row.blocks[2], Landing(1, 0))) == "[8S 8C] [5H 6H 7H 8H 9H]"


def test_a_meld_is_carried_past_others_without_changing_any():
    row = row_of(LATE, wild=11)
    passed = steps(row, row.blocks[-1])
    assert len(passed) > 3
    assert all(set(row.groups) <= set(each.groups) for each in passed if len(each.blocks) == len(row.blocks))


def test_a_card_that_steps_through_a_hand_leaves_it_as_it_lay_and_is_one_undo():
    seat = sit("9S [5H 6H] 9C 4D KC")
    nine = (card(seat, "9S"),)
    for _ in range(20):
        seat.hand.step(nine, 1)
    assert holds(seat) == "[5H 6H] 9C 4D KC 9S"
    seat.undo()
    assert holds(seat) == "9S [5H 6H] 9C 4D KC"
    assert not seat.can_undo


def test_a_drawn_card_arrives_loose_and_a_group_that_it_fits_offers_to_take_it():
    seat = sit("[QD KD JK] [KS KC] 4C", top="KT")
    seat.draw(Pile.DISCARD)
    run, kings = seat.hand.row.groups
    assert holds(seat) == "[QD KD JK] [KS KC] 4C KT"
    assert (seat.hand.offered_to(run), seat.hand.offered_to(kings)) == (None, seat.hand.drawn)
    seat.hand.click_group(kings)
    assert holds(seat) == "[QD KD JK] [KS KC KT] 4C"


@pytest.mark.parametrize("draws", [False, True])
def test_two_clicks_move_a_card_only_to_cards_that_it_fits_before_the_draw_and_after(draws):
    seat = sit("[8S 8C 8T] QC 3S 9D 3H", top="KD")
    if draws:
        seat.draw(Pile.DISCARD)
    for name in "QC", "8C", "9D", "3S", "3H":
        seat.hand.click_card(card(seat, name))
    assert holds(seat).startswith("[8S 8C 8T] QC 9D [3H 3S]")


def test_without_help_no_group_offers_anything():
    seat = sit("[KS KC] 4C", Help.NONE, top="KT")
    seat.draw(Pile.DISCARD)
    assert not seat.hand.offered_to(seat.hand.row.groups[0])


def test_twins_stay_apart_through_a_discard_and_its_undo():
    seat = sit("[8H 9H 10H] 8H KC", top="4D")
    seat.draw(Pile.DISCARD)
    before = seat.hand.row
    seat.discard(before.order[0])
    assert holds(seat) == "[9H 10H] 8H KC 4D"
    seat.undo()
    assert seat.hand.row == before


def test_going_out_lays_down_the_players_own_melds_and_the_record_keeps_them():
    seat = sit("[3H 3S 6C] [10H 10S 6D]", top="10C")
    seat.draw(Pile.DISCARD)
    seat.go_out()
    for table in seat.match.table, replay(seat.match.record).table:
        assert [" ".join(meld.cards) for meld in dict(table.laid)[0].melds] == ["3H 3S 6C", "10H 10S 6D"]


def test_arrange_keeps_the_groups_that_cost_nothing_and_gathers_pairs():
    row = row_of("3S [JK 5H 6H] KC [QH QS] 3D QC")
    result = sorting.arranged(row)
    assert result.blocks[0] == row.blocks[1]
    assert [[card.rank for card in cards_of(block)] for block in result.blocks[1:]] == [
        [12] * 3,
        [3, 3],
        [13],
    ]


def test_a_sort_closes_up_only_melds_without_a_wild():
    row = row_of("KH JK 5S KC 5H 5D 9S")
    assert written(sorting.in_order(row, Sorting.BY_RANK)).count("[") == 1
    assert [held.card.rank for held in sorting.in_order(row, Sorting.BY_RANK).groups[0]] == [5, 5, 5]
    assert sorting.in_order(row, Sorting.BY_RANK).blocks[-1][0].card == Card("JK")


def test_the_sort_button_first_keeps_the_players_groups():
    seat, seen = sit("KC [JK 9H 10H] 4S QD"), []
    for _ in range(3):
        seat.hand.sort_another_way()
        seen.append(holds(seat))
    assert seen[:2] == ["[JK 9H 10H] 4S QD KC", "4S 9H 10H QD KC JK"]
    assert seen[2] not in seen[:2]


def test_guided_help_deals_a_hand_arranged():
    dealt = sorting.as_dealt(row_of("JH 3C JS 6D", wild=6), Player("Ann", help=Help.GUIDED))
    assert sorting.points_shown(dealt) == 3


class Evening:
    """One person makes random moves, sorts, undos and resumes in a real stored game."""

    def __init__(self, home, seed):
        self.chance, self.store = random.Random(seed), Store(home)
        players = (Player("Ann", help=self.chance.choice(list(Help))), *seated(2)[1:])
        rules = Rules(first_round=self.chance.randrange(4, 10))
        self.match = Match.begin(Setup(players, rules, seed + 1), InstantWorker(), self.store)

    @property
    def seat(self):
        return self.match.seats[0]

    def act(self):
        """Does something, and returns the cards whose groups it may have changed."""
        match, seat, chance, row = self.match, self.seat, self.chance, self.seat.hand.row
        if not match.table.in_play:
            match.deal_round()
            return row.order
        held, roll = chance.choice(row.order), chance.random()
        carried = chance.choice([(held,), row.block_of(held)])
        if roll < 0.3 and (rest := row.without(carried).blocks):
            at = chance.randrange(len(rest))
            place = chance.choice([None, chance.randrange(len(rest[at]) + 1)])
            seat.hand.move(carried, Landing(at, place))
            return (*carried, *(() if place is None else rest[at]))
        if roll < 0.35:
            seat.sort(chance.choice([Sorting.BY_RANK, Sorting.BY_SUIT, Sorting.ARRANGED]))
            return row.order
        if roll < 0.45 and seat.hand.earlier and seat.holds_cards:
            earlier = seat.hand.earlier[-1]
            seat.undo()
            assert seat.hand.row == earlier
            return row.order
        if roll < 0.5 and match.can_undo(0):
            match.undo(0)
            return set(row.order) - set(seat.hand.order) | self.mates_of_new_cards(row)
        if match.table.turn:
            match.play(choose(replay(match.record).state.view(1)))
        elif seat.view.must_draw:
            seat.draw(chance.choice(list(Pile)))
        else:
            match.play(Discard(0, held.card), held)
            return (held,)
        return ()

    def mates_of_new_cards(self, before):
        row = self.seat.hand.row
        return {mate for held in row.order if held not in before.order for mate in row.block_of(held)}

    def resume(self):
        self.store.settle()
        self.match = Match.resume(self.match.key, InstantWorker(), self.store)


@pytest.mark.parametrize("seed", range(8))
def test_no_card_is_lost_no_untouched_group_changes_and_the_score_is_the_solvers(home, seed):
    evening, untouched_groups = Evening(home, seed), 0
    for number in range(120):
        if evening.match.table.over:
            break
        before = evening.seat.hand.row
        touched = set(evening.act())
        seat, row = evening.seat, evening.seat.hand.row
        untouched = [group for group in before.groups if not touched & set(group)]
        untouched_groups += len(untouched)
        assert set(untouched) <= set(row.groups)
        assert Counter(seat.hand.cards) == Counter(replay(evening.match.record).state.hands[0])
        assert len(set(row.order)) == len(row.order)
        cards, spare = seat.hand.cards, seat.view.must_discard
        assert seat.points_left() == (best_discard(cards, row.wild)[1] if spare else penalty(cards, row.wild))
        assert sorting.points_shown(sorting.arranged(row)) == penalty(cards, row.wild)
        if number % 30 == 29:
            evening.resume()
            assert holds(evening.seat) == written(row)
    assert untouched_groups > 10
