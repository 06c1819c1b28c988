"""The coach's reasons, in words that a child can follow."""

from fivecrowns.coach.claims import Claim, Reason
from fivecrowns.coach.reasons import Contrast
from fivecrowns.words.cards import label, named
from fivecrowns.words.coach.hopes import hope, odds
from fivecrowns.words.lists import listed
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text, sentences

# These are simple enough that `in_short` uses them unchanged.
_PLAIN = {
    Claim.DISCARD_GOES_OUT: Phrase("Discard {card}: all your other cards meld, so you go out."),
    Claim.DISCARD_MELDS_ALL: Phrase("Discard {card}: all your other cards meld, so you score 0."),
    Claim.TAKE_GOES_OUT: Phrase("Take {card}, then discard {other} to go out."),
    Claim.TAKE_MELDS_ALL: Phrase("Take {card}, then discard {other} to score 0."),
    Claim.EITHER_GOES_OUT: Phrase("Either pile lets you go out."),
    Claim.EITHER_SCORES: Phrase("It makes no difference: with either pile you score {score}."),
    Claim.EITHER_IS_CLOSE: Phrase(
        "It makes little difference: with either pile, expect to score about {score}."
    ),
}
_FOR_DISCARDING: dict[Claim, Phrase | Plural] = {
    Claim.DISCARD_SCORES_LEAST: Phrase("Discard {card}: your hand then scores {score}, the lowest it can."),
    Claim.DISCARD_LEAST_OVER_CAP: Phrase(
        "Discard {card}: it leaves the fewest points, though you still score the cap of {score}."
    ),
    Claim.DISCARD_SCORES: Phrase("Discard {card}: your hand then scores {score}."),
    Claim.DISCARD_KEEPS_WILD: Phrase("Discard {card}, and keep your wild: it can stand for any card."),
    Claim.DISCARD_MORE_OUTS: Plural(
        "Discard {card}, not {other}: then {count} card lets you go out, instead of {instead}.",
        "Discard {card}, not {other}: then {count} cards let you go out, instead of {instead}.",
    ),
    Claim.DISCARD_SCORES_LESS: Phrase("Discard {card}: your hand then scores only {score}."),
    Claim.DISCARD_PAYS_FOR_HOPE: Phrase(
        "Discard {card}: your hand then scores only {score}. "
        "Discarding {other} would score {before}, but cut the cards to hope for from {count} to {instead}."
    ),
    Claim.DISCARD_LESS_OVER_CAP: Phrase("Discard {card}: you get closer to scoring less than the cap."),
    Claim.DISCARD_MORE_MELDING: Plural(
        "Discard {card}, not {other}: then {count} unseen card would meld, instead of {instead}.",
        "Discard {card}, not {other}: then {count} unseen cards would meld, instead of {instead}.",
    ),
    Claim.DISCARD_FEEDS_NOBODY: Phrase("Discard {card}: the next player took a card that goes with {other}."),
    Claim.DISCARD_KEEPS_PAIR: Phrase(
        "Discard {card}, and keep {other}: with {partner} it's one card short of a meld."
    ),
    Claim.DISCARD_LOWER_NEXT: Phrase(
        "Discard {card}, not {other}: after your next draw, expect to score {count}, instead of {instead}."
    ),
    Claim.DISCARD_BETTER_LATER: Plural(
        "Discard {card}, not {other}: in hands like this one, that saves about {count} point.",
        "Discard {card}, not {other}: in hands like this one, that saves about {count} points.",
    ),
    Claim.DISCARD_AS_GOOD_LATER: Phrase(
        "Discard {card}: that should do about as well as discarding {other}."
    ),
}
_FOR_TAKING = {
    Claim.TAKE_TO_WIN: Phrase(
        "Take {card}: your chance of winning is then about {count}%, and with the draw pile {instead}%."
    ),
    Claim.TAKE_BEATS_AVERAGE: Phrase(
        "Take {card}, then discard {other} to score {score}. With the draw pile, expect about {average}."
    ),
    Claim.TAKE_MELDS: Phrase("Take {card}: it melds with {partners}."),
    Claim.TAKE_IS_WILD: Phrase("Take {card}: it's wild, so it can stand for any card."),
    Claim.TAKE_MAKES_PAIR: Phrase("Take {card}: with {partner} it's one card short of a meld."),
    Claim.TAKE_IS_LOWER: Phrase("Take {card}: it counts for less than {other}."),
    Claim.TAKE_SCORES: Phrase("Take {card}."),
}
_FOR_DRAWING = {
    Claim.DRAW_TOP_IS_NO_USE: Phrase("Use the draw pile: {card} is no use to you."),
    Claim.DRAW_TOP_SAVES_NOTHING: Phrase("Use the draw pile: {card} wouldn't lower your score."),
    Claim.DRAW_TOP_LEAVES_POINTS: Phrase(
        "Use the draw pile: taking {card} and discarding {other} would still leave {score}."
    ),
    Claim.DRAW_TOP_COSTS_A_WILD: Phrase("Use the draw pile: {card} saves points only if you give up a wild."),
    Claim.DRAW_TO_WIN: Phrase(
        "Use the draw pile: your chance of winning is then about {count}%, and with {card} {instead}%."
    ),
    Claim.DRAW_BEATS_TOP: Phrase(
        "Use the draw pile: expect to score about {average}, where {card} would score {score}."
    ),
}
_AGAINST = {
    Claim.BAD_DISCARD_STAYS_IN: Phrase("Discarding {card} misses the chance to go out."),
    Claim.BAD_DISCARD_LOSES_WILD: Phrase("Discarding {card} gives away a wild."),
    Claim.BAD_DISCARD_FEWER_CHANCES: Phrase("Discarding {card} leaves fewer cards to hope for."),
    Claim.BAD_DISCARD_SCORES_MORE: Phrase("After discarding {card}, your hand scores {score}."),
    Claim.BAD_DISCARD_MORE_OVER_CAP: Phrase("Discarding {card} leaves more points outside your melds."),
    Claim.BAD_DISCARD_FEEDS_NEXT: Phrase("Discarding {card} may help the next player."),
    Claim.BAD_DISCARD_SPLITS_PAIR: Phrase("Discarding {card} splits up those two."),
    Claim.BAD_DISCARD_WORSE_LATER: Phrase(
        "Discarding {card} looks fine for now, but is likely to cost more later."
    ),
    Claim.BAD_TAKE_GIVES_UP_HOPE: Phrase("Taking {card} gives up that chance."),
    Claim.BAD_TAKE_IS_NO_BETTER: Phrase("Taking {card} gives up a fresh card."),
    Claim.BAD_DRAW_MAY_STAY_IN: Phrase("With the draw pile, you may miss the chance to go out."),
    Claim.BAD_DRAW_MAY_SCORE: Phrase("With the draw pile, you might not score 0."),
    Claim.BAD_DRAW_CANNOT_BEAT: Phrase("No card from the draw pile would score less than {score}."),
    Claim.BAD_DRAW_SELDOM_BEATS: Phrase(
        "With the draw pile, the chance to score less than {score} is only about {odds}."
    ),
    Claim.BAD_DRAW_PASSES_IT_UP: Phrase("Using the draw pile passes up {card}."),
}
_SENTENCES = {**_PLAIN, **_FOR_DISCARDING, **_FOR_TAKING, **_FOR_DRAWING, **_AGAINST}

