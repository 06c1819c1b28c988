"""Plays the game from outside, with the input events that a person's mouse would cause."""

import pygame

from fivecrowns.bots import casual
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.solitaire.adviser import advise
from fivecrowns.ui import theme
from fivecrowns.ui.app import App
from fivecrowns.ui.dialog import Question
from fivecrowns.ui.geometry import Point
from fivecrowns.ui.scenes.curtain import Curtain
from fivecrowns.ui.scenes.solitaire_table import SolitaireTable
from fivecrowns.ui.table.card_table import CardTable

_STEP = theme.UNSEEN_SCREEN + 0.05


class Pilot:
    drawing = True  # long games turn it off

    def __init__(self, app: App) -> None:
        self.app = app

    def send(self, *events: pygame.Event, seconds: float = 0) -> None:
        pygame.event.pump()
        if self.drawing:
            self.app.frame(events, seconds)
        else:
            self.app.step(events, seconds)

    def mouse(self, kind: int, at: Point) -> pygame.Event:
        points = self.app.canvas.scale / self.app.display.pixels_per_point
        return pygame.Event(kind, pos=(at[0] * points, at[1] * points), button=pygame.BUTTON_LEFT)

    def at(self, name: str) -> Point:
        return self.app.scene.controls[name].rect.center

    def click(self, name: str) -> None:
        self.drag(self.at(name), self.at(name))

    def drag(self, start: Point, end: Point) -> None:
        self.send(
            self.mouse(pygame.MOUSEMOTION, start), self.mouse(pygame.MOUSEBUTTONDOWN, start), seconds=_STEP
        )
        self.send(self.mouse(pygame.MOUSEMOTION, end), self.mouse(pygame.MOUSEBUTTONUP, end))

    def play_on(self) -> None:
        """Does the next thing that a casual player would, or waits a moment."""
        scene = self.app.scene
        if isinstance(scene, Question):
            self.click("Discard it")
        elif isinstance(scene, Curtain) and "Show my cards" not in scene.controls:
            self.send(seconds=_STEP)
        elif isinstance(scene, SolitaireTable):
            self._play_solitaire(scene)
        elif not isinstance(scene, CardTable):
            self.click(scene.first_focus())
        elif (view := scene.match.view) and view.on_turn:
            match casual.choose(view):
                case Draw(pile=pile):
                    self.click("Draw pile" if pile is Pile.STOCK else "Discard pile")
                case Discard(card=card):
                    self.drag(self.at(f"Card {view.hand.index(card)}"), self.at("Discard pile"))
        else:
            self.send(seconds=_STEP)

    def _play_solitaire(self, table: SolitaireTable) -> None:
        if not table.sitting.state.turned:
            self.send(seconds=_STEP)
            return
        move = advise(table.sitting.state).move
        if table.cloth.placed == move.pile:
            self.click(f"Card {table.cloth.close_up.place_of(move.discard)}")
        elif table.cloth.placed:
            self.click("Put back")
        else:
            self.drag(self.at("Turned card"), self.at(f"Pile {move.pile}"))
