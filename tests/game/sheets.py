"""Builds score sheets from a line of points for each round."""

import random

from msgspec.structs import replace

from fivecrowns.core.rules import Rules
from fivecrowns.game.pad import with_line
from fivecrowns.game.players import Player
from fivecrowns.game.reseating import Reseating
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.tally import RoundScore
from tests.game.notebook import Notebook
from tests.seating import seated

NAMES = "Ann", "Ben", "Cleo", "Dev"


def sheet_of(*lines, tiebreaks=()):
    """In each round the first seat with no points went out."""
    scores = [RoundScore(round_, 0, line.index(0), line) for round_, line in enumerate(lines, 1)]
    scores += [RoundScore(4, 0, line.index(0), line, tiebreak=True) for line in tiebreaks]
    seats, rules = len(lines[0]), Rules(last_round=len(lines), tiebreak=bool(tiebreaks))
    return Sheet(
        players=seated(seats, NAMES[:seats]), rules=rules, seats=seats, scores=tuple(scores), next_dealer=0
    )


def random_sheet(seed):
    """Returns a finished sheet on which people come and go, and its notebook. A low cap makes ties common."""
    chance = random.Random(seed)
    seats, cap = chance.choice([2, 2, 3, 4, 7, 14]), chance.choice([1, 3, 40, 40])
    rounds, starts = chance.choice([1, 2, 3, 5, 11]), tuple(chance.choices([0, 0, 0, 2, 50], k=2))
    rules = Rules(11, first_round=12 - rounds, tiebreak=bool(seed % 2), head_starts=starts)
    sheet = Sheet(players=(), rules=rules, seats=seats, next_dealer=0)
    notebook = Notebook(rounds, dict(enumerate(starts)))
    while not sheet.over:
        change = int(chance.random() < 0.15), (chance.choice(sheet.seated),) * (chance.random() < 0.15)
        if sheet.scores and sheet.allows(reseating := Reseating(joining=change[0], leaving=change[1])):
            sheet = sheet.changed(reseating)
            sheet = replace(sheet, next_dealer=sheet.next_players[0])
        if sheet.scores and chance.random() < 0.08:
            sheet = replace(sheet, rules=rules.finished_after(len(sheet.counted)), ended_early=True)
        else:
            out = chance.choice(sheet.next_players)
            notebook.write(
                points := {seat: chance.randint(0, cap) * (seat != out) for seat in sheet.next_players}
            )
            sheet = with_line(sheet, len(sheet.scores), points, out)
    took_over = (
        chance.randrange(len(sheet.scores)) if chance.random() < 0.15 else None for _ in range(sheet.seats)
    )
    players = tuple(Player(f"Seat {seat}", took_over=line) for seat, line in enumerate(took_over))
    return replace(sheet, players=players), notebook
