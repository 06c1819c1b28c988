"""Someone at the window, who acts only through input events."""

from unittest.mock import patch

import pygame

from fivecrowns.play.match import Match
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.pilot import Pilot
from fivecrowns.ui.platform import sdl
from fivecrowns.ui.scenes.table import TableScene
from fivecrowns.ui.table.card_table import CardTable
from tests.seating import prepared, seated


def key_event(kind, name, mod=0):
    code = pygame.key.key_code(name)
    return pygame.Event(kind, key=code, scancode=sdl._sdl().SDL_GetScancodeFromKey(code), mod=mod)


class User(Pilot):
    events_sent = 0

    def send(self, *events, seconds=0):
        self.events_sent += len(events)
        super().send(*events, seconds=seconds)

    def sit(self, game, players=None):
        """Goes to the table of this game."""
        app = self.app
        self.table = TableScene(app, Match(players or seated(game.table.seats), game, app.thinker))
        app.go(self.table)
        self.send(seconds=0.5)
        return self.table

    def hold(self, hand, **how):
        return self.sit(prepared(hand, **how))

    @property
    def hand(self):
        """The cards on the screen, which must be those of the model."""
        assert self.table.cloth.hand.cards == self.table.match.view.hand
        return " ".join(self.table.cloth.hand.cards)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.send(seconds=0.1)

    def key(self, name, mod=0, after=0.45):
        self.send(key_event(pygame.KEYDOWN, name, mod), key_event(pygame.KEYUP, name, mod), seconds=after)

    def click_again(self, at, after=0.1):
        self.send(
            *(self.mouse(kind, at) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), seconds=after
        )

    def turn_wheel(self, by, after=0.5):
        self.send(pygame.Event(pygame.MOUSEWHEEL, y=round(by), precise_y=by), seconds=after)

    def type(self, text):
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def grab(self, at):
        self.send(self.mouse(pygame.MOUSEMOTION, at), self.mouse(pygame.MOUSEBUTTONDOWN, at), seconds=0.5)

    def move(self, at):
        self.send(self.mouse(pygame.MOUSEMOTION, at), seconds=0.02)

    def let_go(self, at):
        self.send(self.mouse(pygame.MOUSEBUTTONUP, at))

    def resize(self, width, height):
        self.app.display.window.size = width, height
        pygame.event.clear()
        self.send()
        self.send(seconds=0.2)

    def play_until(self, done):
        for _ in range(3000):
            if done():
                return
            self.play_on()
        raise AssertionError("the game did not get there")

    def reads(self):
        """All the text that is drawn."""
        self.app.canvas.start_afresh()
        with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
            self.app.draw()
        return " | ".join(call.args[1] for call in text.call_args_list)

    def pixels(self):
        """As drawn from nothing."""
        self.app.canvas.start_afresh()
        self.app.draw()
        return pygame.image.tobytes(self.app.display.surface, "RGB")

    def sees_a_stale_picture(self):
        scene = self.app.scene
        if isinstance(scene, CardTable) and scene.cloth.hand.drag:
            for _ in range(8):  # a drag draws every frame, and may spread a change over a few
                self.app.draw()
        shown = pygame.image.tobytes(self.app.display.surface, "RGB")
        self.app.refresh()
        return shown != self.pixels()
