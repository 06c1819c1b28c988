"""The pad and the screen change their tables alike, and as a scorekeeper with a notebook would."""

import random
import shutil

import pytest

from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard
from fivecrowns.game.players import Player, Setup
from fivecrowns.game.reseating import Reseating
from fivecrowns.play import seating
from fivecrowns.play.match.flow import Flow, Pause
from fivecrowns.play.pad.pad import Pad
from fivecrowns.storage.store import Store
from tests.game.positions import before_round
from tests.seating import played
from tests.storage.saving import act, begin, finish, reopened, resume
from tests.storage.scoring import scored, statistics, write


@pytest.fixture
def store(home):
    return Store(home)


def play_a_round(match):
    """Returns the seats in the order of their turns."""
    start = len(match.record.actions)
    act(match)
    while match.table.in_play:
        act(match)
    return list(
        dict.fromkeys(each.seat for each in match.record.actions[start:] if isinstance(each, Discard))
    )


@pytest.mark.parametrize("seed", range(12))
def test_totals_and_turns_follow_a_notebook_through_any_comings_and_goings(store, seed):
    chance, match = random.Random(seed), begin(store, ("A", "B", "C"), seats=3, deal=seed + 1, last_round=5)
    pad = Pad.begin(Setup(match.players, Rules(last_round=5), seed + 1), store)
    circle, out, totals, dealer = [0, 1, 2], set(), [0, 0, 0], None

    def both(change, *args):
        for game in match, pad:
            change(game, *args)

    for line in range(5):
        if line and chance.random() < 0.5:
            given = chance.choice([None, 0, 77])
            both(seating.join, Player(f"Guest {line}"))
            both(seating.start_on, len(totals), given)
            circle.append(len(totals))
            totals.append(
                max(totals[seat] for seat in circle[:-1] if seat not in out) if given is None else given
            )
        for seat in chance.sample(range(match.table.seats), 2 * bool(line)):
            if seat in out or len(circle) - len(out) > 2:
                both(seating.come_back if seat in out else seating.sit_out, seat)
                out ^= {seat}
        if line and (place := chance.randrange(len(circle))):
            both(seating.move, circle[place], -1)
            circle[place - 1 : place + 1] = circle[place], circle[place - 1]
        turns, score = play_a_round(match), match.table.scores[-1]
        around = [seat for seat in (circle * 3)[circle.index(score.dealer) + 1 :] if seat not in out]
        assert turns == around[: len(circle) - len(out)]
        assert dealer is None or score.dealer == next(
            s for s in (circle * 2)[circle.index(dealer) + 1 :] if s not in out
        )
        dealer, points = score.dealer, {seat: score.points[seat] for seat in turns}
        assert pad.sheet.next_dealer == dealer or not line
        pad.choose_dealer(dealer)
        pad.write(line, points, score.out)
        totals = [total + points.get(seat, max(points.values())) for seat, total in enumerate(totals)]
        assert list(match.sheet.totals) == list(pad.sheet.totals) == totals
    match.settle()
    later = reopened(store)
    for saved in *later.games.finished().values(), *later.pads.finished().values():
        assert (list(saved.sheet.totals), list(saved.sheet.clockwise)) == (totals, circle)
        assert saved.sheet.leaders and not out.intersection(saved.sheet.leaders)
    assert later.games.record_of(match.key) == match.record


def test_someone_who_dropped_out_in_an_earlier_release_keeps_their_total_until_they_come_back():
    game = played(
        before_round(2, 3).deal_round(Reseating(leaving=(2,))), lambda table: len(table.scores) == 2
    )
    first, second = game.table.scores
    assert game.table.totals[2] == first.points[2]
    back = game.deal_round(Reseating(returning=(2,))).table
    assert back.totals[2] == first.points[2] + max(second.points[:2]) > first.points[2]


def test_the_last_round_ends_the_game_with_a_head_start_in_proportion(store):
    match = act(begin(store, ("A", "B"), head_starts=(0, 110)))
    play_a_round(match)
    act(match, 3)
    seating.join(match, Player("Too late"))
    seating.make_this_the_last_round(match)
    match = finish(resume(reopened(store)))
    assert (len(match.table.scores), match.table.seats, match.table.ended_early) == (2, 2, False)
    assert match.sheet.totals[1] == sum(score.points[1] for score in match.table.scores) - 20


@pytest.mark.parametrize("shuffled", [False, True])
def test_a_short_game_that_is_played_on_counts_once_even_if_its_first_ending_turns_up(
    store, tmp_path, shuffled
):
    match = finish(begin(store, ("A", "B"), first_round=8, last_round=9, shuffled_rounds=shuffled))
    store.writer.finish()
    (ending,) = (
        shutil.copy(each, tmp_path / f"{each.stem} (copy).json") for each in store.folder.glob("finished/*")
    )
    before = match.table.scores
    assert seating.may_play_on(match.sheet)
    match.play_on()
    store = reopened(store)
    assert (len(store.games.unfinished()), statistics(store).games) == (1, [])
    match = finish(resume(store))
    shutil.copy(ending, store.folder / "finished")
    (saved,) = reopened(store).games.finished().values()
    assert (saved.scores[:2], sorted(each.round for each in saved.scores)) == (before, [8, 9, 10, 11])
    assert not seating.may_play_on(saved.sheet)


def test_playing_on_strikes_out_a_pads_tiebreak_with_its_corrections(store):
    pad = write(scored(store, (0, 9), (9, 0), tiebreak=True), (0, 5))
    pad.write(2, {0: 0, 1: 6}, 0)
    pad.play_on()
    write(pad, (30, 0))
    (saved,) = reopened(store).pads.unfinished().values()
    assert (saved.sheet.totals, saved.sheet.next_round) == ((39, 9), 4)


@pytest.mark.parametrize("has_looked", [False, True])
def test_a_latecomer_is_dealt_into_this_round_only_if_nobody_has_looked(store, has_looked):
    match = begin(store, ("A", "B"))
    flow = Flow(match)
    flow.start()
    flow.update(0)
    if has_looked:
        flow.hands.pick_up()
    flow.set_pause(Pause.OTHER)
    seating.join(match, Player("C"))
    assert seating.next_number(match) == 1 + has_looked
    flow.set_pause(None)
    table = resume(reopened(store)).table
    assert (table.round, len(table.playing)) == (1, 3 - has_looked)
