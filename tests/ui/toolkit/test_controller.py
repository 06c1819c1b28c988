import random

import pygame
import pytest

from fivecrowns.bots import casual
from fivecrowns.commands import DOWN, RIGHT, Gamepad
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.events import Returned
from fivecrowns.game.players import Setup
from fivecrowns.play.match.seat import Answer
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.learn.lesson import LessonTable
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.toolkit.number_pad import NumberPad
from fivecrowns.ui.toolkit.pause_menu import Menu
from fivecrowns.words import cards
from fivecrowns.words.coach.review import MOVE
from fivecrowns.words.common import DEAL_NUMBER
from fivecrowns.words.devices.controller import PUT_BACK_CARD, UNPLUGGED
from fivecrowns.words.home.setup import PLAY_THE_COMPUTER
from fivecrowns.words.lessons import LEARN, LEAVE
from fivecrowns.words.match.results import NEXT_ROUND
from fivecrowns.words.match.seat import ARRANGE, UNDO_FOR
from tests.seating import prepared, seated
from tests.stress.screens import SCREENS, furnish
from tests.ui.labels import label
from tests.ui.user import held

A, B, X, Y, LB, RB, LT, RT, SELECT, START = Gamepad
ACROSS, UPRIGHT = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
HAND = "3H 5C 7D 9S JH KC 4D"


@pytest.fixture
def on_first_card(user, sofa):
    user.hold(HAND)
    sofa.go_to(held(0))


def visit(user, home, sofa, screen):
    furnish(user, home)
    SCREENS[screen](user, 0)
    sofa.press(RT)


def test_a_whole_game_from_the_title_and_a_name_to_the_winner(user, sofa):
    app = user.app
    app.change_settings(lessons_offered=True, reduced_motion=True, speed="fast")
    sofa.choose(PLAY_THE_COMPUTER)
    for letter in "Annx":
        sofa.choose(letter)
    sofa.press(X, START)
    table = app.scene
    for _ in range(3000):
        scene = app.scene
        view = isinstance(scene, CardTable) and scene.seat and scene.seat.view
        match casual.choose(view) if view and view.on_turn else None:
            case Draw(pile=pile):
                sofa.choose(pile)
            case Discard() if sofa.hints["Y"] != "Hint":
                sofa.press(Y)
            case Discard(card=card):
                sofa.choose(user.card(card))
            case _ if isinstance(scene, Winner):
                break
            case _ if Answer.DISCARD in scene.controls:
                sofa.choose(Answer.DISCARD)
            case _:
                user.send(seconds=2) if scene is table else sofa.press(A)
    assert isinstance(app.scene, Winner)
    assert "Ann" in table.match.names
    assert len(table.match.table.scores) == 11


@pytest.mark.usefixtures("on_first_card")
def test_the_shoulders_carry_a_card_and_the_triggers_sort(user, sofa):
    first, second, third, *rest = user.hand.split()
    sofa.press(RB, RB, RB, LB)
    assert user.hand.split() == [second, third, first, *rest]
    sofa.press(LT)
    by_rank = user.hand
    sofa.press(RT)
    assert by_rank.startswith("3H 4D 5C") and user.hand != by_rank


def test_x_arranges_the_hand(user, sofa):
    user.hold("8H 5C 8S KD 8C")
    sofa.press(X)
    assert "888" in user.hand[::3]


def test_the_hints_follow_the_ring_and_the_turn(user, sofa):
    table = user.hold(HAND, top="QS")
    sofa.go_to(held(0))
    assert not {"A", "B"} & set(sofa.hints)
    sofa.go_to(Pile.DISCARD)
    assert sofa.hints["A"].startswith("Take") and "LB" not in sofa.hints
    sofa.press(A)
    assert "QS" in user.hand
    assert (sofa.hints["A"], sofa.hints["B"], sofa.hints["LB"]) == ("Discard", "Put back Q♠", "Move card")
    sofa.press(B, B)
    assert "QS" not in user.hand and user.app.scene is table
    sofa.press(START)
    assert isinstance(user.app.scene, Menu)
    sofa.press(B)
    assert user.app.scene is table


def test_b_lets_go_of_a_chosen_group_before_it_puts_a_card_back(user, sofa):
    table = user.hold("QH QD 4C", top="QS")
    sofa.choose(Pile.DISCARD)
    sofa.press(X)
    sofa.go_to(held(0))
    sofa.press(DOWN, A)
    assert len(table.seat.hand.selection) == 3 and sofa.hints["B"] == "Cancel"
    sofa.press(B)
    assert not table.seat.hand.selection and "QS" in user.hand


