"""The daily game: three rounds against one computer, with cards that follow from the date."""

from datetime import date

from fivecrowns.bots.arena import played_out
from fivecrowns.bots.characters import character
from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Level, Player, Setup
from fivecrowns.solitaire.record import deal_of_the_day
from fivecrowns.storage.store import Store

FIRST_DAY = date(2026, 1, 1)
_RULES = Rules(first_round=3, last_round=7, odd_rounds=True, shuffled_rounds=True)  # so, rounds 1 to 3
_OPPONENT = Level.CASUAL  # it counts in whole numbers, so it plays alike on every computer


def daily_game(player: Player, day: date) -> Setup:
    return Setup((player, character(_OPPONENT, [player.name])), _RULES, deal_of_the_day(day), day)


def experts_score(day: date) -> int:
    """In the person's seat, against the same opponent."""
    return played_out([Level.EXPERT, _OPPONENT], deal_of_the_day(day), _RULES).totals[0]


def unfinished_daily(store: Store, person: str | None, day: date) -> str | None:
    """Its key."""
    games = store.games.unfinished().items()
    return next((key for key, game in games if game.daily == day and game.players[0].person == person), None)
