import shutil
from datetime import UTC, date, datetime, timedelta
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.players import Player, SeatChanges
from fivecrowns.play.challenges.daily import daily_game
from fivecrowns.play.challenges.ladder import ladder_match
from fivecrowns.play.match.match import Match
from fivecrowns.play.pad.pad import Pad
from fivecrowns.storage.files.json_folder import JsonFolder
from fivecrowns.storage.statistics.family import StatisticsTracker
from fivecrowns.storage.statistics.results import Kind, result_of
from tests.game.sheets import sheet_of
from tests.seating import InstantWorker
from tests.storage.saving import act, begin, finish, reopened, resume, set_clock
from tests.storage.scoring import people, person_records, scored, statistics, write

WIN, LOSS = (0, 9), (9, 0)


def correct(store, line, points):
    pad = Pad.resume(next(iter(store.pads.finished())), store)
    pad.write(line, dict(enumerate(points)), points.index(0))
    return pad


def test_averages_are_for_one_kind_and_the_commonest_comes_first(store):
    scored(store, WIN, (30, 0), cap=40)
    scored(store, WIN, (10, 0), cap=40, tiebreak=True, shuffled_rounds=True, head_starts=(50,))
    scored(store, WIN, (7, 0))
    ann = person_records(store)["Ann"]
    assert [(kind.rules, games, ann.average_and_best(kind)) for kind, games in ann.kinds.items()] == [
        (Rules(last_round=2, cap=40), 2, (20, 10)),
        (Rules(last_round=2), 1, (7, 7)),
    ]
    assert (len(ann.games), ann.wins, ann.outs, ann.worst_round) == (3, 2, 3, 30)


def test_a_kind_is_the_rounds_that_are_played_however_they_were_chosen():
    assert Kind.of(Rules(4, first_round=2, odd_rounds=True)) == Kind.of(Rules(3, first_round=3))
    assert len({*map(Kind.of, [Rules(), Rules(odd_rounds=True), Rules(only_jokers=True)])}) == 3


def test_a_shared_win_counts_for_both_and_a_tiebreak_for_one(store):
    scored(store, WIN, LOSS)
    write(scored(store, WIN, LOSS, tiebreak=True), LOSS)
    found = person_records(store)
    (rivalry,) = found["Ann"].rivalries()
    assert (found["Ann"].wins, found["Ben"].wins) == (1, 2)
    assert (rivalry.seat, rivalry.ahead, rivalry.behind, rivalry.level) == (1, 0, 1, 1)


def test_a_streak_outlasts_a_missed_game_and_a_correction_to_an_old_one(store):
    for line in WIN, WIN, WIN, LOSS, WIN:
        scored(store, line)
    scored(store, WIN, names=("Cleo", "Ben"))
    scored(store, WIN)
    Pad.resume(list(store.pads.finished())[3], store).write(0, {0: 12, 1: 0}, 1)
    ann = person_records(store)["Ann"]
    assert (ann.streak, ann.longest_streak, ann.worst_round, len(ann.games)) == (2, 3, 12, 6)


def test_who_leaves_cannot_win_and_who_comes_late_has_no_average(store):
    pad = scored(store, (0, 9, 5), names=("Ann", "Ben", "Cleo"), last_round=2)
    pad.expect(SeatChanges(people(store, "Dev"), leaving=(0,)))
    write(pad, (None, 3, 4, 0))
    (kind,) = person_records(store)["Ben"].kinds
    found = {
        name: (each.wins, each.average_and_best(kind)[0]) for name, each in person_records(store).items()
    }
    assert found == {"Ann": (0, None), "Ben": (0, 12), "Cleo": (1, 9), "Dev": (1, None)}
    met = {
        name: [each.ahead + each.behind + each.level for each in record.rivalries()]
        for name, record in person_records(store).items()
    }
    assert (met["Ann"], met["Ben"]) == ([0, 0, 0], [1, 1, 0])


@pytest.mark.parametrize(
    ("took_over", "changes", "theirs"),
    [
        (None, {}, [(45, 1, 40)]),
        (None, {"aided": True}, [(None, 1, 40)]),
        (None, {"ended_early": True}, [(None, 1, 40)]),
        (2, {}, [(None, 0, 5)]),
    ],
)
def test_only_a_persons_own_rounds_count_and_only_a_whole_game_compares(store, took_over, changes, theirs):
    sheet = sheet_of(WIN, (40, 0), (5, 0))
    sheet = replace(
        sheet, players=(Player("Ann", person="ann", took_over=took_over), Player("Ben")), **changes
    )
    outcomes = result_of("key", scored(store, WIN).saved, sheet).outcomes
    assert [(each.total, each.outs, each.worst_round) for each in outcomes if each.person] == theirs


