"""A player sees their crowns, hears of a new one, and plays with its card back."""

import io
from datetime import date

import pygame
import pytest

from fivecrowns.core.cards import Suit
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.preferences import DisplayPreferences
from fivecrowns.solitaire.record import deal_of_the_day, new_record
from fivecrowns.storage.people import Person
from fivecrowns.storage.store import Store
from fivecrowns.ui.art import cards
from fivecrowns.ui.screens.solitaire.scene import open_solitaire
from fivecrowns.ui.table.plate import Plate
from fivecrowns.words.challenges.crowns import (
    NOT_NOW,
    USE_THE_USUAL,
    USE_THIS_BACK,
    crown_of,
)
from fivecrowns.words.challenges.hub import CHALLENGES
from fivecrowns.words.common import BACK, MENU, SAVE_AND_LEAVE
from fivecrowns.words.home.menus import SETTINGS, TEXT_SIZES
from fivecrowns.words.home.setup import DEAL, PLAY_THE_COMPUTER
from tests.phones.phone import Phone, with_phones
from tests.seating import prepared, seated
from tests.ui.screens.game.test_passing import take_turn


@pytest.fixture
def feats(monkeypatch):
    """Holds the puzzles that each person has solved, and the highest rung whose badge they have."""
    feats = {}
    module = "fivecrowns.play.challenges.crowns"
    monkeypatch.setattr(f"{module}.solved", lambda _, key: feats.get(key, (0, 0))[0])
    monkeypatch.setattr(f"{module}.badges", lambda _, key: {feats.get(key, (0, 0))[1]})
    return feats


def someone(user, name, **preferences):
    user.drawing, person = False, Person(name, "queen", comfort=DisplayPreferences(**preferences))
    user.app.store.people.add(name.lower(), person)
    return person.seated(name.lower())


def click_slowly(user, *names):
    for name in names:
        user.wait(0.5)
        user.click(name)


def against_a_computer(user, player):
    return user.sit(prepared("4H 9S QD"), (player, seated(2)[1]))


def back_on_the_draw_pile(user):
    user.pixels()
    pile = pygame.Rect(user.table.cards.layout.stock)
    shown = pygame.transform.average_color(user.app.display.surface, pile)

    def difference(name):
        return pygame.Vector3(pygame.transform.average_color(cards.back(name, pile.w))[:3]).distance_to(
            shown[:3]
        )

    return min(cards.BACKS, key=difference)


def test_the_page_tells_how_far_along_and_lends_only_earned_backs(user, feats, home):
    someone(user, "Ann", large_print=True)
    feats["ann"] = 12, 6
    user.app.store.solitaire.dealing.change(person="ann")
    click_slowly(user, CHALLENGES, crown_of(Suit.DIAMONDS))
    assert "So far: 12 of 50" in user.hears() and not user.find(USE_THIS_BACK)
    click_slowly(user, BACK, crown_of(Suit.CLUBS), USE_THIS_BACK)
    user.app.store.writer.finish()
    assert Store(home).people.read("ann").comfort == DisplayPreferences(large_print=True, back=Suit.CLUBS)
    click_slowly(user, crown_of(Suit.CLUBS), USE_THE_USUAL)
    assert user.app.store.people.read("ann").comfort == DisplayPreferences(large_print=True)


def test_a_new_crown_waits_for_the_game_to_be_left_and_is_told_once(user, feats):
    against_a_computer(user, someone(user, "Ann"))
    assert back_on_the_draw_pile(user) == "emerald"
    feats["ann"] = 50, 5
    user.wait(1)
    assert user.app.scene is user.table
    click_slowly(user, MENU, SAVE_AND_LEAVE, USE_THIS_BACK)
    user.wait(0.2)
    assert "The Crown of Clubs" in user.hears() and "Well done, Ann!" in user.hears()
    click_slowly(user, NOT_NOW, PLAY_THE_COMPUTER, DEAL)
    user.wait(0.2)
    user.table = user.app.scene
    assert back_on_the_draw_pile(user) == "diamonds"
    click_slowly(user, MENU, SAVE_AND_LEAVE)
    user.wait(0.2)
    assert user.offers(PLAY_THE_COMPUTER)


def test_a_days_solitaire_has_the_back_and_may_bring_news(user, feats):
    someone(user, "Ann", back=Suit.STARS)
    record = new_record(deal_of_the_day(date(2026, 3, 1)))
    open_solitaire(user.app, SolitaireGame.begin(user.app.store.solitaire, record, "ann"))
    assert user.app.canvas.settings.back_name == "stars"
    feats["ann"] = 50, 0
    click_slowly(user, MENU, SAVE_AND_LEAVE)
    user.wait(0.2)
    assert "Well done, Ann!" in user.hears()


def test_crowns_are_seen_and_heard_on_their_owners_seat(user, feats):
    def sit():
        table = against_a_computer(user, someone(user, "Ann"))
        user.wait(1)
        user.pixels()
        own, other = (widget for widget in table.widgets if isinstance(widget, Plate))
        assert "Crown" not in other.describe().state
        return own.describe().state, pygame.image.tobytes(
            user.app.display.surface.subsurface(own.rect), "RGB"
        )

    said, bare = sit()
    assert "Crown" not in said
    feats["ann"] = 50, 5
    said, crowned = sit()
    assert "the Crowns of Diamonds and Clubs" in said and crowned != bare


def test_a_shared_table_keeps_one_chosen_back_which_outlasts_its_owners_other_choices(user):
    user.sit(
        prepared("4H 9S QD"), (someone(user, "Ann"), someone(user, "Ben", back=Suit.HEARTS, text_size=150))
    )
    assert user.app.canvas.settings.back_name == "hearts"
    take_turn(user)
    user.wait(2)
    assert user.app.canvas.settings.back_name == "hearts"
    click_slowly(user, MENU, SETTINGS, TEXT_SIZES[100])
    assert user.app.store.people.read("ben").comfort == DisplayPreferences(back=Suit.HEARTS)


def test_each_phone_has_its_persons_back_and_the_color_theme_has_the_first_chosen(user):
    people = (
        someone(user, "Ann"),
        someone(user, "Ben", back=Suit.SPADES),
        someone(user, "Cleo", back=Suit.STARS),
    )
    user.sit(prepared("4H 9S QD", seats=3), people)
    link = with_phones(user).link
    phones = [Phone(user, link).tap(player.name) for player in people]
    paths = [phone.view["piles"][0]["picture"] for phone in phones]
    assert paths == [f"/art/back-{name}.png" for name in ("emerald", "spades", "stars")]
    assert pygame.image.load(io.BytesIO(phones[2].request("GET", paths[2]).body)).size == (250, 350)
    user.wait(1)
    assert back_on_the_draw_pile(user) == "spades"
