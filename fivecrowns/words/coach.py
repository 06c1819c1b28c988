"""The coach's reasons, in words that a child can follow."""

from fivecrowns.coach.reasons import Claim, Contrast, Reason
from fivecrowns.words.cards import label, named
from fivecrowns.words.lists import listed
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text

_MOST_PARTNERS = 4  # to name

_UNCOUNTED = {
    Claim.THROW_GOES_OUT: Phrase("Throw {card}: all your other cards meld, so you go out."),
    Claim.THROW_KEEPS_WILD: Phrase("Throw {card}: you keep your wild, which can stand for any card."),
    Claim.THROW_FEEDS_NOBODY: Phrase("Throw {card}: the next player has taken nothing that goes with it."),
    Claim.THROW_MORE_PAIRS: Phrase("Throw {card}: you keep more cards that are nearly a meld."),
    Claim.BAD_THROW_STAYS_IN: Phrase("Throwing {card} misses the chance to go out."),
    Claim.BAD_THROW_LOSES_WILD: Phrase("Throwing {card} gives away a wild."),
    Claim.BAD_THROW_FEEDS_NEXT: Phrase(
        "Throwing {card} may help them, as they took a card that goes with it."
    ),
    Claim.BAD_THROW_FEWER_PAIRS: Phrase("Throwing {card} keeps fewer of those."),
    Claim.BAD_THROW_WORSE_LATER: Phrase(
        "Throwing {card} looks as good for now, but is likely to do worse over the next few turns."
    ),
    Claim.TAKE_MELDS_ALL: Phrase("Take {card}: then all your cards meld."),
    Claim.TAKE_GOES_OUT: Phrase("Take {card}: then you can go out."),
    Claim.TAKE_MELDS: Phrase(
        "Take {card}: it melds with {partners}, and your leftover can drop from {before} to {points}."
    ),
    Claim.TAKE_IS_WILD: Phrase("Take {card}: it is wild, so it can stand for any card."),
    Claim.TAKE_SAVES_POINTS: Phrase(
        "Take {card}: it melds with nothing, but your leftover can drop from {before} to {points}."
    ),
    Claim.TAKE_SAVES_NOTHING: Phrase("Take {card}: it melds with nothing and saves no points."),
    Claim.BAD_TAKE_GAINS_LITTLE: Phrase("Taking {card} gives up that chance, and gains too little for it."),
    Claim.DRAW_AVERAGES: Phrase("Use the draw pile: it scores {average} on average."),
    Claim.BAD_DRAW_AVERAGES: Phrase("The draw pile scores {average} on average."),
}
_COUNTING_POINTS = {
    Claim.THROW_SCORES: Plural(
        "Throw {card}: you score {count} for this round.", "Throw {card}: you score {count} for this round."
    ),
    Claim.THROW_FEWER_POINTS: Plural(
        "Throw {card}: that leaves {count} point outside your melds.",
        "Throw {card}: that leaves {count} points outside your melds.",
    ),
    Claim.BAD_THROW_SCORES: Plural("Throwing {card} scores {count}.", "Throwing {card} scores {count}."),
    Claim.BAD_THROW_MORE_POINTS: Plural(
        "Throwing {card} leaves {count}, which costs more if someone goes out.",
        "Throwing {card} leaves {count}, which costs more if someone goes out.",
    ),
    Claim.TAKE_SCORES: Plural("Take {card}: it scores {count}.", "Take {card}: it scores {count}."),
    Claim.BAD_TAKE_SCORES: Plural("Taking {card} scores {count}.", "Taking {card} scores {count}."),
}
_COUNTING_CHANCES = {
    Claim.THROW_LEAVES_OUTS: Plural(
        "Throw {card}: your leftover is {points}, "
        "and {count} of the {hidden} hidden cards would let you go out next turn.",
        "Throw {card}: your leftover is {points}, "
        "and {count} of the {hidden} hidden cards would let you go out next turn.",
    ),
    Claim.THROW_LEAVES_HELPERS: Plural(
        "Throw {card}: your leftover is {points}, "
        "and {count} of the {hidden} hidden cards would make or grow a meld.",
        "Throw {card}: your leftover is {points}, "
        "and {count} of the {hidden} hidden cards would make or grow a meld.",
    ),
    Claim.THROW_MORE_OUTS: Plural(
        "Throw {card}: then {count} of the {hidden} hidden cards would let you go out next turn.",
        "Throw {card}: then {count} of the {hidden} hidden cards would let you go out next turn.",
    ),
    Claim.THROW_MORE_HELPERS: Plural(
        "Throw {card}: then {count} of the {hidden} hidden cards would make or grow a meld.",
        "Throw {card}: then {count} of the {hidden} hidden cards would make or grow a meld.",
    ),
    Claim.BAD_THROW_FEWER_CHANCES: Plural(
        "Throwing {card} leaves only {count} that would.", "Throwing {card} leaves only {count} that would."
    ),
    Claim.DRAW_HELPS_MORE: Plural(
        "Use the draw pile: {count} of the {hidden} hidden cards would help more than {card}.",
        "Use the draw pile: {count} of the {hidden} hidden cards would help more than {card}.",
    ),
    Claim.DRAW_MAY_GO_OUT: Plural(
        "Use the draw pile: {count} of the {hidden} hidden cards would help more than {card}, "
        "and {outs} would let you go out.",
        "Use the draw pile: {count} of the {hidden} hidden cards would help more than {card}, "
        "and {outs} would let you go out.",
    ),
    Claim.BAD_DRAW_POOR_BET: Plural(
        "The draw pile is a poor bet here: {count} of the {hidden} hidden cards would help more than {card}.",
        "The draw pile is a poor bet here: {count} of the {hidden} hidden cards would help more than {card}.",
    ),
}
# These count the hidden cards.
_WITH_NO_CHANCES = {
    Claim.THROW_LEAVES_HELPERS: Plural(
        "Throw {card}: your leftover is {points}, "
        "and none of the {count} hidden cards would make or grow a meld.",
        "Throw {card}: your leftover is {points}, "
        "and none of the {count} hidden cards would make or grow a meld.",
    ),
    Claim.DRAW_HELPS_MORE: Plural(
        "Use the draw pile: none of the {count} hidden cards would help more than {card}.",
        "Use the draw pile: none of the {count} hidden cards would help more than {card}.",
    ),
    Claim.BAD_DRAW_POOR_BET: Plural(
        "The draw pile is a poor bet here: none of the {count} hidden cards would help more than {card}.",
        "The draw pile is a poor bet here: none of the {count} hidden cards would help more than {card}.",
    ),
}
_LEAVES_NO_CHANCES = Phrase("Throwing {card} leaves none that would.")
_VERY_POOR_BET = Plural(
    "The draw pile is a poor bet here: "
    "only {count} of the {hidden} hidden cards would help more than {card}.",
    "The draw pile is a poor bet here: "
    "only {count} of the {hidden} hidden cards would help more than {card}.",
)
_MAKES_PAIR = Phrase("Take {card}: with {partner} it is one card short of a meld.")


