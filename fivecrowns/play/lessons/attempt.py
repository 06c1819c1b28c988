"""How far the person in a lesson has got, and what to tell them."""

from collections.abc import Sequence

from fivecrowns.bots.characters import character
from fivecrowns.core.cards import parse_cards
from fivecrowns.core.solver import Arrangement, arrange
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Level, Player
from fivecrowns.play.lessons.lessons import STUDENT, Lesson
from fivecrowns.play.lessons.topics import Topic
from fivecrowns.play.match.match import Match
from fivecrowns.play.match.row import Held, Row
from fivecrowns.play.match.seat import Mark
from fivecrowns.play.match.sorting import arranged
from fivecrowns.play.worker.worker import Worker
from fivecrowns.words import lessons as words
from fivecrowns.words.cards import named
from fivecrowns.words.text import NOTHING, Text, sentences


class LessonAttempt:
    def __init__(self, lesson: Lesson, worker: Worker) -> None:
        self._lesson = lesson
        self.match = Match((Player(words.STUDENT()), character(Level.CASUAL, [])), lesson.game(), worker)
        self.seat = self.match.seats[STUDENT]
        row = self.seat.hand.row
        self.seat.hand.row = (
            Row.of(parse_cards(lesson.hand), row.wild, helped=True) if lesson.pair else arranged(row)
        )
        self.is_reading = False  # The teacher waits while a note is being read.

    def goes_on(self) -> bool:
        return not (self.has_played or self.is_reading)

    @property
    def has_drawn(self) -> bool:
        return self.seat.view.must_discard

    @property
    def has_played(self) -> bool:
        return any(turn.seat == STUDENT for turn in self.match.table.history)

    @property
    def has_strayed(self) -> bool:
        """Whether the person has drawn from the wrong pile."""
        return self.seat.view.must_discard and self._lesson.wanted not in self.seat.hand.cards

    @property
    def has_passed(self) -> bool:
        return self.has_played and len(self._kept.melds) >= self._lesson.melds

    @property
    def _kept(self) -> Arrangement:
        return arrange(self.seat.hand.cards, self.match.table.wild)

    def prompt(self, *, by_key: bool = False) -> Text:
        view, script = self.seat.view, self._lesson.script
        if self.has_played:
            return NOTHING
        if self.has_strayed and by_key:
            return words.PUT_BACK_BY_KEY() if view.table.taken else words.TRY_AGAIN_BY_KEY()
        if self.has_strayed:
            return words.OTHER_PILE_PUT_BACK() if view.table.taken else words.OTHER_PILE_TRY_AGAIN()
        if self._apart:
            return words.GATHER_BY_KEY() if by_key else words.MAKE_A_GROUP()
        if view.must_draw:
            return script.draw_by_key() if by_key else script.draw()
        if view.must_discard and by_key:
            return words.GATHER_BY_KEY() if self._scattered else script.discard_by_key()
        if view.must_discard:
            return script.gather() if self._scattered else script.discard()
        return words.PLAYS_FIRST(name=self.match.names[view.table.turn])

    @property
    def card_to_group(self) -> Held | None:
        """The card that the person is being asked to move to its group."""
        if not self._apart and self.has_drawn and not self.has_strayed and self._scattered:
            return self.seat.hand.newest(self._lesson.wanted)
        return self._apart

    def marks(self) -> Sequence[Mark]:
        if held := self.card_to_group:
            return [held]
        if self.seat.view.must_draw and not self.has_played:
            return [self._lesson.pile]
        return self.seat.hand.find([self._lesson.spare]) if self.has_drawn and not self.has_strayed else []

    def note(self, *, by_ear: bool = False) -> tuple[Text, Text]:
        """Returns the heading and the paragraph of the lesson's introduction or result."""
        lesson, script = self._lesson, self._lesson.script
        if not self.has_played:
            return script.title(), script.idea_by_ear() if by_ear and script.idea_by_ear else script.idea()
        if not self.has_passed:
            return words.NOT_QUITE(), self._mistake()
        is_costlier = lesson.spare in self._kept.leftover and Topic.POINTS not in lesson.hidden
        tip = words.COSTLIER(spare=named(lesson.spare)) if is_costlier else NOTHING
        return words.WELL_DONE(), sentences(script.praise(points=self._kept.penalty), tip)

    def _mistake(self) -> Text:
        """Describes the first mistake only, since after the wrong pile no discard could have been right."""
        lesson = self._lesson
        turn = next(turn for turn in self.match.table.history if turn.seat == STUDENT)
        if lesson.pile is Pile.DISCARD and not turn.took:
            return words.MISSED_THE_DISCARD(wanted=named(lesson.wanted))
        if lesson.pile is Pile.STOCK and turn.took:
            return words.TOOK_THE_DISCARD(taken=named(turn.took))
        return words.BROKE_THE_MELD(discard=named(turn.discard), spare=named(lesson.spare))

    @property
    def _apart(self) -> Held | None:
        """The card that the person has yet to put with its partner."""
        if not self._lesson.pair or self.has_played or self.has_strayed:
            return None
        partner, card = self.seat.hand.find(parse_cards(self._lesson.pair))
        return None if card in self.seat.hand.row.block_of(partner) else card

    @property
    def _scattered(self) -> bool:
        return not self.seat.shows_its_best
