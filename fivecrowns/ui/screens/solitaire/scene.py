"""The solitaire table's scene, which connects a game to its cards and widgets."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from fivecrowns.commands import ENTER, LEFT, RIGHT, Command, Confirmation, Id, Item, number_in
from fivecrowns.core.cards import Card
from fivecrowns.game.players import Help, Player
from fivecrowns.play.match.pace import LOOK_AT_MELDS
from fivecrowns.play.solitaire.coach import Coach
from fivecrowns.play.solitaire.dealer import Dealer
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.play.solitaire.player import SoloPlayer
from fivecrowns.solitaire.record import day_of
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.room import room
from fivecrowns.ui.cards.scene import CardScene, Draggable
from fivecrowns.ui.cards.slots import Laid
from fivecrowns.ui.cards.sprite import Sprite, lying_on
from fivecrowns.ui.cards.widgets import PROMPT, Prompt, within_prompt
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import Point, row
from fivecrowns.ui.screens.solitaire import commands, marks, widgets
from fivecrowns.ui.screens.solitaire.cards import SolitaireCards
from fivecrowns.ui.screens.solitaire.commands import Do, Place
from fivecrowns.ui.screens.solitaire.dealing import ask_to_give_up, deal_next
from fivecrowns.ui.screens.solitaire.draggables import CardDrag
from fivecrowns.ui.screens.solitaire.ending import SolitaireEnding
from fivecrowns.ui.screens.solitaire.layout import solitaire_layout
from fivecrowns.ui.screens.solitaire.moves import Moves
from fivecrowns.words.devices.controller import ADD_IT_HERE
from fivecrowns.words.match.seat import DISCARD
from fivecrowns.words.solitaire import table as words
from fivecrowns.words.solitaire.advice import advice
from fivecrowns.words.solitaire.table import Wording
from fivecrowns.words.text import NOTHING, Text


def open_solitaire(app: ui.Host, game: SolitaireGame) -> None:
    if game.saved.person and day_of(game.saved.record.deal):
        app.crowns.at_start(game.saved.person)  # A daily deal may earn a crown.
    app.go(SolitaireTable(app, game))


class SolitaireTable(CardScene):
    def __init__(self, app: ui.Host, game: SolitaireGame) -> None:
        super().__init__(app)
        self.game, self._solo_player = game, SoloPlayer(app.store, game.saved.person)
        self._advice = ui.LongText()
        layout, helped = solitaire_layout(app.canvas.rect.size), self._solo_player.help is not Help.NONE
        self.cards = SolitaireCards(layout, game.state, app.sound, helped=helped)
        self._coach = Coach(game, app.worker)
        self.moves = Moves(game, self._coach, self.cards, self._ask)
        self._dealer = Dealer(app.store.solitaire, app.worker)
        self._until_ending = LOOK_AT_MELDS
        self._followed: object = None  # The focus was last moved for this point in the game.

    def viewers(self) -> Sequence[Player]:
        return self._solo_player.viewers

    # These methods keep the scene in step with the game.

    def update(self, seconds: float) -> bool:
        if self._coach.poll():
            self.app.refresh()
        if self._dealer.winnable_only:
            self._dealer.look_ahead()
        if self.game.state.turned:
            self._until_ending = LOOK_AT_MELDS
        elif self._until_ending > 0:
            self._until_ending -= seconds
            if self._until_ending <= 0:
                self._open_ending()
        return super().update(seconds)

    def move_cards(self, seconds: float) -> bool:
        return self.cards.update(seconds)

    def follow(self) -> None:
        self._coach.follow(self._solo_player.help)
        self.cards.follow_help(self._coach.hinted_discard(self.cards.placed), helped=self._coach.helps)
        if self._followed != (now := (self.game.state, self.cards.placed, self._coach.hint)):
            self._followed, self.refusal = now, NOTHING
            if number_in(self.hovered, Place.CARD) is not None:
                self.hovered = None
            self.tapped = None
            self.focus = self._next_choice()
        shown = number_in(self.attended, Place.PILE) or self._coach.hinted_pile
        canvas, hint = self.app.canvas, self._coach.hint
        self.cards.fit(solitaire_layout(canvas.rect.size, canvas.growth, hint=bool(hint)), shown)
        self._advice.follow(self.hinted(), within_prompt(self._advice_cells()[0]), PROMPT, canvas)

    def in_words(self) -> Text:
        """Returns what speech reads aloud: the whole hint if there is one, or else the prompt."""
        placed = self.cards.placed
        return self.hinted() or (
            self._discard_prompt(placed) if placed else words.prompt(self.game.state, Wording.SHORT)
        )

    def hinted(self) -> Text:
        hint = self._coach.hint
        return advice(hint, self.cards.placed == hint.advice.move.pile) if hint else NOTHING

    def _next_choice(self) -> Id | None:
        cards, state = self.cards, self.game.state
        discard, pile = self._coach.hinted_discard(cards.placed), self._coach.hinted_pile
        if pile and not discard:
            return Item(Place.PILE, pile)
        if cards.placed:
            return Item(Place.CARD, cards.close_up.place_of(discard) if discard else cards.placed)
        if discard:
            return Do.DISCARD_TURNED
        if not state.turned:
            return Do.RESULT
        if self.focus in (Do.UNDO, Do.REDO) and self.app.by_keyboard and self._tools()[self.focus].enabled:
            return self.focus
        return Item(Place.PILE, min(state.open_piles, key=lambda size: abs(size - cards.close_up.size)))

    # These methods build and draw the screen.

    def build(self) -> Iterator[ui.Widget]:
        cards, moves, coach, tools = self.cards, self.moves, self._coach, self._tools()
        yield from widgets.trays(cards, moves, coach)
        yield from widgets.close_up(cards, moves, coach, self._press_card)
        yield from widgets.stacks(cards, moves, tools, discard_hinted=bool(coach.hinted_discard(None)))
        yield from self._prompt_row()
        above = [tools[id_] for id_ in (Do.REDO, Do.UNDO, Do.HINT)]
        yield from widgets.header(cards, self.game.saved, [*above, ui.menu(self._open_menu)])

    def _prompt_row(self) -> Iterator[ui.Widget]:
        cards, state, line = self.cards, self.game.state, self.cards.layout.prompt
        if self.refusal:
            yield Prompt(line, self.refusal, theme.IVORY, theme.INK)
        elif self._coach.hint:
            bar, read_on = self._advice_cells()
            yield Prompt(line if self._advice.is_whole else bar, self._advice.part, theme.IVORY, theme.INK)
            yield from self._advice.button(read_on)
        elif cards.placed:
            yield Prompt(line, self._discard_prompt(cards.placed))
        elif state.turned and state.to_come:
            yield Prompt(line, words.prompt(state, self._wording))
        elif state.turned:
            yield Prompt(line, words.prompt(state, self._wording), theme.ALERT, theme.IVORY)
        else:
            _, line, button = row(line, [theme.BUTTON_WIDTH, 0, theme.BUTTON_WIDTH])
            yield Prompt(line, words.prompt(state, self._wording))
            yield ui.Button(button, Command(Do.RESULT, words.RESULT(), self._open_ending), primary=True)

    def _advice_cells(self) -> list[FRect]:
        """Returns the cells for the hint's text and for the button that shows more of it."""
        layout = self.cards.layout
        return row(layout.prompt, [0, theme.TOUCH_TARGET]) if layout.growth > 1 else [layout.prompt, FRect()]

    def _discard_prompt(self, size: int) -> Text:
        about_to_go = self.cards.held or self._attended_card()
        tapped = bool(self.tapped) and not (self.cards.held or self.app.by_keyboard)
        if about_to_go and about_to_go.card and self._coach.helps:
            return words.if_discarded(self.game.state, size, about_to_go.card, tapped=tapped)
        if about_to_go and about_to_go.card and tapped:
            return words.tap_again(about_to_go.card)
        return words.discard_prompt(self._wording)

    @property
    def _wording(self) -> Wording:
        if self.cards.layout.growth > 1 or self.app.by_controller:
            return Wording.SHORT
        if self.app.by_keyboard:
            return Wording.KEYS
        return Wording.FINGER if self.app.by_touch else Wording.MOUSE

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(room, self.cards.layout.rail, canvas.scale, is_slow=True)

    def draw_cards(self, canvas: Canvas) -> None:
        cards = self.cards
        marks.light_piles(canvas, cards, self.hovered, self._coach.hinted_pile)
        cards.draw(canvas)
        marks.tag_piles(canvas, cards, self._coach)
        if cards.placed and not cards.held:
            marks.tag_cards(canvas, cards, self._coach.hinted_discard(cards.placed))
            if (attended := self.attended) and not self.app.by_keyboard and self._attended_card():
                canvas.ring(self.controls[attended].rect, theme.GOLD_LIGHT)

    def draw_on_top(self, canvas: Canvas) -> None:
        self.cards.draw_held(canvas)

    def _ask(self, asked: Confirmation) -> None:
        self.app.open(ui.Question(self.app, asked.title, asked.text, asked.answers))

    def _attended_card(self) -> Laid | None:
        place, places = number_in(self.attended, Place.CARD), self.cards.close_up.places
        return places[place] if self.cards.placed and place is not None and place < len(places) else None

    # These methods handle input.

    def shortcuts(self) -> Iterator[Command]:
        yield from commands.piles(self.moves)
        choosing, using = words.CHOOSE_KEYS(), words.ENTER_KEY()
        for key, by in (LEFT, -1), (RIGHT, 1):
            choose, on_a_card = partial(self._choose, by), bool(self._attended_card())
            yield Command(
                Item(Do.CHOOSE, key), choosing, choose, enabled=on_a_card, keys=(key,), help=choosing
            )
        yield Command(Do.USE, using, self.use_focused, keys=(ENTER,), help=using)
        yield from self._tools().values()

    def escape(self) -> None:
        if self.cards.placed:
            self.moves.put_back()
        else:
            self._open_menu()

    def use_hint(self) -> Text:
        state, size = self.game.state, number_in(self.focus, Place.PILE)
        if self._attended_card():
            return DISCARD()
        if size or self.focus is Place.CLOSE_UP:
            is_open = (size or self.cards.close_up.size) in state.open_piles
            return ADD_IT_HERE() if state.turned and is_open and size != self.cards.placed else NOTHING
        return super().use_hint()

    def shows_more(self, control: Id | None) -> bool:
        return bool(self.cards.placed) and number_in(control, Place.CARD) is not None

    def _press_card(self, control: Id, card: Card) -> None:
        """Discards the card. A finger's first tap only previews that, as hovering does."""
        if self.app.by_touch and not self.app.by_keyboard and control != self.tapped:
            self.app.debouncer.allow_another()
        else:
            self.moves.discard(card)

    def draggable_at(self, at: Point) -> Draggable | None:
        if self.hovered and (laid := self._attended_card()):
            return CardDrag(self.cards, self.moves, Sprite(laid.card, lying_on(laid.rect)))
        return CardDrag(self.cards, self.moves, self.cards.turned) if self.hovered is Place.TURNED else None

    def move(self, at: Point) -> bool:
        if self.control_at(at) not in (None, self.hovered):
            self.app.by_keyboard = False  # The close-up follows the mouse or keys, whichever moved last.
        return super().move(at)

    def interrupt(self) -> None:
        self.refusal = NOTHING
        super().interrupt()

    def _tools(self) -> Mapping[Id, Command]:
        return commands.tools(self.cards, self.moves, self.game.saved)

    def _choose(self, by: int) -> None:
        if (place := number_in(self.focus, Place.CARD)) is not None:
            self.focus = Item(Place.CARD, (place + by) % len(self.cards.close_up.places))

    def _open_menu(self) -> None:
        self.app.open(ui.Menu(self.app, self._menu))

    def _menu(self) -> ui.MenuGroups:
        app, restart = self.app, self._tools()[Do.RESTART]

        def close_and_restart() -> None:
            app.close(app.scene)
            restart.run()

        items = [ui.MenuItem(ui.Icon.CARDS, self._new_deal())]
        if restart.enabled:
            items.append(ui.MenuItem(ui.Icon.AGAIN, replace(restart, run=close_and_restart)))
        items.append(ui.MenuItem(ui.Icon.BOOK, app.everywhere()[ui.Everywhere.RULES]))
        return items, ui.settings_and_keys(app), [ui.MenuItem(ui.Icon.DOOR, ui.save_and_leave(app.go_home))]

    def _open_ending(self) -> None:
        self._until_ending = 0
        self.app.open(SolitaireEnding(self.app, self.game, self.moves.restart, self._new_deal()))

    def _new_deal(self) -> Command:
        def start(game: SolitaireGame) -> None:
            self.game.give_up()
            open_solitaire(self.app, game)

        deal = partial(deal_next, self.app, self._dealer, self._solo_player.key, start)
        return Command(
            Do.NEW_DEAL, words.NEW_DEAL(), partial(ask_to_give_up, self.app, self.game.saved, deal)
        )