def advice(reason: Reason) -> Text:
    """The move, with what speaks for or against it."""
    claim, values = reason.claim, _values(reason)
    if claim is Claim.TAKE_MAKES_PAIR:
        return _MAKES_PAIR(partner=named(reason.partners[0]), **values)
    if claim in _UNCOUNTED:
        return _UNCOUNTED[claim](**values)
    if claim in _COUNTING_POINTS:
        return _COUNTING_POINTS[claim](reason.points, **values)
    if not reason.chances and claim is Claim.BAD_THROW_FEWER_CHANCES:
        return _LEAVES_NO_CHANCES(**values)
    if not reason.chances:
        return _WITH_NO_CHANCES[claim](reason.hidden, **values)
    if claim is Claim.BAD_DRAW_POOR_BET and reason.chances < reason.hidden / 2:
        return _VERY_POOR_BET(reason.chances, **values)
    return _COUNTING_CHANCES[claim](reason.chances, **values)


def contrast(why: Contrast) -> tuple[Text, Text]:
    """For the better move, and against the worse."""
    return advice(why.better), advice(why.worse)


def _values(reason: Reason) -> dict[str, object]:
    partners = [label(card) if card.suit else named(card) for card in reason.partners[:_MOST_PARTNERS]]
    return {
        "card": named(reason.card),
        "points": reason.points,
        "before": reason.points_before,
        "average": f"{reason.average:.1f}",
        "outs": reason.outs,
        "hidden": reason.hidden,
        "partners": listed(partners),
    }
