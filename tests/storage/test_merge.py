"""Exporting on one computer and importing on another."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from fivecrowns.play.pad import Pad
from fivecrowns.play.solitaire_game import SolitaireGame
from fivecrowns.solitaire.adviser import advise
from fivecrowns.solitaire.record import new_record
from fivecrowns.storage import export
from fivecrowns.storage.merge import Added, Gain, merge
from fivecrowns.storage.people import Person
from fivecrowns.storage.store import Store
from tests.storage.saving import act, begin, finish, resume
from tests.storage.scoring import careers, people, scored, write


@pytest.fixture
def laptop(tmp_path):
    with closing(Store(tmp_path / "laptop")) as store:
        yield store


def files(store):
    store.settle()
    return {path.relative_to(store.folder): path.read_bytes() for path in store.folder.rglob("*.json")}


def send(source, target):
    """Also checks that nothing there is overwritten or deleted."""
    path, before = source.folder.with_suffix(".fivecrowns"), files(target)
    path.write_bytes(export.finish(export.pack(source)).content)
    added = merge(export.finish(export.unpack(path, target)), target)
    assert before.items() <= files(target).items()
    return added


def games_of(store):
    return {name: len(career.games) for name, career in careers(store).items()}


def test_a_new_computer_gets_every_file_as_it_was_and_only_once(home, laptop):
    store = Store(shutil.copytree(Path(__file__).with_name("format-1"), home))
    scored(store, (0, 9))
    scored(store, (0, 9), last_round=2)
    store.games.delete(act(begin(store)).key)
    store.people.delete(people(store, "Gone")[0].person)
    added = send(store, laptop)
    assert files(laptop) == files(store)
    assert (sorted(added.people), laptop.settings.value.room) == (["Ann", "Ben", "李明"], "ruby")
    assert [list(added.games.values()).count(gain) for gain in Gain] == [2, 2, 2, 0]
    assert send(store, laptop) == send(laptop, store) == Added()
    assert files(laptop) == files(store)


def test_this_computers_settings_stay(store, laptop):
    store.settings.change(volume=5)
    laptop.settings.change(volume=95)
    send(store, laptop)
    assert [each.volume for each in laptop.settings.all().values()] == [95]


@pytest.mark.parametrize("to_the_end", [False, True])
def test_a_game_that_is_further_on_at_either_side_is_there_once(store, laptop, to_the_end):
    match = act(begin(store, last_round=1), 2)
    send(store, laptop)
    finish(match) if to_the_end else act(match)
    assert send(laptop, store) == Added()
    assert list(send(store, laptop).games.values()) == [Gain.FURTHER_ON]
    assert send(laptop, store) == send(store, laptop) == Added()
    for each in store, laptop:
        assert (len(each.games.unfinished()), len(each.games.finished())) == (not to_the_end, to_the_end)
    assert to_the_end or resume(laptop).record == match.record


def test_solitaire_that_is_further_on_is_there_once(store, laptop):
    game = SolitaireGame.begin(store.solitaire, new_record(1))
    send(store, laptop)
    game.play(advise(game.state).move)
    assert send(laptop, store) == Added()
    send(store, laptop)
    assert [len(each.record.moves) for each in laptop.solitaire.unfinished().values()] == [1]


def test_a_pad_that_was_corrected_on_both_computers_counts_once(store, laptop):
    scored(store, (0, 9))
    send(store, laptop)
    for each, points in (store, 5), (laptop, 7):
        Pad.resume(next(iter(each.pads.finished())), each).write(0, {0: 0, 1: points}, 0)
    send(store, laptop)
    send(laptop, store)
    for each in store, laptop:
        assert [outcome.total for outcome in careers(each)["Ben"].outcomes] == [7]


def test_what_was_deleted_on_one_computer_stays_deleted_there_and_stays_on_the_other(store, laptop):
    match = act(begin(store))
    send(store, laptop)
    store.games.delete(match.key)
    store.people.delete(match.players[0].person)
    assert send(store, laptop) == send(laptop, store) == Added()
    assert [(len(each.games.unfinished()), len(each.people.all())) for each in (store, laptop)] == [
        (0, 0),
        (1, 1),
    ]


def test_people_added_on_both_computers_become_one_and_stay_one_when_renamed(store, laptop):
    pad = scored(store, (0, 9), last_round=2)
    scored(store, (0, 9))
    scored(laptop, (0, 9), names=("ANN", "Cleo"))
    added = send(store, laptop)
    assert (added.people, added.recognised) == (["Ben"], ["ANN"])
    laptop.people.write(people(laptop, "Ann")[0].person, Person("Granny", "queen"))
    assert send(laptop, store).people == ["Cleo"]
    write(pad, (0, 9))
    send(store, laptop)
    assert games_of(store) == {"Ann": 3, "Ben": 2, "Cleo": 1}
    assert games_of(laptop) == {"Granny": 3, "Ben": 2, "Cleo": 1}


def test_a_name_that_has_passed_to_someone_else_does_not_join_two_people(store, laptop):
    (ann,) = people(store, "Ann")
    send(store, laptop)
    store.people.write(ann.person, Person("Granny", "queen"))
    scored(store, (0, 9), names=("Granny", "Ann"))
    send(store, laptop)
    assert len(laptop.people.all()) == 2


def test_unknown_fields_survive_a_change_of_person(store, laptop):
    (theirs,), (ours,) = people(store, "Ann"), people(laptop, "Ann")
    SolitaireGame.begin(store.solitaire, new_record(1))
    (name,) = (name for name in files(store) if name.parts[:2] == ("solitaire", "games"))
    saved = json.loads(files(store)[name]) | {"person": theirs.person, "later": [1]}
    (store.folder / name).write_text(json.dumps(saved))
    send(store, laptop)
    assert json.loads(files(laptop)[name]) == saved | {"person": ours.person}


def test_an_export_leaves_out_only_what_cannot_be_read(store, laptop):
    finish(begin(store, last_round=1))
    store.settle()
    (path,) = (store.folder / "finished").iterdir()
    path.rename(path.with_stem(f"{path.stem} (копия: 2)"))
    path.with_stem("torn").write_text("{")
    assert export.finish(export.pack(store)).left_out == 1
    send(store, laptop)
    assert games_of(laptop) == {"Ann": 1}
