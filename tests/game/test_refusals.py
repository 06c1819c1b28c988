import pytest

from fivecrowns.core.cards import JOKER, ONE_SET, Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Deal, Discard, Draw, Pile, PutBack, Reshuffle
from fivecrowns.game.engine import IllegalAction, Refusal, new_state
from tests.game.positions import before_round, position, turns

UNDEALT = before_round(1, seats=2)
DEALT = position("4C 8D QH", "5S 9T KC", stock="6H")
DRAWN = DEALT.play(Draw(0, Pile.STOCK))
NO_STOCK = turns(DEALT, 109)
OVER = turns(position("7C 7D 7H", "5S 9T KC", rules=Rules(last_round=1)), 2)
TIED = position("7C 7D 7H", "4C 8D QH", "8C 8S 8H", rules=Rules(last_round=1, tiebreak=True))
TIEBREAK = turns(TIED, 3).deal_round()
BETWEEN = before_round(2, seats=2)

# None ends the game early.
ILLEGAL = {
    Refusal.GAME_OVER: [(OVER, Deal(ONE_SET)), (OVER, Draw(0, Pile.STOCK)), (OVER, None)],
    Refusal.NOT_DEALT: [(UNDEALT, Draw(0, Pile.STOCK)), (UNDEALT, Reshuffle(()))],
    Refusal.ROUND_IN_PLAY: [(DEALT, Deal(ONE_SET))],
    Refusal.NOT_YOUR_TURN: [(DEALT, Draw(1, Pile.STOCK)), (DRAWN, Discard(-2, Card("4C")))],
    Refusal.SITTING_OUT: [(TIEBREAK, Draw(1, Pile.STOCK))],
    Refusal.DRAW_FIRST: [(DEALT, Discard(0, Card("4C")))],
    Refusal.ALREADY_DREW: [(DRAWN, Draw(0, Pile.STOCK)), (DRAWN, Draw(0, Pile.DISCARD))],
    Refusal.NOT_IN_HAND: [(DRAWN, Discard(0, Card("5S")))],
    Refusal.NOTHING_TAKEN: [(DEALT, PutBack(0)), (DRAWN, PutBack(0))],
    Refusal.STOCK_EMPTY: [(NO_STOCK, Draw(1, Pile.STOCK))],
    Refusal.NO_RESHUFFLE_DUE: [(DEALT, Reshuffle(()))],
    Refusal.NO_SUCH_TABLE: [
        (BETWEEN, Deal(ONE_SET, returning=(0,))),
        (BETWEEN, Deal(ONE_SET, seating=(0, 0))),
        (BETWEEN, Deal(ONE_SET, leaving=(0,))),
        (BETWEEN, Deal(ONE_SET, joining=2, leaving=(0, 0))),
        (BETWEEN, Deal(ONE_SET, joining=1, leaving=(2,))),
        (BETWEEN, Deal(ONE_SET * 2, joining=13)),
        (BETWEEN, Deal(ONE_SET, joining=-1)),
        (turns(TIED, 3), Deal(ONE_SET, joining=1)),
    ],
    Refusal.NO_ROUND_COMPLETED: [(DEALT, None)],
    Refusal.WRONG_CARDS: [
        (UNDEALT, Deal((JOKER, *ONE_SET[1:]))),
        (UNDEALT, Deal(ONE_SET * 2)),
        (NO_STOCK, Reshuffle(NO_STOCK.table.discards)),
    ],
}


@pytest.mark.parametrize("refusal", Refusal)
def test_an_illegal_action_is_refused_with_its_reason(refusal):
    for game, action in ILLEGAL[refusal]:
        with pytest.raises(IllegalAction) as raised:
            game.after(action) if action else game.ended_early()
        assert raised.value.refusal is refusal


@pytest.mark.parametrize(("seats", "dealer"), [(1, 0), (15, 0), (2, 2)])
def test_a_game_needs_two_to_fourteen_seats_and_a_dealer_among_them(seats, dealer):
    with pytest.raises(ValueError, match="seat"):
        new_state(Rules(), seats, dealer)
