from itertools import pairwise
from unittest.mock import patch

from fivecrowns.bots import rungs
from fivecrowns.coach.rating import LANDMARKS, Choices
from fivecrowns.core.cards import Suit
from fivecrowns.game.players import Level
from fivecrowns.play.challenges import ladder
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.match import Match
from fivecrowns.play.setup.length import minutes
from fivecrowns.ui.screens.challenges.ladder import LadderPage
from fivecrowns.ui.screens.game.table import TABLES, TableScene
from fivecrowns.words.challenges.ladder import (
    CONTINUE,
    HABIT_OF,
    HAS_BADGE,
    LADDER,
    PLAY,
    habit,
)
from fivecrowns.words.common import MENU
from fivecrowns.words.match.results import SEE_WHO_WON
from tests.play.challenging import caught_up, ladder_round, person, play_as, short_match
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


def test_a_landmark_has_the_rating_of_the_character_that_stands_for_it():
    assert {
        level: ladder.RATINGS[rung] for rung, (level, quirk) in rungs.RUNGS.items() if not quirk
    } == LANDMARKS


def test_a_newcomer_can_play_any_rung_find_its_habit_and_come_back_to_the_match(user):
    person(user.app.store, "Pip")
    open_the_ladder(user, "Pip")
    assert user.offers(PLAY(name="Puddle"))
    user.click("Pip")
    assert habit(3) in user.hears()
    user.click(PLAY(name="Pip"))
    match = user.app.scene.match
    assert (match.names, match.sheet.rung, match.table.rules) == (["Pip", "Pip II"], 3, rungs.RULES)
    user.clicks(MENU, HABIT_OF(name="Pip II"))
    assert habit(3) in user.hears()
    user.app.go_home()
    open_the_ladder(user, "Pip")
    user.clicks("Pip", CONTINUE(name="Pip"))
    assert user.app.scene.match.record.deal == match.record.deal


def test_the_arrows_reach_the_top_of_the_ladder(user):
    open_the_ladder(user)
    for key in ["up"] * 4 + ["right"] * 3 + ["return"]:
        user.key(key)
    assert user.offers(PLAY(name="Indira"))


def test_the_character_plays_its_habit_and_not_its_level(store):
    match = play_as(Level.CASUAL, short_match(store, "Ann", 4, deal=2))
    assert next(turn for turn in match.table.history if turn.seat == 1).took


def test_a_faultless_win_earns_the_badge_and_leads_to_the_next_rung(user):
    said = badges_of(user, ladder_round(user.app.store, "Ann", 5, WINS))
    assert "You beat Barnaby!" in said
    user.key("return")
    assert user.app.scene.match.sheet.rung == 6


def test_a_faultless_loss_outplays_and_moves_the_suggestion_for_that_person_only(user):
    said = badges_of(user, ladder_round(user.app.store, "Ann", 5, LOSES))
    assert "You outplayed Barnaby!" in said
    open_the_ladder(user)
    assert user.offers(PLAY(name="Marmalade"))
    assert [
        HAS_BADGE() in user.app.scene.controls[user.find(name)].reading for name in ("Barnaby", "Pip")
    ] == [True, False]
    open_the_ladder(user, "Ben")
    assert user.offers(PLAY(name="Puddle"))


def test_poor_choices_do_not_outplay_and_there_is_a_rematch(user):
    said = badges_of(user, ladder_round(user.app.store, "Ann", 16, LOSES, Level.BEGINNER))
    assert "No badge" in said and "Indira is rated 1800" in said
    user.click(PLAY(name="Indira"))
    assert user.app.scene.match.sheet.rung == 16


def test_a_match_that_earns_nothing_offers_the_rematch_first(user):
    badges_of(user, ladder_round(user.app.store, "Ann", 15, LOSES, Level.BEGINNER))
    user.key("return")
    assert user.app.scene.match.sheet.rung == 15


def after_the_first_draw(store):
    match = short_match(store, "Ann", 5, WINS)
    return play_as(Level.EXPERT, match, until=lambda table: table.turn == 0 and table.phase.name == "DISCARD")


def test_a_hint_counts_as_a_small_mistake_even_after_a_break(user):
    (match := after_the_first_draw(user.app.store)).note_a_hint()
    match = Match.resume(match.key, match.worker, user.app.store)
    said = badges_of(user, play_as(Level.EXPERT, match))
    (game,) = user.app.progress.games(match.players[0].person)
    rating = Choices(game.marks.choices.count + 1, lost=1).rating
    assert "You beat Barnaby!" in said and game.marks.in_a_contest.rating == rating
    assert user.app.progress.rating(match.players[0].person).points == 1800


def test_an_undo_costs_the_badge(user):
    (match := after_the_first_draw(user.app.store)).undo(0)
    said = badges_of(user, play_as(Level.EXPERT, match))
    assert "A match with an undo" in said and user.offers(PLAY(name="Barnaby"))


def test_a_match_that_is_finished_early_earns_nothing(user):
    match = short_match(user.app.store, "Ann", 5, WINS, rounds=2)
    play_as(Level.EXPERT, match, until=lambda table: table.scores).finish_now()
    said = badges_of(user, match)
    assert "Only a whole match" in said and user.offers(PLAY(name="Barnaby"))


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
    user.click("Clover")
    page = user.app.scene
    assert any(
        each.describe().holds == habit(2) and page.scroll.view.contains(each.rect) for each in page.widgets
    )


def test_the_figures_are_worked_out_again_only_when_they_may_have_changed(user):
    user.drawing = False
    open_the_ladder(user)
    user.wait(1)  # The record is read over several frames.
    with patch.object(ladder, "badges", wraps=ladder.badges) as badges:
        user.click("Clover")
        user.turn_wheel(-1)
        assert not badges.called
        ladder_round(user.app.store, "Ann", 1, deal=WINS)
        user.wait(1)
    assert any(HAS_BADGE() in each.reading for each in user.app.scene.controls.values())
