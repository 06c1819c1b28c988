"""A player meets saved games, the family record and mishaps."""

import json
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from fivecrowns.game.players import Setup
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.solitaire.record import new_record
from fivecrowns.ui.app import App
from fivecrowns.ui.launch import open_game, opened
from fivecrowns.ui.screens.game.table import TableScene
from fivecrowns.ui.screens.solitaire.scene import SolitaireTable
from fivecrowns.words.coach.review import REVIEW
from fivecrowns.words.common import BACK, CONTINUE
from fivecrowns.words.home.menus import PLAY_ON
from fivecrowns.words.home.record import RECORD_OF
from fivecrowns.words.home.setup import PLAY_THE_COMPUTER
from fivecrowns.words.home.title import (
    DELETE,
    FAMILY_RECORD,
    FILES_UNREAD,
    SAVED_GAMES,
    SOME_FILES_UNREAD,
)
from fivecrowns.words.match.results import SAVE_A_PICTURE, SCORE_SHEET
from fivecrowns.words.solitaire.table import SOLITAIRE
from tests.seating import seated
from tests.storage.saving import act, begin, fill_the_disk, finish, set_clock
from tests.ui.user import User, cards_shown


def test_continue_resumes_the_latest_game_and_others_can_be_deleted(user):
    old, new = (act(begin(user.app.store, deal=deal), 2) for deal in (1, 2))
    user.app.refresh()
    user.click(SAVED_GAMES)
    controls = user.app.scene.controls.items()
    (delete,) = (id_ for id_, each in controls if old.key in repr(id_) and each.describe().holds == DELETE())
    user.clicks(delete, DELETE, BACK, CONTINUE)
    assert cards_shown(user.app.scene) == new.seats[0].view.hand
    assert len(user.app.store.games.unfinished()) == 1


def test_continue_says_which_game_and_solitaire_is_among_the_saved_ones(user):
    SolitaireGame.begin(user.app.store.solitaire, new_record(1))
    act(begin(user.app.store, ["Ann", "Ben"], seats=3), 2)
    user.app.refresh()
    assert "Round 1 of 11 · Ann, Ben and Barnaby" in user.app.scene.controls[user.find(CONTINUE)].reading
    user.click(SAVED_GAMES)
    controls = user.app.scene.controls.items()
    user.click(next(id_ for id_, each in controls if SOLITAIRE() in each.reading))
    assert isinstance(user.app.scene, SolitaireTable)


def test_an_unreadable_file_is_explained_from_the_title_screen(user, home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "old.json").write_text('{"format": 7}')
    user.app.refresh()
    user.click(FILES_UNREAD(1))
    assert "old.json | It was saved by a newer version of the game." in user.reads()


@pytest.mark.parametrize("folder", ["games", "finished", "people", "solitaire/games", "solitaire/finished"])
def test_a_folder_that_cannot_be_read_is_explained_from_the_title_screen(user, home, folder):
    (home / folder).parent.mkdir(parents=True, exist_ok=True)
    (home / folder).touch()
    user.app.refresh()
    user.click(SOME_FILES_UNREAD)
    assert f"{Path(folder)} | This folder could not be opened" in user.reads()


@pytest.mark.parametrize(
    "way",
    [
        (),
        (PLAY_THE_COMPUTER,),
        (SAVED_GAMES,),
        (SOLITAIRE,),
        (FAMILY_RECORD, RECORD_OF(name="Ann")),
    ],
    ids=str,
)
def test_a_key_reads_nothing_from_the_disk(user, home, way):
    store = user.app.store
    finish(begin(store, last_round=1))
    act(begin(store))
    SolitaireGame.begin(store.solitaire, new_record(1))
    store.settle()
    (home / "games" / "torn.json").write_text("{")
    user.key("tab")
    for name in ("", *way):
        user.click(name) if name else user.key("tab")
        with patch.object(Path, "open", side_effect=AssertionError), patch("os.scandir") as listing:
            user.key("tab")
        assert not listing.called


def test_a_game_that_ended_on_a_full_disk_is_not_offered_again(user, monkeypatch):
    match = act(begin(user.app.store, last_round=1), 3)
    user.app.store.settle()
    with monkeypatch.context() as disk:
        fill_the_disk(disk)
        finish(match)
        user.app.go_home()
        assert not user.offers(CONTINUE)


@pytest.mark.parametrize("year", [1, 1970, 9999])
def test_a_game_plays_and_is_listed_with_the_clock_far_out(user, monkeypatch, year):
    set_clock(monkeypatch, datetime(year, 12 if year > 2000 else 1, 31 if year > 2000 else 1, tzinfo=UTC))
    act(begin(user.app.store), 2)
    user.app.refresh()
    user.click(SAVED_GAMES)
    assert f" {year}, " in user.reads()


def test_reviewing_a_finished_file_with_no_actions_gets_a_message(user, home):
    key = finish(begin(user.app.store, last_round=1)).key
    user.app.store.settle()
    saved = json.loads((path := home / "finished" / f"{key}.json").read_text())
    saved["record"]["actions"], saved["orders"] = [], [[], []]
    path.write_text(json.dumps(saved))
    user.clicks(FAMILY_RECORD, SCORE_SHEET, REVIEW)
    assert "do not follow from its moves" in user.reads()


def test_a_disk_that_cannot_be_written_warns_once_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    with opened(tmp_path / "file" / "home") as app:
        user, warnings = User(app), 0
        user.new_game()
        while not (isinstance(app.scene, TableScene) and len(app.scene.match.table.history) > 2):
            app.store.writer.finish()
            warnings += user.offers(PLAY_ON)
            user.click(PLAY_ON) if user.offers(PLAY_ON) else user.play_on()
    assert warnings == 1


def test_an_unexpected_error_is_logged_and_the_game_resumes_on_the_next_start(home, monkeypatch):
    told, tables = [], []

    def fail(app):
        tables.append(getattr(app.scene, "match", None))
        raise RuntimeError("a fault")

    monkeypatch.setattr(App, "run", fail)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, **_: told.append(text))
    assert open_game(Setup(seated(2), deal=9)) == 1
    (log,) = (home / "logs").glob("*.log")
    assert "a fault" in log.read_text()
    assert str(log) in told[0]
    open_game(None)
    open_game(None)
    assert tables[1].seats[0].view == tables[0].seats[0].view
    assert tables[2] is None  # It failed twice, so the title screen comes back.


def test_the_family_record_shows_a_game_and_saves_its_score_sheet(user, home):
    match = finish(begin(user.app.store))
    user.click(FAMILY_RECORD)
    wins = int(0 in match.table.leaders)
    assert f"Ann | {wins} | Win" in user.reads() and "1 | Game | Latest games" in user.reads()
    user.clicks(SCORE_SHEET, SAVE_A_PICTURE)
    (picture,) = (home / "pictures").iterdir()
    assert picture.name in user.reads()
