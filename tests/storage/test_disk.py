"""A disk may be full, forbidden, held by another program, or not answering."""

import errno
import os
import threading
import time
from pathlib import Path

import pytest

from fivecrowns.storage.files import json_folder, retrier, writer
from fivecrowns.storage.files.problems import FileFault, Unreadable, WriteFailure
from fivecrowns.storage.people import Person
from fivecrowns.storage.store import Store
from tests.storage.saving import act, begin, fill_the_disk, finish, reopened, resume

FULL = WriteFailure("No space left on device")


@pytest.fixture
def match(store):
    match = act(begin(store, last_round=1), 3)
    store.settle()
    return match


@pytest.fixture
def waits(monkeypatch):
    """Lists the threads that wait for a held file, once for each pause. Their time passes at once."""

    class Time:
        @staticmethod
        def sleep(_):
            threads.append(threading.current_thread())

        @staticmethod
        def monotonic():
            return len(threads) * retrier._PAUSE

    threads = []
    monkeypatch.setattr(retrier, "time", Time)
    return threads


def refuse(patch, method, under, while_=lambda: True):
    owner = os if method == "scandir" else Path
    real = getattr(owner, method)

    def refusing(path, *arguments, **options):
        if Path(path).is_relative_to(under) and while_():
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *arguments, **options)

    patch.setattr(owner, method, refusing)


def test_a_full_disk_keeps_the_last_good_save_and_says_why_until_there_is_room(store, match, monkeypatch):
    before = (path := store.folder / "games" / f"{match.key}.json").read_bytes()
    with monkeypatch.context() as disk:
        fill_the_disk(disk)
        act(match)
        assert store.settle() == store.writer.failure == FULL
        assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])
    assert store.settle() is store.writer.failure is None
    assert resume(Store(store.folder)).record == match.record


def test_a_game_that_ends_on_a_full_disk_is_neither_lost_nor_offered_again(store, match, monkeypatch):
    last_saved = match.table
    fill_the_disk(monkeypatch)
    finish(match)
    assert store.settle() == FULL
    assert (store.games.unfinished(), store.games.finished()[match.key].sheet) == ({}, match.sheet)
    after_a_kill = Store(store.folder)
    assert not after_a_kill.games.finished()
    assert resume(after_a_kill).table == last_saved


def test_all_that_is_pending_is_written_unasked_when_there_is_room(store, match, monkeypatch):
    monkeypatch.setattr(writer, "RETRY", 0.01)
    with monkeypatch.context() as disk:
        fill_the_disk(disk)
        store.people.add("ben", Person("Ben", "king"))
        store.settings.change(volume=20)
        finish(match)
        assert store.settle() == FULL
    deadline = time.monotonic() + 30
    while store.writer.failure:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    later = Store(store.folder)
    assert (later.people.read("ben").name, later.settings.value.volume) == ("Ben", 20)
    assert (list(later.games.finished()), list((store.folder / "games").iterdir())) == ([match.key], [])


def test_a_finished_game_whose_old_file_will_not_go_counts_once(store, match, monkeypatch, waits):
    refuse(monkeypatch, "unlink", store.folder / "games")
    finish(match)
    later = reopened(store)
    assert list((store.folder / "games").iterdir())
    assert (later.games.unfinished(), list(later.games.finished())) == ({}, [match.key])


def test_a_delete_that_the_disk_refuses_is_reported_and_done_later(store, match, monkeypatch, waits):
    with monkeypatch.context() as disk:
        refuse(disk, "unlink", store.folder)
        store.games.delete(match.key)
        assert (store.settle(), store.games.unfinished()) == (WriteFailure("Access is denied"), {})
    assert (store.settle(), list((store.folder / "games").iterdir())) == (None, [])


def test_a_game_whose_file_cannot_be_renamed_is_continued_and_listed_once(store, match, monkeypatch, waits):
    refuse(monkeypatch, "replace", store.folder / "games" / f"{match.key}.json")
    again = act(resume(store))
    assert list(reopened(store).games.unfinished()) == [again.key]


@pytest.mark.parametrize("method", ["open", "scandir", "replace", "unlink"])
def test_a_file_held_for_nearly_two_seconds_is_waited_for(store, match, monkeypatch, waits, method):
    refuse(monkeypatch, method, store.folder, lambda: retrier.time.monotonic() < 1.9)
    later = Store(store.folder)
    assert not later.unreadable()
    finish(resume(later))
    assert (later.settle(), len(later.games.finished())) == (None, 1)
    assert waits


def test_files_that_stay_forbidden_cost_one_wait_and_return_when_they_can(store, monkeypatch, waits):
    for _ in range(20):
        act(begin(store))
    store.close()
    monkeypatch.setattr(json_folder, "LOOK_AGAIN", 1e-9)
    with monkeypatch.context() as disk:
        refuse(disk, "open", store.folder / "games")
        later = Store(store.folder)
        assert (len(later.unreadable()), later.games.unfinished()) == (20, {})
    assert retrier.time.monotonic() < 1.5 * retrier.WAIT
    assert (len(later.games.unfinished()), later.unreadable()) == (20, {})


@pytest.mark.parametrize(
    "folder", ["games", "finished", "people", "settings", "last-table", "solitaire/games"]
)
def test_a_forbidden_folder_is_noted(store, monkeypatch, waits, folder):
    refuse(monkeypatch, "scandir", path := store.folder / folder)
    assert Store(store.folder).unreadable() == {
        path: Unreadable(FileFault.FOLDER_WILL_NOT_OPEN, "Access is denied")
    }


def test_a_disk_that_does_not_answer_stops_neither_play_nor_quitting(store, match, monkeypatch):
    answers = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: answers.wait(60))
    monkeypatch.setattr(writer, "_LONGEST_WAIT", 0.1)
    finish(match)
    assert store.settle() == WriteFailure(None)
    answers.set()


def test_what_a_kill_left_is_cleared_at_the_next_start_and_no_save_suffers(store, match, monkeypatch):
    (left := store.folder / "games" / f".{match.key}.1.tmp").touch()
    starts = iter([Store])

    def another_window_starts(_):
        for start in starts:
            start(store.folder)

    monkeypatch.setattr(os, "fsync", another_window_starts)
    act(match)
    assert (store.settle(), left.exists()) == (None, False)
    assert resume(Store(store.folder)).record == match.record
