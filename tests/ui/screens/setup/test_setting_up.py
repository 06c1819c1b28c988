import re
import shutil
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from fivecrowns.bots.characters import character
from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Level, Player, Setup
from fivecrowns.play.match.match import Match
from fivecrowns.play.setup.lineup import Lineup, remembered
from fivecrowns.solitaire.record import SolitaireSetup
from fivecrowns.storage.store import Store
from fivecrowns.ui.screens.home import opening
from fivecrowns.words.common import DEAL_NUMBER, DONE, LESS, MENU, MORE, SAVE_AND_LEAVE
from fivecrowns.words.home.setup import (
    ADD_A_COMPUTER,
    ADD_A_PERSON,
    BEDTIME_GAME,
    BIG_FINISH,
    CHANGE,
    DEAL,
    FULL_GAME,
    HALF_GAME,
    PLAY_THE_COMPUTER,
    PLAY_TOGETHER,
    PORTRAITS,
    REMOVE,
    SAVE,
    UNSEAT,
    WITH_REAL_CARDS,
)
from fivecrowns.words.lessons import LEARN, OFFER, SKIP
from fivecrowns.words.match.house_rules import (
    BY_FIELD,
    FIRST_ROUND,
    HEAD_START_OF,
    HOUSE_RULES,
    LAST_ROUND,
    RARE_RULES,
)
from fivecrowns.words.match.table import THE_AIM
from fivecrowns.words.pad import START
from fivecrowns.words.players import level_name
from tests.play.challenging import person, play_as
from tests.seating import InstantWorker, seated
from tests.storage.transfers import send
from tests.ui.user import command_key


def know(user, *names):
    remembered(map(Player, names), user.app.store, ["queen", "king"])


def add_person(user, name):
    user.click(ADD_A_PERSON)
    user.type(name)
    user.key("return")


def test_a_game_from_the_command_line_leaves_the_next_table_alone(user):
    user.new_game()
    user.clicks(HOUSE_RULES, BY_FIELD["open_hands"].name, DONE, DEAL)
    store = user.app.store
    chosen = Lineup(store).setup
    assert chosen.rules == Rules(open_hands=True) and not Lineup(store, real_cards=True).rules.open_hands
    for setup in Setup(seated(2, ["Cleo", "Dev"]), Rules(first_round=10)), SolitaireSetup(1, "Dev"):
        opening.begin(user.app, setup, None, resuming=False)
    assert (Lineup(store).setup, store.solitaire.dealing.value.person) == (chosen, None)


def test_a_family_sets_a_table_and_is_offered_it_again(user):
    know(user, "Ann")
    user.clicks(PLAY_TOGETHER, "Ann")
    add_person(user, "Ben")
    user.clicks(ADD_A_COMPUTER, ADD_A_COMPUTER)
    user.clicks(BEDTIME_GAME[0], HOUSE_RULES, MORE(name=LAST_ROUND()), BY_FIELD["cap"].name, RARE_RULES)
    user.clicks(*[MORE(name=HEAD_START_OF(name="Ben"))] * 3, DEAL_NUMBER)
    user.type("4711")
    user.clicks(DONE, UNSEAT(name="Barnaby"))
    assert "Rounds 1 to 5 · At most 50 a round · Head start · Deal 4711 · about" in user.reads()
    user.click(DEAL)
    first = user.app.scenes[1].match
    assert (first.names, first.record.deal) == (["Ann", "Ben", "Marmalade"], 4711)
    assert first.table.rules == Rules(last_round=5, cap=50, head_starts=(0, 30, 0))
    assert "Round 1 of 5 | 3 | 3s wild | At most 50 a round |" in user.reads()
    assert "Ben | -30 |" in user.reads()
    user.clicks(MENU, SAVE_AND_LEAVE, PLAY_TOGETHER, DEAL)
    again = user.app.scenes[1].match
    assert (again.players, again.table.rules) == (first.players, first.table.rules)


def test_a_head_start_shrinks_with_the_game_and_steps_back_onto_the_tens(user):
    user.new_game()
    user.clicks(HOUSE_RULES, RARE_RULES, *[MORE(name=HEAD_START_OF(name="Ann"))] * 5, DONE)
    user.click(BEDTIME_GAME[0])
    assert "18 points ahead" in user.reads()
    user.clicks(HOUSE_RULES, RARE_RULES, MORE(name=HEAD_START_OF(name="Ann")))
    assert "20 points ahead" in user.reads()


