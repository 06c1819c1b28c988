"""Deleting finished games from the record, and games that were played on."""

import pytest

from fivecrowns.storage.store import Store
from fivecrowns.storage.transfer.incoming_games import Gain
from tests.storage.saving import begin, finish, reopened
from tests.storage.scoring import scored, statistics, tracked, write
from tests.storage.transfers import export, import_file, send


@pytest.fixture(params=["screen", "pad"])
def short_game(request, store):
    """A finished game of one round, and the store of its kind."""
    if request.param == "pad":
        return scored(store, (0, 9)), store.pads
    return finish(begin(store, last_round=1)), store.games


def delete_the_game(store):
    tracker = tracked(store)
    tracker.delete(*tracker.statistics.games)


def rounds(store):
    return [game.rounds for game in statistics(store).games]


@pytest.mark.usefixtures("short_game")
def test_a_deletion_and_its_undoing_outlast_a_restart_and_reach_another_computer(store, tmp_path):
    import_file(backup := export(store, "backup"), other := Store(tmp_path / "other"))
    delete_the_game(store)
    assert (send(store, other).games, rounds(other)) == ({Gain.DELETED: 1}, [])
    import_file(backup, store := reopened(store))
    assert rounds(store) == []
    tracker = tracked(store)
    tracker.bring_back(*tracker.deleted)
    assert not send(other, store).games
    assert (send(store, other).games, rounds(other), rounds(store)) == ({Gain.RESTORED: 1}, [1], [1])


def test_deleting_a_game_that_is_being_played_on_puts_its_ending_back(store, short_game, tmp_path):
    game, kind = short_game
    backup = export(store, "backup")
    game.play_on()
    import_file(backup, store)
    send(store, other := Store(tmp_path / "other"))
    assert (rounds(store), rounds(other)) == ([], [])
    kind.delete(*kind.unfinished())
    send(store, new := Store(tmp_path / "new"))
    assert (kind.unfinished(), rounds(reopened(store)), rounds(new)) == ({}, [1], [1])


def test_a_short_ending_deleted_elsewhere_does_not_hide_the_longer_game(store, tmp_path):
    pad = scored(store, (0, 9))
    send(store, other := Store(tmp_path / "other"))
    backup = export(store, "backup")
    delete_the_game(other)
    pad.play_on()
    write(pad, (0, 9)).finish_now()
    send(other, store)
    assert rounds(store) == [2]
    delete_the_game(store)
    import_file(backup, store)
    assert rounds(store) == []
