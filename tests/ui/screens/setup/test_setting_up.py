import pygame
import pytest

from fivecrowns.core.rules import Rules


def clicks(user, *names):
    for name in names:
        user.click(name)


def add_person(user, name):
    user.click("Add a person")
    user.type(name)
    user.key("return")


def test_a_family_sets_a_table_and_is_offered_it_again(user):
    clicks(user, "New game")
    add_person(user, "Ben")
    clicks(
        user, "Move Ben up", "Unseat Barnaby", "Short game", "Short game: more", "Scoring cap", "Deal number"
    )
    user.type("4711")
    user.click("Deal")
    first = user.app.scenes[1].match
    assert (first.names, first.deal) == (["Player", "Ben", "Marmalade"], 4711)
    assert first.table.rules == Rules(last_round=7, cap=50)
    assert "Round 1 of 7 | 3 | 3s and jokers are wild | At most 50 a round |" in user.reads()
    clicks(user, "Menu", "Save and leave", "New game", "Deal")
    again = user.app.scenes[1].match
    assert (again.players, again.table.rules) == (first.players, first.table.rules)


def test_a_table_has_two_to_fourteen_seats(user):
    clicks(user, "New game", "Unseat Barnaby", "Unseat Marmalade", "Deal")
    assert "at least two players" in user.reads()
    clicks(user, *["Add a computer"] * 13)
    assert not (user.offers("Add a computer") or user.offers("Add a person"))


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
    user.click("New game")
    add_person(user, typed)
    user.click("Deal")
    assert user.app.scene.match.names.count(name) == 1
    assert name in user.reads()


@pytest.mark.parametrize(
    ("typed", "message"),
    [(" \u200b", "Please type a name"), ("PLAYER", "already a player"), ("x" * 25, "up to 24 characters")],
)
def test_a_bad_name_gets_a_plain_message(user, typed, message):
    user.click("New game")
    add_person(user, typed)
    assert message in user.reads()


def test_a_name_is_composed_edited_and_pasted(user, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Ming\n")
    clicks(user, "New game", "Add a person")
    user.send(pygame.Event(pygame.TEXTEDITING, text="li", start=2, length=0))
    assert "li" in user.reads().split(" | ")
    user.key("return")  # goes to the input method
    user.type("李x")
    user.key("backspace")
    user.key("m")  # a letter here, not the key for mute
    user.key("v", pygame.KMOD_CTRL)
    user.click("Save")
    assert user.app.scene.lineup.names[-1] == "李Ming"
    assert not user.app.settings.muted


def test_a_person_is_renamed_given_help_and_removed(user):
    clicks(user, "New game", "Change Player")
    user.type("Ann")
    clicks(user, "Jester", "Guided", "Save")
    (ann,) = user.app.store.people.all().values()
    assert (ann.name, ann.portrait, ann.help) == ("Ann", "jester", "guided")
    clicks(user, "Change Ann", "Remove", "Remove")
    assert (user.app.store.people.all(), user.app.scene.lineup.names) == ({}, ["Barnaby", "Marmalade"])
