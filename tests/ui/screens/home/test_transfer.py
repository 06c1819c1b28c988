"""A player exports, imports and joins people."""

from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from fivecrowns.storage.store import Store
from fivecrowns.ui.screens.home import importing, joining_people, opening
from fivecrowns.ui.screens.home.family_record import FamilyRecord
from fivecrowns.ui.screens.home.transfer import Transfer
from fivecrowns.ui.screens.working import Working
from fivecrowns.ui.toolkit.common import Common
from fivecrowns.words.home import export as words
from fivecrowns.words.home import record
from tests.storage.saving import fill_the_disk
from tests.storage.scoring import people, person_records, scored
from tests.storage.transfers import export


@pytest.fixture
def laptop(tmp_path):
    with closing(Store(tmp_path / "laptop")) as store:
        yield store


def answer(user, control):
    """Returns what the next screen says, once any work is done."""
    user.click(control)
    while isinstance(user.app.scene, Working):
        user.send()
    return user.hears()


def drop(user, path):
    user.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    return answer(user, importing.Do.IMPORT)


def games_of(store):
    return {name: len(person_record.games) for name, person_record in person_records(store).items()}


def test_an_export_says_where_it_went_and_is_offered_for_import(user, home):
    scored(user.app.store, (0, 9))
    user.app.open(Transfer(user.app))
    said = answer(user, str(words.EXPORT()))
    (path,) = (home / "exports").iterdir()
    assert words.where(path) in said
    user.click(Common.OK)
    user.click(str(words.IMPORT_A_FILE()))
    assert "nothing that's new" in answer(user, str(words.IMPORT_FILE(name=path.stem)))


def test_folders_are_looked_in_only_for_an_import_and_a_refusal_is_named(user):
    with patch.object(Path, "iterdir", side_effect=PermissionError) as listing:
        user.app.open(Transfer(user.app))
        user.wait(3)
        assert not listing.called
        assert words.NOT_ALLOWED(1, folders="exports") in answer(user, str(words.IMPORT_A_FILE()))


def test_a_dropped_file_is_imported_into_the_record_on_view_and_a_wrong_one_is_refused(user, laptop):
    scored(laptop, (0, 9))
    content = (path := export(laptop)).read_bytes()
    user.app.open(FamilyRecord(user.app))
    for part, said in (content[:-9], "cut short"), (content, "Added Ann and Ben.\nAdded 1 finished game."):
        assert record.NO_GAME_YET() in user.hears()
        path.write_bytes(part)
        assert said in drop(user, path)
        user.click(Common.OK)
    assert "Ann | 1 | Win | 1 | Game" in user.reads()


def test_a_double_clicked_backup_restores_the_text_size_and_the_deck(user, laptop):
    laptop.settings.change(text_size=200, colour_safe=True)
    user.app.change_settings(lessons_offered=True)
    opening.begin(user.app, export(laptop), None, resuming=False)
    answer(user, importing.Do.IMPORT)
    assert (user.app.canvas.settings.text_size, user.app.canvas.settings.colour_safe) == (200, True)


@pytest.mark.parametrize(
    ("control", "games"),
    [
        (importing.Do.SAME, {"Mum": 3, "Ann": 1, "Cleo": 2}),
        (importing.Do.DIFFERENT, {"Mum": 1, "Mum (2)": 2, "Ann": 1, "Cleo": 2}),
        (Common.CANCEL, {"Mum": 1, "Ann": 1}),
    ],
    ids=["same", "different", "cancel"],
)
def test_the_window_shows_both_mums_and_asks(user, laptop, control, games):
    scored(user.app.store, (0, 9), names=("Mum", "Ann"))
    for _ in range(2):
        scored(laptop, (0, 9), names=("Mum", "Cleo"))
    asked = drop(user, export(laptop))
    assert "Mum | On this computer · 1 game | Plays with Ann" in asked
    assert "Mum | In the file · 2 games | Plays with Cleo" in asked
    answer(user, control)
    assert games_of(user.app.store) == games


@pytest.mark.parametrize("control", [importing.Do.RESTORE, importing.Do.LEAVE_OUT], ids=str)
def test_the_window_asks_before_it_brings_someone_back(user, control):
    scored(store := user.app.store, (0, 9))
    backup = export(store)
    store.people.remove(people(store, "Ann")[0].person)
    assert words.deleted_here(["Ann"], 0) in drop(user, backup)
    answer(user, control)
    assert games_of(store).get("Ann") == (1 if control is importing.Do.RESTORE else None)


def test_an_import_that_a_full_disk_cuts_short_says_so_and_can_be_made_again(user, laptop, monkeypatch):
    scored(laptop, (0, 9))
    laptop.settle()
    path = export(laptop)
    with monkeypatch.context() as disk:
        fill_the_disk(disk)
        assert "No space left" in drop(user, path)
    drop(user, path)
    assert games_of(user.app.store) == {"Ann": 1, "Ben": 1}


def test_two_people_are_joined_and_separated_from_the_record(user):
    for name in "Bob", "Robert":
        scored(store := user.app.store, (0, 9), names=(name, "Ann"))
    user.app.open(FamilyRecord(user.app))
    user.clicks(record.RECORD_OF(name="Bob"), joining_people.Do.CHOOSE, "Robert", joining_people.Do.JOIN)
    assert (user.app.scene.title(), games_of(store)) == ("Robert", {"Robert": 2, "Ann": 2})
    user.clicks(record.SEPARATE)
    assert games_of(store) == {"Bob": 1, "Robert": 1, "Ann": 2}
