"""The house rules, as the set-up screen and the rule book give them."""

from typing import NamedTuple

from fivecrowns.words.phrase import Phrase


class Wording(NamedTuple):
    name: Phrase
    line: Phrase
    in_full: Phrase
    number: Phrase | None = None  # how its {number} reads, if it takes one


HOUSE_RULES = Phrase("House rules")
# By their fields in Rules.
BY_FIELD = {
    "last_round": Wording(
        Phrase("Short game"),
        Phrase("Ends after a round that you choose"),
        Phrase(
            "The game ends after a round that you choose; 6, 8 and 9 are the usual ones. "
            "Like every house rule, it is chosen before the game and combines with the others."
        ),
        Phrase("Round {number}"),
    ),
    "only_jokers": Wording(
        Phrase("Only jokers wild"),
        Phrase("No rank is wild in any round"),
        Phrase("No rank is wild. Cards that would have been wild meld and score as ordinary cards."),
    ),
    "cap": Wording(
        Phrase("Scoring cap"),
        Phrase("Limits the points for one round"),
        Phrase(
            "Nobody scores more than a chosen number of points in one round, "
            "so one bad hand does not spoil a game."
        ),
        Phrase("At most {number}"),
    ),
    "tiebreak": Wording(
        Phrase("Tiebreak round"),
        Phrase("Tied leaders play a six-card round"),
        Phrase(
            "A tie for the lowest total is normally a shared win. With this rule the tied players alone play "
            "a six-card round, and again if they tie again. It picks the winner and leaves the totals as "
            "they are."
        ),
    ),
}
