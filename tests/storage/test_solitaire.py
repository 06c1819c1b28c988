import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from fivecrowns.play.solitaire.dealer import Dealer
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.solitaire.record import new_record
from fivecrowns.storage.files.json_folder import FORMAT
from fivecrowns.storage.files.problems import FileFault
from fivecrowns.storage.games.solitaire import Aid
from fivecrowns.storage.statistics.solitaire import Tally, tally
from fivecrowns.storage.store import Store
from tests.play.solitaire_games import line, played, resumed
from tests.seating import EndlessWorker
from tests.solitaire.layouts import LOST_DEAL, WON_DEAL
from tests.storage.saving import fill_the_disk, reopened
from tests.storage.scoring import people


def test_two_copies_that_go_on_with_one_game_each_keep_their_own(store, home):
    first = played(store, WON_DEAL, 2)
    with closing(Store(home)) as other:
        resumed(other).undo()
    first.play(line(WON_DEAL).moves[2])
    assert sorted(len(saved.record.moves) for saved in store.solitaire.unfinished().values()) == [1, 3]


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda game: game["record"]["cards"].pop(), FileFault.ILLEGAL_MOVES),
        (lambda game: game["undone"].append({"pile": 3, "discard": "JK"}), FileFault.ILLEGAL_MOVES),
        (lambda game: game.pop("record"), FileFault.DAMAGED),
        (lambda game: game.update(format=FORMAT + 1), FileFault.NEWER_FORMAT),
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
    assert store.unreadable()[path].fault is why
    assert json.loads(path.read_text()) == game


def test_the_statistics_count_wins_with_help_and_games_given_up(store):
    played(store, WON_DEAL)
    played(store, LOST_DEAL)
    for aid in (SolitaireGame.undo, SolitaireGame.restart, SolitaireGame.note_hint):
        game = played(store, WON_DEAL, 1)
        aid(game)
        for move in line(WON_DEAL).moves[len(game.saved.record.moves) :]:
            game.play(move)
    played(store, LOST_DEAL, 1).give_up()
    played(store, LOST_DEAL, 0).give_up()
    assert tally(store.solitaire.endings_of(None)) == Tally(played=6, won=4, longest_streak=3)
    assert store.solitaire.unfinished() == {}


def copy_back(kept, home):
    """Copies files back, as a cloud folder does with those that it had seen earlier."""
    for path, content in kept.items():
        path.with_stem(f"{path.stem} (conflicted copy)").write_bytes(content)
    return Store(home)


def unfinished_files(store):
    store.settle()
    return {path: path.read_bytes() for path in (store.folder / "solitaire" / "games").iterdir()}


@pytest.mark.parametrize(
    "then", [SolitaireGame.undo, SolitaireGame.restart, SolitaireGame.note_hint, SolitaireGame.give_up]
)
def test_a_stale_copy_is_not_offered_even_if_it_has_more_moves(store, home, then):
    played(store, WON_DEAL, 3)
    stale = unfinished_files(store)
    then(game := resumed(store))
    store.settle()
    offered = [(each.record, each.aids) for each in copy_back(stale, home).solitaire.unfinished().values()]
    assert offered == ([] if then is SolitaireGame.give_up else [(game.saved.record, game.saved.aids)])


def test_a_copy_that_is_further_on_is_the_one_offered(store, home):
    game = played(store, WON_DEAL, 1)
    ((path, early),) = unfinished_files(store).items()
    game.play(line(WON_DEAL).moves[1])
    later = unfinished_files(store)
    path.write_bytes(early)
    (offered,) = copy_back(later, home).solitaire.unfinished().values()
    assert offered.record == game.saved.record


def test_a_lost_game_taken_up_again_before_histories_were_kept_is_still_offered(store, home):
    played(store, LOST_DEAL).undo()
    store.settle()
    for path in (home / "solitaire").rglob("*.json"):
        game = json.loads(path.read_text())
        del game["history"], game["order"]
        path.write_text(json.dumps(game))
    assert len(Store(home).solitaire.unfinished()) == 1


def test_a_game_that_ends_on_a_full_disk_is_filed_once(store, home, monkeypatch):
    game = played(store, WON_DEAL, 1)
    with monkeypatch.context() as disk:
        fill_the_disk(disk)
        for move in line(WON_DEAL).moves[1:]:
            game.play(move)
        assert store.settle()
    assert not store.solitaire.unfinished()
    later = reopened(store).solitaire
    assert (later.unfinished(), tally(later.endings_of(None)).won) == ({}, 1)


def test_solitaire_saved_in_format_1_still_opens(home):
    shutil.copytree(Path(__file__).with_name("format-1"), home)
    with closing(Store(home)) as store:
        game = resumed(store)
        game.redo()
        assert (game.saved.record.deal, len(game.state.discards)) == (3, 3)
        assert tally(store.solitaire.endings_of(None)).won == 1
        assert Dealer(store.solitaire, EndlessWorker()).next_deal().saved.record.deal == 7


def test_playing_a_deal_again_counts_as_a_restart(store):
    played(store, WON_DEAL, 1).give_up()
    (ben,) = people(store, "Ben")
    assert SolitaireGame.begin(store.solitaire, new_record(WON_DEAL), ben.person).saved.aids == ()
    assert played(store, LOST_DEAL).saved.aids == ()
    assert played(reopened(store), WON_DEAL).saved.aids == (Aid.RESTART,)
