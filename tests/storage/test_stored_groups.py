"""A game keeps each seat's groups, and an older game opens with the melds that its order showed."""

import json
import shutil
from pathlib import Path

import pytest

from fivecrowns.core.grouping import grouping, grouping_before_discard
from fivecrowns.play.match.match import Match
from fivecrowns.storage.files.problems import FileFault
from fivecrowns.storage.games.screen_games import load_game
from fivecrowns.storage.store import Store
from tests.seating import InstantWorker
from tests.storage.saving import act, begin

HERE = Path(__file__).parent


def test_older_games_open_with_the_melds_that_they_showed(tmp_path):
    melds = 0
    for folder in "format-1", "format-1-played", "format-2", "format-2-played":
        store = Store(shutil.copytree(HERE / folder, tmp_path / folder))
        for key, saved in dict(store.games.unfinished()).items():
            match = Match.resume(key, InstantWorker(), store)
            for seat, order in zip(match.seats, saved.orders, strict=True):
                find = grouping_before_discard if seat.view.must_discard else grouping
                showed = [tuple(each) for each in find(order, match.table.wild).groups if seat.helped]
                assert (seat.hand.cards, list(seat.hand.row.places_of_groups())) == (order, showed)
                melds += len(showed)
    assert melds


@pytest.mark.parametrize("groups", [[[0]], [[0, 2]], [[1, 0]], [[0, 1], [1, 2]], [[2, 3]], [[-1, 0]], [[]]])
def test_impossible_groups_are_refused(home, groups):
    store = Store(home)
    act(begin(store))
    store.close()
    (path,) = (home / "games").glob("*.json")
    stored = json.loads(path.read_text("utf-8"))
    stored["groups"][0] = groups
    path.write_text(json.dumps(stored), "utf-8")
    assert load_game(path).fault is FileFault.INCONSISTENT
