"""Sends seeded random input, and checks what must hold whatever is done."""

import random

import pygame

from fivecrowns.commands import number_in
from fivecrowns.core.rules import deck_for
from fivecrowns.play.match.memory import cards_held
from fivecrowns.ui.screens.solitaire.scene import SolitaireTable
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.words.common import MAIN_MENU, SAVE_AND_LEAVE
from tests.ui.user import cards_shown, command_key

HAND_KEYS = ["left", "right", "home", "end"]
KEYS = [
    *HAND_KEYS,
    "up",
    "down",
    "tab",
    "return",
    "space",
    "escape",
    "backspace",
    "f1",
    *"dtuagrslphxzzvym/37k",
]
TEXTS = ["Ann", "7", " ", "李", "\u200b", "é" * 30, "%s{0}"]
SIZES = [(1024, 640), (1100, 900), (1400, 640), (784, 400), (464, 750)]
CONTROLLER_EVENTS = {
    pygame.CONTROLLERBUTTONDOWN: 12,
    pygame.CONTROLLERBUTTONUP: 6,
    pygame.CONTROLLERAXISMOTION: 6,
    pygame.CONTROLLERDEVICEREMOVED: 1,
    pygame.WINDOWFOCUSGAINED: 3,
}
WAYS_HOME = SAVE_AND_LEAVE, MAIN_MENU


def modifiers():
    return [0, pygame.KMOD_SHIFT, command_key(), pygame.KMOD_SHIFT | command_key()]


class Monkey:
    def __init__(self, user, seed):
        self.user, self.chance = user, random.Random(seed)
        self.screens = set()
        self.controller_events = 0

    def somewhere(self):
        app, chance = self.user.app, self.chance
        if app.scene.controls and chance.random() < 0.8:
            return self.user.at(chance.choice(list(app.scene.controls)))
        return chance.uniform(-20, app.canvas.rect.w + 20), chance.uniform(-20, app.canvas.rect.h + 20)

    def use_a_controller(self):
        """Sends a few events in a row, because the screen is laid out afresh for its hints."""
        chance = self.chance
        for kind in chance.choices(list(CONTROLLER_EVENTS), list(CONTROLLER_EVENTS.values()), k=5):
            what = {
                "button": chance.randrange(21),
                "axis": chance.randrange(6),
                "value": chance.randint(-32768, 32767),
            }
            self.user.send(
                pygame.Event(kind, instance_id=chance.randrange(2), **what),
                seconds=chance.choice([0.05, 0.45]),
            )
            self.controller_events += kind != pygame.WINDOWFOCUSGAINED

    def glide_to(self, end):
        """Crosses all that lies between, as a real pointer does, with the button down if it was left so."""
        start = pygame.Vector2(self.somewhere())
        for step in range(1, 7):
            self.user.move(start.lerp(end, step / 6))

    def in_the_hand(self):
        """Returns the place of a card, a label or a gap mark. Each kind is as likely, however few it has."""
        controls = self.user.app.scene.controls
        kinds = ([id_ for id_ in controls if number_in(id_, kind) is not None] for kind in InHand)
        shown = [ids for ids in kinds if ids]
        return self.user.at(self.chance.choice(self.chance.choice(shown))) if shown else self.somewhere()

    def arrange_the_hand(self):
        """Drags a card or a group, clicks it and then another place, or moves it by keys."""
        user, chance, start = self.user, self.chance, self.in_the_hand()
        way = chance.choice(["drag", "clicks", "keys"])
        user.drag(start, self.in_the_hand() if way == "drag" else start)
        if way == "clicks":
            user.drag(end := self.in_the_hand(), end)
        for _ in range(3 if way == "keys" else 0):
            self.check()
            user.key(chance.choice(HAND_KEYS), chance.choice(modifiers()), 0.05)

    def act(self):
        user, chance, at = self.user, self.chance, self.somewhere()
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
        down, move, up = (user.mouse(kind, at) for kind in kinds)
        key, shift = chance.choice(KEYS), chance.choice([0, 0, 0, 0, *modifiers()])
        typing = chance.choice([pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING])
        acts = {
            lambda: user.send(move, down, up): 25,
            lambda: user.send(pygame.Event(down.type, pos=down.pos, button=pygame.BUTTON_RIGHT)): 3,
            lambda: user.drag(at, self.somewhere()): 12,
            lambda: user.send(chance.choice([down, move, move, up])): 20,
            lambda: self.glide_to(at): 10,
            lambda: user.key(key, shift, chance.choice([0.05, 0.35])): 20,
            lambda: user.send(seconds=chance.choice([0.02, 0.1, 2])): 16,
            lambda: user.send(pygame.Event(typing, text=chance.choice(TEXTS))): 3,
            self.arrange_the_hand: 15 * isinstance(user.app.scene, CardTable),
            self.use_a_controller: 3,
            lambda: user.turn_wheel(chance.choice([-1, 1])): 1,
            lambda: user.send(pygame.Event(pygame.WINDOWFOCUSLOST)): 1,
            lambda: user.resize(*chance.choice(SIZES)): 0.2,
        }
        chance.choices(list(acts), list(acts.values()))[0]()
        if type(user.app.scene).__name__ not in self.screens or chance.random() < 0.02:
            user.app.draw()
        self.screens.add(type(user.app.scene).__name__)
        self.check()

    def check(self):
        app = self.user.app
        for scene in app.scenes:
            if isinstance(scene, CardTable):
                assert_no_card_is_lost(scene)
                # A covered table catches up with the phones when it is uncovered.
                if scene in app._visible():
                    assert_it_shows_the_right_hand(scene)
            elif isinstance(scene, SolitaireTable):
                state = scene.cards.state
                assert state == scene.game.state
                assert sorted(sum(state.piles, state.stock + state.discards)) == sorted(deck_for(1))

    def go_home(self):
        """Returns to the title screen by Esc and the buttons that say so."""
        user = self.user
        user.send(pygame.Event(pygame.TEXTEDITING, text=""))
        for _ in range(30):
            if user.app.scene is user.app.scenes[0]:
                return
            way = next((name for name in WAYS_HOME if user.offers(name)), None)
            user.click(way) if way else user.key("escape")
        raise AssertionError(f"no way out of {user.app.scenes}")


def assert_no_card_is_lost(scene):
    state = scene.match._game.state
    everything = [*state.stock, *state.table.discards, *(card for hand in state.hands for card in hand)]
    assert sorted(everything) == sorted(deck_for(len(state.table.seated)))


def assert_it_shows_the_right_hand(scene):
    state, view = scene.match._game.state, scene.seat and scene.seat.view
    if view and cards_held(view.table, view.seat):
        assert (cards_shown(scene), scene.cards.fan.row) == (view.hand, scene.seat.hand.row)
        assert set(scene.seat.hand.selection) <= set(scene.seat.hand.order)
        assert sorted(view.hand) == sorted(state.hands[view.seat])
    else:
        assert not scene.cards.fan.sprites
