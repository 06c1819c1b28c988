"""A phone's requests and a file to import come from outside this computer, and may hold anything."""

import io
import random
import shutil
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from fivecrowns.cli.dispatch import run
from fivecrowns.storage.store import Store
from fivecrowns.storage.transfer.archive import pack
from fivecrowns.storage.transfer.jobs import finish
from fivecrowns.ui.screens.phones.session import phone_table_of
from tests.phones.phone import table_of
from tests.storage.scoring import scored
from tests.stress.callers import Callers
from tests.stress.damage import HARD_TO_READ, damaged, torn, with_unknown_key
from tests.stress.monkey import assert_no_card_is_lost
from tests.stress.saves import holdings

STORED = Path(__file__).parents[1] / "storage"
NAMES = (
    "",
    ".json",
    "a.json",
    "../a.json",
    "a/b.json",
    "é.json",
    "a" * 300 + ".json",
    "0123456789abcdef 2.json",
)


@pytest.mark.slow
def test_no_request_gets_a_server_error_or_stops_the_table(user, long, count, no_speed_limit):
    _, ann, _ = table_of(user, people=2)
    phone_table_of(user.app).free(1)
    callers = Callers(user, 1)
    for _ in range(10_000 if long else 300):
        callers.call(nonsense=0.8)
        count["fuzzed phone requests"] += 1
    assert {200, 400, 403, 404, 405} <= set(callers.statuses)
    assert ann.hand == "4H 9S QD" and not user.table.match.table.history
    assert_no_card_is_lost(user.table)


def spoiled(export, chance):
    """Damages its bytes, or else a file inside it, which a checksum does not give away."""
    if chance.random() < 0.15:
        return torn(export, chance)
    if chance.random() < 0.25:
        at = chance.choice([chance.randrange(60), chance.randrange(len(export)), -chance.randrange(2, 400)])
        return export[:at] + chance.randbytes(1) + export[at + 1 :]
    with ZipFile(io.BytesIO(export)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    name, other = chance.sample(sorted(filter(files.get, files)), 2)
    match chance.randrange(8):
        case 0:
            files[name] = files[other]
        case 1:
            files[f"{name.rpartition('/')[0]}/{chance.choice(NAMES)}"] = files.pop(name)
        case _:
            files[name] = damaged(files[name], chance)
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_an_import_is_refused_and_changes_nothing_or_else_all_of_it_opens(home, tmp_path, long, count):
    with closing(Store(shutil.copytree(STORED / "format-2-played", tmp_path / "theirs"))) as theirs:
        export, path, statuses = finish(pack(theirs)).content, tmp_path / "file.fivecrowns", set()
    for seed in range(600 if long else 12):
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(STORED / "format-1", home)
        path.write_bytes(spoiled(export, random.Random(seed)))
        before = contents(tmp_path)
        statuses.add(status := run(["import", str(path)]))
        after = contents(tmp_path)
        assert after == before if status else after.items() >= before.items(), seed
        if not status:
            holdings(home)
        count["fuzzed imports"] += 1
    assert statuses == {0, 2}


@pytest.mark.parametrize("value", HARD_TO_READ, ids=lambda value: value[:8].decode())
def test_an_unknown_key_does_not_stop_the_import_of_a_namesakes_game(home, tmp_path, value):
    shutil.copytree(STORED / "format-1", home)
    with closing(Store(tmp_path / "theirs")) as theirs:
        scored(theirs, (0, 5))
    (game,) = theirs.folder.glob("real-cards/finished/*.json")
    game.write_bytes(with_unknown_key(game.read_bytes(), value))
    (path := tmp_path / "file.fivecrowns").write_bytes((packed := finish(pack(theirs))).content)
    assert run(["import", str(path)]) == 0
    store = Store(home)
    players = [pad.players[0].person in store.people.all() for pad in store.pads.finished().values()]
    assert players == [True] * (not packed.left_out)
