"""The pages of the rules, with our own cards as the examples."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from fivecrowns.core.cards import Suit, card_of, parse_cards
from fivecrowns.core.rules import ROUNDS, hand_size
from fivecrowns.core.solver import arrange
from fivecrowns.ui import theme
from fivecrowns.ui.geometry import column, grid, row
from fivecrowns.ui.table.spread import Spread
from fivecrowns.ui.text.typeset import LEFT
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.card_row import CardRow
from fivecrowns.ui.widgets.house_rules import HOUSE_RULES
from fivecrowns.ui.widgets.static import NOTE, PARAGRAPH, STRONG, SUBHEADING, Drawing, Label
from fivecrowns.words.cards import ranks

Illustration = Callable[[FRect], Widget]
Passage = tuple[str, str, Illustration | None]


def _cards(cards: str, wild: int | None = None) -> Illustration:
    """A question mark is a card face down."""
    shown = [None if word == "?" else parse_cards(word)[0] for word in cards.split()]
    return lambda rect: CardRow(rect, shown, wild)


def _laid_down(cards: str, wild: int | None = None) -> Illustration:
    """As the real scorer melds them."""

    def widget(rect: FRect) -> Widget:
        spread = Spread(arrange(parse_cards(cards), wild), wild)
        spread.lay(rect, theme.SMALL_CARD - 1)
        return Drawing(rect, lambda canvas, _: spread.draw(canvas))

    return widget


def _passages(passages: Sequence[Passage], area: FRect) -> Iterator[Widget]:
    for line, (heading, text, illustration) in zip(
        column(area, [0] * len(passages), gap=8), passages, strict=True
    ):
        words, picture = row(line, [0, 300], gap=16) if illustration else (line, line)
        top, rest = column(words, [26, min(66, words.h - 26)], gap=0)
        yield Label(top, heading, replace(SUBHEADING, align=LEFT))
        yield Label(rest, text, replace(PARAGRAPH, align=LEFT))
        if illustration:
            yield illustration(column(picture, [min(picture.h - 8, 98)])[0])


def _rounds(area: FRect) -> Iterator[Widget]:
    text, table = column(area, [66, 0])
    words = (
        "Each round deals one more card, and the rank that matches the number of cards is wild. "
        "Jokers are wild in every round. The deal passes to the left, and the dealer's left plays first."
    )
    yield Label(text, words, replace(PARAGRAPH, align=LEFT))
    for round_, cell in enumerate(grid(table, 6, 2)[:ROUNDS], start=1):
        size = hand_size(round_)
        name, card, count, wild = column(cell, [22, 98, 18, 18], gap=3)
        yield Label(name, f"Round {round_}", STRONG)
        yield CardRow(card, [card_of(size, list(Suit)[round_ % len(Suit)])], size)
        yield Label(count, f"{size} cards", NOTE)
        yield Label(wild, f"{ranks(size)} wild", NOTE)


_PLAYING: list[Passage] = [
    (
        "The aim",
        "Arrange your cards into melds: books and runs. Cards left over cost points. "
        "After eleven rounds, the lowest total wins.",
        _cards("9T 9H 9C 9D 9S"),
    ),
    (
        "Your turn",
        "Take the top card of the draw pile or of the discard pile. Then discard any one card.",
        _cards("? 7D"),
    ),
    (
        "Going out",
        "If all your cards are in melds after your discard, you go out and "
        "score 0. Nothing is laid down before that.",
        _laid_down("4H 5H 6H QS QT QC"),
    ),
    (
        "The last turn",
        "Everyone else then has one more turn, lays down what melds, and scores the rest. "
        "Nobody adds to another player's melds.",
        _laid_down("8C 8D 8S 4T JH"),
    ),
]
_MELDS: list[Passage] = [
    (
        "A book",
        "Three or more cards of the same rank, in any suits. Two of them may be just alike.",
        _laid_down("KS KD KH KH"),
    ),
    (
        "A run",
        "Three or more cards in a row, in one suit. The ranks go from 3 up to King, and do not wrap round.",
        _laid_down("8T 9T 10T JT"),
    ),
    (
        "Wilds",
        "A wild wears a crown and stands for any card. A meld may have any number of them. Here 7s are wild.",
        _laid_down("6D 7T JK 9D", 7),
    ),
    ("Not a meld", "A run cannot go past the King, or mix suits.", _laid_down("QH KH 3H")),
]
_VALUES: list[Passage] = [
    (
        "3 to 10",
        "Only cards left out of melds count, and the game always finds "
        "your best melds. These count their number.",
        _laid_down("3C 6T 10D"),
    ),
    ("Jack, Queen, King", "They count 11, 12 and 13.", _laid_down("JS QH KT")),
    ("The round's wild rank", "Each counts 20 if it is left over. Here 8s are wild.", _laid_down("8C", 8)),
    ("Jokers", "Each counts 50 if it is left over.", _laid_down("JK")),
]
_SOLITAIRE: list[Passage] = [
    (
        "Eleven piles",
        "They hold 3 to 13 cards, face up. In each pile, jokers and the rank that matches its size are wild.",
        _cards("4S 9H 9C KD", 4),
    ),
    (
        "One card at a time",
        "Turn up a card, add it to an open pile, and discard one card from "
        "that pile for good. There are 28 to turn.",
        _cards("? 9T"),
    ),
    (
        "Closing a pile",
        "A pile closes when all its cards meld. Close all eleven to win. If the cards run out first, "
        "what is left over is your score.",
        _laid_down("4S 9H 9C 9T", 4),
    ),
]
_HOUSE_RULES: list[Passage] = [(rule.name, rule.in_full, None) for rule in HOUSE_RULES.values()]

PAGES: dict[str, Callable[[FRect], Iterator[Widget]]] = {
    "How to play": partial(_passages, _PLAYING),
    "Melds": partial(_passages, _MELDS),
    "Rounds and wilds": _rounds,
    "Card values": partial(_passages, _VALUES),
    "House rules": partial(_passages, _HOUSE_RULES),
    "Solitaire": partial(_passages, _SOLITAIRE),
}
