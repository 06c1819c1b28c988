"""What a phone's screen reader says. It cannot glance at the big screen, so it is told more."""

import re

from fivecrowns.core.cards import Card
from fivecrowns.game.events import Discarded, LaidDown, by_turn
from fivecrowns.play.seat import Seat
from fivecrowns.words import cards
from fivecrowns.words import phones as words
from fivecrowns.words.events import told
from fivecrowns.words.seat import TURN_OF
from fivecrowns.words.table import round_name, wilds
from fivecrowns.words.text import NOTHING, Text, sentences


def in_words(text: Text) -> Text:
    """With each card named in full: a voice reads "7★" as "seven"."""
    spoken = {cards.label(card): cards.spoken(card) for card in Card if card.suit}
    return Text(re.sub(r"\b(?:10|\w)[★♥♣♦♠]", lambda found: spoken.get(Text(found[0]), found[0]), text))


def news_for(seat: Seat) -> Text:
    """What the prompt leaves to the eye."""
    view, table, names = seat.view, seat.match.table, seat.match.names
    if not table.in_play:
        return NOTHING
    opening = NOTHING if table.history else words.OPENING(round=round_name(table), wilds=wilds(table.wild))
    if view.must_discard and seat.hand.drawn:
        return NOTHING if seat.hand.selected else words.NEW_CARD(card=cards.named(seat.hand.drawn.card))
    latest = by_turn(seat.match.log)[-1]
    if view.must_draw:
        return sentences(opening, told(latest, names))
    if isinstance(ended := latest[-1], Discarded | LaidDown) and ended.seat == seat.number:
        return sentences(told(latest, names), words.FULL_STOP(said=TURN_OF(name=names[table.turn])))
    return opening if len(seat.match.log) == 1 else NOTHING
