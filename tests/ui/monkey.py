"""Seeded random input, with the checks that must hold whatever is done."""

import random

import pygame

from fivecrowns.core.rules import deck_for
from fivecrowns.ui.table.card_table import CardTable
from fivecrowns.ui.table.plate import cards_held

KEYS = ["left", "right", "up", "down", "tab", "return", "space", "escape", "backspace", *"dtuagrslp"]
SIZES = [(1024, 640), (1100, 900), (1400, 640)]


class Monkey:
    def __init__(self, user, seed):
        self.user, self.chance = user, random.Random(seed)

    def somewhere(self):
        app, chance = self.user.app, self.chance
        if app.scene.controls and chance.random() < 0.8:
            return self.user.at(chance.choice(list(app.scene.controls)))
        return chance.uniform(0, app.canvas.rect.w), chance.uniform(0, app.canvas.rect.h)

    def act(self):
        user, chance, at = self.user, self.chance, self.somewhere()
        down, move, up = (
            user.mouse(kind, at)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
        )
        acts = {
            lambda: user.send(move, down, up): 30,
            lambda: user.drag(at, self.somewhere()): 12,
            lambda: user.send(chance.choice([down, move, move, up])): 20,
            lambda: user.key(chance.choice(KEYS), chance.choice([0, 0, pygame.KMOD_SHIFT])): 20,
            lambda: user.send(seconds=chance.choice([0.02, 0.1, 2])): 16,
            lambda: user.send(pygame.Event(pygame.MOUSEWHEEL, y=chance.choice([-1, 1]))): 1,
            lambda: user.send(pygame.Event(pygame.WINDOWFOCUSLOST)): 1,
            lambda: user.resize(*chance.choice(SIZES)): 0.2,
        }
        chance.choices(list(acts), list(acts.values()))[0]()
        for scene in user.app.scenes:
            if isinstance(scene, CardTable):
                assert_no_card_is_lost(scene)


def assert_no_card_is_lost(scene):
    state, view = scene.match._game.state, scene.match.view
    everything = [*state.stock, *state.table.discards, *(card for hand in state.hands for card in hand)]
    assert sorted(everything) == sorted(deck_for(state.table.seats))
    if view and cards_held(view.table, view.seat):
        assert scene.cloth.hand.cards == view.hand
        assert sorted(view.hand) == sorted(state.hands[view.seat])
    else:
        assert not scene.cloth.hand.sprites
