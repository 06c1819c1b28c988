"""Finishes games quickly on the score pad, and reads the statistics of a store."""

from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Player, Setup
from fivecrowns.play.pad.pad import Pad
from fivecrowns.play.setup.lineup import remembered
from fivecrowns.storage.statistics.family import StatisticsTracker


def people(store, *names):
    return remembered(map(Player, names), store, ["queen", "king", "duke"])


def write(pad, *lines):
    """In each round the first seat with no points went out."""
    for line in lines:
        points = {seat: each for seat, each in enumerate(line) if each is not None}
        pad.write(pad.next_deal, points, line.index(0))
    return pad


def scored(store, *lines, names=("Ann", "Ben"), **rules):
    """By default the game has just these rounds."""
    setup = Setup(people(store, *names), Rules(**{"last_round": len(lines), **rules}))
    return write(Pad.begin(setup, store), *lines)


def tracked(store):
    tracker = StatisticsTracker(store)
    tracker.read_all()
    return tracker


def statistics(store):
    return tracked(store).statistics


def person_records(store):
    """Returns the records by name."""
    found = statistics(store).person_records
    return {person.name: found[key] for key, person in store.people.all().items()}
