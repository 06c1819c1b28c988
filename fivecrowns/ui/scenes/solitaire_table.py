"""The solitaire table: joins a sitting to its cards and controls."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from fivecrowns.play.solitaire_dealer import Dealer
from fivecrowns.play.solitaire_game import SolitaireGame
from fivecrowns.ui import theme
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import Point, row
from fivecrowns.ui.motion.sprite import Sprite, lying_on
from fivecrowns.ui.platform.keyboard import ARROWS, COMMAND, LEFT, RIGHT, Key, Mod
from fivecrowns.ui.scene import Scene
from fivecrowns.ui.scenes.keys import KeyList
from fivecrowns.ui.scenes.pause import Menu
from fivecrowns.ui.scenes.rule_book import RuleBook
from fivecrowns.ui.scenes.settings import SettingsPage
from fivecrowns.ui.scenes.solitaire_dealing import ask_to_give_up, deal_next
from fivecrowns.ui.scenes.solitaire_ending import SolitaireEnding
from fivecrowns.ui.solitaire import controls, marks, words
from fivecrowns.ui.solitaire.cloth import Cloth
from fivecrowns.ui.solitaire.dragging import Dragging
from fivecrowns.ui.solitaire.layout import solitaire_layout
from fivecrowns.ui.solitaire.moves import Moves
from fivecrowns.ui.table.furniture import Prompt, Spot
from fivecrowns.ui.table.remark import Remark
from fivecrowns.ui.table.slots import Laid
from fivecrowns.ui.widgets.base import Look, Widget
from fivecrowns.ui.widgets.buttons import Action, Button

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_UNDO = Key(pygame.K_u), Key(pygame.K_z, COMMAND)
_REDO = Key(pygame.K_r), Key(pygame.K_y, COMMAND), Key(pygame.K_z, COMMAND | Mod.SHIFT)


def sit_down(app: "App", sitting: SolitaireGame) -> None:
    app.go(SolitaireTable(app, sitting))


class SolitaireTable(Scene):
    key_list: Mapping[str, str] = words.KEY_LIST
    rules_page = "Solitaire"

    def __init__(self, app: "App", sitting: SolitaireGame) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.cloth = Cloth(solitaire_layout(app.canvas.rect.size), sitting.state, app.sound)
        self.moves = Moves(sitting, self.cloth, self._make_remark)
        self._dragging = Dragging(self.cloth, self.moves)
        self._dealer = Dealer(app.store.solitaire, app.thinker)
        self._remark, self._remark_place = Remark(app), FRect()
        self._until_ending = theme.ADMIRE
        self._followed: object = None  # the point in the game that the focus was last moved for

    def update(self, seconds: float) -> bool:
        if self._dealer.winnable_only:
            self._dealer.look_ahead()
        self._remark.update()
        if self.sitting.state.turned:
            self._until_ending = theme.ADMIRE
        elif self._until_ending > 0:
            self._until_ending -= seconds
            if self._until_ending <= 0:
                self._open_ending()
        return self.cloth.update(self.app.motion(seconds))

    # What is on the screen.

    def build(self) -> Iterator[Widget]:
        cloth, moves = self.cloth, self.moves
        self._follow_the_game()
        cloth.fit(solitaire_layout(self.app.canvas.rect.size), self._attended("Pile"))
        yield from controls.trays(cloth, moves)
        yield from controls.close_up(cloth, moves)
        yield from controls.stacks(cloth, moves)
        yield from self._prompt_row()
        menus = {"Rules": self._open_rules, "Menu": self._open_menu}
        yield from controls.header(cloth, moves, self.sitting.saved, menus)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        cloth = self.cloth
        marks.light_piles(canvas, cloth, self.hovered)
        cloth.draw(canvas)
        if cloth.placed and not cloth.held:
            marks.tag_cards(canvas, cloth, self.moves.hinted)
            if not self.app.by_keyboard and self._attended_card():
                canvas.ring(self.controls[self.hovered].rect, theme.GOLD_LIGHT, radius=4)
        spot = self.controls.get(self.focus)
        if isinstance(spot, Spot) and self.look(self.focus).focused:
            canvas.ring(spot.rect.inflate(-2, -2), theme.FOCUS)
        if self._remark.text:
            Prompt(self._remark_place, self._remark.text, theme.IVORY, theme.INK).draw(canvas, Look())
        cloth.draw_held(canvas)

    def _prompt_row(self) -> Iterator[Widget]:
        cloth, state, line = self.cloth, self.sitting.state, self.cloth.layout.prompt
        if self.moves.reason:
            yield Prompt(line, self.moves.reason, theme.IVORY, theme.INK)
        elif cloth.placed:
            about_to_go = cloth.held or self._attended_card()
            card = about_to_go.card if about_to_go else None
            yield Prompt(line, words.discard_prompt(state, cloth.placed, card))
        elif state.turned and state.to_come:
            yield Prompt(line, words.prompt(state, self.app.by_keyboard))
        elif state.turned:
            yield Prompt(line, words.prompt(state, self.app.by_keyboard), theme.ALERT, theme.IVORY)
        else:
            _, line, button = row(line, [130, 0, 130])
            yield Prompt(line, words.prompt(state, self.app.by_keyboard))
            yield Button(button, "Result", self._open_ending, primary=True)

    def _make_remark(self, text: str, about: FRect) -> None:
        self._remark.say(text)
        self._remark_place = self.cloth.layout.bubble(about)

    def _follow_the_game(self) -> None:
        """Takes the focus to where the next choice is made."""
        cloth, state, hinted = self.cloth, self.sitting.state, self.moves.hinted
        if self._followed == (now := (state, cloth.placed, hinted)):
            return
        self._followed = now
        self._remark.clear()
        if self.hovered.startswith("Card"):
            self.hovered = ""
        if cloth.placed:
            self.focus = f"Card {cloth.close_up.place_of(hinted.discard) if hinted else cloth.placed}"
        elif hinted:
            self.focus = "Throw away"
        elif not state.turned:
            self.focus = "Result"
        elif self.focus not in ("Undo", "Redo") or not self.app.by_keyboard:
            size = min(state.open_piles, key=lambda size: abs(size - cloth.close_up.size))
            self.focus = f"Pile {size}"

    def _attended(self, kind: str) -> int | None:
        """The number of the pile or the card that is under the pointer, or has the focus."""
        name, _, number = (self.focus if self.app.by_keyboard else self.hovered).partition(" ")
        return int(number) if name == kind and (name == "Pile" or self.cloth.placed) else None

    def _attended_card(self) -> Laid | None:
        place = self._attended("Card")
        return None if place is None else self.cloth.close_up.places[place]

    # Input.

    def shortcuts(self) -> Mapping[Key, Action]:
        return controls.shortcuts(self.moves)

    def escape(self) -> None:
        if self.cloth.placed:
            self.moves.put_back()
        else:
            self._open_menu()

    def key(self, key: Key) -> bool:
        self._dragging.cancel()
        self.refresh()
        place = self._attended("Card")
        if place is not None and key in (LEFT, RIGHT):
            self.focus = f"Card {(place + ARROWS[key][0]) % len(self.cloth.close_up.places)}"
        elif key in _UNDO:
            self.app.doubles.allow_another()
            self.moves.undo()
        elif key in _REDO:
            self.app.doubles.allow_another()
            self.moves.redo()
        else:
            return super().key(key)
        return True

    def press(self, at: Point, clicks: bool) -> None:
        self._dragging.cancel()
        self.refresh()
        super().press(at, clicks)
        grip = self.cloth.turned if self.hovered == "Turned card" else None
        if laid := self._attended_card():
            grip = Sprite(laid.card, lying_on(laid.rect))
        self._dragging.press(grip, at)

    def move(self, at: Point) -> bool:
        held = self.cloth.held
        dragging, changed = self._dragging.move(at), super().move(at)
        if changed and self.hovered:
            self.app.by_keyboard = False  # the close-up follows whichever was moved last
        if changed or held is not self.cloth.held:
            self.refresh()
        return changed or dragging

    def release(self, at: Point) -> None:
        self.track(at)
        if self._dragging.drop(at, strayed=bool(self.pressed and self.pressed.strayed)):
            super().interrupt()  # so that letting go clicks nothing
        self.refresh()
        super().release(at)

    def interrupt(self) -> None:
        super().interrupt()
        self._dragging.cancel()
        self._remark.clear()
        self.refresh()
        self.cloth.finish_moving()

    def _open_menu(self) -> None:
        app = self.app
        items: dict[str, Action] = {
            "New deal": self._new_deal,
            "Settings": lambda: app.open(SettingsPage(app)),
            "Keys": lambda: app.open(KeyList(app, self.key_list)),
            "Save and leave": app.go_home,
        }
        app.open(Menu(app, items))

    def _open_rules(self) -> None:
        self.app.open(RuleBook(self.app, self.rules_page))

    def _open_ending(self) -> None:
        self._until_ending = 0
        self.app.open(SolitaireEnding(self.app, self.sitting, self.moves.restart, self._new_deal))

    def _new_deal(self) -> None:
        def start(sitting: SolitaireGame) -> None:
            self.sitting.give_up()
            sit_down(self.app, sitting)

        ask_to_give_up(self.app, self.sitting.saved, lambda: deal_next(self.app, self._dealer, start))
