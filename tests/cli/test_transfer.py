import io
import json
import shutil
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from fivecrowns.storage import export
from fivecrowns.storage.store import Store

FAMILY = Path(__file__).parents[1] / "storage" / "format-1"
(FINISHED,), (UNFINISHED,) = ((FAMILY / folder).iterdir() for folder in ("finished", "games"))
GAME = json.loads(FINISHED.read_bytes())
PERSON = b'{"name":"Zoe","portrait":"queen"}'


def zipped(files, label=b'{"format":2}', how=ZIP_DEFLATED):
    """A sound file comes first, so a refusal that came too late would show."""
    content = io.BytesIO()
    with ZipFile(content, "w", how) as archive:
        for name, file in {"five-crowns.json": label, "people/zoe.json": PERSON, **files}.items():
            if file is not None:
                archive.writestr(name, file)
    return content.getvalue()


def test_export_and_import_say_what_they_did(command, home, tmp_path):
    shutil.copytree(FAMILY, home)
    path = str(tmp_path / "family.fivecrowns")
    assert command("export", path).out == f"Exported to {path}.\n"
    shutil.rmtree(home)
    first, again = command("import", path), command("import", path)
    assert first.out.startswith("Added Ann and 李明.\nAdded 1 finished game.\nAdded 1 unfinished game.\n")
    assert (again.status, again.out) == (0, "It holds nothing that is new to this computer.\n")
    assert len(Store(home).games.finished()) == 1


WRONG = {
    "missing": (None, "could not be opened"),
    "empty": (b"", "not a file that Five Crowns exported"),
    "a saved game": (FINISHED.read_bytes(), "not a file that Five Crowns exported"),
    "another zip": (zipped({}, label=None), "not a file that Five Crowns exported"),
    "cut": (zipped({})[:-30], "cut short"),
    "altered": (zipped({}, how=0).replace(b"Zoe", b"Joe"), "damaged"),
    "packed another way": (zipped({}, how=ZIP_BZIP2), "damaged"),
    "a file short": (zipped({}, label=b'{"format":2,"files":2}'), "damaged"),
    "newer": (zipped({}, label=b'{"format":99}'), "newer version"),
    "large": (bytes(50_001), "It is larger than"),
    "large inside": (zipped({"people/big.json": bytes(400_001)}), "Unpacked, it is larger than"),
    "many": (zipped({f"people/{each}.json": PERSON for each in range(20)}), "more files than"),
    "torn inside": (zipped({"games/a.json": b"{"}), "“games/a.json”, which cannot be read. It is damaged"),
    "not over": (zipped({"finished/a.json": UNFINISHED.read_bytes()}), "it is not over"),
    "against its moves": (zipped({"finished/a.json": json.dumps(GAME | {"orders": []})}), "do not follow"),
    **{
        name: (zipped({name: PERSON}), "not one of this game's files")
        for name in (
            "../a.json",
            "/a.json",
            "people/../a.json",
            "people/..\\a.json",
            "people/NUL.json",
            "people/a",
        )
    },
}


@pytest.mark.parametrize("case", WRONG)
def test_a_wrong_file_is_refused_with_its_cause_and_changes_nothing(command, tmp_path, monkeypatch, case):
    for limit, value in ("LARGEST_EXPORT", 50_000), ("LARGEST_UNPACKED", 400_000), ("MOST_FILES", 20):
        monkeypatch.setattr(export, limit, value)
    (content, cause), path = WRONG[case], tmp_path / "wrong"
    if content is not None:
        path.write_bytes(content)
    result = command("import", str(path))
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err.replace(str(path), "")
    assert set(tmp_path.iterdir()) <= {path}


def test_an_export_to_nowhere_is_bad_input(command, tmp_path):
    result = command("export", str(tmp_path / "no such folder" / "file"))
    assert (result.status, result.err.count("\n")) == (2, 1)
