from datetime import UTC, datetime

import msgspec

from fivecrowns.game.players import Player
from fivecrowns.storage.games import Summary
from fivecrowns.storage.statistics import careers

PLAYERS = [Player("Ann", person="ann"), Player("Ben", person="ben")]


def game(*rounds, **rules):
    scores = [
        {"round": 1, "dealer": 0, "out": points.index(0), "points": points[:2], "tiebreak": "tie" in points}
        for points in rounds
    ]
    fields = {
        "players": PLAYERS,
        "scores": scores,
        "saved": datetime.now(UTC),
        "record": {"rules": rules, "deal": 1, "first_dealer": 0},
    }
    return msgspec.convert(msgspec.to_builtins(fields), Summary)


def test_only_standard_games_are_averaged():
    ann = careers([game((0, 9), (30, 0)), game((0, 50), (10, 0)), game((0, 5), last_round=1)])["ann"]
    assert (ann.games, ann.wins, ann.outs, ann.average, ann.best) == (3, 2, 3, 20, 10)


def test_a_shared_win_counts_for_both_and_a_tiebreak_for_one():
    tied = [(0, 9), (9, 0)]
    found = careers([game(*tied), game(*tied, (7, 0, "tie"), tiebreak=True)])
    rivalry = found["ann"].rivalries["ben"]
    assert (found["ann"].wins, found["ben"].wins) == (1, 2)
    assert (rivalry.ahead, rivalry.behind, rivalry.level) == (0, 1, 1)
