"""Stored games of named people, and their grading."""

from fivecrowns.bots.levels import choose
from fivecrowns.game.players import Level, Player
from fivecrowns.game.state import Phase
from fivecrowns.play.daily import daily_game
from fivecrowns.play.lineup import remembered
from fivecrowns.play.match import Match
from tests.seating import InstantThinker


def person(store, name):
    return remembered([Player(name)], store, [""])[0]


def play_as(level, match, until=lambda table: table.phase is Phase.OVER):
    """Every person plays like this level."""
    while not until(match.table):
        if not match.table.in_play:
            match.deal_round()
        else:
            match.play(match.computer_move() or choose(level, match.seats[match.table.turn].view))
    match.settle()
    return match


def played_daily(store, name, day, level=Level.CASUAL):
    return play_as(level, Match.begin(daily_game(person(store, name), day), InstantThinker(), store))


def caught_up(progress):
    while progress.catch_up() or progress.ungraded:
        pass
    return progress
