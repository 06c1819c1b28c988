"""The flow keeps a game's stage and clock, and decides who may have which hand."""

import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Pile
from fivecrowns.play.match import pace
from fivecrowns.play.match.flow import Flow, Pause, Stage
from fivecrowns.play.match.match import Match
from tests.seating import InstantWorker, prepared, seated


def table_of(*people, hand="4H 9S QD", **how):
    match = Match(seated(3, people), prepared(hand, stock="7C", seats=3, **how), InstantWorker())
    flow = Flow(match)
    flow.update(0)
    return flow, flow.hands, match.seats


def take_turn(seat):
    seat.draw(Pile.STOCK)
    seat.discard(seat.hand.drawn)


def wait(flow, seconds, **how):
    for _ in range(round(seconds * 10)):
        flow.update(0.1, **how)


def step_away(flow, seat):
    flow.match.change_player(seat, replace(flow.match.players[seat], away=True))


def test_a_whole_hot_seat_game_with_a_phone_and_a_computer_needs_no_window(home):
    program = [sys.executable, "-m", "tests.play.game_without_a_window", home]
    played = subprocess.run(
        program, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=100
    )
    assert (played.stderr, played.stdout) == ("", "11 rounds, 1 finished game, pygame imported: False\n")


@pytest.mark.parametrize("pause", Pause)
def test_a_lone_person_has_their_hand_except_while_someone_else_may_have_the_screen(pause):
    flow, hands, (ann, *_) = table_of("Ann")
    flow.set_pause(pause)
    assert (hands.on_screen, hands.for_voice) == (ann if pause is Pause.LOOKING else None, ann)
    flow.set_pause(None)
    take_turn(ann)
    flow.hide_hand()
    assert (hands.on_screen, hands.awaited) == (ann, None)


def test_a_hand_is_shown_from_its_pick_up_until_its_discard():
    flow, hands, (ann, *_) = table_of("Ann", "Ben")
    assert (flow.stage, hands.on_screen, hands.awaited) == (Stage.PASSING, None, 0)
    hands.pick_up()
    assert (flow.stage, hands.on_screen, hands.awaited) == (Stage.TABLE, ann, None)
    take_turn(ann)
    assert (hands.on_screen, hands.awaited) == (None, 1)


@pytest.mark.parametrize("pause", Pause)
def test_opening_anything_puts_a_shared_hand_down_with_its_chosen_card(pause):
    flow, hands, (ann, *_) = table_of("Ann", "Ben")
    hands.pick_up()
    ann.hand.click_card(ann.hand.order[0])
    flow.set_pause(pause)
    flow.set_pause(None)
    assert (hands.on_screen, hands.awaited, ann.hand.selected) == (None, 0, None)


def test_a_hand_does_not_come_back_when_the_next_person_leaves():
    flow, hands, (ann, *_) = table_of("Ann", "Ben")
    hands.pick_up()
    take_turn(ann)
    flow.update(0)
    step_away(flow, 1)
    assert hands.on_screen is None


def test_a_hand_does_not_come_back_with_its_discard():
    _, hands, (ann, *_) = table_of("Ann", "Ben")
    hands.pick_up()
    take_turn(ann)
    hands.take_back.run()
    assert (hands.on_screen, hands.awaited) == (None, 0)


def test_with_the_others_away_a_hand_stays_shown_but_not_once_its_own_seat_is_handed_over():
    flow, hands, (ann, *_) = table_of("Ann", "Ben")
    step_away(flow, 1)
    hands.pick_up()
    take_turn(ann)
    assert hands.on_screen is ann
    step_away(flow, 0)
    assert (hands.on_screen, hands.awaited) == (None, None)


def test_a_phone_has_only_its_own_hand_and_the_voice_needs_headphones():
    _, hands, (ann, ben, _) = table_of("Ann", "Ben")
    hands.on_phones = frozenset([1])
    hands.pick_up()
    assert [hands.on_phone(0), hands.on_phone(1), hands.for_voice] == [None, ben, None]
    hands.headphones = ann.number
    assert hands.for_voice is ann
    take_turn(ann)
    assert (hands.awaited, hands.on_screen, hands.for_voice) == (None, None, None)


@pytest.mark.parametrize("held_by", ["a pause", "the voice"])
def test_computers_wait(held_by):
    flow, _, (ann, *_) = table_of("Ann")
    take_turn(ann)
    flow.set_pause(Pause.OTHER if held_by == "a pause" else None)
    wait(flow, 30, caught_up=held_by != "the voice")
    assert len(flow.match.table.history) == 1
    flow.set_pause(None)
    wait(flow, 10)
    assert len(flow.match.table.history) == 3


def test_a_click_hurries_the_computers_but_leaves_time_to_take_a_discard_back():
    flow, hands, (ann, *_) = table_of("Ann")
    take_turn(ann)
    flow.hurry()
    wait(flow, pace.TAKE_BACK - 0.1, speed=2)
    assert hands.take_back
    wait(flow, 0.2)
    assert not hands.take_back


@pytest.mark.parametrize(("last_round", "then"), [(1, Stage.WINNER), (2, Stage.TABLE)])
def test_a_result_waits_to_be_left_and_is_left_once(last_round, then):
    flow, _, (ann, *_) = table_of("Ann", hand="5H 6H 7H", rules=Rules(last_round=last_round))
    take_turn(ann)
    while flow.stage is not Stage.RESULT:
        flow.update(0.1)
    assert not flow.scores_are_read
    wait(flow, 60)
    assert (flow.stage, flow.scores_are_read) == (Stage.RESULT, True)
    for onward in [flow.onward(), flow.onward()]:
        onward.run()
    assert (flow.stage, flow.match.deals) == (then, last_round - 1)
