"""This user acts at the window only through input events."""

from unittest.mock import patch

import pygame

from fivecrowns.commands import Id, Item
from fivecrowns.game.players import Player
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.match import Match
from fivecrowns.play.match.row import cards_of
from fivecrowns.play.setup.lineup import remembered
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS
from fivecrowns.ui.auto_player import AutoPlayer
from fivecrowns.ui.platform import keyboard, sdl
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.screens.game.table import TableScene
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.screens.solitaire.commands import Place
from fivecrowns.ui.screens.working import Working
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.ui.toolkit.static import Paragraph
from fivecrowns.words.home.setup import PLAY_THE_COMPUTER
from fivecrowns.words.match.results import SAVE_A_PICTURE
from tests.rows import group, ungrouped, written
from tests.seating import prepared, seated
from tests.ui.labels import label


def key_event(kind, name, mod=0):
    code = pygame.key.key_code(name)
    return pygame.Event(kind, key=code, scancode=sdl._sdl().SDL_GetScancodeFromKey(code), mod=mod)


def command_key():
    """Returns the modifier for shortcuts such as undo and paste: Cmd on a Mac, and Ctrl elsewhere."""
    return pygame.KMOD_LGUI if keyboard.MAC else pygame.KMOD_LCTRL


def held(place):
    return Item(InHand.CARD, place)


def label_at(place):
    """The label of the group whose first card is at `place`."""
    return Item(InHand.GROUP, place)


def cards_shown(scene):
    return cards_of(scene.cards.fan.sprites)


def pile_of(size):
    return Item(Place.PILE, size)


def in_close_up(place):
    return Item(Place.CARD, place)


def number_of(seat):
    return seat and seat.number


class User(AutoPlayer):
    events_sent = 0
    watches_the_reveal = False  # Otherwise the time until the winner is crowned passes at once.

    def send(self, *events, seconds=0):
        self.events_sent += len(events)
        super().send(*events, seconds=seconds)
        self._wait_for_the_crowning()
        while (
            self.app.scenes
            and isinstance(scene := self.app.scene, Working)
            and scene.title() == SAVE_A_PICTURE()
        ):
            super().send()

    def _wait_for_the_crowning(self):
        scene = self.app.scenes and self.app.scene
        if isinstance(scene, Winner) and not (scene.shows_the_winner or self.watches_the_reveal):
            super().send(seconds=2 * scene.length)

    def labels(self):
        return {id_: widget.describe().holds for id_, widget in self.app.scene.controls.items()}

    def find(self, name):
        """Returns the id of the control with this id or label, or else of one whose label contains it."""
        if isinstance(name, Id):
            return name if name in self.app.scene.controls else None
        pattern, labels = label(name), self.labels()
        exact = (id_ for id_, text in labels.items() if pattern.fullmatch(text))
        return next(exact, next((id_ for id_, text in labels.items() if pattern.search(text)), None))

    def offers(self, name):
        return any(map(label(name).fullmatch, self.labels().values()))

    def at(self, control):
        """The control is given by its id, its phrase, or text such as a person's name."""
        self._wait_for_the_crowning()
        while (
            self.app.scenes
            and isinstance(scene := self.app.scene, Working)
            and scene.title() == SAVE_A_PICTURE()
        ):
            super().send()
        found = self.find(control)
        assert found is not None, f"no control is {control!r} in: {self.hears()}"
        return super().at(found)

    def clicks(self, *controls):
        for control in controls:
            self.click(control)

    def sit(self, game, players=None, hand=None):
        """Goes to the table of this game."""
        app = self.app
        match = Match(players or seated(game.table.seats), game, app.worker)
        if hand:
            group(match.seats[0], hand)
        self.table = TableScene(app, Flow(match))
        app.go(self.table)
        self.send(seconds=0.5)
        return self.table

    def new_game(self, name="Ann"):
        """Opens the set-up page for this person and two computers."""
        remembered([Player(name)], self.app.store, PEOPLE_PORTRAITS)
        self.click(PLAY_THE_COMPUTER)

    def hold(self, hand, **how):
        """Sits down with these cards. Those in brackets are a group, as in "[8H 8S] KD"."""
        return self.sit(prepared(ungrouped(hand), **how), hand=hand)

    @property
    def hand(self):
        """Returns the cards on the screen, which must be those of the model."""
        assert self.table.cards.fan.row == self.table.seat.hand.row
        return " ".join(self.table.seat.hand.cards)

    @property
    def groups(self):
        """Returns the hand on the screen with its groups in brackets, as in "[8H 8S] KD"."""
        return written(self.table.cards.fan.row)

    def card(self, card):
        """Returns the id of this card in the hand on the screen."""
        return held(cards_shown(self.app.scene).index(card))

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
        """Returns all the text that is drawn, and any that scrolling would show."""
        self.app.canvas.start_afresh()
        with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
            self.app.draw()
        scrolled_away = (
            each.text
            for each in self.app.scene.widgets
            if isinstance(each, Paragraph) and each.clip and not each.clip.colliderect(each.rect)
        )
        return " | ".join((*(call.args[1] for call in text.call_args_list), *scrolled_away))

    def hears(self):
        """Returns all that the widgets of the top scene say that they hold."""
        said = (each for each in self.app.scene.widgets if not getattr(each, "is_on_a_control", False))
        return " | ".join(widget.describe().holds for widget in said)

    def right_click(self, control):
        event = self.mouse(pygame.MOUSEBUTTONDOWN, self.at(control))
        event.button = pygame.BUTTON_RIGHT
        self.send(seconds=0.45)
        self.send(event)
        self.send()

    def double_click(self, control):
        at = self.at(control)
        self.drag(at, at)
        self.click_again(at)

    def pixels(self):
        """Returns the window's pixels, drawn from nothing."""
        self.app.canvas.start_afresh()
        self.app.draw()
        while self.app.canvas.unfinished:
            self.app.draw()
        return pygame.image.tobytes(self.app.display.surface, "RGB")

    def sees_a_stale_picture(self):
        for _ in range(16 * self.app.scene.dragging):  # In a drag, each seat that changes may take a frame.
            self.app.draw()
        while self.app.canvas.unfinished:
            self.app.draw()
        shown = pygame.image.tobytes(self.app.display.surface, "RGB")
        self.app.refresh()
        return shown != self.pixels()
