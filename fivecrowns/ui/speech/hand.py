"""What a listener is told of their own hand."""

from itertools import groupby

from fivecrowns.core.melds import Kind
from fivecrowns.play.match.row import Block, Row, cards_of
from fivecrowns.play.match.seat import Seat
from fivecrowns.words import descriptions
from fivecrowns.words.cards import ranks
from fivecrowns.words.devices import speech as words
from fivecrowns.words.match import hand as hand_words
from fivecrowns.words.text import Text, sentences


def whole_hand(row: Row) -> Text:
    """Describes the hand group by group, in the order that a listener's arrows find it."""
    if not row.groups:
        return descriptions.cards(cards_of(row.order), row.wild)
    parts: list[Text] = []
    for is_loose, blocks in groupby(row.leftovers_first.blocks, lambda block: len(block) == 1):
        if is_loose:
            parts.append(hand_words.loose_aloud(cards_of(block[0] for block in blocks), row.wild))
        else:
            parts += (group_in_words(row, each) for each in blocks)
    return Text(sentences(*parts).removesuffix("."))


def group_in_words(row: Row, group: Block) -> Text:
    return hand_words.group_aloud(cards_of(group), row.read(group), row.wild)


def meld_in_short(row: Row, group: Block) -> Text:
    """Names a meld by its rank or its suit, since reading every card would make each turn long."""
    meld = row.read(group).meld
    natural = next((card for card in cards_of(group) if not card.is_wild(row.wild)), None)
    if not (meld and natural and natural.suit):
        return group_in_words(row, group)
    return (
        words.BOOK_OF(ranks=ranks(natural.rank)) if meld.kind is Kind.BOOK else words.RUN_OF[natural.suit]()
    )


def meld_with_drawn_card(seat: Seat, row: Row) -> Kind | None:
    """Returns the kind of meld that the card just drawn lies in, in this row of the seat's cards."""
    if not (seat.view.must_discard and (drawn := seat.hand.drawn)):
        return None
    read = row.read(row.block_of(drawn))
    return read.meld.kind if read.meld and read.is_meld else None
