from itertools import pairwise
from unittest.mock import patch

from fivecrowns.bots import rungs
from fivecrowns.bots.characters import free_characters
from fivecrowns.coach.rating import LANDMARKS, Choices
from fivecrowns.core.cards import Suit
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Level
from fivecrowns.play.challenges import ladder
from fivecrowns.play.challenges.progress import Progress
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.match import Match
from fivecrowns.play.setup.length import minutes
from fivecrowns.ui.screens.challenges.ladder import LadderPage
from fivecrowns.ui.screens.game.table import TABLES, TableScene
from fivecrowns.words.challenges.crowns import NOT_NOW
from fivecrowns.words.challenges.hub import HINT_ANYWAY
from fivecrowns.words.challenges.ladder import (
    CONTINUE,
    COSTS_THE_BADGE,
    HABIT_OF,
    HAS_BADGE,
    PLAY,
    PRACTICE_ONLY,
    habit,
)
from fivecrowns.words.common import LADDER, MENU
from fivecrowns.words.match.results import SEE_WHO_WON
from fivecrowns.words.match.seat import HINT
from tests.play.challenging import as_in_version_1_1, caught_up, ladder_round, person, play_as, short_match
from tests.seating import IdleWorker

WINS, TIES, LOSES = 1, 3, 6  # The expert's moves win, tie and lose one round of these deals.


def graded(user):
    user.app.worker = IdleWorker()
    return caught_up(user.app.progress)


def open_the_ladder(user, name="Ann"):
    user.app.open(LadderPage(user.app, person(user.app.store, name), TABLES))
    user.wait(0.5)


def badges_of(user, match):
    graded(user)
    user.app.go(TableScene(user.app, Flow(match)))
    for name in [SEE_WHO_WON] * (not match.table.ended_early) + [LADDER]:
        user.wait(3)
        user.click(name)
    user.wait(0.5)
    return user.hears()


def test_the_ratings_rise_and_a_match_takes_ten_minutes(store):
    assert all(lower < higher for lower, higher in pairwise(ladder.RATINGS.values()))
    setup = ladder.ladder_match(person(store, "Ann"), 1)
    assert minutes(setup.rules, setup.players, real_cards=False) == 10


def test_a_name_stands_for_one_strength():
    at_tables = {(each.name, LANDMARKS[level]) for level in Level for each in free_characters(level, ())}
    on_the_ladder = {(ladder.opponent(rung).name, rating) for rung, rating in ladder.RATINGS.items()}
    assert len(dict(at_tables | on_the_ladder)) == len(at_tables | on_the_ladder)
    in_both = {name for name, _ in at_tables & on_the_ladder}
    assert in_both == {ladder.opponent(rung).name for rung, (_, habit) in rungs.RUNGS.items() if not habit}


def test_a_newcomer_can_play_any_rung_find_its_habit_and_come_back_to_the_match(user):
    person(user.app.store, "Willa")
    open_the_ladder(user, "Willa")
    assert user.offers(PLAY(name="Puddle"))
    user.click("Willa")
    assert habit(3) in user.hears()
    user.click(PLAY(name="Willa"))
    match = user.app.scene.match
    assert (match.names, match.sheet.rung, match.table.rules) == (["Willa", "Willa II"], 3, rungs.RULES)
    user.clicks(MENU, HABIT_OF(name="Willa II"))
    assert habit(3) in user.hears()
    user.app.go_home()
    open_the_ladder(user, "Willa")
    user.clicks("Willa", CONTINUE(name="Willa"))
    assert user.app.scene.match.record.deal == match.record.deal


def test_the_arrows_reach_the_top_of_the_ladder(user):
    open_the_ladder(user)
    for key in ["up"] * 4 + ["right"] * 3 + ["return"]:
        user.key(key)
    assert user.offers(PLAY(name="Minerva"))


def test_the_character_plays_its_habit_and_not_its_level(store):
    match = play_as(Level.CASUAL, short_match(store, "Ann", 4, deal=2))
    assert next(turn for turn in match.table.history if turn.seat == 1).took


def test_a_faultless_win_earns_the_badge_and_leads_to_the_next_rung(user):
    said = badges_of(user, ladder_round(user.app.store, "Ann", 5, WINS))
    assert "You beat Stella!" in said
    user.key("return")
    assert user.app.scene.match.sheet.rung == 6


def test_a_faultless_loss_outplays_and_moves_the_suggestion_for_that_person_only(user):
    said = badges_of(user, ladder_round(user.app.store, "Ann", 5, LOSES))
    assert "You outplayed Stella!" in said
    open_the_ladder(user)
    assert user.offers(PLAY(name="Matilda"))
    assert [
        HAS_BADGE() in user.app.scene.controls[user.find(name)].reading for name in ("Stella", "Willa")
    ] == [True, False]
    open_the_ladder(user, "Ben")
    assert user.offers(PLAY(name="Puddle"))


def test_poor_choices_do_not_outplay_and_there_is_a_rematch(user):
    said = badges_of(user, ladder_round(user.app.store, "Ann", 16, LOSES, Level.BEGINNER))
    assert "No badge" in said and "Minerva is rated 1800" in said
    user.click(PLAY(name="Minerva"))
    assert user.app.scene.match.sheet.rung == 16


