"""What the coach can say of a move, as data. Each claim is true, and speaks for the move or against it.

words/coach/reasons.py turns a claim into a sentence, and tests/coach/checker.py checks each sentence by brute
force, so a new claim needs both.
"""

from enum import Enum, auto

from msgspec import Struct

from fivecrowns.coach.outlook import Chance, Hope
from fivecrowns.core.cards import Card, Cards


class Claim(Enum):
    # These claims support a discard.
    DISCARD_GOES_OUT = auto()
    DISCARD_MELDS_ALL = auto()  # This applies on a last turn.
    DISCARD_SCORES_LEAST = auto()
    DISCARD_LEAST_OVER_CAP = auto()
    DISCARD_SCORES = auto()  # This is used when nothing else supports the discard.
    # These support one discard over the `other`.
    DISCARD_KEEPS_WILD = auto()
    DISCARD_MORE_OUTS = auto()
    DISCARD_SCORES_LESS = auto()
    DISCARD_PAYS_FOR_HOPE = auto()  # It beats a worse discard on score, and the lowest `other` on cards.
    DISCARD_LESS_OVER_CAP = auto()
    DISCARD_MORE_MELDING = auto()
    DISCARD_FEEDS_NOBODY = auto()
    DISCARD_KEEPS_PAIR = auto()
    DISCARD_LOWER_NEXT = auto()
    DISCARD_BETTER_LATER = auto()
    DISCARD_AS_GOOD_LATER = auto()
    # These speak against a discard.
    BAD_DISCARD_STAYS_IN = auto()
    BAD_DISCARD_LOSES_WILD = auto()
    BAD_DISCARD_FEWER_CHANCES = auto()
    BAD_DISCARD_SCORES_MORE = auto()
    BAD_DISCARD_MORE_OVER_CAP = auto()
    BAD_DISCARD_FEEDS_NEXT = auto()
    BAD_DISCARD_SPLITS_PAIR = auto()
    BAD_DISCARD_WORSE_LATER = auto()
    # These support taking the top discard, and then discarding the `other`.
    TAKE_GOES_OUT = auto()
    TAKE_MELDS_ALL = auto()
    TAKE_TO_WIN = auto()
    TAKE_BEATS_AVERAGE = auto()
    TAKE_MELDS = auto()
    TAKE_IS_WILD = auto()
    TAKE_MAKES_PAIR = auto()
    TAKE_IS_LOWER = auto()
    TAKE_SCORES = auto()  # This is used when nothing that can be counted supports taking it.
    # These support the draw pile.
    DRAW_TO_WIN = auto()
    DRAW_TOP_COSTS_A_WILD = auto()
    DRAW_TOP_IS_NO_USE = auto()
    DRAW_TOP_SAVES_NOTHING = auto()
    DRAW_TOP_LEAVES_POINTS = auto()
    DRAW_BEATS_TOP = auto()
    # These favor neither pile.
    EITHER_GOES_OUT = auto()
    EITHER_SCORES = auto()
    EITHER_IS_CLOSE = auto()
    # These speak against a pile.
    BAD_TAKE_GIVES_UP_HOPE = auto()
    BAD_TAKE_IS_NO_BETTER = auto()
    BAD_DRAW_MAY_STAY_IN = auto()
    BAD_DRAW_MAY_SCORE = auto()
    BAD_DRAW_CANNOT_BEAT = auto()
    BAD_DRAW_SELDOM_BEATS = auto()
    BAD_DRAW_PASSES_IT_UP = auto()


FOR_EITHER_PILE = Claim.EITHER_GOES_OUT, Claim.EITHER_SCORES, Claim.EITHER_IS_CLOSE


class Reason(Struct, frozen=True):
    """A claim, with the figures that support it. Every score is within the cap."""

    claim: Claim
    card: Card  # This is the discard, or for a draw from either pile, the top discard.
    other: Card | None = None
    score: int = 0  # This is the score after the discard, or after taking the top discard and discarding.
    score_before: int = 0  # This is the score now, or the one that discarding the `other` would leave.
    average: int = 0  # This is the score to expect from the draw pile.
    figures: tuple[int, int] = (0, 0)  # These count what the claim compares, for this move and for the other.
    partners: Cards = ()  # These cards in the hand go with the card in question.
    chance: Chance = Chance()
    hope: Hope | None = None  # This is what the next card from the draw pile could bring.
