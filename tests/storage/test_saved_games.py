import errno
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from fivecrowns.game.actions import Draw, Pile
from fivecrowns.storage.people import Person
from fivecrowns.storage.shelf import LARGEST_FILE, Shelf
from fivecrowns.storage.store import Store
from tests.storage.saving import act, begin, finish, resume


def reopened(store):
    store.close()
    return Store(store.folder)


def test_a_game_resumes_in_mid_turn_with_the_hand_in_its_order_from_any_folder(tmp_path):
    store = Store(tmp_path / "José 李")
    match = act(begin(store, deal=5))
    match.play(Draw(0, Pile.DISCARD), place=1)
    match.reorder(match.view.hand[::-1])
    again = resume(reopened(store))
    assert (again.view, again.log, again.players) == (match.view, match.log, match.players)
    assert again.table.taken


def test_several_games_are_kept_listed_latest_first_and_deleted(home):
    store = Store(home)
    keys = [act(begin(store, deal=deal)).key for deal in (1, 2, 3)]
    store.games.delete(keys[1])
    assert [game.record.deal for game in reopened(store).games.unfinished().values()] == [3, 1]


def test_a_finished_game_moves_to_the_history(home):
    store = Store(home)
    match = finish(begin(store, last_round=2))
    store = reopened(store)
    assert not store.games.unfinished()
    assert store.games.finished()[match.key].sheet == match.sheet


PLAYER = """
import pathlib, sys
from fivecrowns.storage.store import Store
from tests.storage.saving import act, begin
match = begin(Store(pathlib.Path(sys.argv[1])), seats=14)
while True:
    print(len(act(match)._game.record.actions), flush=True)
"""


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_at_a_random_moment_loses_at_most_the_action_in_flight(home, seed):
    chance = random.Random(seed)
    game = subprocess.Popen(
        [sys.executable, "-c", PLAYER, home], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    )
    made = [game.stdout.readline() for _ in range(chance.randrange(2, 80))]
    time.sleep(chance.random() / 200)
    game.kill()
    made += game.communicate()[0].split()
    store = Store(home)
    assert len(resume(store)._game.record.actions) >= int(made[-1]) - 1
    assert not store.scribe.unreadable


def edited(change):
    def damage(content):
        saved = json.loads(content)
        change(saved)
        return json.dumps(saved).encode()

    return damage


DAMAGE = {
    "cut": (lambda content: content[:900], "damaged"),
    "empty": (lambda content: b"", "empty"),
    "binary": (lambda content: b"\xff\xfe\x00" * 9, "damaged"),
    "oversized": (lambda content: content + b" " * LARGEST_FILE, "limit of 4 MB"),
    "newer": (edited(lambda saved: saved.update(format=2, record=None)), "newer version"),
    "another card": (edited(lambda saved: saved["orders"][0].append("JK")), "do not follow"),
    "a move out of turn": (edited(lambda saved: saved["record"]["actions"].pop(1)), "break the rules"),
    "a seat too few": (edited(lambda saved: saved["players"].pop()), "damaged"),
    "a NUL in a name": (edited(lambda saved: saved["players"][0].update(name="A\0")), "control characters"),
}


@pytest.mark.parametrize(("damage", "explanation"), DAMAGE.values(), ids=DAMAGE)
def test_an_unreadable_game_is_kept_explained_and_stops_nothing_else(home, damage, explanation):
    store = Store(home)
    bad, good = (act(begin(store), 4).key for _ in range(2))
    store = reopened(store)
    path = home / "games" / f"{bad}.json"
    path.write_bytes(content := damage(path.read_bytes()))
    assert resume(store, bad) is None
    assert explanation in store.scribe.unreadable[path]
    assert list(store.games.unfinished()) == [good]
    finish(resume(store))
    store.close()
    assert path.read_bytes() == content


