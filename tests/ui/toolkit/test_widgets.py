"""These rules hold for the widgets and commands of every screen."""

from collections import Counter
from enum import Enum

import pygame
import pytest

from fivecrowns.commands import Command, Item, do_nothing
from fivecrowns.game.actions import Pile
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import Common
from fivecrowns.ui.toolkit.widget import Control
from fivecrowns.words.common import DONE
from fivecrowns.words.lessons import LEARN
from fivecrowns.words.solitaire.table import NEW_DEAL, SOLITAIRE
from tests.stress.screens import SCREENS, furnish
from tests.ui.user import held


@pytest.mark.some_screens
@pytest.mark.parametrize("screen", SCREENS)
def test_ids_are_typed_and_unique_every_widget_says_what_it_is_and_building_changes_nothing(
    user, home, screen
):
    user.drawing = False
    furnish(user, home)
    SCREENS[screen](user, 0)
    scene, heard = user.app.scene, []
    user.app.audio.play = lambda *sound: heard.append(sound)
    before = user.pixels(), scene.focus
    widgets = list(scene.build())
    assert (heard, (user.pixels(), scene.focus)) == ([], before)
    ids = [widget.id for widget in widgets if widget.id]
    assert all(isinstance(id_, Enum | Item) for id_ in ids)
    assert [id_ for id_, count in Counter(ids).items() if count > 1] == []
    assert all(widget.describe().kind for widget in widgets)
    assert all(widget.describe().holds for widget in widgets if isinstance(widget, Control))


def test_cards_and_piles_say_what_they_hold(user):
    controls = user.hold("[6T 7T 8T JK] 9C", top="QH").controls
    assert controls[held(1)].describe() == ("card", "seven of stars, in a run", "")
    assert controls[held(3)].describe().holds == "joker, in a run, standing for nine"
    assert controls[Pile.DISCARD].describe() == ("pile", "Discard pile", "queen of hearts")
    user.click(held(4))
    assert user.table.controls[held(4)].describe() == ("card", "nine of clubs", "chosen")


def test_a_dead_button_and_a_switch_say_their_state(user):
    user.click(SOLITAIRE)
    assert ("switch", "Winnable deals only", "Off") in [each.describe() for each in user.app.scene.widgets]
    dead = Button(pygame.FRect(), Command(Common.DONE, DONE(), do_nothing, enabled=False))
    assert dead.describe() == ("button", DONE(), "unavailable")


@pytest.mark.parametrize(
    ("way", "lines"),
    [
        ([SOLITAIRE, NEW_DEAL], "3 to 9, 0 | Add the card to that pile (0 is 10) | J, Q, K | Add it"),
        ([LEARN], "← → | Choose a card | Enter | Discard it | Shift ← → | Move it along the hand"),
        ([], "Arrows, Tab | Move the blue ring | Enter, Space | Choose what's in the ring"),
    ],
)
def test_the_key_list_is_made_from_the_commands(user, way, lines):
    user.clicks(*way)
    user.key("/", pygame.KMOD_SHIFT)
    assert lines in user.reads()