def test_a_first_start_is_a_name_and_then_cards(user):
    assert user.offers(LEARN) and OFFER() in user.reads()
    user.click(PLAY_THE_COMPUTER)
    user.key("escape")
    assert not user.app.store.people.all()
    user.click(PLAY_THE_COMPUTER)
    user.type("Zoe")
    user.key("return")
    assert user.app.scene.match.names == ["Zoe", "Barnaby", "Marmalade"]
    assert THE_AIM() in user.reads()
    user.clicks(MENU, SAVE_AND_LEAVE)
    assert user.offers(LEARN) and OFFER() not in user.reads()


def test_four_known_people_are_dealt_to_in_six_clicks_and_playing_alone_removes_nobody(user):
    know(user, "Ann", "Ben", "Cleo", "Dev", "Eve")
    four = ["Dev", "Ann", "Eve", "Cleo"]
    user.clicks(PLAY_TOGETHER, *four, DEAL)
    assert user.app.scenes[1].match.names == four
    for _ in range(2):
        user.app.go_home()
        user.clicks(PLAY_THE_COMPUTER, "Ben", BEDTIME_GAME[0], DEAL)
    for way, names, rounds in (
        (PLAY_TOGETHER, four, 11),
        (PLAY_THE_COMPUTER, ["Ben", "Barnaby", "Marmalade"], 4),
    ):
        user.app.go_home()
        user.clicks(way, DEAL)
        match = user.app.scenes[1].match
        assert (match.names, len(match.table.rules.rounds)) == (names, rounds)


def test_real_cards_take_the_people_just_seated_or_else_the_last_pads(user):
    know(user, "Ann", "Ben", "Cleo")
    user.clicks(PLAY_TOGETHER, "Cleo", "Ann", ADD_A_COMPUTER, WITH_REAL_CARDS, START)
    user.app.go_home()
    user.clicks(PLAY_TOGETHER, "Ben", DEAL)
    user.app.go_home()
    user.clicks(PLAY_TOGETHER, WITH_REAL_CARDS)
    assert [scene.lineup.names for scene in user.app.scenes[1:]] == [["Cleo", "Ann", "Ben"], ["Cleo", "Ann"]]


@pytest.mark.parametrize(("folder", "together"), [("format-1", True), ("format-2", False)])
def test_an_earlier_releases_table_is_the_right_one_of_the_two_and_both_are_exported(
    tmp_path, folder, together
):
    old = shutil.copytree(Path(__file__).parents[3] / "storage" / folder, tmp_path / "old")
    with closing(Store(old)) as store, closing(Store(tmp_path / "new")) as elsewhere:
        names = [player.name for player in store.last_table.value.players]
        other = Lineup(store, together=not together)
        other.players = list(remembered(seated(3, ["Yan"] if together else ["Yan", "Zoe"]), store, ["king"]))
        other.remember()
        send(store, elsewhere)
        for each in store, elsewhere:
            assert [Lineup(each, together=kind).names for kind in (together, not together)] == [
                names,
                other.names,
            ]


def test_a_computer_is_given_a_level_and_a_face_without_leaving_the_page(user):
    user.new_game()
    user.clicks(CHANGE(name="Marmalade"), level_name(Level.STRONG), "Luna", DEAL)
    players = user.app.scene.match.players
    assert [(each.name, each.level) for each in players[1:]] == [("Barnaby", "casual"), ("Luna", "strong")]


@pytest.mark.parametrize(
    ("game", "rounds"),
    [(HALF_GAME[0], (1, 3, 5, 7, 9, 11)), (BEDTIME_GAME[0], (1, 2, 3, 4)), (BIG_FINISH[0], (9, 10, 11))],
)
def test_a_quick_game_has_the_rounds_that_it_says_and_is_quicker(user, game, rounds):
    def minutes(name):
        state = user.app.scene.controls[user.find(name)].reading
        return int(re.search(r"about (\d+) minutes", state)[1])

    user.new_game()
    assert minutes(game) < minutes(FULL_GAME[0]) * 0.7
    user.clicks(game, DEAL)
    assert user.app.scene.match.table.rules.rounds == rounds


def test_no_choice_of_rounds_leaves_none_to_play(user):
    user.drawing = False
    user.new_game()
    user.clicks(HOUSE_RULES, RARE_RULES, MORE(name=FIRST_ROUND()), *[LESS(name=LAST_ROUND())] * 10)
    rules = [user.app.scenes[1].lineup.rules]
    for name in (
        MORE(name=FIRST_ROUND()),
        BY_FIELD["odd_rounds"].name,
        MORE(name=FIRST_ROUND()),
        LESS(name=LAST_ROUND()),
    ):
        user.click(name)
        rules.append(user.app.scenes[1].lineup.rules)
    assert [each.rounds for each in rules] == [(1,), (2,), (3,), (5,), (3,)]


