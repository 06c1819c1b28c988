"""Each seat has a face of its own."""

from itertools import combinations

import pygame
import pytest

from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Level, Player, told_apart
from fivecrowns.game.record import Game
from fivecrowns.play.match.match import Match
from fivecrowns.ui.art.pictures import portrait_on_backdrop
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.words.home.setup import ADD_A_COMPUTER, DEAL
from tests.seating import InstantWorker, seated
from tests.storage.saving import act, begin, reopened, resume

SMALLEST = 36


def lookalikes(players):
    """Returns the pairs whose small portraits differ clearly in less than a fifth of their pixels."""
    pictures = [portrait_of(player, pygame.FRect(0, 0, SMALLEST, SMALLEST)) for player in players]
    faces = {
        p.name: portrait_on_backdrop(*each.args, SMALLEST) for p, each in zip(players, pictures, strict=True)
    }
    return [
        (one, other)
        for one, other in combinations(faces, 2)
        if pygame.mask.from_threshold(faces[one], 0, (40, 40, 40, 255), faces[other]).count()
        > 0.8 * SMALLEST**2
    ]


@pytest.mark.parametrize("portrait", ["queen", "lion", "badger"])
def test_fourteen_who_chose_one_portrait_all_look_different(portrait):
    players = tuple(Player(f"Cousin {number}", portrait) for number in range(14))
    assert lookalikes(Match(players, Game.new(Rules(), 14, 1), InstantWorker()).players) == []


def test_a_face_does_not_change_with_the_seat():
    players = [Player(f"Cousin {number}", "queen") for number in range(5)]
    assert told_apart(players[::-1])[::-1] == told_apart(players)


def test_a_game_saved_with_numbered_characters_and_no_backdrops_keeps_the_names_and_gets_backdrops(store):
    match = begin(store, seats=6)
    match.players = (*seated(5), Player("Barnaby II", "dog", Level.CASUAL))
    act(match)
    store = reopened(store)
    (listed,) = store.games.unfinished().values()
    assert lookalikes(listed.sheet.players) == lookalikes(resume(store).players) == []
    assert resume(store).names[-1] == "Barnaby II"


def test_the_set_up_screen_shows_the_faces_that_the_table_will(user):
    user.drawing = False
    user.new_game()
    for _ in range(11):
        user.click(ADD_A_COMPUTER)
    shown = tuple(user.app.scene.lineup.players)
    assert (len(shown), lookalikes(shown)) == (14, [])
    assert len({player.portrait for player in shown}) == 14
    user.click(DEAL)
    assert user.app.scene.match.players == shown


def test_choosing_a_computer_offers_nobody_who_already_has_another_seat(user):
    user.drawing = False
    user.new_game()
    user.click("Marmalade")
    assert all(map(user.offers, ["Marmalade", "Fergus", "Bruna", "Bao"])) and not user.offers("Barnaby")
    user.clicks("Bao", DEAL)
    assert user.app.scene.match.players[-1] == Player("Bao", "panda", Level.CASUAL)
