"""A match on the screen: its cards and controls, with the computers kept to a pace.

A game, a lesson and a retry each add what happens around that.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from fivecrowns.game.events import Event, LaidDown
from fivecrowns.game.players import Help
from fivecrowns.play import assist
from fivecrowns.play.hinting import Hinting
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.art.cards import PICTURE_CARDS, cameos
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import Point
from fivecrowns.ui.platform.keyboard import Key
from fivecrowns.ui.scene import Scene
from fivecrowns.ui.scenes.log import Log
from fivecrowns.ui.scenes.rule_book import RuleBook
from fivecrowns.ui.table import hand_controls, words
from fivecrowns.ui.table.cloth import Cloth
from fivecrowns.ui.table.dragging import Dragging, Grip
from fivecrowns.ui.table.furniture import Band, Prompt, Spot, draw_felt, header
from fivecrowns.ui.table.layout import TableLayout, table_layout
from fivecrowns.ui.table.moves import Moves
from fivecrowns.ui.table.piles import invite
from fivecrowns.ui.table.pointers import draw_pointer, place_of_spot, spots_of_cards, spots_of_move
from fivecrowns.ui.table.remark import Remark
from fivecrowns.ui.table.seats import seats
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, Button
from fivecrowns.words.coach import advice
from fivecrowns.words.rules import in_force

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class CardTable(Scene):
    key_list: Mapping[str, str] = hand_controls.KEY_LIST

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.moves = Moves(self)
        self._dragging = Dragging(lambda: self.cloth, self.moves)
        self._pause = 0.0  # until the game may move on by itself
        self.remark = Remark(app)
        self._melds = 0  # in the hand, to hear a new one
        self._cards: list[Widget] = []  # the widgets that a drag changes
        self._reordered = False  # by a drag, since the last refresh
        self._hinting: Hinting | None = None
        people = (seat for seat, player in enumerate(match.players) if not player.level)
        self.cloth = self.new_cloth(next(people, 0))
        cameos(app.canvas.deck)  # now, and not in the middle of a drag

    # The game moves on.

    def show(self, happened: Sequence[Event]) -> None:
        watch = self.cloth.show(happened, self.match.table, self.app.sound)
        self._pause = watch + (self._breath() if self.match.table.in_play else theme.ADMIRE)
        for event in happened:
            if isinstance(event, LaidDown) and event.seat == self.match.table.out:
                self.cloth.fanfare.start(f"{self.match.names[event.seat]} goes out!")
        self.remark.clear()
        self._hinting = None
        self._announce_turn()

    def _breath(self) -> float:
        """Between moves. Many computers share the pauses of a few, so that a lap does not drag."""
        computers = sum(bool(player.level or player.away) for player in self.match.players)
        return theme.COMPUTER_PAUSE / max(1, computers / theme.UNHURRIED_COMPUTERS)

    def _announce_turn(self) -> None:
        if (view := self.match.view) and view.must_draw:
            self.focus = "Draw pile"
            self.app.sound("last-turn" if view.table.last_turn else "turn")

    def update(self, seconds: float) -> bool:
        self._pause -= seconds
        self.remark.update()
        if self._hinting and self._hinting.poll():
            self.app.refresh()
        if self._pause > 0:
            self.match.computer_move()  # it thinks while the cards are still moving
        else:
            self.move_on()
        # Here and not in `move`, so that a frame has one refresh however much has happened.
        if self._reordered:
            self._refresh_cards()
        moving = self.cloth.update(self.app.motion(seconds))
        if not moving:
            # Any seat may discard one of these, and painting it takes a whole frame.
            self.app.canvas.paint_ahead(PICTURE_CARDS, self.cloth.layout.discard.w, self.match.table.wild)
        return moving

    def move_on(self) -> None:
        """Does whatever is next that needs no person."""
        if move := self.match.computer_move():
            self.show(self.match.play(move))
            self.app.refresh()

    def hide_hand(self) -> None:
        if self.match.hot_seat:
            self.match.hide()
            self.remark.clear()
            self._pause = 0
            self.interrupt()

    def ask_for_hint(self) -> None:
        view = self.match.view
        if view and view.on_turn:
            self.remark.clear()
            self._hinting = Hinting(self.app.thinker, view)
        else:
            self.remark.say("Hints are for your own turn.")

    # What is on the screen.

    def facts(self) -> list[str]:
        return [*in_force(self.match.table.rules)]

    def menus(self) -> Mapping[str, Action]:
        raise NotImplementedError

    def extra_tools(self) -> Mapping[str, Action]:
        return {}

    def prompt(self) -> str:
        return words.prompt(self.match, self.app.by_keyboard)

    def build(self) -> Iterator[Widget]:
        self._follow_shown_hand()
        match, cloth, view = self.match, self.cloth, self.match.view
        self._fit(cloth)
        yield from hand_controls.piles(self, view)
        self._cards = list(hand_controls.cards(self))
        yield from self._cards
        yield from self._prompt_row()
        if view and cloth.hand.sprites:
            yield from hand_controls.toolbar(self, view)
        yield from header(cloth.layout.header, match.table, self.facts(), self.menus())
        yield from seats(cloth, match, self._attended())
        self._settle_hand()

    def _refresh_cards(self) -> None:
        """The rest of the table is slow to build, and a drag leaves it as it is."""
        first, cards = self.widgets.index(self._cards[0]), list(hand_controls.cards(self))
        self.widgets[first : first + len(self._cards)] = cards
        self._cards = cards
        self._settle_hand()

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_felt(canvas, self.cloth.layout)
        for pile, eager in hand_controls.usable_piles(self):
            invite(canvas, pile, eager)
        self.cloth.draw_piles(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        hand = self.cloth.hand
        unseen = (Spot, Band) if hand.arriving else Spot
        for widget in self.widgets:
            if not isinstance(widget, unseen):
                place, look = (type(widget).__name__, *widget.rect), self.look(widget.name)
                # Another seat's move changes several, which are too much for one frame of a drag.
                canvas.part(place, (widget, look), partial(widget.draw, canvas, look), bool(hand.drag))
        self.cloth.draw(canvas)
        for name in self.marked():
            draw_pointer(canvas, self.controls[name].rect)
        spot = self.controls.get(self.focus)
        if isinstance(spot, Spot) and self.look(self.focus).focused:
            canvas.ring(spot.rect, theme.FOCUS)
        hand.draw_dragged(canvas)

    def marked(self) -> list[str]:
        """The names of the cards or the pile to point out."""
        view, order = self.match.view, self.cloth.hand.order
        if self._hinting and self._hinting.hint:
            return spots_of_move(self._hinting.hint.move, order)
        if view and self.match.help is Help.GUIDED:
            return spots_of_cards(assist.partners_of_top(view), order)
        return []

    def _prompt_row(self) -> Iterator[Widget]:
        view, table = self.match.view, self.match.table
        _, line, button = self.cloth.layout.prompt_cells
        can_go_out = view and self.match.helped and assist.way_out(view)
        hint = self._hinting.hint if self._hinting else None
        warning = "Last turn! " if table.last_turn else ""
        if said := self.remark.text or (warning + advice(hint.reason) if hint else ""):
            yield Prompt(line if can_go_out else self.cloth.layout.prompt, said, theme.IVORY, theme.INK)
        elif prompt := self.prompt():
            yield Prompt(line, prompt, theme.ALERT, theme.IVORY) if table.last_turn else Prompt(line, prompt)
        if can_go_out:
            text = words.going_out(table)
            yield Button(button, text, self.moves.go_out, primary=True, size=theme.TEXT_LARGE, id="Go out")

    def _follow_shown_hand(self) -> None:
        """The table turns to whoever lifts the curtain, and a hand that is hidden is gone at once."""
        shown, cloth = self.match.shown, self.cloth
        if shown is None:
            cloth.hide_hand()
            self._hinting = None
        elif not cloth.open or shown != cloth.near:
            self.cloth = self.new_cloth(shown)
            self._announce_turn()

    def new_cloth(self, near: int) -> Cloth:
        cloth = Cloth(self._layout(), self.match.table, near, self.match.view)
        self._fit(cloth)
        return cloth

    def _layout(self) -> TableLayout:
        return table_layout(self.app.canvas.rect.size, self.match.table.seats)

    def _fit(self, cloth: Cloth) -> None:
        cloth.fit(self._layout(), highlighting=self.match.helped, large_print=self.app.settings.large_print)

    def _settle_hand(self) -> None:
        hand = self.cloth.hand
        hand.settle(None if hand.drag else place_of_spot(self._attended()))
        self._reordered = False
        melds = len(hand.grouping.groups)
        if melds > self._melds:
            self.app.sound("meld")
        self._melds = melds

    def _attended(self) -> str:
        """The control that the player is pointing at, by whichever they used last."""
        return self.focus if self.app.by_keyboard else self.hovered

    # Input.

    def shortcuts(self) -> Mapping[Key, Action]:
        return {Key(pygame.K_l): self.open_log} | (hand_controls.shortcuts(self) if self.match.view else {})

    def first_focus(self) -> str:
        """Never a menu, even while no hand is shown."""
        main = (name for name, each in self.controls.items() if isinstance(each, Button) and each.primary)
        return next(main, "Draw pile")

    def key(self, key: Key) -> bool:
        self._dragging.cancel()
        self.refresh()
        return super().key(key)

    def press(self, at: Point, clicks: bool) -> None:
        super().press(at, clicks)
        self._dragging.press(self._grip(at), at)

    def move(self, at: Point) -> bool:
        hand = self.cloth.hand
        held, order = hand.drag, hand.order
        if self._dragging.move(at):
            self.track(at)
            self.hovered = ""
            if not held:
                self.refresh()
            self._reordered |= hand.order != order
            return True
        if changed := super().move(at):
            self.refresh()
        return changed

    def release(self, at: Point) -> None:
        self.track(at)
        if self._dragging.drop(at, strayed=bool(self.pressed and self.pressed.strayed)):
            super().interrupt()
        else:
            self.refresh()
            super().release(at)

    def interrupt(self) -> None:
        super().interrupt()
        self._dragging.cancel()
        self.refresh()
        self.cloth.finish_moving()

    def _grip(self, at: Point) -> Grip | None:
        place, view = place_of_spot(self.hovered), self.match.view
        if place is not None:
            return range(place, place + 1)
        if view and view.must_draw and self.hovered in hand_controls.PILES:
            return hand_controls.PILES[self.hovered]
        bands = (each for each in self.widgets if isinstance(each, Band) and each.rect.collidepoint(at))
        return next((band.places for band in bands), None)

    def open_log(self) -> None:
        self.app.open(Log(self.app, self.match))

    def open_rules(self) -> None:
        self.app.open(RuleBook(self.app))
