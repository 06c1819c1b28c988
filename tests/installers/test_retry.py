import sys

import macos
import pytest
import retry


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(retry, "_PAUSES", [0 for _ in retry._PAUSES])


def busy_program(folder, failures):
    """Returns a command that fails so many times and then succeeds, and the file that counts its runs."""
    runs = folder / "runs"
    script = f"""
with open({str(runs)!r}, "a") as runs:
    runs.write("x")
    if runs.tell() <= {failures}:
        raise SystemExit("Resource busy")
print("created")"""
    return [sys.executable, "-c", script], runs


@pytest.mark.parametrize("failures", [0, 4])
def test_a_program_is_run_until_it_succeeds(tmp_path, failures):
    command, runs = busy_program(tmp_path, failures)
    assert retry.retry(*command) == "created\n"
    assert len(runs.read_text()) == failures + 1


def test_a_lasting_failure_ends_the_build_in_the_programs_words(tmp_path):
    command, runs = busy_program(tmp_path, 99)
    with pytest.raises(SystemExit, match="Resource busy"):
        retry.retry(*command)
    assert len(runs.read_text()) == 5


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")
def test_the_disk_image_is_made_though_hdiutil_is_busy_once(tmp_path, monkeypatch):
    stand_ins = {
        "ditto": "",
        "hdiutil": 'for image; do :; done; test -e "$0.ran" || { : > "$0.ran"; exit 1; }; : > "$image"',
    }
    for name, script in stand_ins.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "Licences.txt").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    macos._make_image(tmp_path / "game.dmg", tmp_path / "Game.app", tmp_path)
    assert (tmp_path / "game.dmg").exists()