def test_a_game_saved_again_by_a_text_editor_still_opens(home):
    store = Store(home)
    match = act(begin(store), 4)
    store = reopened(store)
    path = home / "games" / f"{match.key}.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), "utf-8-sig", newline="\r\n")
    assert resume(store).view == match.view


def test_unreadable_settings_are_kept_and_new_ones_are_remembered_beside_them(home):
    (home / "settings").mkdir(parents=True)
    (bad := home / "settings" / "0.json").write_text("{")
    store = Store(home)
    store.settings.change(volume=20)
    assert reopened(store).settings.value.volume == 20
    assert bad.read_text() == "{"


def test_a_full_disk_keeps_the_last_good_save_and_saving_resumes_when_there_is_room(home, monkeypatch):
    store = Store(home)
    match = act(begin(store), 3)
    store.close()
    before = (path := home / "games" / f"{match.key}.json").read_bytes()
    with monkeypatch.context() as patch:
        refuse_writes(patch)
        act(match, 3)
        store.close()
    assert store.scribe.failure == "No space left on device"
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])
    assert act(match).view == resume(reopened(store)).view


def test_two_copies_that_continue_one_game_each_keep_their_own(home):
    one, two = Store(home), Store(home)
    first = act(begin(one), 4)
    one.close()
    second = resume(two)
    for _ in range(5):
        act(first, 2)
        act(second)
    one.close()
    store = reopened(two)
    assert [resume(store, match.key).table for match in (first, second)] == [first.table, second.table]
    assert not (one.scribe.failure or two.scribe.failure or store.scribe.unreadable)


def refuse_writes(patch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "fsync", full)


def test_a_game_that_ends_on_a_full_disk_is_not_filed_half_played(home, monkeypatch):
    store = Store(home)
    match = act(begin(store), 3)
    store.close()
    last_saved = match.table
    with monkeypatch.context() as patch:
        refuse_writes(patch)
        finish(match)
        assert store.games.finished()[match.key].sheet == match.sheet
        store = reopened(store)
    assert not store.games.finished()
    assert resume(store).table == last_saved


def test_what_a_full_disk_refused_is_written_on_closing_if_there_is_room_by_then(home, monkeypatch):
    store = Store(home)
    match = act(begin(store, last_round=1), 3)
    store.close()
    with monkeypatch.context() as patch:
        refuse_writes(patch)
        store.people.write("ben", Person("Ben", "king"))
        finish(match)
        store.scribe.finish()
    store = reopened(store)
    assert store.people.read("ben").name == "Ben"
    assert store.games.finished()[match.key].sheet == match.sheet
    assert not store.games.unfinished()


def test_a_write_does_not_overtake_a_move_of_the_same_file(home):
    scribe = Store(home).scribe
    here, there = (Shelf(home / name, Person, scribe) for name in ("here", "there"))
    for name in ("Ann", "Ben", "Cleo"):
        here.write("key", Person(name, "king"))
        scribe.do(lambda: time.sleep(0.05))
        here.move("key", there)
    scribe.finish()
    assert (here.all(), there.read("key").name) == ({}, "Cleo")


def test_a_file_that_another_program_holds_for_a_moment_is_still_saved(home, monkeypatch):
    """As virus scanners and indexers do on Windows."""
    refusals, rename = [PermissionError(errno.EACCES, "Access is denied")] * 2, Path.replace

    def held(source, target):
        if refusals:
            raise refusals.pop()
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", held)
    store = Store(home)
    store.settings.change(volume=20)
    store.scribe.finish()
    assert not store.scribe.failure
    assert Store(home).settings.value.volume == 20


@pytest.mark.parametrize(("renamed", "shown"), [("Annie", "Annie"), ("barnaby", "Ann")])
def test_a_resumed_game_takes_a_new_name_unless_another_seat_has_it(home, renamed, shown):
    store = Store(home)
    match = act(begin(store))
    store.people.write(match.players[0].person, Person(renamed, "king"))
    assert resume(store).names == [shown, "Barnaby"]
