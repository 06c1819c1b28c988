"""What any one discard would leave, and what it costs."""

from fivecrowns.bots.evaluator import NOISE
from fivecrowns.coach.options import Option
from fivecrowns.words.cards import named
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text, sentences

_IF_YOU_DISCARD = Phrase("If you discard {card}")
_SCORES = Phrase("Your hand scores {score}.")
_OUTS = Plural("{count} card would let you go out.", "{count} cards would let you go out.")
_MELDING = Plural("{count} card would meld.", "{count} cards would meld.")
_BREAKS_A_MELD = Phrase("It breaks up a meld.")
_NO_HOPE = Phrase("No card would meld.")
_COSTS = Plural("It costs about {count} point.", "It costs about {count} points.")
_AS_GOOD = Phrase("It's a good choice.")
COMPARE = Phrase("Point at any card to compare.")


def heading(option: Option) -> Text:
    return _IF_YOU_DISCARD(card=named(option.card))


def figures(option: Option, *, last_turn: bool) -> list[Text]:
    cost = _COSTS(round(option.cost)) if option.cost > NOISE else _AS_GOOD()
    if last_turn or not option.score:
        return [_SCORES(score=option.score), cost]
    return [_SCORES(score=option.score), _hope(option), cost]


def _hope(option: Option) -> Text:
    if option.outs:
        return _OUTS(option.outs)
    # Many cards would mend a broken meld, so their number would make breaking it look good.
    if option.breaks_a_meld:
        return _BREAKS_A_MELD()
    return _MELDING(option.melding) if option.melding else _NO_HOPE()


def in_a_line(option: Option, *, last_turn: bool) -> Text:
    return CAPTIONED(caption=heading(option), cards=sentences(*figures(option, last_turn=last_turn)))