def test_a_bad_deal_number_is_explained_where_it_was_typed(user):
    user.new_game()
    user.clicks(HOUSE_RULES, RARE_RULES, DEAL_NUMBER)
    user.type("seven")
    user.click(DONE)
    assert "A deal number is a whole number" in user.reads()


def test_a_table_has_two_to_fourteen_seats(user):
    user.new_game()
    user.clicks(UNSEAT(name="Barnaby"), UNSEAT(name="Marmalade"), DEAL)
    assert "at least two players" in user.reads()
    user.clicks(*[ADD_A_COMPUTER] * 13)
    assert len(user.app.scene.lineup.players) == 14 and not user.offers(ADD_A_COMPUTER)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Mary   Ann ", "Mary Ann"),
        ("Jose\u0301", "José"),
        ("李明", "李明"),
        ("محمد علي", "محمد علي"),
        ("../{0}%s=1", "../{0}%s=1"),
        ("Z\u200boe\0\ud800\r\n", "Zoe"),
        ("👑 Mum", "👑 Mum"),
        ("Barnaby", "Barnaby"),
    ],
)
def test_any_name_is_kept_as_text_and_drawn(user, typed, name):
    user.new_game()
    add_person(user, typed)
    user.click(DEAL)
    assert user.app.scene.match.names.count(name) == 1
    assert name in user.reads()


@pytest.mark.parametrize(
    ("typed", "message"),
    [(" \u200b", "Please type a name"), ("ANN", "already a player"), ("x" * 25, "up to 24 characters")],
)
def test_a_bad_name_gets_a_plain_message(user, typed, message):
    user.new_game()
    add_person(user, typed)
    assert message in user.reads()


def test_a_name_is_composed_edited_and_pasted(user, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Ming\n")
    user.new_game()
    user.click(ADD_A_PERSON)
    user.send(pygame.Event(pygame.TEXTEDITING, text="li", start=2, length=0))
    assert "li" in user.reads().split(" | ")
    user.key("return")  # This goes to the input method.
    user.type("李x")
    user.key("backspace")
    user.key("m")  # This is a letter here, not the key for mute.
    user.key("v", command_key())
    user.click(SAVE)
    assert user.app.scene.lineup.names[0] == "李Ming"
    assert not user.app.settings.muted


def test_a_person_is_renamed_and_removed(user):
    user.new_game("Anne")
    user.click(CHANGE(name="Anne"))
    user.type("Ann")
    user.clicks(PORTRAITS["jester"], SAVE)
    (ann,) = user.app.store.people.all().values()
    assert (ann.name, ann.portrait) == ("Ann", "jester")
    user.clicks(CHANGE(name="Ann"), REMOVE, REMOVE)
    assert (user.app.store.people.all(), user.app.scene.lineup.names) == ({}, ["Barnaby", "Marmalade"])


def test_each_person_brings_their_own_table_against_the_computer(user):
    user.drawing, store = False, user.app.store
    know(user, "Dad", "Mia", "Leo")

    def begin(name, level, rounds):
        setup = Setup((person(store, name), character(level, ())), Rules(last_round=rounds))
        return Match.begin(setup, InstantWorker(), store)

    def table_of(name):
        user.click(name)
        lineup = user.app.scene.lineup
        return [each.level or each.name for each in lineup.players], len(lineup.rules.rounds)

    play_as(Level.CASUAL, begin("Dad", Level.EXPERT, 1))
    begin("Leo", Level.BEGINNER, 2).save()
    user.click(PLAY_THE_COMPUTER)
    assert table_of("Leo") == (["Leo", Level.BEGINNER], 2)
    assert table_of("Dad") == (["Dad", Level.EXPERT], 1)
    assert table_of("Mia") == (["Mia", Level.CASUAL, Level.CASUAL], 11)
    user.click(BEDTIME_GAME[0])
    assert table_of("Dad") == (["Dad", Level.CASUAL, Level.CASUAL], 4)
    assert any(not each.clip and "4 rounds" in each.describe().holds for each in user.app.scene.widgets)


def test_the_lessons_lead_to_beginners_whatever_was_played_last(user):
    user.drawing = False
    know(user, "Dad", "Mia")
    lineup = Lineup(user.app.store)
    lineup.players[1:] = [character(Level.EXPERT, ())]
    lineup.remember()
    user.clicks(LEARN, *[SKIP] * 5, "Mia")
    assert {each.level for each in user.app.scene.lineup.players} == {None, Level.BEGINNER}
