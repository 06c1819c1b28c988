import random

import pytest

from fivecrowns.bots.levels import choose
from fivecrowns.core.rules import ROUNDS, SEATS, Rules, deck_for
from fivecrowns.game.players import Level
from fivecrowns.game.record import Game, replay
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.state import Phase
from fivecrowns.game.story import highlights
from tests.seating import seated

PARTS = 4
LONGEST_GAME = 50_000  # actions; an ordinary game of 14 seats has under 1,500
# The quick levels carry the volume: one game in 25 seats all four.
QUICK = [Level.BEGINNER, Level.CASUAL]


@pytest.mark.parametrize("part", range(PARTS))
def test_computer_games_keep_every_card_end_and_replay(long, part):
    for deal in range(1 + part, 1 + (10_000 if long else 12), PARTS):
        chance = random.Random(deal)
        last, seats = ROUNDS if chance.random() < 0.25 else chance.randint(1, ROUNDS), chance.choice(SEATS)
        first = chance.choice([1, chance.randint(1, last)])
        rules = Rules(
            last_round=last,
            only_jokers=chance.random() < 0.25,
            cap=chance.choice([None, None, 1, 25]),
            tiebreak=chance.random() < 0.5,
            first_round=first,
            odd_rounds=first < last and chance.random() < 0.25,
            shuffled_rounds=chance.random() < 0.25,
            head_starts=tuple(chance.choices([0, 0, 1, 200], k=seats)),
        )
        levels = chance.choices(QUICK if deal % 25 else list(Level), k=SEATS[-1])
        game = Game.new(rules, seats, deal).deal_round()
        while game.table.phase is not Phase.OVER:
            assert len(game.record.actions) < LONGEST_GAME, deal
            state, table = game.state, game.table
            deck = sorted(deck_for(len(table.seated)))
            assert sorted(sum(state.hands, state.stock + table.discards)) == deck, deal
            if table.scores and chance.random() < 0.001:
                game = game.ended_early()
            elif table.in_play:
                game = game.play(choose(levels[table.turn], state.view(table.turn)))
            else:
                change = (
                    chance.choice([0, 0, 1, 2]),
                    tuple(chance.sample(table.seated, chance.choice([0, 0, 1]))),
                )
                game = game.deal_round(*change) if table.allows(*change) else game.deal_round()
        assert replay(game.record) == game and game.table.adds_up, deal
        sheet = Sheet.of(game.table, seated(game.table.seats), game.record.first_dealer, deal, aided=False)
        assert set(sheet.leaders) <= set(sheet.seated) and highlights(sheet), deal
