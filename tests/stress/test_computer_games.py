import random
from functools import cache, partial

import pytest

from fivecrowns.bots import levels, rungs
from fivecrowns.core.rules import ROUNDS, SEATS, Rules, deck_for
from fivecrowns.game.highlights import highlights
from fivecrowns.game.players import Level
from fivecrowns.game.record import Game, replay
from fivecrowns.game.reseating import Reseating
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.state import Phase
from tests.seating import seated

PARTS = 20
LONGEST_GAME = 50_000  # An ordinary game of 14 seats has under 1,500 actions.
PLAYERS = [
    *((level, partial(levels.choose, level)) for level in Level),
    *((rung.thinks_as, partial(rungs.choose, number)) for number, rung in rungs.RUNGS.items()),
]
# The others take twenty times as long over a move, so one of them sits at one table in 21.
QUICK = [player for level, player in PLAYERS if level in (Level.BEGINNER, Level.CASUAL)]
SLOW = [player for _, player in PLAYERS if player not in QUICK]


@cache
def deck(seats):
    return sorted(deck_for(seats))


def house_rules(chance, seats):
    last = ROUNDS if chance.random() < 0.2 else chance.randint(1, ROUNDS)
    first = chance.choice([1, chance.randint(1, last)])
    return Rules(
        last_round=last,
        only_jokers=chance.random() < 0.25,
        cap=chance.choice([None, None, 1, 25]),
        tiebreak=chance.random() < 0.5,
        first_round=first,
        odd_rounds=first < last and chance.random() < 0.25,
        shuffled_rounds=chance.random() < 0.25,
        head_starts=tuple(chance.choices([0, 0, 1, 200], k=seats)),
    )


def table_for(deal, chance):
    """Returns a new game, and a player for every seat that it may come to have."""
    players = chance.choices(QUICK, k=SEATS[-1])
    if deal % 101 == 1:
        players[1] = partial(rungs.choose, deal // 101 % len(rungs.RUNGS) + 1)
        return Game.new(rungs.RULES, 2, deal), players
    seats = min(chance.choices(SEATS, k=2))  # As at home, small tables are more common.
    if deal % 21 == 2:
        players[chance.randrange(seats)] = SLOW[deal // 21 % len(SLOW)]
    return Game.new(house_rules(chance, seats), seats, deal), players


def played_out(deal):
    chance = random.Random(deal)
    game, players = table_for(deal, chance)
    game = game.deal_round()
    while game.table.phase is not Phase.OVER:
        assert len(game.record.actions) < LONGEST_GAME, deal
        table = game.table
        if table.scores and chance.random() < 0.001:
            game = game.ended_early()
        elif table.in_play:
            game = game.play(players[table.turn](game.state.view(table.turn)))
            if not game.table.in_play:  # A card that was lost or doubled would still be so.
                cards = sum(game.state.hands, game.state.stock + game.table.discards)
                assert sorted(cards) == deck(len(table.seated)), deal
        else:
            absent = [seat for seat in table.clockwise if seat not in table.seated]
            joining = chance.choice([0, 0, 0, 1, 2])
            change = Reseating(
                joining=joining,
                sitting_out=tuple(chance.sample(table.seated, chance.randrange(2))),
                returning=tuple(chance.sample(absent, chance.randint(0, len(absent)))),
                seating=tuple(chance.sample(range(table.seats + joining), table.seats + joining)),
            )
            game = game.deal_round(change) if table.allows(change) else game.deal_round()
    return game


@pytest.mark.parametrize("part", range(PARTS))
def test_computer_games_keep_every_card_end_and_replay(long, count, part):
    for deal in range(1 + part, 1 + (100_000 if long else PARTS), PARTS):
        game = played_out(deal)
        assert replay(game.record) == game and game.table.is_consistent, deal
        sheet = Sheet.of(game.table, seated(game.table.seats), game.record, aided=False, replaced={})
        # Whoever left after the last complete round of a game that is finished early still has a place.
        assert all(sheet.counted[-1].points[seat] is not None for seat in sheet.leaders), deal
        assert {each.seat for each in highlights(sheet)} >= set(sheet.people), deal
        count["computer games"] += 1
        count["computer games in which the table changed"] += bool(game.table.changes)
