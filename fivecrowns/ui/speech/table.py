"""Reads a game, a lesson or a puzzle. Among several people, a hand is read only to its owner's headphones."""

from collections.abc import Iterator
from enum import Enum
from itertools import chain

from fivecrowns.coach.hints import Hint
from fivecrowns.commands import Command, Gamepad, Id, Item, Key, number_in
from fivecrowns.game.actions import Pile
from fivecrowns.game.events import Event, LaidDown
from fivecrowns.game.state import Phase
from fivecrowns.play.lessons.topics import Topic
from fivecrowns.play.match import prompts
from fivecrowns.play.match.flow import Stage
from fivecrowns.play.match.remarks import Remark
from fivecrowns.play.match.row import Row
from fivecrowns.play.match.seat import Seat
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.platform.keyboard import function_key
from fivecrowns.ui.screens.game.passing import Passing
from fivecrowns.ui.screens.puzzles.table import PuzzleTable
from fivecrowns.ui.speech.commentary import Commentary, has_a_deal, whose_turn
from fivecrowns.ui.speech.hand import group_in_words, meld_in_short, meld_with_drawn_card, whole_hand
from fivecrowns.ui.speech.lines import text_of
from fivecrowns.ui.speech.reader import SCREEN_KEY, Reader
from fivecrowns.ui.table.hand_widgets import InHand, cards_at
from fivecrowns.ui.table.hoped_for import Hoping
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.toolkit import key_names
from fivecrowns.ui.toolkit.hint_bar import button_name
from fivecrowns.words.cards import named
from fivecrowns.words.descriptions import CAPTIONED, CARDS, held
from fivecrowns.words.devices import speech as words
from fivecrowns.words.devices.controller import HEADPHONES
from fivecrowns.words.lists import commas
from fivecrowns.words.match import seat as seat_words
from fivecrowns.words.match.results import to_win
from fivecrowns.words.match.table import DRAW_PILE, YOUR_LAST_TURN, wilds
from fivecrowns.words.text import NOTHING, Text, sentences

_Do = Enum("_Do", "HEADPHONES")
_SORTS = Play.SORT, Play.BY_RANK, Play.BY_SUIT, Play.ARRANGE, Play.UNDO

# Whether these buttons are there depends on the cards.
_PRIVATE_BUTTONS = Play.GO_OUT, Play.ARRANGE, Play.UNDO