def test_a_match_that_earns_nothing_offers_the_rematch_first(user):
    badges_of(user, ladder_round(user.app.store, "Ann", 15, LOSES, Level.BEGINNER))
    user.key("return")
    assert user.app.scene.match.sheet.rung == 15


def after_the_first_draw(store):
    match = short_match(store, "Ann", 5, WINS)
    return play_as(Level.EXPERT, match, until=lambda table: table.turn == 0 and table.phase.name == "DISCARD")


def test_the_question_before_an_undo_says_that_it_costs_the_badge(store):
    match = short_match(store, "Ann", 5, WINS)
    play_as(Level.EXPERT, match, until=lambda table: table.turn == 0 and table.phase.name == "DRAW")
    seat = match.seats[0]
    seat.draw(Pile.STOCK)
    seat.undo()
    assert seat.question.text == COSTS_THE_BADGE()


def test_the_table_asks_before_a_hint_which_makes_the_match_practice_even_after_a_break(user):
    user.drawing, match = False, after_the_first_draw(user.app.store)
    user.app.go(table := TableScene(user.app, Flow(match)))
    user.wait(3)
    user.click(HINT)
    assert COSTS_THE_BADGE() in user.hears()
    user.click(NOT_NOW)
    assert not match.hints
    user.wait(1)
    user.clicks(HINT, HINT_ANYWAY)
    user.wait(1)
    assert user.app.scene is table and match.seats[0].hint
    user.app.go_home()
    match = Match.resume(match.key, match.worker, user.app.store)
    said = badges_of(user, play_as(Level.EXPERT, match))
    assert PRACTICE_ONLY() in said and "You beat" not in said and user.offers(PLAY(name="Stella"))


def test_badges_from_1_1_0_stay_despite_a_hint_or_a_stricter_grade(store, monkeypatch):
    def badges():
        return ladder.badges(caught_up(Progress(store, IdleWorker)), person(store, "Ann").person)

    (match := after_the_first_draw(store)).note_a_hint()
    play_as(Level.EXPERT, match)
    ladder_round(store, "Ann", 12, LOSES)
    monkeypatch.setattr(Choices, "rating", ladder.RATINGS[12] - 90)
    assert badges() == set()
    as_in_version_1_1(store)
    assert badges() == {5, 12}


def test_an_undo_costs_the_badge(user):
    (match := after_the_first_draw(user.app.store)).undo(0)
    said = badges_of(user, play_as(Level.EXPERT, match))
    assert PRACTICE_ONLY() in said and user.offers(PLAY(name="Stella"))


def test_a_match_that_is_finished_early_earns_nothing(user):
    match = short_match(user.app.store, "Ann", 5, WINS, rounds=2)
    play_as(Level.EXPERT, match, until=lambda table: table.scores).finish_now()
    said = badges_of(user, match)
    assert "Only a whole match" in said and user.offers(PLAY(name="Stella"))


def test_a_tie_beats_nobody(user):
    assert "You beat" not in badges_of(user, ladder_round(user.app.store, "Ann", 5, TIES))


def test_outplaying_a_rung_earns_the_crowns_up_to_it(user):
    ann = ladder_round(user.app.store, "Ann", 12, LOSES).players[0].person
    graded(user)
    assert [crown.suit for crown in user.app.crowns.of(ann) if crown.earned] == [Suit.CLUBS]


def test_a_win_earns_the_badge_however_poor_the_choices(user, monkeypatch):
    monkeypatch.setattr(ladder, "outplays", lambda game: False)
    ann = ladder_round(user.app.store, "Ann", 5, WINS).players[0].person
    assert ladder.badges(graded(user), ann) == {5}


def test_a_rating_is_likened_to_the_nearest_character():
    assert [ladder.nearest_to(rating).rung for rating in (0, 1080, 1110, 1800)] == [1, 5, 6, 16]


def test_in_a_narrow_window_the_rungs_climb_and_a_choice_shows_its_description(user):
    user.drawing = False
    user.app.change_settings(text_size=200)
    user.resize(480, 800)
    open_the_ladder(user)
    user.turn_wheel(-999)
    heights = [user.at(ladder.opponent(rung).name)[1] for rung in rungs.RUNGS]
    assert all(higher < lower + 5 for lower, higher in pairwise(heights))
    user.click("Buttercup")
    page = user.app.scene
    assert any(
        each.describe().holds == habit(2) and page.scroll.view.contains(each.rect) for each in page.widgets
    )


def test_the_figures_are_worked_out_again_only_when_they_may_have_changed(user):
    user.drawing = False
    open_the_ladder(user)
    user.app.store.settle()  # A file that reaches the disk later would count as a change.
    user.wait(1)  # The record is read over several frames.
    with patch.object(ladder, "badges", wraps=ladder.badges) as badges:
        user.click("Buttercup")
        user.turn_wheel(-1)
        assert not badges.called
        ladder_round(user.app.store, "Ann", 1, deal=WINS)
        user.wait(1)
    assert any(HAS_BADGE() in each.reading for each in user.app.scene.controls.values())
