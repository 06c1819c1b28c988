import pytest

from fivecrowns.commands import Gamepad
from fivecrowns.game.actions import Pile
from fivecrowns.play.lessons.lessons import LESSONS
from fivecrowns.ui.cards.widgets import Prompt
from fivecrowns.ui.screens.learn.lesson import LessonTable
from fivecrowns.ui.screens.rules.rule_book import RuleBook
from fivecrowns.ui.toolkit.static import Panel
from fivecrowns.words.common import MENU, TRY_AGAIN
from fivecrowns.words.home.menus import SETTINGS
from fivecrowns.words.lessons import LEARN, LEAVE, SKIP, START_OVER, WHICH
from fivecrowns.words.match.rule_book import ROUNDS
from fivecrowns.words.match.seat import ARRANGE, GO_OUT
from fivecrowns.words.match.table import DISCARD_PILE, SCORES_BUTTON
from tests.storage.saving import reopened


def open_lesson(user, number):
    user.app.go(lesson := LessonTable(user.app, number))
    user.play_until(lesson.marked)
    return lesson


def discard(user, card):
    user.drag(user.at(user.card(card)), user.at(DISCARD_PILE))


def test_following_the_arrows_passes_every_lesson_and_leads_to_a_new_game(user):
    user.click(LEARN)
    for lesson in LESSONS:
        table = user.app.scene
        assert lesson.script.title() in user.reads()
        user.play_until(table.marked)
        if lesson.pair:
            user.wait(2)
            user.click(ARRANGE)
        user.click(*table.marked())
        user.click(ARRANGE)
        user.drag(user.at(*table.marked()), user.at(DISCARD_PILE))
        praise = user.reads()
        assert "Well done!" in praise
        user.key("return")
    assert "leftover card scored 7" in praise
    assert [scene.title() for scene in user.app.scenes[1:]] == ["Play the computer", "What's your name?"]
    assert not user.app.store.games.unfinished()


@pytest.mark.parametrize("number", range(len(LESSONS)))
def test_the_other_pile_is_explained_and_the_lesson_can_be_tried_again(user, number):
    lesson, (other,) = open_lesson(user, number), set(Pile) - {LESSONS[number].pile}
    assert not lesson.is_lit(other)
    user.click(other)
    assert "needs the other pile" in user.reads()
    user.click(TRY_AGAIN)
    assert LESSONS[number].script.title() in user.reads()
    assert "other pile" not in user.reads()


def test_breaking_up_the_meld_is_not_praised(user):
    user.click(*open_lesson(user, 0).marked())
    discard(user, "8H")
    assert "Not quite" in user.reads()


def test_another_discard_that_keeps_the_meld_is_as_good_and_is_scored_truly(user):
    user.click(*open_lesson(user, 4).marked())
    discard(user, "7D")
    assert "leftover card scored 13" in user.reads()


def test_a_lesson_can_be_skipped_or_left(user):
    open_lesson(user, 0)
    user.click(SKIP)
    assert "Lesson 2 of 5" in user.reads()
    user.key("escape")
    assert user.offers(LEARN)


def test_the_lessons_resume_after_the_last_one_passed_even_after_a_restart(user):
    user.click(*open_lesson(user, 2).marked())
    discard(user, "KC")
    user.key("escape")
    assert reopened(user.app.store).settings.value.lesson == 3
    user.click(LEARN)
    assert "Lesson 4 of 5" in user.reads()
    user.clicks(START_OVER)
    assert "Lesson 1 of 5" in user.reads()


def test_after_the_last_lesson_they_start_again(user):
    open_lesson(user, 4)
    user.click(SKIP)
    assert user.app.settings.lesson == 0


