"""The score under the hand, Arrange, Go out and Hint all tell one story."""

import random

import pytest
from msgspec.structs import replace

from fivecrowns.bots import evaluator
from fivecrowns.core.cards import ONE_SET, Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Pile
from fivecrowns.game.players import Sorting
from fivecrowns.game.record import Game
from fivecrowns.play.match.match import Match
from fivecrowns.play.match.prompts import hinted, score
from fivecrowns.play.match.sorting import breaks_a_meld, points_shown
from tests.game.positions import position, turn
from tests.rows import group, written
from tests.seating import InstantWorker, seated


def seat_of(game, number=0, **player):
    players = [replace(each, **player) for each in seated(2, ["Ann", "Ben"])]
    return Match(tuple(players), game, InstantWorker()).seats[number]


def hint(seat):
    seat.ask_for_hint()
    seat.hints.poll()
    return seat.hinted_card


def after_a_draw(seed):
    """The hand is rich in melds, and in no order."""
    chance = random.Random(seed)
    size, low = chance.randint(5, 13), chance.randint(3, 8)
    cards = chance.sample(
        [card for card in ONE_SET if card != "10T" and (low <= card.rank < low + 6 or not card.rank)],
        2 * size + 1,
    )
    seat = seat_of(position(" ".join(cards[:size]), " ".join(cards[size:-1]), stock=cards[-1]))
    seat.draw(Pile.STOCK)
    return seat


def test_the_number_is_the_score_in_any_order():
    seat = seat_of(position("JK KH 3S 7C 7D", "4S 4D 4H 9C 9D", rules=Rules(only_jokers=True), stock="QS"))
    assert score(seat) == ("Left over at best", "16 points")
    seat.draw(Pile.STOCK)
    assert score(seat) == ("Left over at best", "15 points")
    assert score(seat, seat.hand.order[0]) == ("Without a joker", "42 points")


def test_a_capped_number_says_so():
    assert score(seat_of(position("KH QS 9C", "4S 4D 5H", rules=Rules(cap=10))))[1] == "10 points (the cap)"


def test_on_a_last_turn_the_number_is_what_the_sheet_then_records():
    seat = seat_of(turn(position("4S 4D 4H 4C", "KH 9S 9C JK", stock="3H QD")), 1)
    seat.draw(Pile.STOCK)
    _, said = score(seat)
    seat.discard(hint(seat))
    assert said == f"{seat.match.table.scores[-1].points[1]} points" == "12 points"


@pytest.mark.parametrize("seed", range(40))
def test_arranging_leaves_the_number_alone_and_the_hint_agrees_or_says_why(seed):
    seat = after_a_draw(seed)
    before = score(seat)
    seat.sort(Sorting.ARRANGED)
    assert (score(seat), seat.shows_its_best) == (before, True)
    could_go_out, card = seat.can_go_out, hint(seat)
    costs = evaluator.costs(seat.view)
    if could_go_out:
        seat.go_out()
        assert (seat.match.table.out, seat.match.table.top) == (0, card.card)
        return
    assert costs[seat.hint.move] <= min(costs.values()) + evaluator.NOISE
    breaks = breaks_a_meld(seat.hand.row, card)
    assert breaks == ("breaks up a meld" in hinted(seat))
    seat.sort(Sorting.ARRANGED)
    assert seat.hand.order[-1].card == card.card
    assert points_shown(seat.hand.row.without(seat.hand.order[-1:])) == seat.points_left(card)


def test_a_hint_that_breaks_a_meld_names_the_better_one():
    seat = seat_of(position("4H 4S JK 9C KH KS", "3S 3D 5H 7C 9D JT", stock="QD"))
    group(seat, "[4H 4S JK] 9C KH KS")
    seat.draw(Pile.STOCK)
    hint(seat)
    seat.hints.shown = replace(seat.hint, move=Discard(0, Card("4H")))
    assert hinted(seat).endswith(
        "That breaks up a meld, but K♥, K♠ and joker make another. Arrange shows it."
    )
    assert not seat.shows_its_best


def test_going_out_discards_the_loose_card_and_not_one_from_a_book():
    seat = seat_of(position("4S KH KS KC KD 4H 4C", "3S 3D 5H 7C 9D JT QT", stock="4D"))
    seat.draw(Pile.STOCK)
    group(seat, "4S [KH KS KC KD] [4H 4C 4D]")
    seat.go_out()
    assert seat.match.table.top == "4S"


@pytest.mark.parametrize(
    ("sorting", "draws", "dealt", "drawn"),
    [
        (Sorting.NONE, True, "9H KD 4C 9D JK", "9H KD 4C 9D JK 6H"),
        (Sorting.BY_RANK, False, "4C 9H 9D KD JK", "4C 9H 9D KD JK 6H"),
        (Sorting.BY_RANK, True, "4C 9H 9D KD JK", "4C 6H 9H 9D KD JK"),
        (Sorting.BY_SUIT, True, "9H 4C 9D KD JK", "6H 9H 4C 9D KD JK"),
        (Sorting.ARRANGED, True, "[9H 9D JK] 4C KD", "[9H 9D JK] 4C 6H KD"),
    ],
)
def test_a_person_can_have_each_deal_and_each_draw_put_in_order(monkeypatch, sorting, draws, dealt, drawn):
    game = position("9H KD 4C 9D JK", "3S 3D 5H 7C JT", stock="6H")
    monkeypatch.setattr(Game, "deal_round", lambda *_, again: game)
    seat = seat_of(game, sorting=sorting, sorts_draws=draws)
    seat.match.deal_round()
    assert written(seat.hand.row) == dealt
    seat.draw(Pile.STOCK)
    assert written(seat.hand.row) == drawn


def test_the_discard_that_a_hint_named_stands_however_the_hand_is_then_ordered():
    """Any of the four Kings may go, and left to itself a hint would spare the one outside the book."""
    seat = seat_of(position("KS KD KH KC 4H 5H", "3S 3D 5S 7C 9D JT", up="6H"))
    hint(seat)
    named = seat.hint.plan.discard
    seat.draw(Pile.DISCARD)
    other = next(held for held in seat.hand.order if held.card.rank == 13 and held.card != named)
    seat.hand.step((other,), 9)
    assert hint(seat).card == named