class TableReader(Reader):
    scene: CardTable

    def __init__(self, scene: CardTable, commentary: Commentary) -> None:
        super().__init__(scene, commentary.speaker)
        self._commentary, self._hands = commentary, scene.flow.hands
        self._explained: object = None  # In this turn, it has been said why the hand is not read.
        self._handing_to: Seat | None = None  # One more press gives this seat the headphones.
        self._told_of_laid_hands = False
        self._arriving = True
        self._first_turns: dict[Seat, object] = {}  # The keys are explained only in a listener's first turn.
        self._have_heard_their_hand: set[Seat] = set()
        self._is_browsing = False  # True if the listener has walked their hand since their own move.
        # These are as they were at the last reading.
        self._listener: Seat | None = None
        self._row: Row | None = None
        self._hint: Hint | None = None
        self._remark: Remark | None = None

    @property
    def listener(self) -> Seat | None:
        return self._hands.for_voice

    @property
    def _turn(self) -> object:
        table = self.scene.match.table
        return len(table.scores), len(table.history)

    def follow(self, done: Id | None) -> None:
        scene, seat, speaker = self.scene, self.listener, self.speaker
        undone, news = self._commentary.news()
        opening, self._arriving = self._arriving or has_a_deal(news), False
        if opening:
            speaker.drop_news()
            self._is_browsing = False
        elif news and not done:
            self.catch_up()
        if opening or undone:
            self._have_heard_their_hand.clear()
        if done is Play.HINT:
            self._told = [line for line in self._told if seat and line != prompts.hinted(seat)]
        if scene.seat and not seat and done in (*_SORTS, Play.HINT):
            speaker.announce(words.SECRET())  # A refusal sounds the same, so neither tells of the hand.
        if news or done not in (None, _Do.HEADPHONES):
            self._handing_to = None
        speaker.announce(undone, *(self._opening() if opening else []))
        self._commentary.tell_the_table(news)
        has_arrived = opening or bool(undone) or seat not in (None, self._listener)
        self._listener = seat
        says_the_top = has_arrived and (not news or isinstance(scene, PuzzleTable))
        speaker.announce(
            self._new_remark(),
            self._how_to_hear_laid_hands(news),
            self._commentary.top() if says_the_top else NOTHING,
            self._change_in_the_hand(seat, done, has_moved=bool(news)) if seat else NOTHING,
            seat_words.NOW_DISCARD() if undone and seat and seat.view.must_discard else NOTHING,
            *self._fresh_text(),
        )
        if scene.seat:
            self._explained = self._turn
        self._follow_the_focus(done, is_named=bool(news) or has_arrived or done is Passing.PICK_UP)

    def catch_up(self) -> None:
        self.speaker.catch_up(self.scene.worded(words.MISSED_MOVES()))

    def come_back(self) -> None:
        self._told, self._focus = [], (None, NOTHING)

    def text(self) -> list[Text]:
        scene = self.scene
        if not (seat := self.listener):
            return list(self._for_the_room())
        usual = scene.worded(prompts.prompt(seat, scene.app.by_keyboard, scene.app.by_touch))
        said = (
            map(scene.worded, self._prompt(seat)) if line == usual else [line] for line in scene.in_words()
        )
        return list(filter(None, chain(*said)))

    def lines(self) -> list[Text]:
        controls = (each for each in self.scene.controls.values() if isinstance(each, ui.Button))
        names = (self.name(each) for each in controls if self.listener or each.id not in _PRIVATE_BUTTONS)
        stock = CAPTIONED(caption=DRAW_PILE(), cards=CARDS(self.scene.match.table.stock_size))
        facts = [*self._opening(), *self.text(), self._commentary.top(), stock, self._hand()]
        return [*facts, *text_of(self.scene.seat_widgets), *names]

    def name(self, control: ui.Widget) -> Text:
        seat, (_, holds, state) = self.listener, control.describe()
        is_in_hand = isinstance(control.id, Item) and isinstance(control.id.kind, InHand)
        if not seat and (is_in_hand or control.id in (Play.GO_OUT, Play.ARRANGE, Hoping.SEE_ALL)):
            return words.SECRET()
        if seat and (place := number_in(control.id, InHand.CARD)) is not None:
            is_last = seat.hand.order[place] is seat.hand.row.leftovers_first.order[-1]
            name = commas(filter(None, (holds, state, words.LAST_CARD() if is_last else NOTHING)))
            figures = prompts.weighed(seat, seat.hand.order[place])
            return sentences(Text(f"{name}."), figures) if figures else name
        if isinstance(control.id, Pile):
            return commas((holds, state))
        return super().name(control) if seat or not isinstance(control, ui.Button) else holds

    def about(self, control: ui.Widget) -> list[Text]:
        """Returns nothing, because the text beside a control may reveal the hand."""
        return []

    def how(self) -> Text:
        return words.HOW_TO_PLAY()

    def refusal(self, why: Text) -> Text:
        return words.SECRET() if self.scene.seat and not self.listener else why

    def commands(self) -> Iterator[Command]:
        yield from self._commentary.questions(self._hand_and_points)
        if self._hands.are_secret:
            label = words.HEADPHONES_KEY()
            yield Command(
                _Do.HEADPHONES,
                label,
                self._put_on_or_off,
                enabled=bool(self.scene.seat) and not self.scene.match.table.last_turn,
                keys=(Key("y"),),
                help=label,
                button=Gamepad.SELECT,
                hint=HEADPHONES(),
            )

    def why_not_read(self) -> Text:
        """Offers to read the hand only while nobody has the headphones, since they would hear it."""
        if not (seat := self.scene.seat):
            return words.NO_HAND_SHOWN()
        names, wearer = self.scene.match.names, self._hands.headphones
        if wearer is None:
            return words.ASK_FOR_HEADPHONES(name=names[seat.number], key=self._headphones_key())
        return words.ONLY_FOR(name=names[seat.number], wearer=names[wearer])

    def _headphones_key(self) -> Text:
        return button_name(Gamepad.SELECT) if self.scene.app.by_controller else words.Y_KEY()

    def _put_on_or_off(self) -> None:
        """Taking the headphones from somebody else needs two presses in a row."""
        if not (seat := self.scene.seat) or self.scene.match.table.last_turn:
            return
        names, wearer, key = self.scene.match.names, self._hands.headphones, self._headphones_key()
        name = names[seat.number]
        if wearer is not None and wearer != seat.number and self._handing_to is not seat:
            self._handing_to = seat
            self.speaker.say(words.HAND_THEM_OVER(wearer=names[wearer], name=name, key=key))
            return
        self._hands.headphones = None if wearer == seat.number else seat.number
        self._commentary.keep_secrets()
        self._have_heard_their_hand.discard(seat)
        self.speaker.say(words.HEADPHONES_ON(name=name, key=key) if self.listener else self.why_not_read())

    def _how_to_hear_laid_hands(self, news: list[Event]) -> Text:
        """It is said once a game, of somebody else's hand. A controller has its right stick instead."""
        own = self.listener.number if self.listener else None
        is_news = any(isinstance(each, LaidDown) and each.seat != own for each in news)
        if not is_news or self._told_of_laid_hands or self.scene.app.by_controller:
            return NOTHING
        self._told_of_laid_hands = True
        return words.HOW_TO_HEAR_LAID_HANDS(key=key_names.named(function_key(SCREEN_KEY)[:1]))

    def _new_remark(self) -> Text:
        """A remark waits for the end of its speaker's turn, because the turn is told only then."""
        remark, table = self.scene.remark, self.scene.match.table
        mid_turn = table.turn if table.phase is Phase.DISCARD else None
        if not remark or remark is self._remark or remark.seat == mid_turn:
            return NOTHING
        self._remark = remark
        return CAPTIONED(caption=self.scene.match.names[remark.seat], cards=remark.line)

    def _change_in_the_hand(self, seat: Seat, done: Id | None, *, has_moved: bool) -> Text:
        """Reads a hand whole once a round and after a sort. Otherwise it reads only what has just moved."""
        before, row = self._row, seat.hand.row
        self._row = row
        if seat not in self._have_heard_their_hand:
            self._have_heard_their_hand.add(seat)
            return self._hand()
        if has_moved or not before or set(before.order) != set(row.order):
            return NOTHING
        has_melded = meld_with_drawn_card(seat, row) and not meld_with_drawn_card(seat, before)
        if done is Play.ARRANGE and has_melded:
            return self._after_melding(seat, before)
        if done in _SORTS:
            return self._hand()
        if row.leftovers_first == before.leftovers_first or not (
            moved := cards_at(self.scene.cards.fan.row, self.scene.focus)
        ):
            return NOTHING
        group, order = row.block_of(moved[0]), row.leftovers_first.order
        self._follow_focus(aloud=False)  # The text below names the focused card already.
        if len(group) > 1:
            has_jumped = row.read(group).is_meld and len(row.melds) > len(before.melds)
            return sentences(group_in_words(row, group), words.MELDS_GO_LAST() if has_jumped else NOTHING)
        where = words.PLACE_OF(place=order.index(moved[0]) + 1, places=len(order))
        left = words.OUT_OF_THE_GROUP() if len(before.block_of(moved[0])) > 1 else NOTHING
        return commas(filter(None, (held(moved[0].card, row.wild, None), left, where)))

    def _after_melding(self, seat: Seat, before: Row) -> Text:
        """Names the new melds, and moves the focus to the last leftover, since a discard is next."""
        self._move_focus_to(Item(InHand.CARD, len(seat.hand.order) - 1))
        row, old = seat.hand.row, [set(meld) for meld in before.melds]
        return sentences(*(meld_in_short(row, meld) for meld in row.melds if set(meld) not in old))

    def _follow_the_focus(self, done: Id | None, *, is_named: bool) -> None:
        """`is_named` means that the focus has jumped to a card or pile which needs no more words."""
        scene, seat, was_on = self.scene, self.listener, self._focus[0]
        old_hint, self._hint = self._hint, seat.hint if seat else None
        is_led_away = self._is_browsing and is_named and not done
        if is_named or isinstance(done, Item):
            is_on_a_card = number_in(scene.focus, InHand.CARD) is not None
            self._is_browsing = is_led_away or (bool(seat) and is_on_a_card and not is_named)
        # The start of a turn must not take the arrows out of the hand. A controller needs the pile, though.
        if is_led_away and seat and was_on in scene.controls and not scene.app.by_controller:
            self._move_focus_to(was_on)
        if seat and ((self._hint and self._hint is not old_hint) or (done in _SORTS and not is_named)):
            self._focus = None, NOTHING  # It is said even if it has not changed.
            aloud = True
        else:
            aloud = is_led_away if is_named else bool(done) and done not in (*_SORTS, Play.HINT)
        self._follow_focus(aloud=aloud or bool(seat and isinstance(scene.focused, ui.Button)))

    def _move_focus_to(self, control: Id) -> None:
        self.scene.focus = control
        self.scene.app.refresh()

    def _for_the_room(self) -> Iterator[Text]:
        if seat := self.scene.seat:
            if seat.view.on_turn and self._explained != self._turn:
                yield self.why_not_read()
        elif self.scene.flow.stage is Stage.PASSING:
            yield prompts.to_pick_up(self.scene.match)
            yield self.scene.worded(words.HOW_TO_PICK_UP())
        elif (table := self.scene.match.table).in_play and table.turn in self._hands.on_phones:
            yield whose_turn(self.scene.match)

    def _prompt(self, seat: Seat) -> Iterator[Text]:
        """Yields the spoken prompt. The usual one repeats what was just heard, and says what to click."""
        view, table = seat.view, seat.view.table
        coached = view.on_turn and self._first_turns.setdefault(seat, self._turn) == self._turn
        if seat.can_go_out:
            yield seat_words.CAN_GO_OUT[table.last_turn, True]()
        elif view.must_discard:
            if meld_with_drawn_card(seat, seat.arranged) and not meld_with_drawn_card(seat, seat.hand.row):
                yield words.HOW_TO_ARRANGE()
            if coached:
                yield words.CHOOSE_A_DISCARD()
        elif view.must_draw and table.top:
            if self._hands.is_shared:
                yield seat_words.YOUR_TURN_BY_NAME(name=seat.match.names[seat.number])
            elif not table.last_turn:
                yield seat_words.YOUR_TURN()
            if table.last_turn:
                yield YOUR_LAST_TURN()
            yield to_win(table, seat.number)
            if seat.partners:
                yield words.WOULD_MELD(card=named(table.top))
            if coached:
                how = seat_words.TAKE_EITHER if self.scene.app.by_controller else words.TAKE_OR_DRAW
                yield how(card=named(table.top))

    def _opening(self) -> list[Text]:
        title, notes = self.scene.headings()
        return [
            title,
            *notes,
            *([] if Topic.WILD in self.scene.hidden else [wilds(self.scene.match.table.wild)]),
        ]

    def _hand(self) -> Text:
        if not (seat := self.listener):
            return self.why_not_read()
        if not seat.holds_cards:
            return words.NO_HAND()
        cards = whole_hand(seat.hand.row)
        if self._hands.headphones in (None, seat.number):
            return words.YOUR_HAND(cards=cards)
        return words.HAND_OF(name=self.scene.match.names[seat.number], cards=cards)

    def _hand_and_points(self) -> Text:
        if not ((seat := self.listener) and seat.holds_cards and seat.helped):
            return self._hand()
        caption, points = prompts.score(seat)
        return sentences(
            self._hand(),
            Text(f"{seat_words.ONE_MUST_GO()}.") if prompts.must_break_a_meld(seat) else NOTHING,
            NOTHING if seat.shows_its_best else self.scene.worded(words.HOW_TO_ARRANGE()),
            NOTHING if Topic.POINTS in self.scene.hidden else CAPTIONED(caption=caption, cards=points),
        )


class PrivateReader(Reader):
    """A reader for a dialog that reveals cards, and so needs a listener."""

    def __init__(self, scene: ui.Scene, table: TableReader) -> None:
        super().__init__(scene, table.speaker)
        self._table = table

    def text(self) -> list[Text]:
        return super().text() if self._table.listener else []

    def lines(self) -> list[Text]:
        return super().lines() if self._table.listener else [self._table.why_not_read()]

    def name(self, control: ui.Widget) -> Text:
        return super().name(control) if self._table.listener else words.SECRET()

    def refusal(self, why: Text) -> Text:
        return self._table.refusal(why)

    def commands(self) -> Iterator[Command]:
        return self._table.commands()
