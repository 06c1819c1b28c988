"""The solitaire table: joins a sitting to its cards and controls."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from fivecrowns.play.dealer import Dealer
from fivecrowns.play.sitting import Sitting
from fivecrowns.ui import theme
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import Point, around, row
from fivecrowns.ui.motion.sprite import Sprite, lying_on
from fivecrowns.ui.scene import ARROWS, Scene
from fivecrowns.ui.scenes.keys import KeyList
from fivecrowns.ui.scenes.pause import Menu
from fivecrowns.ui.scenes.rule_book import RuleBook
from fivecrowns.ui.scenes.settings import SettingsPage
from fivecrowns.ui.scenes.solitaire_dealing import ask_to_give_up, deal_next
from fivecrowns.ui.scenes.solitaire_ending import SolitaireEnding
from fivecrowns.ui.solitaire import controls, words
from fivecrowns.ui.solitaire.cloth import Cloth
from fivecrowns.ui.solitaire.dragging import Dragging
from fivecrowns.ui.solitaire.layout import solitaire_layout
from fivecrowns.ui.solitaire.moves import Moves
from fivecrowns.ui.table.furniture import Prompt, Spot
from fivecrowns.ui.table.piles import invite
from fivecrowns.ui.table.slots import Laid
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Key, Look, Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.ui.widgets.static import NAME, NOTE, STRONG, SUBHEADING, Label

if TYPE_CHECKING:
    from fivecrowns.ui.app import App

_REMARK = (310, 58)


def sit_down(app: "App", sitting: Sitting) -> None:
    app.go(SolitaireTable(app, sitting))


class SolitaireTable(Scene):
    key_list: Mapping[str, str] = words.KEY_LIST

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.cloth = Cloth(solitaire_layout(app.canvas.rect.size), sitting.state, app.sound)
        self.moves = Moves(sitting, self.cloth, self._make_remark)
        self._dragging = Dragging(self.cloth, self.moves)
        self._dealer = Dealer(app.store.solitaire, app.thinker)
        self._remark: Prompt | None = None
        self._remark_ends = 0.0
        self._until_ending = theme.ADMIRE
        self._followed: object = None  # the point in the game that the focus was last moved for
        self._last_press: tuple[Point, float, object] = (0, 0), -math.inf, None

    def update(self, seconds: float) -> bool:
        if self._dealer.winnable_only:
            self._dealer.look_ahead()
        if self._remark and self.app.now > self._remark_ends:
            self._remark = None
            self.app.refresh()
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
        yield from self._header()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        cloth, view = self.cloth, self.cloth.close_up
        if "Turned card" in self.controls and not cloth.held:
            invite(canvas, cloth.layout.turned.move(-2, -2), self.hovered == "Turned card")
        if cloth.held:
            invite(canvas, cloth.layout.discard.move(-2, -2), self.hovered == "Discard pile")
        cloth.draw(canvas)
        if cloth.placed and not cloth.held:
            self._tag(canvas, view.place_of(cloth.state.stock[0]), "New", theme.GOLD_BRIGHT)
            if self.moves.hinted:
                self._tag(canvas, view.place_of(self.moves.hinted.discard), "Hint", theme.FOCUS)
            if not self.app.by_keyboard and self._attended_card():
                canvas.ring(self.controls[self.hovered].rect, theme.GOLD_LIGHT, radius=4)
        spot = self.controls.get(self.focus)
        if isinstance(spot, Spot) and self.look(self.focus).focused:
            canvas.ring(spot.rect.inflate(-2, -2), theme.FOCUS)
        if self._remark:
            self._remark.draw(canvas, Look())
        cloth.draw_held(canvas)

    def _tag(self, canvas: Canvas, place: int, text: str, fill: str) -> None:
        card = self.cloth.close_up.places[place].rect
        tag = around((card.x + card.w / 4, card.y + card.h * 0.69), 36, 19)
        canvas.box(tag, fill, theme.INK, radius=8)
        canvas.text(text, tag, replace(STRONG, size=theme.TEXT_SMALLEST + 1, colour=theme.INK))

    def _prompt_row(self) -> Iterator[Widget]:
        cloth, state, line = self.cloth, self.sitting.state, self.cloth.layout.prompt
        if self.moves.reason:
            yield Prompt(line, self.moves.reason, theme.IVORY, theme.INK)
        elif cloth.placed:
            about_to_go = cloth.held or self._attended_card()
            card = about_to_go.card if about_to_go else None
            yield Prompt(line, words.discard_prompt(state, cloth.placed, card))
        elif state.turned:
            urgent = () if state.to_come else (theme.ALERT, theme.IVORY)
            yield Prompt(line, words.prompt(state, self.app.by_keyboard), *urgent)
        else:
            _, line, button = row(line, [130, 0, 130])
            yield Prompt(line, words.prompt(state, self.app.by_keyboard))
            yield Button(button, "Result", self._open_ending, primary=True)

    def _header(self) -> Iterator[Widget]:
        state, saved, moves = self.sitting.state, self.sitting.saved, self.moves
        can_go_back = bool(saved.record.moves) and not state.won
        tools = {
            "Hint": (moves.hint, bool(state.turned)),
            "Undo": (moves.undo, can_go_back or bool(self.cloth.placed)),
            "Redo": (moves.redo, bool(saved.undone)),
            "Restart": (moves.restart, can_go_back),
            "Rules": (self._open_rules, True),
            "Menu": (self._open_menu, True),
        }
        title, progress, deal, *cells = row(
            self.cloth.layout.header, [104, 190, 0, *[74] * len(tools)], gap=6
        )
        yield Label(title, "Solitaire", replace(SUBHEADING, align=LEFT))
        yield Label(progress, words.progress(state), NAME)
        yield Label(deal, words.deal_name(saved), NOTE)
        for cell, (text, (action, enabled)) in zip(cells, tools.items(), strict=True):
            yield Button(cell, text, action, enabled=enabled, size=theme.TEXT_SMALL + 1)

    def _make_remark(self, text: str, about: FRect) -> None:
        """Says for a while, beside what was tried, why it did not happen."""
        layout = self.cloth.layout
        bubble = around((about.centerx, min(about.centery, layout.prompt.top)), *_REMARK)
        rect = about if about is layout.prompt else bubble.clamp(layout.header.union(layout.close_up))
        self._remark = Prompt(rect, text, theme.IVORY, theme.INK)
        self._remark_ends = self.app.now + theme.REMARK
        self.app.sound("refuse")

    def _follow_the_game(self) -> None:
        """Takes the focus to where the next choice is made."""
        cloth, state, hinted = self.cloth, self.sitting.state, self.moves.hinted
        if self._followed == (now := (state, cloth.placed, hinted)):
            return
        self._followed, self._remark = now, None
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

    def shortcuts(self) -> Mapping[int, Action]:
        return controls.shortcuts(self.moves) | {pygame.K_F1: self._open_rules}

    def escape(self) -> None:
        if self.cloth.placed:
            self.moves.put_back()
        else:
            self._open_menu()

    def key(self, key: Key) -> bool:
        self._dragging.cancel()
        self.refresh()
        place = self._attended("Card")
        if place is not None and key.code in (pygame.K_LEFT, pygame.K_RIGHT):
            self.focus = f"Card {(place + ARROWS[key.code][0]) % len(self.cloth.close_up.places)}"
        elif key.command and key.code in (pygame.K_z, pygame.K_y):
            self.moves.redo() if key.shift or key.code == pygame.K_y else self.moves.undo()
        else:
            return super().key(key)
        return True

    def press(self, at: Point) -> None:
        self._dragging.cancel()
        self.refresh()
        if self._is_second_click(at):
            return
        super().press(at)
        grip = self.cloth.turned if self.hovered == "Turned card" else None
        if laid := self._attended_card():
            grip = Sprite(laid.card, lying_on(laid.rect))
        self._dragging.press(grip, at)

    def _is_second_click(self, at: Point) -> bool:
        """Of a double click whose first half changed what lies under the pointer. It would cost a card."""
        (place, time, followed), now = self._last_press, self.app.now
        self._last_press = at, now, self._followed
        double = now - time < theme.DOUBLE_CLICK and math.dist(place, at) < theme.SHAKY_CLICK
        return double and followed != self._followed and not self.cloth.layout.header.collidepoint(at)

    def move(self, at: Point) -> bool:
        held = self.cloth.held
        dragging, changed = self._dragging.move(at), super().move(at)
        if changed and self.hovered:
            self.app.by_keyboard = False  # the close-up follows whichever was moved last
        if changed or held is not self.cloth.held:
            self.refresh()
        return changed or dragging

    def release(self, at: Point) -> None:
        if self._dragging.drop(at):
            super().interrupt()  # so that letting go clicks nothing
        super().release(at)

    def interrupt(self) -> None:
        super().interrupt()
        self._dragging.cancel()
        self._remark = None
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
        self.app.open(RuleBook(self.app, page="Solitaire"))

    def _open_ending(self) -> None:
        self._until_ending = 0
        self.app.open(SolitaireEnding(self.app, self.sitting, self.moves.restart, self._new_deal))

    def _new_deal(self) -> None:
        def start(sitting: Sitting) -> None:
            self.sitting.give_up()
            sit_down(self.app, sitting)

        ask_to_give_up(self.app, self.sitting.saved, lambda: deal_next(self.app, self._dealer, start))