def test_the_ring_is_on_the_same_card_after_a_look_at_the_menu(user, sofa):
    table = user.hold(HAND)
    sofa.choose(Pile.STOCK)
    sofa.go_to(held(1))
    sofa.press(START)
    sofa.press(B)
    assert table.focus == held(1)


def test_the_card_that_is_moved_is_the_one_that_stays_raised(user, sofa):
    fan = user.hold(HAND).cards.fan
    sofa.go_to(held(0))
    moved = fan.row.order[0]
    sofa.press(RB)
    user.wait(1)
    assert [each for each, sprite in fan.sprites.items() if sprite.pose.y < fan.slots[each].y] == [moved]


def test_a_double_press_does_not_discard_the_card_just_drawn(user, sofa):
    table = user.hold(HAND)
    sofa.press(A)
    sofa.hold(A)
    assert table.seat.view.must_discard


def test_hints_show_only_while_a_controller_was_used_last(user, sofa):
    def move_the_mouse(*xs):
        user.send(*(user.mouse(pygame.MOUSEMOTION, (x, 5)) for x in xs))

    assert "Choose" not in user.reads()
    for put_down in lambda: user.key("tab"), lambda: move_the_mouse(5, 90), sofa.unplug:
        sofa.press(DOWN)
        move_the_mouse(5, 7)
        assert "Choose" in user.reads()
        put_down()
        user.app.draw()  # The title's portrait is painted a frame after the rest.
        assert "Choose" not in user.reads() and not user.sees_a_stale_picture()


@pytest.mark.usefixtures("on_first_card")
@pytest.mark.parametrize("end", ["let go", "unplug", "lose the focus"])
def test_a_held_direction_repeats_until_it_ends(user, sofa, end):
    sofa.hold(RIGHT)
    sofa.wait(0.3)
    assert user.table.focus == held(1)
    sofa.wait(0.4)
    assert user.table.focus == held(3)
    {
        "let go": lambda: sofa.hold(RIGHT, False),
        "unplug": lambda: user.send(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=sofa.number)),
        "lose the focus": lambda: user.send(pygame.Event(pygame.WINDOWFOCUSLOST)),
    }[end]()
    sofa.wait(0.4)
    assert user.table.focus == held(3)


@pytest.mark.usefixtures("on_first_card")
def test_a_window_without_the_focus_ignores_the_controller(user, sofa):
    user.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    sofa.press(RIGHT)
    user.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    sofa.press(RIGHT)
    assert user.table.focus == held(1)


def test_a_drifting_stick_does_nothing_and_draws_nothing(user, sofa):
    user.app.draw()
    for share in 0.1, 0.4, -0.3, 0.5:
        sofa.tilt(UPRIGHT, share)
    assert not user.app.by_controller and not user.app.frame([], 1)


@pytest.mark.usefixtures("on_first_card")
def test_a_trembling_or_slanted_push_of_the_stick_is_one_step(user, sofa):
    for axis, share in (
        (ACROSS, 0.7),
        (ACROSS, 0.55),
        (ACROSS, 0.8),
        (UPRIGHT, 0.7),
        (UPRIGHT, 0),
        (ACROSS, 0.3),
    ):
        sofa.tilt(axis, share)
    sofa.wait(1)
    assert user.table.focus == held(1)


@pytest.mark.usefixtures("on_first_card")
def test_several_controllers_share_the_ring_and_may_come_and_go(user, sofa, plug_in):
    other = plug_in()
    sofa.press(RIGHT)
    other.press(RIGHT)
    other.hold(RIGHT)
    other.hold(RIGHT, False)
    sofa.unplug()
    assert user.table.focus == held(3) and user.app.by_controller
    other.unplug()
    assert UNPLUGGED() in user.hears()
    plug_in().press(A)
    assert user.app.scene is user.table


def test_the_ring_is_not_lost_with_the_button_that_it_was_on(user, sofa):
    user.hold("8H 5C 8S KD 8C")
    sofa.choose(ARRANGE)
    assert user.app.scene.focused
    table = user.sit(prepared("8H 9S QC", stock="KD"), seated(2, ["Ann", "Ben"]))
    sofa.wait(3)
    sofa.press(A, A, A)
    sofa.wait(3)
    sofa.choose(UNDO_FOR(name="Ann"))
    sofa.wait(3)
    sofa.press(A)
    assert table.seat.number == 0


