"""Plays the game from outside by sending the input events that a mouse would."""

import pygame

from fivecrowns.bots import casual
from fivecrowns.commands import Id, Item
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.play.match.row import cards_of
from fivecrowns.play.match.seat import Answer
from fivecrowns.solitaire.adviser import advise
from fivecrowns.ui import theme
from fivecrowns.ui.app import App
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.screens.game.passing import Passing
from fivecrowns.ui.screens.solitaire.commands import Do, Place
from fivecrowns.ui.screens.solitaire.scene import SolitaireTable
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.toolkit.scrolling import ScrollingScene

_STEP = theme.UNSEEN_SCREEN + 0.05


class AutoPlayer:
    drawing = True  # Turn this off to play long games faster.

    def __init__(self, app: App) -> None:
        self.app = app

    def send(self, *events: pygame.Event, seconds: float = 0) -> None:
        pygame.event.pump()
        if self.drawing:
            self.app.frame(events, seconds)
            while self.app.canvas.unfinished:
                self.app.draw()
        else:
            self.app.step(events, seconds)

    def mouse(self, kind: int, at: Point) -> pygame.Event:
        points = self.app.canvas.scale / self.app.display.pixels_per_point
        return pygame.Event(kind, pos=(at[0] * points, at[1] * points), button=pygame.BUTTON_LEFT)

    def at(self, control: Id) -> Point:
        if isinstance(scene := self.app.scene, ScrollingScene):
            scene.bring_into_view(control)
        return scene.controls[control].rect.center

    def click(self, control: Id) -> None:
        self.drag(self.at(control), self.at(control))

    def drag(self, start: Point, end: Point) -> None:
        self.send(
            self.mouse(pygame.MOUSEMOTION, start), self.mouse(pygame.MOUSEBUTTONDOWN, start), seconds=_STEP
        )
        self.send(self.mouse(pygame.MOUSEMOTION, end), self.mouse(pygame.MOUSEBUTTONUP, end))

    def play_on(self) -> None:
        """Makes the next move that a casual player would, or waits a moment."""
        scene = self.app.scene
        if Answer.DISCARD in scene.controls:
            self.click(Answer.DISCARD)
        elif isinstance(scene, SolitaireTable):
            self._play_solitaire(scene)
        elif Passing.PICK_UP in scene.controls:
            self.send(seconds=2 * _STEP)
            self.click(Passing.PICK_UP)
        elif isinstance(scene, CardTable):
            self._play_at_table(scene)
        elif (main := scene.first_focus()) and main in scene.controls:
            self.click(main)
        else:
            self.send(seconds=_STEP)

    def _play_at_table(self, table: CardTable) -> None:
        view = table.seat and table.seat.view
        match casual.choose(view) if view and view.on_turn else None:
            case Draw(pile=pile):
                self.click(pile)
            case Discard(card=card):
                place = cards_of(table.cards.fan.row.order).index(card)
                self.drag(self.at(Item(InHand.CARD, place)), self.at(Pile.DISCARD))
            case _:
                self.send(seconds=_STEP)

    def _play_solitaire(self, table: SolitaireTable) -> None:
        if not table.game.state.turned:
            self.send(seconds=_STEP)
            return
        move, cards = advise(table.game.state).move, table.cards
        if cards.placed == move.pile:
            self.click(Item(Place.CARD, cards.close_up.place_of(move.discard)))
        elif cards.placed:
            self.click(Do.UNDO)
        else:
            self.drag(self.at(Place.TURNED), self.at(Item(Place.PILE, move.pile)))
