import json
import random
import subprocess
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

import pytest

from fivecrowns.game.actions import Pile
from fivecrowns.play.match.landing import Landing
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.solitaire.record import new_record
from fivecrowns.storage.files.json_folder import FORMAT, LARGEST_FILE
from fivecrowns.storage.files.problems import FileFault
from fivecrowns.storage.store import Store
from tests.storage.saving import act, begin, finish, reopened, resume, set_clock


def test_a_game_resumes_in_mid_turn_with_the_hand_in_its_order_from_any_folder(tmp_path):
    store = Store(tmp_path / "José 李")
    match = act(begin(store, deal=5))
    seat = match.seats[0]
    seat.draw(Pile.DISCARD, Landing(1))
    seat.hand.hold(seat.hand.row.with_blocks(seat.hand.row.blocks[::-1]))
    again = resume(reopened(store))
    assert (again.seats[0].view, again.log, again.players) == (match.seats[0].view, match.log, match.players)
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
@pytest.mark.slow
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
    assert not store.unreadable()


def edited(change):
    def damage(content):
        saved = json.loads(content)
        change(saved)
        return json.dumps(saved).encode()

    return damage


DAMAGE = {
    "cut": (lambda content: content[:900], FileFault.DAMAGED),
    "empty": (lambda content: b"", FileFault.EMPTY),
    "binary": (lambda content: b"\xff\xfe\x00" * 9, FileFault.DAMAGED),
    "oversized": (lambda content: content + b" " * LARGEST_FILE, FileFault.TOO_LARGE),
    "newer": (edited(lambda saved: saved.update(format=FORMAT + 1, record=None)), FileFault.NEWER_FORMAT),
    "another card": (edited(lambda saved: saved["orders"][0].append("JK")), FileFault.INCONSISTENT),
    "a move out of turn": (edited(lambda saved: saved["record"]["actions"].pop(1)), FileFault.ILLEGAL_MOVES),
    "a seat too few": (edited(lambda saved: saved["players"].pop()), FileFault.DAMAGED),
    "a NUL in a name": (edited(lambda saved: saved["players"][0].update(name="A\0")), FileFault.DAMAGED),
}


@pytest.mark.parametrize(("damage", "fault"), DAMAGE.values(), ids=DAMAGE)
def test_an_unreadable_game_is_kept_explained_and_stops_nothing_else(home, damage, fault):
    store = Store(home)
    bad, good = (act(begin(store), 4).key for _ in range(2))
    store = reopened(store)
    path = home / "games" / f"{bad}.json"
    path.write_bytes(content := damage(path.read_bytes()))
    assert resume(store, bad) is None
    assert (store.is_unreadable(bad), store.is_unreadable(good)) == (True, False)
    assert store.unreadable()[path].fault is fault
    assert list(store.games.unfinished()) == [good]
    finish(resume(store))
    store.close()
    assert path.read_bytes() == content


def test_a_computers_move_that_is_not_in_the_record_is_ignored(store):
    match = finish(begin(store, last_round=1))
    store.settle()
    path = store.folder / "finished" / f"{match.key}.json"
    path.write_bytes(edited(lambda saved: saved["record"].update(minded=[999, -999]))(path.read_bytes()))
    assert reopened(store).games.finished_whole(match.key).sheet == match.sheet


def test_a_game_saved_again_by_a_text_editor_still_opens(home):
    store = Store(home)
    match = act(begin(store), 4)
    store = reopened(store)
    path = home / "games" / f"{match.key}.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), "utf-8-sig", newline="\r\n")
    assert resume(store).seats[0].view == match.seats[0].view


def test_unreadable_settings_are_kept_and_new_ones_are_remembered_beside_them(home):
    (home / "settings").mkdir(parents=True)
    (bad := home / "settings" / "0.json").write_text("{")
    store = Store(home)
    store.settings.change(volume=20)
    assert reopened(store).settings.value.volume == 20
    assert bad.read_text() == "{"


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
    assert not (one.writer.failure or two.writer.failure or store.unreadable())


@pytest.mark.parametrize(
    "change",
    [
        lambda saved: saved.update(scores=[], orders=[[], []], record=saved["record"] | {"actions": []}),
        lambda saved: saved.update(scores=[]),
        lambda saved: saved["record"]["rules"].update(last_round=2),
    ],
    ids=["never dealt", "no scores", "a round to go"],
)
def test_a_finished_file_that_is_not_over_is_explained_and_not_counted(home, change):
    store = Store(home)
    key = finish(begin(store, last_round=1)).key
    store.close()
    path = home / "finished" / f"{key}.json"
    path.write_bytes(edited(change)(path.read_bytes()))
    assert not Store(home).games.record_of(key)
    assert not store.games.finished()
    assert store.unreadable()[path].fault is FileFault.NOT_OVER


def test_a_file_that_is_mended_or_taken_away_is_no_longer_complained_of(home):
    store = Store(home)
    key = act(begin(store)).key
    store.close()
    path, other = home / "games" / f"{key}.json", home / "games" / "other.json"
    whole = path.read_bytes()
    path.write_bytes(whole[:99])
    other.touch()
    store = Store(home)
    assert len(store.unreadable()) == 2
    path.write_bytes(whole)
    assert list(store.games.unfinished()) == [key]
    other.unlink()
    assert not store.unreadable()


@pytest.mark.parametrize("years", [(2090, 2026, 1970), (1970, 1970, 1970), (9999, 1, 3000)])
def test_the_game_played_last_is_the_latest_whatever_the_clock_said(home, monkeypatch, years):
    for deal, year in enumerate(years, 1):
        set_clock(monkeypatch, datetime(year, 1, 1, tzinfo=UTC))
        store = Store(home)
        SolitaireGame.begin(store.solitaire, new_record(deal))
        act(begin(store, deal=deal))
        store.close()
    store = Store(home)
    tables, (alone,) = list(store.games.unfinished().values()), store.solitaire.unfinished().values()
    assert [(game.record.deal, game.saved.year) for game in tables] == list(enumerate(years, 1))[::-1]
    assert tables[0].recency > alone.recency > tables[1].recency


def test_a_blank_name_that_is_already_stored_still_opens(home):
    store = Store(home)
    act(begin(store, people=["\u3164"]))
    store = reopened(store)
    assert [person.name for person in store.people.all().values()] == resume(store).names[:1] == ["\u3164"]


@pytest.mark.parametrize(("renamed", "shown"), [("Annie", "Annie"), ("barnaby", "Ann")])
def test_a_resumed_game_takes_a_new_name_unless_another_seat_has_it(home, renamed, shown):
    store = Store(home)
    match = act(begin(store))
    store.people.change(match.players[0].person, name=renamed)
    assert resume(store).names == [shown, "Barnaby"]
