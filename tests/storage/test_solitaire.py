import json
import shutil
from contextlib import closing
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from fivecrowns.play.sitting import Sitting
from fivecrowns.play.solitaire_dealer import Dealer
from fivecrowns.solitaire.record import new_record
from fivecrowns.solitaire.state import Refusal
from fivecrowns.solitaire.winnable import played_by_adviser
from fivecrowns.storage.solitaire import Aid
from fivecrowns.storage.solitaire_statistics import Tally, tally
from fivecrowns.storage.store import Store
from tests.seating import EndlessThinker, InstantThinker
from tests.solitaire.layouts import LOST_DEAL, WON_DEAL
from tests.storage.saving import fill_the_disk, reopened

line = cache(played_by_adviser)


@pytest.fixture
def store(home):
    with closing(Store(home)) as store:
        yield store


def played(store, deal, moves=None):
    sitting = Sitting.begin(store.solitaire, new_record(deal))
    for move in line(deal).moves[:moves]:
        sitting.play(move)
    store.scribe.finish()
    return sitting


def resumed(store):
    return Sitting.resume(store.solitaire, next(iter(store.solitaire.unfinished())))


def test_a_game_resumes_with_its_moves_its_redo_and_the_help_it_had(store, home):
    sitting = played(store, WON_DEAL, 3)
    ahead = sitting.state
    sitting.undo()
    store.close()
    with closing(Store(home)) as later:
        again = resumed(later)
        assert (again.state, again.saved.aids) == (sitting.state, (Aid.UNDO,))
        again.redo()
        assert again.state == ahead


def test_a_different_move_ends_what_could_be_redone(store):
    sitting = played(store, WON_DEAL, 2)
    sitting.restart()
    sitting.play(replace(line(WON_DEAL).moves[0], discard=sitting.state.turned))
    with pytest.raises(Refusal, match="no move to redo"):
        sitting.redo()


def test_two_copies_that_go_on_with_one_game_each_keep_their_own(store, home):
    first = played(store, WON_DEAL, 2)
    with closing(Store(home)) as other:
        resumed(other).undo()
    first.play(line(WON_DEAL).moves[2])
    assert sorted(len(saved.record.moves) for saved in store.solitaire.unfinished().values()) == [1, 3]


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda game: game["record"]["cards"].pop(), "one whole set"),
        (lambda game: game["undone"].append({"pile": 3, "discard": "JK"}), "closed"),
        (lambda game: game.pop("record"), "damaged"),
        (lambda game: game.update(format=2), "newer version"),
    ],
)
def test_an_unreadable_game_is_kept_and_explained(store, home, spoil, why):
    played(store, WON_DEAL, 1)
    (path,) = (home / "solitaire" / "games").iterdir()
    game = json.loads(path.read_text())
    spoil(game)
    path.write_text(json.dumps(game))
    assert store.solitaire.unfinished() == {}
    played(store, LOST_DEAL, 1)
    assert why in store.scribe.unreadable[path]
    assert json.loads(path.read_text()) == game


def test_the_statistics_keep_wins_with_help_apart(store):
    played(store, WON_DEAL)
    lost = played(store, LOST_DEAL)
    for aid in (Sitting.undo, Sitting.restart, Sitting.hint):
        sitting = played(store, WON_DEAL, 1)
        aid(sitting)
        for move in line(WON_DEAL).moves[len(sitting.saved.record.moves) :]:
            sitting.play(move)
    played(store, LOST_DEAL, 1).give_up()
    played(store, LOST_DEAL, 0).give_up()
    assert tally(store.solitaire.finished()) == Tally(6, 1, 3, 1, lost.state.score / 2)
    assert store.solitaire.unfinished() == {}


def test_a_lost_game_that_is_taken_up_again_counts_once(store):
    sitting = played(store, LOST_DEAL)
    sitting.undo()
    assert (len(store.solitaire.finished()), len(store.solitaire.unfinished())) == (1, 1)
    sitting.redo()
    assert [game.aids for game in store.solitaire.finished()] == [(Aid.UNDO,)]


def copy_back(kept, home):
    """As a cloud folder does with files that it had seen earlier."""
    for path, content in kept.items():
        path.with_stem(f"{path.stem} (conflicted copy)").write_bytes(content)
    return Store(home)


def unfinished_files(store):
    store.settle()
    return {path: path.read_bytes() for path in (store.folder / "solitaire" / "games").iterdir()}


@pytest.mark.parametrize("then", [Sitting.undo, Sitting.restart, Sitting.hint, Sitting.give_up])
def test_a_stale_copy_is_not_offered_even_if_it_has_more_moves(store, home, then):
    played(store, WON_DEAL, 3)
    stale = unfinished_files(store)
    then(sitting := resumed(store))
    store.settle()
    offered = [(each.record, each.aids) for each in copy_back(stale, home).solitaire.unfinished().values()]
    assert offered == ([] if then is Sitting.give_up else [(sitting.saved.record, sitting.saved.aids)])


def test_a_copy_that_is_further_on_is_the_one_offered(store, home):
    sitting = played(store, WON_DEAL, 1)
    ((path, early),) = unfinished_files(store).items()
    sitting.play(line(WON_DEAL).moves[1])
    later = unfinished_files(store)
    path.write_bytes(early)
    (offered,) = copy_back(later, home).solitaire.unfinished().values()
    assert offered.record == sitting.saved.record


def test_a_lost_game_taken_up_again_before_histories_were_kept_is_still_offered(store, home):
    played(store, LOST_DEAL).undo()
    store.settle()
    for path in (home / "solitaire").rglob("*.json"):
        game = json.loads(path.read_text())
        del game["history"], game["order"]
        path.write_text(json.dumps(game))
    assert len(Store(home).solitaire.unfinished()) == 1


def test_a_game_that_ends_on_a_full_disk_is_filed_once(store, home, monkeypatch):
    sitting = played(store, WON_DEAL, 1)
    with monkeypatch.context() as disk:
        fill_the_disk(disk)
        for move in line(WON_DEAL).moves[1:]:
            sitting.play(move)
        assert store.settle()
    assert not store.solitaire.unfinished()
    later = reopened(store).solitaire
    assert (later.unfinished(), tally(later.finished()).won_alone) == ({}, 1)


def test_a_winnable_deal_found_earlier_needs_no_thinking(store, home):
    store.solitaire.dealing.change(winnable_only=True)
    with patch("fivecrowns.play.solitaire_dealer.new_deal_number", return_value=WON_DEAL):
        Dealer(store.solitaire, InstantThinker()).look_ahead()
    store.close()
    with closing(Store(home)) as later:
        dealer = Dealer(later.solitaire, EndlessThinker())
        saved = dealer.next_deal().saved
        assert (saved.record, saved.winnable) == (new_record(WON_DEAL), True)
        assert dealer.next_deal() is None


def test_a_stored_line_that_does_not_win_is_not_dealt_as_winnable(store):
    store.solitaire.dealing.change(winnable_only=True, spare=line(LOST_DEAL))
    assert Dealer(store.solitaire, EndlessThinker()).next_deal() is None


def test_solitaire_saved_in_format_1_still_opens(home):
    shutil.copytree(Path(__file__).with_name("format-1"), home)
    with closing(Store(home)) as store:
        sitting = resumed(store)
        sitting.redo()
        assert (sitting.saved.record.deal, len(sitting.state.discards)) == (3, 3)
        assert tally(store.solitaire.finished()).won_alone == 1
        assert Dealer(store.solitaire, EndlessThinker()).next_deal().saved.record.deal == 7
