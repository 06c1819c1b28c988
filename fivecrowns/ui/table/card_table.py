"""A match on the screen: its cards and controls, with the computers kept to a pace.

A game, a lesson and a retry each add what happens around that.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

import pygame

from fivecrowns.game.events import Event, LaidDown
from fivecrowns.game.players import Help
from fivecrowns.play import assist
from fivecrowns.play.match import Match
from fivecrowns.ui import theme
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import Point
from fivecrowns.ui.scene import Scene
from fivecrowns.ui.scenes.log import Log
from fivecrowns.ui.scenes.rule_book import RuleBook
from fivecrowns.ui.table import hand_controls, words
from fivecrowns.ui.table.cloth import Cloth
from fivecrowns.ui.table.dragging import Dragging, Grip
from fivecrowns.ui.table.furniture import Band, Prompt, Showcase, Spot, draw_felt, header
from fivecrowns.ui.table.layout import table_layout
from fivecrowns.ui.table.moves import Moves
from fivecrowns.ui.table.piles import invite
from fivecrowns.ui.table.plate import Plate
from fivecrowns.ui.table.pointers import Hinting, draw_pointer, spots_of_cards, spots_of_move
from fivecrowns.ui.widgets.base import Key, Widget
from fivecrowns.ui.widgets.buttons import Action, Button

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
        self._remark, self._remark_ends = "", 0.0
        self._melds = 0
        self._fixed: list[Widget] = []
        self._hinting: Hinting | None = None
        self.cloth = self.new_cloth(next((s for s, p in enumerate(match.players) if not p.level), 0))

    # The game moves on.

    def show(self, happened: Sequence[Event]) -> None:
        watch = self.cloth.show(happened, self.match.table, self.app.sound)
        self._pause = watch + (theme.COMPUTER_PAUSE if self.match.table.in_play else theme.ADMIRE)
        for event in happened:
            if isinstance(event, LaidDown) and event.seat == self.match.table.out:
                self.cloth.fanfare.start(f"{self.match.names[event.seat]} goes out!")
        self._remark, self._hinting = "", None
        self._announce_turn()

    def _announce_turn(self) -> None:
        if (view := self.match.view) and assist.must_draw(view):
            self.focus = "Draw pile"
            self.app.sound("last-turn" if view.table.last_turn else "turn")

    def remark(self, text: str) -> None:
        """Says for a while, in place of the prompt, why something did not happen."""
        self._remark, self._remark_ends = text, self.app.now + theme.REMARK
        self.app.sound("refuse")

    def update(self, seconds: float) -> bool:
        self._pause -= seconds
        if self._remark and self.app.now > self._remark_ends:
            self._remark = ""
            self.app.refresh()
        if self._hinting and self._hinting.poll():
            self.app.refresh()
        if self._pause > 0:
            self.match.computer_move()  # it thinks while the cards are still moving
        else:
            self.move_on()
        return self.cloth.update(self.app.motion(seconds))

    def move_on(self) -> None:
        """Does whatever is next that needs no person."""
        if move := self.match.computer_move():
            self.show(self.match.play(move))
            self.app.refresh()

    def hide_hand(self) -> None:
        if self.match.hot_seat:
            self.match.hide()
            self._remark, self._pause = "", 0
            self.interrupt()

    def ask_for_hint(self) -> None:
        view = self.match.view
        if view and (assist.must_draw(view) or assist.must_discard(view)):
            self._remark, self._hinting = "", Hinting(self.app.thinker, view)
        else:
            self.remark("Hints are for your own turn.")

    # What is on the screen.

    def facts(self) -> list[str]:
        return self.match.table.rules.in_words()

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
        yield from hand_controls.cards(self)
        yield from self._prompt_row()
        if view and cloth.hand.sprites:
            yield from hand_controls.toolbar(self, view)
        self._fixed = [*header(cloth.layout.header, match.table, self.facts(), self.menus()), *self._seats()]
        yield from self._fixed
        self._settle_hand()

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_felt(canvas, self.cloth.layout)

    def _draw_widgets(self, canvas: Canvas) -> None:
        """A drag must be quick, so it draws the felt, the header and the seats once."""
        fixed = [(widget, self.look(widget.name)) for widget in self._fixed]

        def draw_fixed() -> None:
            self.draw_backdrop(canvas)
            for widget, look in fixed:
                widget.draw(canvas, look)

        if self.cloth.hand.drag:
            canvas.layer(fixed, draw_fixed)
        else:
            canvas.drop_layer()
            draw_fixed()
        self._light_piles(canvas)
        drawn = set(map(id, self._fixed))
        for widget in self.widgets:
            if id(widget) not in drawn and not (isinstance(widget, Band) and self.cloth.hand.arriving):
                widget.draw(canvas, self.look(widget.name))

    def _light_piles(self, canvas: Canvas) -> None:
        layout, view = self.cloth.layout, self.match.view
        if view and assist.must_draw(view):
            invite(canvas, layout.stock, self.hovered == "Draw pile")
        if view and (assist.must_draw(view) or assist.must_discard(view)):
            invite(canvas, layout.discard, self.hovered == "Discard pile" or self.cloth.about_to_discard)

    def draw(self, canvas: Canvas) -> None:
        self._draw_widgets(canvas)
        self.cloth.draw(canvas)
        for name in self.marked():
            draw_pointer(canvas, self.controls[name].rect)
        spot = self.controls.get(self.focus)
        if isinstance(spot, Spot) and self.look(self.focus).focused:
            canvas.ring(spot.rect, theme.FOCUS)
        self.cloth.hand.draw_dragged(canvas)

    def marked(self) -> list[str]:
        """The names of the cards or the pile to point out."""
        view, order = self.match.view, self.cloth.hand.order
        if self._hinting and self._hinting.hint:
            return spots_of_move(self._hinting.hint.move, order)
        guided = view and self.match.help is Help.GUIDED
        return spots_of_cards(assist.partners_of_top(view), order) if view and guided else []

    def _prompt_row(self) -> Iterator[Widget]:
        view, table = self.match.view, self.match.table
        _, line, button = self.cloth.layout.prompt_cells
        if self._remark:
            yield Prompt(line, self._remark, theme.IVORY, theme.INK)
        elif self._hinting and self._hinting.hint:
            yield Prompt(line, self._hinting.hint.reason, theme.IVORY, theme.INK)
        elif prompt := self.prompt():
            yield Prompt(line, prompt, theme.ALERT, theme.IVORY) if table.last_turn else Prompt(line, prompt)
        if view and self.match.help is not Help.NONE and assist.way_out(view):
            text = "Lay down" if table.last_turn else "Go out"
            yield Button(button, text, self.moves.go_out, primary=True, size=theme.TEXT_LARGE, id="Go out")

    def _seats(self) -> Iterator[Widget]:
        cloth, table = self.cloth, self.match.table
        crowded = len(cloth.spreads.keys() - {cloth.near}) > len(cloth.layout.showcases)
        plates = [
            Plate(cloth.plate(seat), player, seat, table, opens=crowded and seat in cloth.spreads)
            for seat, player in enumerate(self.match.players)
        ]
        cloth.lay_spreads(
            next((plate.seat for plate in plates if plate.name == self._attended() != ""), None)
        )
        yield from plates
        for seat, case in cloth.on_view.items():
            points = table.rules.score(dict(table.laid)[seat].penalty)
            news = "went out" if seat == table.out else f"scores {points}"
            yield Showcase(case, f"{self.match.names[seat]} {news}", seat == table.out)

    def _follow_shown_hand(self) -> None:
        """The table turns to whoever lifts the curtain, and a hand that is hidden is gone at once."""
        shown, cloth = self.match.shown, self.cloth
        if shown is None:
            cloth.open, cloth.hand.sprites, cloth.hand.selected = False, [], None
            self._hinting = None
        elif not cloth.open or shown != cloth.near:
            self.cloth = self.new_cloth(shown)
            self._announce_turn()

    def new_cloth(self, near: int) -> Cloth:
        cloth = Cloth(
            table_layout(self.app.canvas.rect.size, self.match.table.seats),
            self.match.table,
            near,
            self.match.view,
        )
        self._fit(cloth)
        return cloth

    def _fit(self, cloth: Cloth) -> None:
        """Follows the window's size and the settings."""
        cloth.layout = table_layout(self.app.canvas.rect.size, cloth.table.seats)
        cloth.hand.area = cloth.layout.hand
        cloth.hand.highlighting = self.match.help is not Help.NONE
        cloth.hand.strip = theme.LARGE_INDEX_STRIP if self.app.settings.large_print else theme.INDEX_STRIP

    def _settle_hand(self) -> None:
        hand = self.cloth.hand
        hand.settle(None if hand.drag else self._place(self._attended()))
        melds = len(hand.grouping.groups)
        if melds > self._melds:
            self.app.sound("meld")
        self._melds = melds

    def _attended(self) -> str:
        return self.focus if self.app.by_keyboard else self.hovered

    def _place(self, name: str) -> int | None:
        return int(name.removeprefix("Card ")) if name.startswith("Card ") else None

    # Input.

    def shortcuts(self) -> Mapping[int, Action]:
        return {pygame.K_l: self.open_log} | (hand_controls.shortcuts(self) if self.match.view else {})

    def key(self, key: Key) -> bool:
        self._dragging.cancel()
        self.refresh()
        return super().key(key)

    def press(self, at: Point) -> None:
        super().press(at)
        self._dragging.press(self._grip(at), at)

    def move(self, at: Point) -> bool:
        hand = self.cloth.hand
        before = hand.drag and hand.drag.place
        if self._dragging.move(at):
            super().interrupt()
            changed = before != (hand.drag and hand.drag.place)
        else:
            changed = super().move(at)
        if changed:
            self.refresh()
        return changed

    def release(self, at: Point) -> None:
        if self._dragging.drop(at):
            super().interrupt()
        else:
            super().release(at)

    def interrupt(self) -> None:
        super().interrupt()
        self._dragging.cancel()
        self.refresh()
        self.cloth.finish_moving()

    def _grip(self, at: Point) -> Grip | None:
        place, view = self._place(self.hovered), self.match.view
        if place is not None:
            return range(place, place + 1)
        if view and assist.must_draw(view) and self.hovered in hand_controls.PILES:
            return hand_controls.PILES[self.hovered]
        bands = (each for each in self.widgets if isinstance(each, Band) and each.rect.collidepoint(at))
        return next((band.places for band in bands), None)

    def open_log(self) -> None:
        self.app.open(Log(self.app, self.match))

    def open_rules(self) -> None:
        self.app.open(RuleBook(self.app))