@pytest.mark.parametrize(("word", "first"), [("wild", 2), ("point", 3), ("dealer", 4)])
def test_nothing_shows_before_the_lesson_that_explains_it(user, word, first):
    for number in range(first + 1):
        user.app.go(lesson := LessonTable(user.app, number))
        seen = user.hears() + "".join(each.describe().state for each in lesson.seat_widgets)
        user.play_until(lesson.marked)
        user.click(LESSONS[number].pile)
        seen += user.hears()
        discard(user, LESSONS[number].spare)
        assert (word in (seen + user.hears()).lower()) == (number == first)


def test_dragging_the_pair_together_makes_a_group_and_then_the_pile_is_lit(user):
    lesson = open_lesson(user, 1)
    user.wait(2)
    assert not lesson.is_lit(Pile.STOCK)
    user.drag(user.at(user.card("6H")), user.at(user.card("5H")))
    assert (lesson.marked(), lesson.is_lit(Pile.STOCK)) == ([Pile.STOCK], True)


def test_someone_who_uses_the_keys_is_told_which(user):
    open_lesson(user, 0)
    user.key("tab")
    assert "Press T" in user.reads()


@pytest.mark.parametrize("way_in", [(), (MENU,), (MENU, SETTINGS), (SCORES_BUTTON,)])
def test_the_rules_are_one_key_away_and_lead_back(user, way_in):
    user.hold("4H 9S QD")
    user.clicks(*way_in)
    before = user.app.scene
    user.key("f1")
    assert isinstance(user.app.scene, RuleBook)
    assert ROUNDS[1]() in user.reads()
    user.key("escape")
    assert user.app.scene is before


def test_going_out_in_a_lesson_leaves_no_empty_banner(user):
    lesson = open_lesson(user, 3)
    user.clicks(DISCARD_PILE, GO_OUT)
    assert all(each.text for each in lesson.widgets if isinstance(each, Prompt))


@pytest.mark.parametrize("number", range(len(LESSONS)))
def test_enter_takes_the_card_that_the_lesson_asks_for(user, number):
    lesson = open_lesson(user, number)
    user.wait(2)
    user.key("return")
    assert lesson.seat.hand.drawn.card == LESSONS[number].wanted


@pytest.mark.parametrize("size", [(1148, 718), (800, 480), (480, 800)])
@pytest.mark.parametrize("text_size", [100, 200])
def test_no_hand_is_laid_down_on_the_note(user, size, text_size):
    user.drawing = False
    user.app.change_settings(text_size=text_size)
    user.resize(*size)
    user.app.go(lesson := LessonTable(user.app, 4))

    def note_is_clear():
        (note,) = (each.rect for each in lesson.widgets if isinstance(each, Panel))
        return not any(note.colliderect(area.cards) for area in lesson.cards.laid_areas.values())

    user.wait(10)
    assert note_is_clear()
    if text_size > 100:
        user.key("return")
    user.play_until(lesson.marked)
    assert lesson.cards.laid_areas
    user.click(*lesson.marked())
    discard(user, "7D")
    assert note_is_clear()


def test_the_title_says_which_lesson_comes_next(user):
    user.drawing = False
    user.clicks(LEARN, SKIP, LEAVE)
    assert WHICH(number=2, total=len(LESSONS)) in user.reads()


@pytest.mark.parametrize("number", [0, 1])
def test_the_left_bumper_leads_on_however_often_it_is_pressed(user, sofa, number):
    user.drawing = False
    lesson = open_lesson(user, number)
    user.wait(2)
    sofa.press(*[Gamepad.LB] * 4)
    assert lesson.marked() == [LESSONS[number].pile]
    sofa.choose(LESSONS[number].pile)
    sofa.press(*[Gamepad.LB] * 5)
    assert lesson.marked() == [user.card(LESSONS[number].spare)]


def test_a_controllers_ring_starts_on_the_card_to_move_and_goes_on_to_the_pile(user, sofa):
    sofa.press(Gamepad.LB)
    lesson = open_lesson(user, 1)
    user.wait(2)
    assert lesson.focus == user.card("6H")
    sofa.press(Gamepad.X)
    assert lesson.focus is Pile.STOCK
