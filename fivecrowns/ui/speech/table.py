"""Reads a game, a lesson or a puzzle. Among several people, a hand is read only to its owner's headphones."""

from collections.abc import Iterator
from enum import Enum
from itertools import groupby

from fivecrowns.commands import Command, Id, Item, Key, number_in
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Help
from fivecrowns.play.lessons.topics import Topic
from fivecrowns.play.match import assist, prompts
from fivecrowns.play.match.flow import Stage
from fivecrowns.play.match.row import cards_of
from fivecrowns.play.match.seat import Seat
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui.screens.puzzles.table import PuzzleTable
from fivecrowns.ui.speech.commentary import Commentary, has_a_deal, to_a_player, whose_turn
from fivecrowns.ui.speech.lines import text_of
from fivecrowns.ui.speech.questions import questions
from fivecrowns.ui.speech.reader import Reader
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.scene import Scene
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import descriptions
from fivecrowns.words.cards import named
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.devices import speech as words
from fivecrowns.words.lists import commas
from fivecrowns.words.match import hand as hand_words
from fivecrowns.words.match import seat as seat_words
from fivecrowns.words.match.table import POINTS, TOP_DISCARD, YOUR_LAST_TURN, wilds
from fivecrowns.words.text import NOTHING, Text, sentences

_Do = Enum("_Do", "HEADPHONES")
_SORTS = Play.BY_RANK, Play.BY_SUIT, Play.UNDO
_COACHED_TURNS = 2  # The keys are explained for this many turns.

# Whether these buttons are there depends on the cards.
_PRIVATE_BUTTONS = Play.GO_OUT, Play.ARRANGE, Play.UNDO