_THEN_DROPS = Phrase("Then discard {other}, and your score drops from {before} to {score}.")
_THEN_SCORES = Phrase("Then discard {other}, and your hand scores {score}.")
_FOR_NOW = Phrase("For now your hand scores {score}, instead of {before}.")

_DISCARD = Phrase("Discard {card}.")
_TAKE = Phrase("Take {card}, then discard {other}.")
_DRAW = Phrase("Use the draw pile.")


def advice(reason: Reason) -> Text:
    """Returns the move, its reason and the cards to hope for, for places that cannot show cards."""
    pays = reason.claim in _FOR_DISCARDING and reason.other and reason.score > reason.score_before
    price = (
        _FOR_NOW(**_values(reason)) if pays and reason.claim is not Claim.DISCARD_PAYS_FOR_HOPE else NOTHING
    )
    return sentences(move_and_why(reason), price, hope(reason.hope) if reason.hope else NOTHING)


def move_and_why(reason: Reason) -> Text:
    values = _values(reason)
    said = _SENTENCES[reason.claim](count=reason.figures[0], **values)
    if reason.claim not in _FOR_TAKING or reason.claim is Claim.TAKE_BEATS_AVERAGE:
        return said
    return sentences(said, (_THEN_DROPS if reason.score < reason.score_before else _THEN_SCORES)(**values))


def in_short(reason: Reason) -> Text:
    """Returns a hint's move without its reasoning, for a player whom figures would only put off."""
    claim = reason.claim
    short = _DISCARD if claim in _FOR_DISCARDING else _TAKE if claim in _FOR_TAKING else _DRAW
    return _PLAIN.get(claim, short)(**_values(reason))


def contrast(why: Contrast) -> tuple[Text, Text]:
    """Returns the reason for the better move, and the reason against the worse one."""
    return advice(why.better), advice(why.worse)


def _values(reason: Reason) -> dict[str, object]:
    partners = [label(card) if card.suit else named(card) for card in reason.partners]
    return {
        "card": named(reason.card),
        "other": reason.other and named(reason.other),
        "score": reason.score,
        "before": reason.score_before,
        "average": reason.average,
        "odds": odds(reason.chance),
        "instead": reason.figures[1],
        "partner": reason.partners and named(reason.partners[0]),
        "partners": listed(partners),
    }
