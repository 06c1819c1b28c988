import re

import pygame
import pytest

from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Help, Setup
from fivecrowns.play.setup.lineup import Lineup
from fivecrowns.solitaire.record import SolitaireSetup
from fivecrowns.ui.screens.home import opening
from fivecrowns.words.common import CANCEL, DEAL_NUMBER, DONE, LESS, MENU, MORE, SAVE_AND_LEAVE
from fivecrowns.words.home.setup import (
    ADD_A_COMPUTER,
    ADD_A_PERSON,
    BEDTIME_GAME,
    BIG_FINISH,
    CHANGE,
    DEAL,
    EARLIER,
    FULL_GAME,
    HALF_GAME,
    HELP_NAMES,
    PLAY_THE_COMPUTER,
    PORTRAITS,
    REMOVE,
    SAVE,
    UNSEAT,
)
from fivecrowns.words.match.house_rules import (
    BY_FIELD,
    FIRST_ROUND,
    GIVE_A_HEAD_START,
    HEAD_START_OF,
    HOUSE_RULES,
    LAST_ROUND,
)
from tests.seating import seated
from tests.ui.user import command_key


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
    user.new_game()
    add_person(user, "Ben")
    user.clicks(
        BEDTIME_GAME[0], HOUSE_RULES, MORE(name=LAST_ROUND()), BY_FIELD["cap"].name, GIVE_A_HEAD_START
    )
    user.clicks(*[MORE(name=HEAD_START_OF(name="Ben"))] * 3, DONE, DEAL_NUMBER)
    user.type("4711")
    user.clicks(DONE, EARLIER(name="Ben"), UNSEAT(name="Barnaby"))
    assert "Rounds 1 to 5 · At most 50 a round · Head start · Deal 4711 · about" in user.reads()
    user.click(DEAL)
    first = user.app.scenes[1].match
    assert (first.names, first.record.deal) == (["Ann", "Ben", "Marmalade"], 4711)
    assert first.table.rules == Rules(last_round=5, cap=50, head_starts=(0, 30, 0))
    assert "Round 1 of 5 | 3 | 3s wild | At most 50 a round |" in user.reads()
    assert "Ben | -30 |" in user.reads()
    user.clicks(MENU, SAVE_AND_LEAVE, PLAY_THE_COMPUTER, DEAL)
    again = user.app.scenes[1].match
    assert (again.players, again.table.rules) == (first.players, first.table.rules)


def test_a_head_start_shrinks_with_the_game_and_steps_back_onto_the_tens(user):
    user.new_game()
    user.clicks(HOUSE_RULES, GIVE_A_HEAD_START, *[MORE(name=HEAD_START_OF(name="Ann"))] * 5, DONE, DONE)
    user.click(BEDTIME_GAME[0])
    assert "18 points ahead" in user.reads()
    user.clicks(HOUSE_RULES, GIVE_A_HEAD_START, MORE(name=HEAD_START_OF(name="Ann")))
    assert "20 points ahead" in user.reads() and "It's for 4 rounds" in user.reads()


def test_a_newcomer_is_asked_their_name_and_nobody_is_called_player(user):
    user.click(PLAY_THE_COMPUTER)
    user.send()
    assert "What's your name?" in user.reads()
    user.clicks(CANCEL, DEAL)
    assert "What's your name?" in user.reads() and not user.app.store.people.all()
    user.type("Zoe")
    user.clicks(SAVE, DEAL)
    assert user.app.scene.match.names == ["Zoe", "Barnaby", "Marmalade"]


@pytest.mark.parametrize(
    ("game", "rounds"),
    [(HALF_GAME[0], (1, 3, 5, 7, 9, 11)), (BEDTIME_GAME[0], (1, 2, 3, 4)), (BIG_FINISH[0], (9, 10, 11))],
)
def test_a_quick_game_has_the_rounds_that_it_says_and_is_quicker(user, game, rounds):
    def minutes(name):
        state = user.app.scene.controls[user.find(name)].describe().state
        return int(re.search(r"about (\d+) minutes", state)[1])

    user.new_game()
    assert minutes(game) < minutes(FULL_GAME[0]) * 0.7
    user.clicks(game, DEAL)
    assert user.app.scene.match.table.rules.rounds == rounds


def test_no_choice_of_rounds_leaves_none_to_play(user):
    user.drawing = False
    user.new_game()
    user.clicks(HOUSE_RULES, MORE(name=FIRST_ROUND()), *[LESS(name=LAST_ROUND())] * 10)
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
    user.clicks(HOUSE_RULES, DEAL_NUMBER)
    user.type("seven")
    user.click(DONE)
    assert "A deal number is a whole number" in user.reads()


def test_a_table_has_two_to_fourteen_seats(user):
    user.new_game()
    user.clicks(UNSEAT(name="Barnaby"), UNSEAT(name="Marmalade"), DEAL)
    assert "at least two players" in user.reads()
    user.clicks(*[ADD_A_COMPUTER] * 13)
    assert not (user.offers(ADD_A_COMPUTER) or user.offers(ADD_A_PERSON))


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
    assert user.app.scene.lineup.names[-1] == "李Ming"
    assert not user.app.settings.muted


def test_a_person_is_renamed_given_help_and_removed(user):
    user.new_game("Anne")
    user.click(CHANGE(name="Anne"))
    user.type("Ann")
    user.clicks(PORTRAITS["jester"], HELP_NAMES[Help.GUIDED], SAVE)
    (ann,) = user.app.store.people.all().values()
    assert (ann.name, ann.portrait, ann.help) == ("Ann", "jester", "guided")
    user.clicks(CHANGE(name="Ann"), REMOVE, REMOVE)
    assert (user.app.store.people.all(), user.app.scene.lineup.names) == ({}, ["Barnaby", "Marmalade"])