class TableReader(Reader):
    scene: CardTable

    def __init__(self, scene: CardTable, commentary: Commentary) -> None:
        super().__init__(scene, commentary.speaker)
        self._commentary, self._hands = commentary, scene.flow.hands
        self._asked: set[int] = set()  # These seats have been asked about headphones.
        self._arriving = True
        self._turns: set[tuple[int, int]] = set()  # These are the listener's turns so far.

    @property
    def listener(self) -> Seat | None:
        return self._hands.for_voice

    def follow(self, done: Id | None) -> None:
        scene, seat, commentary = self.scene, self.listener, self._commentary
        undone, news = commentary.news()
        opening, self._arriving = self._arriving or has_a_deal(news), False
        fresh_hand = opening or undone or bool(seat) != commentary.listener_has_heard_hand
        commentary.listener_has_heard_hand = bool(seat)
        if done is Play.HINT:
            self._told = [line for line in self._told if seat and line != prompts.hinted(seat)]
        if scene.seat and not seat and (news or done in (*_SORTS, Play.ARRANGE, Play.HINT)):
            self._asked.discard(scene.seat.number)
            self._told = []
        fresh = self._fresh_text()
        self.speaker.announce(
            undone,
            *(self._headings() if opening else []),
            self._wild() if opening and Topic.WILD not in scene.hidden else NOTHING,
            *to_a_player(news, scene.match.names, seat),
            self._top() if fresh_hand and (not news or isinstance(scene, PuzzleTable)) else NOTHING,
            self._hand() if seat and (fresh_hand or done is Play.ARRANGE) else NOTHING,
            self._hand() if seat and done in _SORTS and not (fresh_hand or news) else NOTHING,
            *fresh,
        )
        if scene.seat:
            self._asked.add(scene.seat.number)
        if seat and done in (*_SORTS, Play.ARRANGE) and number_in(scene.focus, InHand.CARD) is not None:
            self._focus = None, NOTHING  # The focused card may have moved anywhere.
            self._follow_focus()
        # The focus jumps to the draw pile, the new card or the hinted one, which have all just been named.
        jumped = news or fresh_hand or done in (*_SORTS, Play.ARRANGE, Play.HINT) or not done
        self._follow_focus(aloud=not jumped or bool(seat and isinstance(scene.focused, Button)))

    def come_back(self) -> None:
        self._told, self._focus = [], (None, NOTHING)

    def text(self) -> list[Text]:
        scene, seat = self.scene, self.listener
        remark = scene.remark
        remarks = [CAPTIONED(caption=scene.match.names[remark.seat], cards=remark.line)] if remark else []
        if not seat:
            return [*remarks, *self._for_the_room()]
        usual = scene.worded(prompts.prompt(seat, scene.app.by_keyboard, scene.app.by_touch))
        said = [scene.worded(self._prompt(seat)) if line == usual else line for line in scene.in_words()]
        return [*remarks, *filter(None, said)]

    def lines(self) -> list[Text]:
        controls = (each for each in self.scene.controls.values() if isinstance(each, Button))
        names = (self.name(each) for each in controls if self.listener or each.id not in _PRIVATE_BUTTONS)
        facts = [*self._headings(), self._wild(), *self.text(), self._top(), self._hand()]
        return [*facts, *text_of(self.scene.seat_widgets), *names]

    def name(self, control: Widget) -> Text:
        place, seat = number_in(control.id, InHand.CARD), self.listener
        _, holds, state = control.describe()
        is_in_hand = isinstance(control.id, Item) and isinstance(control.id.kind, InHand)
        if not seat and (is_in_hand or control.id in (Play.GO_OUT, Play.ARRANGE)):
            return self.why_not_read()
        if seat and place is not None:
            where = words.PLACE_OF(place=place + 1, places=len(seat.hand.order))
            return commas(filter(None, (holds, state, where)))
        if isinstance(control.id, Pile):
            return commas((holds, state))
        return super().name(control) if seat or not isinstance(control, Button) else holds

    def about(self, control: Widget) -> list[Text]:
        """Returns nothing, because the text beside a control may reveal the hand."""
        return []

    def how(self) -> Text:
        return words.HOW_TO_PLAY()

    def refusal(self, why: Text) -> Text:
        return self.why_not_read() if self.scene.seat and not self.listener else why

    def commands(self) -> Iterator[Command]:
        yield from questions(
            self.speaker,
            cards=(words.HAND_KEY, self._hand_and_points),
            top=self._top,
            wild=self._wild,
            scores=self._scores,
            moves=self._commentary.last_lap,
        )
        if self._hands.are_secret:
            label = words.HEADPHONES_KEY()
            yield Command(_Do.HEADPHONES, label, self._put_on_or_off, keys=(Key("y"),), help=label)

    def why_not_read(self) -> Text:
        if not (seat := self.scene.seat):
            return words.NO_HAND_SHOWN()
        asked = words.ASK_FOR_HEADPHONES(name=self.scene.match.names[seat.number])
        return sentences(asked, words.NOT_THE_CONTROLLERS_Y() if self.scene.app.by_controller else NOTHING)

    def _put_on_or_off(self) -> None:
        if seat := self.scene.seat:
            self._hands.toggle_headphones()
            self._commentary.keep_secrets()
            if self.listener:
                self.speaker.say(words.HEADPHONES_ON(name=self.scene.match.names[seat.number]))

    def _for_the_room(self) -> Iterator[Text]:
        if seat := self.scene.seat:
            if seat.number not in self._asked:
                yield self.why_not_read()
        elif self.scene.flow.stage is Stage.PASSING:
            yield prompts.to_pick_up(self.scene.match)
            yield self.scene.worded(words.HOW_TO_PICK_UP())
        elif (table := self.scene.match.table).in_play and table.turn in self._hands.on_phones:
            yield whose_turn(self.scene.match)

    def _prompt(self, seat: Seat) -> Text:
        """Returns the spoken prompt. The usual one repeats what was just heard, and says what to click."""
        view, table = seat.view, seat.view.table
        if view.on_turn:
            self._turns.add((len(table.scores), len(table.history)))
        coached = len(self._turns) <= _COACHED_TURNS
        if seat.can_go_out:
            return seat_words.CAN_GO_OUT[table.last_turn, True]()
        if view.must_discard:
            return words.CHOOSE_A_DISCARD() if coached else NOTHING
        if not (view.must_draw and table.top):
            return NOTHING
        how = seat_words.TAKE_EITHER if self.scene.app.by_controller else words.TAKE_OR_DRAW
        melds = seat.help is Help.GUIDED and assist.partners_of_top(view)
        return sentences(
            YOUR_LAST_TURN() if table.last_turn else seat_words.YOUR_TURN(),
            words.WOULD_MELD(card=named(table.top)) if melds else NOTHING,
            how(card=named(table.top)) if coached else NOTHING,
        )

    def _headings(self) -> list[Text]:
        title, notes = self.scene.headings()
        return [title, *notes]

    def _wild(self) -> Text:
        return wilds(self.scene.match.table.wild)

    def _top(self) -> Text:
        table = self.scene.match.table
        card = descriptions.held(table.top, table.wild, None) if table.top else descriptions.EMPTY()
        return CAPTIONED(caption=TOP_DISCARD(), cards=card)

    def _scores(self) -> Text:
        match, totals = self.scene.match, self.scene.match.table.totals
        seats = match.table.ranking
        return commas(CAPTIONED(caption=match.names[seat], cards=POINTS(totals[seat])) for seat in seats)

    def _hand(self) -> Text:
        """Describes the hand as it is held, group by group."""
        if not ((seat := self.listener) and seat.holds_cards):
            return words.NO_HAND() if seat else self.why_not_read()
        row = seat.hand.row
        if not row.groups:
            return words.YOUR_HAND(cards=descriptions.cards(seat.hand.cards, row.wild))
        parts: list[Text] = []
        for is_loose, blocks in groupby(row.blocks, lambda block: len(block) == 1):
            if is_loose:
                parts.append(hand_words.loose_aloud(cards_of(block[0] for block in blocks), row.wild))
            else:
                parts += (hand_words.group_aloud(cards_of(each), row.read(each), row.wild) for each in blocks)
        return words.YOUR_HAND(cards=sentences(*parts).removesuffix("."))

    def _hand_and_points(self) -> Text:
        if not ((seat := self.listener) and seat.holds_cards and seat.helped):
            return self._hand()
        caption, points = prompts.score(seat)
        return sentences(
            self._hand(),
            NOTHING if seat.shows_its_best else words.ARRANGE_DOES_BETTER(),
            CAPTIONED(caption=caption, cards=points),
        )


class SlipReader(Reader):
    """A reader for the question before a likely mistake, which reveals cards and so needs a listener."""

    def __init__(self, scene: Scene, table: TableReader) -> None:
        super().__init__(scene, table.speaker)
        self._table = table

    def text(self) -> list[Text]:
        return super().text() if self._table.listener else []

    def lines(self) -> list[Text]:
        return super().lines() if self._table.listener else [self._table.why_not_read()]

    def name(self, control: Widget) -> Text:
        return super().name(control) if self._table.listener else self._table.why_not_read()

    def refusal(self, why: Text) -> Text:
        return self._table.refusal(why)

    def commands(self) -> Iterator[Command]:
        return self._table.commands()
