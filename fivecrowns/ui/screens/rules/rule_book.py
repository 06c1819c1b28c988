"""The rule book: the game on one page, with our own cards as the examples, and two pages of extras."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from fivecrowns.commands import Command
from fivecrowns.core.cards import Wild, parse_cards
from fivecrowns.core.solver import arrange
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.card_row import card_row
from fivecrowns.ui.cards.open_hand import OpenHand
from fivecrowns.words.match import rule_book as words
from fivecrowns.words.match.house_rules import BY_FIELD, CHOSEN_ROUNDS, COMING_AND_GOING, HOUSE_RULES
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.solitaire.table import SOLITAIRE
from fivecrowns.words.text import Text

Topic = Enum("Topic", "HOW_TO_PLAY HOUSE_RULES SOLITAIRE")
_NAMES = {Topic.HOW_TO_PLAY: words.HOW_TO_PLAY, Topic.HOUSE_RULES: HOUSE_RULES, Topic.SOLITAIRE: SOLITAIRE}
_ACROSS = 3
_WILD = 7  # The passage about wilds names this rank.


class RuleBook(ui.Page):
    def __init__(self, app: ui.Host, topic: Topic) -> None:
        super().__init__(app)
        self.focus = self.topic = topic

    def title(self) -> Text:
        return words.RULES()

    def top(self) -> ui.Node:
        return ui.flow(
            ui.button(Command(topic, name(), partial(self._turn_to, topic)), chosen=topic is self.topic)
            for topic, name in _NAMES.items()
        )

    def body(self) -> ui.Node:
        passages = {Topic.HOW_TO_PLAY: _playing, Topic.HOUSE_RULES: _house_rules, Topic.SOLITAIRE: _solitaire}
        return ui.column(ui.unstretched(ui.grid(passages[self.topic](), ui.Gap.WIDE, most=_ACROSS)))

    def _turn_to(self, topic: Topic) -> None:
        self.topic = topic
        self.scroll.jump_to(0)


def _playing() -> Iterator[ui.Node]:
    yield _passage(words.AIM, _cards("9T 9H 9C 9D 9S"))
    yield _passage(words.YOUR_TURN, _cards("? 7D"))
    yield _passage(words.GOING_OUT, _laid_down("4H 5H 6H QS QT QC"))
    yield _passage(words.BOOK, _laid_down("KS KD KH KH"))
    yield _passage(words.RUN, _laid_down("8T 9T 10T JT"))
    yield _passage(words.WILDS, _laid_down("6D 7T JK 9D", _WILD))
    yield _passage(words.LAST_TURN, _laid_down("8C 8D 8S 4T JH"))
    yield _passage(words.POINTS, _laid_down("6T QH 3S JK"))
    yield _passage(words.ROUNDS, _cards("3T 4H QS KT"))


def _house_rules() -> Iterator[ui.Node]:
    rules = ((rule.name, rule.in_full) for rule in BY_FIELD.values())
    return map(_passage, (CHOSEN_ROUNDS, *rules, COMING_AND_GOING))


def _solitaire() -> Iterator[ui.Node]:
    yield _passage(words.ELEVEN_PILES, _cards("4S 9H KD", size=ui.Size.HUGE))
    yield _passage(words.ONE_AT_A_TIME, _cards("? 9T", size=ui.Size.HUGE))
    yield _passage(words.CLOSING, _cards("9H 9C 9T", size=ui.Size.HUGE))


def _passage(wording: tuple[Phrase, Phrase], picture: ui.Node | None = None) -> ui.Node:
    heading, text = wording
    said = ui.column(ui.text(heading(), ui.SUBHEADING), ui.text(text()), gap=ui.Gap.TIGHT, from_the_top=True)
    sheet = ui.stretched(ui.paper(ui.stretched(said)))
    return ui.at_least(ui.Size.LARGE, ui.column(picture, sheet, gap=ui.Gap.TIGHT), times=2)


def _cards(cards: str, size: ui.Size = ui.Size.LARGE) -> ui.Node:
    """Returns a row of cards. A question mark stands for a face-down card."""
    return card_row([None if word == "?" else parse_cards(word)[0] for word in cards.split()], size=size)


def _laid_down(cards: str, wild: Wild = None) -> ui.Node:
    """Returns the cards as the game's own scorer melds them."""
    hand = parse_cards(cards)
    drawing = partial(OpenHand, arrangement=arrange(hand, wild), wild=wild, most_cards=len(hand))
    return ui.drawing(drawing, ui.Size.HUGE, ui.Size.LARGE)
