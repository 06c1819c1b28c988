"""Stores and grades games of named people."""

import json
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from msgspec.structs import replace

from fivecrowns.bots.levels import choose
from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Level, Player
from fivecrowns.game.state import Phase
from fivecrowns.play.challenges.daily import daily_game
from fivecrowns.play.challenges.ladder import ladder_match
from fivecrowns.play.match.match import Match
from fivecrowns.play.setup.lineup import remembered
from fivecrowns.solitaire.state import Move
from tests.seating import InstantWorker


def person(store, name):
    return remembered([Player(name)], store, [""])[0]


@contextmanager
def on_day(day):
    """Games that are played meanwhile are stored as played on this day, and streaks end on it."""
    with ExitStack() as stack:
        for module in "match.match", "pad.pad", "solitaire.game", "challenges.progress":
            stack.enter_context(patch(f"fivecrowns.play.{module}.date", SimpleNamespace(today=lambda: day)))
        yield


def as_in_version_1_1(store):
    """Rewrites the finished games without what 1.1.0 did not store."""
    store.settle()
    for path in store.folder.rglob("finished/*.json"):
        game = json.loads(path.read_bytes())
        del game["day"]
        path.write_text(json.dumps(game | {"format": 2}))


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
    return play_as(level, Match.begin(daily_game(person(store, name), day), InstantWorker(), store))


def short_daily(store, name, day):
    """Plays a daily game of one small round, which is quick to grade."""
    setup = replace(daily_game(person(store, name), day), rules=Rules(last_round=1))
    return play_as(Level.CASUAL, Match.begin(setup, InstantWorker(), store))


def short_match(store, name, rung, deal=1, rounds=1):
    """Plays a short match on the ladder."""
    setup = replace(ladder_match(person(store, name), rung), rules=Rules(last_round=rounds), deal=deal)
    return Match.begin(setup, InstantWorker(), store)


def ladder_round(store, name, rung, deal=1, level=Level.EXPERT):
    return play_as(level, short_match(store, name, rung, deal))


def caught_up(progress):
    while progress.catch_up() or progress.ungraded:
        pass
    return progress


def play_solitaire_out(game):
    while game.state.turned:
        game.play(Move(game.state.open_piles[-1], game.state.turned))
