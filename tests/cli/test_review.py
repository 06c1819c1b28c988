import json
from pathlib import Path

import pytest

from fivecrowns.play import seating
from tests.storage.saving import act, begin, finish

RELEASED = Path(__file__).parent.parent / "storage" / "format-1"


@pytest.fixture
def finished(store, home):
    match = finish(begin(store, ["{Ann}"], seats=3, last_round=1))
    store.settle()
    return match, next((home / "finished").iterdir())


@pytest.mark.slow
def test_a_game_from_the_first_release_is_reviewed_in_seat_order(command):
    result = command("review", "--json", str(next((RELEASED / "finished").iterdir())))
    seats = json.loads(result.out)["seats"]
    assert [(each["name"], each["score"]) for each in seats] == [("Ann", 5), ("李明", 5), ("Barnaby", 10)]
    for each in seats:
        assert each["lost"] >= 0
        assert (each["rating"] == 1800) == (each["accuracy"] == 100) == (not each["mistakes"])
        assert each["luck"] == pytest.approx(sum(each["luck_by_kind"].values()), abs=0.2)


def test_a_seat_with_no_move_of_its_own_has_no_rating(command, finished):
    _, path = finished
    saved = json.loads(path.read_bytes())
    actions = enumerate(saved["record"]["actions"])
    saved["hints"] = [at for at, action in actions if action.get("seat") == 0]
    path.write_text(json.dumps(saved))
    seats = json.loads(command("review", "--json", str(path)).out)["seats"]
    assert [each["rating"] is None for each in seats] == [True, False, False]


def test_in_words_the_parts_add_up_to_the_margin(command, finished):
    match, path = finished
    verdict, *lines = command("review", str(path)).out.splitlines()
    mine, *others = match.table.totals
    assert "{Ann}" in verdict
    assert sum(int(line.split()[-1]) for line in lines[1:6]) == min(others) - mine


def test_someone_who_left_is_last_and_marked_and_compared_only_while_they_played(command, store, home):
    match = begin(store, ["Ann", "Ben"], seats=3, last_round=2, head_starts=(200,))
    act(match)
    seating.sit_out(match, 0)
    ann, *others = finish(match).table.scores[0].points
    store.settle()
    path = str(next((home / "finished").iterdir()))
    seats = json.loads(command("review", "--json", path).out)["seats"]
    assert [(each["place"] is None, each["left"]) for each in seats] == [(True, True), *[(False, False)] * 2]
    lines = command("review", path).out.splitlines()
    assert lines[-1].endswith("Ann (sits out)")
    assert sum(int(line.split()[-1]) for line in lines[2:7]) == others[match.table.leaders[0] - 1] - ann
    assert lines[7].startswith("  In the rounds that both played")


def test_the_tiebreaks_winner_comes_first(command, store, home):
    match = finish(
        begin(store, ["Ann", "Ben"], deal=4, last_round=1, cap=1, tiebreak=True, head_starts=(0, 1))
    )
    store.settle()
    said = command("review", str(next((home / "finished").iterdir()))).out
    assert (match.table.totals, match.table.leaders) == ((0, 0), (1,))
    assert said.count("Ben tied with Ann, and then won the tiebreak") == 2
    *_, first, second, note = said.splitlines()
    assert (first[-3:], second[-3:], note) == ("Ben", "Ann", "A head start made the difference.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "could not be opened"),
        (b"", "It is empty"),
        (b"{", "It is damaged"),
        (b'{"format": 9}', "newer version"),
        (b" " * 4_000_001, "larger than the limit"),
        (next((RELEASED / "games").iterdir()).read_bytes(), "not finished"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_finished_game_gets_one_line(command, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "game.json").write_bytes(content)
    result = command("review", str(tmp_path / "game.json"))
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_a_file_saved_again_by_an_editor_gives_the_same_review(command, finished, tmp_path):
    _, path = finished
    copy = tmp_path / "my game.txt"
    copy.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), "utf-8-sig", newline="\r\n")
    assert command("review", "--json", str(copy)).out == command("review", "--json", str(path)).out != ""
