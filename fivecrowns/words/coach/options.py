"""What any one discard would leave, and what it costs."""

from fivecrowns.bots.evaluator import NOISE
from fivecrowns.coach.options import Options
from fivecrowns.core.cards import Card
from fivecrowns.words.cards import named
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text

_IF_YOU_DISCARD = Phrase("If you discard {card}")
_SCORES = Plural("Your hand scores {count} point.", "Your hand scores {count} points.")
_OUTS = Phrase("Of the {unseen} unseen cards, {count} would let you go out.")
_AVERAGE = Phrase("After one more draw, expect about {score}.")
_COSTS = Plural(
    "In the long run it costs about {count} point.", "In the long run it costs about {count} points."
)
_BEST = Phrase("It's the best choice.")
_AS_GOOD = Phrase("It's about as good as the best.")
COMPARE = Phrase("Point at any card to compare.")


def heading(card: Card) -> Text:
    return _IF_YOU_DISCARD(card=named(card))


def figures(options: Options, card: Card, *, last_turn: bool) -> list[Text]:
    """Every discard is told by the same measure, so that any two can be compared."""
    option, best = options[card], next(iter(options.values()))
    said = [_SCORES(option.score)]
    if option.score and not last_turn:
        outs = _OUTS(count=option.outs, unseen=option.unseen)
        said.append(outs if best.outs or option.outs else _AVERAGE(score=option.average))
    if option.cost <= NOISE:
        return [*said, _BEST() if option is best else _AS_GOOD()]
    return said if last_turn else [*said, _COSTS(round(option.cost))]  # A last turn's score says it all.