def test_select_opens_the_scores_at_the_end_of_a_round_too(user, sofa):
    start_game(user.app, Setup(seated(2), Rules(), deal=1))
    user.play_until(lambda: user.offers(NEXT_ROUND))
    sofa.press(SELECT)
    assert isinstance(user.app.scene, ScoreSheet)


def test_a_picks_up_after_a_moment_and_b_takes_back_nobodys_discard(user, sofa):
    table = start_game(user.app, Setup(seated(2, ["Ann", "Ben"]), Rules(), deal=1))
    for turns in range(2):
        user.play_until(lambda: table.awaited is not None)
        seat = table.awaited
        sofa.press(A, B)
        assert (user.app.scene, table.awaited, len(table.match.table.history)) == (table, seat, turns)
        sofa.wait(1)
        sofa.press(A)
        assert table.seat.number == seat


def test_points_are_entered_on_keys_that_have_the_ring_at_once(user, home, sofa):
    visit(user, home, sofa, "pad")
    sofa.press(A, A, RIGHT, A, A, X)
    assert user.app.scene.text_field.entry.text == "12"
    sofa.press(START, A, Y)
    assert sorted(user.app.scene.entered.values()) == [0, 12]


def test_a_number_field_opens_its_keys_only_when_chosen(user, home, sofa):
    visit(user, home, sofa, "solitaire page")
    page = user.app.scene
    sofa.go_to(DEAL_NUMBER)
    assert user.app.scene is page
    sofa.press(A)
    assert isinstance(user.app.scene, NumberPad)
    sofa.press(A, DOWN, A, START)
    assert user.app.scene is page and page.text_field.entry.text == "14"


def test_the_first_lesson_is_passed_by_doing_as_it_says(user, sofa):
    sofa.choose(LEARN)
    sofa.wait(3)
    assert "discard pile and press A" in user.hears()
    sofa.choose(Pile.DISCARD)
    assert "LB and RB, or press X" in user.hears()
    sofa.press(LB, LB, LB)
    assert "K♦ and press A" in user.hears()
    sofa.choose(user.card("KD"))
    sofa.wait(1)
    sofa.press(A)
    assert "Lesson 2" in user.hears()


def test_no_button_leaves_a_lesson_however_often_it_is_pressed(user, sofa):
    sofa.choose(LEARN)
    for button in Gamepad:
        sofa.press(button, button, button)
        assert any(isinstance(scene, LessonTable) for scene in user.app.scenes), button
    sofa.choose(LEAVE)
    assert len(user.app.scenes) == 1


@pytest.mark.parametrize("people", [["Ann"], ["Ann", "Ben"]])
def test_b_is_called_put_back_exactly_when_it_puts_a_card_back(user, sofa, people):
    table, dice = user.sit(prepared(HAND), seated(3, people)), random.Random(1)
    put_back = 0
    for _ in range(40):
        if table.seat and table.seat.view.must_draw and user.app.scene is table:
            sofa.choose(dice.choice(list(Pile)))
        sofa.press(dice.choice([A, A, X, LT, RB, Y]))
        if dice.random() < 0.5 and user.app.scene is table:
            says, before = sofa.hints.get("B", ""), table.match.log
            sofa.press(B)
            returned = [each.card for each in table.match.log[len(before) :] if isinstance(each, Returned)]
            assert [PUT_BACK_CARD(card=cards.label(card)) for card in returned] == [says] * bool(
                label(PUT_BACK_CARD).fullmatch(says)
            )
            put_back += len(returned)
    assert put_back


def test_solitaire_is_played_undone_and_redone(user, home, sofa):
    visit(user, home, sofa, "solitaire")
    game = user.app.scene.game
    for push, says, moves in (A, "Add it here", 0), (A, "Discard", 1), (X, "Discard it", 2), (LB, "Undo", 1):
        assert sofa.hints[push.name] == says
        sofa.press(push)
        assert len(game.saved.record.moves) == moves


def test_the_replay_steps_by_the_shoulders_and_along_its_track(user, home, sofa):
    visit(user, home, sofa, "replay")
    sofa.press(LT, RB, RB, LB)
    sofa.go_to(label(MOVE, move=1))
    sofa.press(RIGHT)
    assert user.find(label(MOVE, move=2))


def test_the_shoulders_scroll(user, home, sofa):
    visit(user, home, sofa, "rules")
    sofa.press(RB)
    user.wait(1)
    assert user.app.scene.scroll.offset > 0
    sofa.press(LB, LB)
    user.wait(1)
    assert user.app.scene.scroll.offset == 0