def test_a_pad_that_a_correction_has_left_tied_waits_for_its_tiebreak(store):
    scored(store, WIN, tiebreak=True)
    pad = correct(store, 0, (0, 0))
    assert statistics(store).games == []
    write(pad, LOSS)
    assert [len(each.games) * each.wins for _, each in sorted(person_records(store).items())] == [0, 1]


def test_only_new_and_changed_games_are_read_again(store):
    first, _ = (finish(begin(store, last_round=1, deal=deal)).key for deal in (1, 2))
    statistics(store := reopened(store))
    new = finish(begin(store, last_round=1)).key
    store = reopened(store)
    path = store.folder / "finished" / f"{first}.json"
    path.write_bytes(path.read_bytes().replace(b'"aided":false', b'"aided":true'))
    with patch.object(JsonFolder, "content", autospec=True, side_effect=JsonFolder.content) as content:
        games = statistics(store).games
    assert {call.args[1] for call in content.call_args_list} == {first, new}
    assert [bool(game.kind) for game in games] == [True, True, False]


def test_a_copy_counts_once_the_later_file_has_gone_and_a_torn_file_is_always_reported(store):
    scored(store, WIN)
    correct(store, 0, LOSS)
    store = reopened(store)
    assert person_records(store)["Ben"].wins == 1
    (corrected,) = (store.folder / "real-cards" / "finished").glob("*-*.json")
    corrected.write_text("{")
    for _ in range(2):
        store = reopened(store)
        assert person_records(store)["Ann"].wins == 1
        assert corrected in store.unreadable()


@pytest.mark.parametrize("harm", ["deleted", "cut", "altered", "unwritable"])
def test_no_harm_to_the_cache_changes_the_record(store, harm):
    scored(store, WIN)
    before = statistics(store := reopened(store)).games
    (cache,) = store.folder.rglob("results*.cache")
    content = cache.read_bytes()
    cache.unlink()
    if harm == "unwritable":
        cache.mkdir()
    elif harm != "deleted":
        cache.write_bytes(content[:-9] if harm == "cut" else content.replace(b"Ann", b"Amy"))
    store = reopened(store)
    assert statistics(store).games == before != []
    assert (store.settle(), store.unreadable()) == (None, {})
    shutil.rmtree(store.folder / "real-cards" / "finished")
    assert statistics(store).games == []


@pytest.mark.parametrize("cache", ["kept", "lost"])
def test_a_loss_with_the_clock_a_year_fast_does_not_end_later_streaks(store, monkeypatch, cache):
    with monkeypatch.context() as clock:
        set_clock(clock, datetime.now(UTC) + timedelta(days=365))
        scored(store, LOSS)
    if cache == "lost":
        (store.folder / "clock.cache").unlink()
        statistics(store := reopened(store))  # The title screen does this.
    for _ in range(3):
        scored(store, WIN)
        store = reopened(store)
    assert person_records(store)["Ann"].streak == 3


def test_a_daily_game_and_a_ladder_match_give_no_average(store):
    (ann,) = people(store, "Ann")
    for setup in daily_game(ann, date(2026, 5, 5)), ladder_match(ann, 1):
        finish(Match.begin(setup, InstantWorker(), store))
    ann = person_records(store)["Ann"]
    assert (len(ann.games), ann.kinds, ann.average_and_best(None)) == (2, {}, (None, None))


def test_a_reopened_pad_that_is_deleted_is_gone(store):
    scored(store, WIN, tiebreak=True)
    stale = {path: path.read_bytes() for path in reopened(store).folder.glob("real-cards/finished/*")}
    correct(store, 0, (0, 0))
    store.pads.delete(*store.pads.unfinished())
    for _ in "at once", "with a stale copy":
        store = reopened(store)
        assert (statistics(store).games, store.pads.unfinished()) == ([], {})
        for path, content in stale.items():
            path.write_bytes(content)


def test_a_pad_finished_early_in_one_window_does_not_replace_the_whole_game_of_another(store):
    first = scored(store, WIN, last_round=3)
    other = reopened(store)
    write(Pad.resume(*other.pads.unfinished(), other), (20, 0), (5, 0))
    other.close()
    first.finish_now()
    assert [[each.total for each in game.outcomes] for game in statistics(reopened(store)).games] == [[25, 9]]


def test_a_game_played_to_two_ends_is_kept_twice_and_counts_once(store):
    first = act(begin(store, last_round=1))
    second = resume(other := reopened(store))
    for match, pile in (first, Pile.STOCK), (second, Pile.DISCARD):
        match.play(Draw(match.table.turn, pile))
        finish(match)
    other.close()
    tracker = StatisticsTracker(reopened(store))
    tracker.catch_up()
    assert [game.key for game in tracker.statistics.games] == [first.key]
    assert [game.key for game in tracker.all_endings] == [second.key, first.key]
