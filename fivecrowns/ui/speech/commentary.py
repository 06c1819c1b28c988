"""Follows one game for the voice, whichever screen is on top, and tells each move once."""

from collections.abc import Iterator, Sequence

from fivecrowns.commands import Command
from fivecrowns.game.events import (
    Dealt,
    Discarded,
    Drew,
    Event,
    GameEnded,
    LaidDown,
    Returned,
    RoundEnded,
    Took,
    actor,
    by_turn,
)
from fivecrowns.game.state import Phase
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.public import NewsFeed, PublicMatch
from fivecrowns.play.match.seat import Seat
from fivecrowns.ui.speech.hand import meld_with_drawn_card
from fivecrowns.ui.speech.questions import Answer, questions
from fivecrowns.ui.speech.speaker import Speaker
from fivecrowns.words.cards import named
from fivecrowns.words.descriptions import CAPTIONED, held, top_discard
from fivecrowns.words.devices import speech as words
from fivecrowns.words.lists import commas
from fivecrowns.words.match.events import told
from fivecrowns.words.match.highlights import told_of
from fivecrowns.words.match.seat import LAST_TURN_OF, SCORES_NEXT, TURN_OF
from fivecrowns.words.match.table import (
    DREW_AND_DISCARDED,
    POINTS,
    TOOK_AND_DISCARDED,
    TOP_DISCARD,
    UNDONE,
    YOU_GO_OUT,
    opening,
    wilds,
)
from fivecrowns.words.text import NOTHING, Text, sentences


class Commentary:
    def __init__(self, flow: Flow, speaker: Speaker) -> None:
        self.flow, self.speaker = flow, speaker
        self._news = NewsFeed(flow.match, from_the_deal=not flow.match.table.history)
        self._trusted: Seat | None = None  # What has been said may hold this seat's secrets.
        self._untold_ending: list[Event] = []

    def keep_secrets(self) -> None:
        """Clears the speech history when a hand is hidden, so that its cards cannot be heard again."""
        listener = self.flow.hands.for_voice
        if self._trusted and self._trusted is not listener:
            self.speaker.forget()
        self._trusted = listener

    def news(self) -> tuple[Text, list[Event]]:
        """Returns a notice if a move was undone, and the events since the last call."""
        news = self._news.read(whole_turns=True)
        return UNDONE() if news.was_undone else NOTHING, news.events

    def tell_everyone(self) -> None:
        match, (undone, news) = self.flow.match, self.news()
        self._untold_ending += [event for event in news if isinstance(event, GameEnded)]
        news = [event for event in news if not isinstance(event, GameEnded)]
        dealt = has_a_deal(news)
        passed_on = match.table.in_play and (dealt or any(isinstance(each, Discarded) for each in news))
        self.speaker.announce(
            undone,
            opening(match.table) if dealt else NOTHING,
            told(news, match.names),
            whose_turn(match) if passed_on and match.is_present(match.table.turn) else NOTHING,
        )

    def tell_who_won(self) -> None:
        """Tells the end of the game, once. `tell_everyone` holds it back, to keep the winner a surprise."""
        ending, self._untold_ending = self._untold_ending, []
        if ending:
            sheet = self.flow.match.sheet
            self.speaker.announce(told(ending, self.flow.match.names), told_of(range(sheet.seats), sheet))

    def tell_the_table(self, news: Sequence[Event]) -> None:
        """Tells the moves briefly. The ends of rounds and games are left to their own screens."""
        listener, player = self.flow.hands.for_voice, self.flow.hands.on_screen
        for turn in by_turn(event for event in news if not isinstance(event, RoundEnded | GameEnded)):
            if listener and actor(turn[0]) == listener.number:
                self.speaker.announce(*(_own(event, listener) for event in turn))
            elif player and actor(turn[0]) == player.number:
                self.speaker.announce(self._in_brief(turn))
            else:
                self.speaker.announce_news(self._in_brief(turn))

    def questions(self, cards: Answer) -> Iterator[Command]:
        return questions(
            self.speaker,
            cards=(words.HAND_KEY, cards),
            top=self.top,
            wild=lambda: wilds(self.flow.match.table.wild),
            scores=self._scores,
            moves=self._latest_turns,
        )

    def top(self) -> Text:
        table = self.flow.match.table
        return CAPTIONED(caption=TOP_DISCARD(), cards=top_discard(table.top, table.wild))

    def _scores(self) -> Text:
        table, names = self.flow.match.table, self.flow.match.names
        if table.phase is Phase.OVER:  # The totals would give the winner away.
            return SCORES_NEXT()
        return commas(
            CAPTIONED(caption=names[seat], cards=POINTS(table.totals[seat])) for seat in table.ranking
        )

    def _latest_turns(self) -> Text:
        self.speaker.drop_news()
        match = self.flow.match
        turns = by_turn(event for event in match.log if not isinstance(event, RoundEnded | GameEnded))
        return sentences(*(told(turn, match.names) for turn in turns[-len(match.table.playing) :]))

    def _in_brief(self, turn: Sequence[Event]) -> Text:
        names, wild = self.flow.match.names, self.flow.match.table.wild
        match turn:
            case [Drew(seat), Discarded(_, discard), *rest]:
                move = DREW_AND_DISCARDED(card=held(discard, wild, None))
            case [Took(seat, card), Discarded(_, discard), *rest]:
                move = TOOK_AND_DISCARDED(took=held(card, wild, None), card=held(discard, wild, None))
            case _:
                return told(turn, names)
        return sentences(Text(f"{CAPTIONED(caption=names[seat], cards=move)}."), told(rest, names))


def whose_turn(match: PublicMatch) -> Text:
    return (LAST_TURN_OF if match.table.last_turn else TURN_OF)(name=match.names[match.table.turn])


def has_a_deal(news: Sequence[Event]) -> bool:
    return any(isinstance(event, Dealt) for event in news)


def _own(event: Event, seat: Seat) -> Text:
    match event:
        case Drew() if drawn := seat.hand.drawn:
            is_wild = drawn.card.is_wild(seat.view.table.wild)
            return sentences(
                words.YOU_DREW(card=named(drawn.card)), words.IT_IS_WILD() if is_wild else _fit(seat)
            )
        case Took(_, card):
            return sentences(words.YOU_TOOK(card=named(card)), _fit(seat))
        case Returned(_, card):
            return words.YOU_PUT_BACK(card=named(card))
        case Discarded(_, card):
            return words.YOU_DISCARDED(card=named(card))
        case LaidDown(_, _, points, went_out):
            return YOU_GO_OUT() if went_out else words.YOU_SCORED(points)
    return NOTHING


def _fit(seat: Seat) -> Text:
    kind = meld_with_drawn_card(seat, seat.hand.row) or meld_with_drawn_card(seat, seat.arranged)
    return words.IT_MELDS[kind]() if kind else NOTHING
