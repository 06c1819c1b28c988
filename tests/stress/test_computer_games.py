import random

import pytest

from fivecrowns.bots.levels import choose
from fivecrowns.core.rules import ROUNDS, SEATS, Rules, deck_for
from fivecrowns.game.players import Level
from fivecrowns.game.record import Game, replay
from fivecrowns.game.state import Phase

PARTS = 4
LONGEST_GAME = 50_000  # actions; an ordinary game of 14 seats has under 1,500
# The quick levels carry the volume: one game in 25 seats all four.
QUICK = [Level.BEGINNER, Level.CASUAL]


@pytest.mark.parametrize("part", range(PARTS))
def test_computer_games_keep_every_card_end_and_replay(long, part):
    for deal in range(1 + part, 1 + (10_000 if long else 12), PARTS):
        chance = random.Random(deal)
        rules = Rules(
            last_round=ROUNDS if chance.random() < 0.25 else chance.randint(1, ROUNDS),
            only_jokers=chance.random() < 0.25,
            cap=chance.choice([None, None, 1, 25]),
            tiebreak=chance.random() < 0.5,
        )
        levels = chance.choices(QUICK if deal % 25 else list(Level), k=chance.choice(SEATS))
        game, deck = Game.new(rules, len(levels), deal).deal_round(), sorted(deck_for(len(levels)))
        while game.table.phase is not Phase.OVER:
            assert len(game.record.actions) < LONGEST_GAME, deal
            state, seat = game.state, game.table.turn
            assert sorted(sum(state.hands, state.stock + state.table.discards)) == deck, deal
            game = (
                game.play(choose(levels[seat], state.view(seat))) if game.table.in_play else game.deal_round()
            )
        assert replay(game.record) == game, deal
