"""What any one discard would leave, and what it costs."""

from fivecrowns.bots.evaluator import NOISE
from fivecrowns.coach.options import Option
from fivecrowns.words.cards import named
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text, sentences

_IF_YOU_DISCARD = Phrase("If you discard {card}")
_SCORES = Plural("Your hand scores {count} point.", "Your hand scores {count} points.")
_OUTS = Phrase("Of the {unseen} unseen cards, {count} would let you go out.")
_MELDING = Phrase("Of the {unseen} unseen cards, {count} would meld.")
_BREAKS_A_MELD = Phrase("It breaks up a meld.")
_NO_HOPE = Phrase("No card would meld.")
_COSTS = Plural(
    "In the long run it costs about {count} point.", "In the long run it costs about {count} points."
)
_AS_GOOD = Phrase("It's a good choice.")
COMPARE = Phrase("Point at any card to compare.")


def heading(option: Option) -> Text:
    return _IF_YOU_DISCARD(card=named(option.card))


def figures(option: Option, *, last_turn: bool) -> list[Text]:
    cost = _COSTS(round(option.cost)) if option.cost > NOISE else _AS_GOOD()
    if last_turn and option.cost > NOISE:  # The score says it all.
        return [_SCORES(option.score)]
    if last_turn or not option.score:
        return [_SCORES(option.score), cost]
    return [_SCORES(option.score), _hope(option), cost]


def _hope(option: Option) -> Text:
    if option.outs:
        return _OUTS(count=option.outs, unseen=option.unseen)
    # Many cards would mend a broken meld, so their number would make breaking it look good.
    if option.breaks_a_meld:
        return _BREAKS_A_MELD()
    return _MELDING(count=option.melding, unseen=option.unseen) if option.melding else _NO_HOPE()


def in_a_line(option: Option, *, last_turn: bool) -> Text:
    return CAPTIONED(caption=heading(option), cards=sentences(*figures(option, last_turn=last_turn)))
