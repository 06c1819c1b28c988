"""The house rules, as the set-up screen and the rule book give them."""

from typing import NamedTuple

from fivecrowns.words.phrase import Phrase, Plural


class Wording(NamedTuple):
    name: Phrase
    line: Phrase
    in_full: Phrase


HOUSE_RULES = Phrase("House rules")
USUAL_RULES = Phrase("Favorites", "house rules")
RARE_RULES = Phrase("More rules")
THE_ROUNDS = Phrase("Rounds and cards")
THE_SCORING = Phrase("Scoring")
FIRST_ROUND = Phrase("First round")
LAST_ROUND = Phrase("Last round")
ROUND_AND_CARDS = Plural("Round {round}: {count} card", "Round {round}: {count} cards")
AT_MOST = Phrase("At most {number}")
HEAD_START_IS = Phrase(
    "The lowest total wins, and a head start is taken off that player's total. "
    "In a shorter game, it shrinks to match."
)
HEAD_START_OF = Phrase("Head start for {name}")
POINTS_AHEAD = Plural("{count} point ahead", "{count} points ahead")
NO_HEAD_START = Phrase("No head start")
CHOSEN_ROUNDS = (
    Phrase("Chosen rounds"),
    Phrase("A game can start and end at any round. Each keeps its hand size and its wild."),
)
COMING_AND_GOING = (
    Phrase("Joining and leaving"),
    Phrase("A latecomer starts on the highest total. Anyone can sit out and come back. See the game's menu."),
)
# The keys are fields of Rules.
BY_FIELD = {
    "odd_rounds": Wording(
        Phrase("Odd rounds only"),
        Phrase("Skips every other round"),
        Phrase("Only rounds 1, 3, 5 and so on are played."),
    ),
    "shuffled_rounds": Wording(
        Phrase("Shuffled rounds"),
        Phrase("Big and small hands come in any order"),
        Phrase("The rounds come in a shuffled order. Each keeps its hand size and its wild."),
    ),
    "open_hands": Wording(
        Phrase("Open hands"),
        Phrase("Cards stay face up, to help a small child"),
        Phrase(
            "Everyone sees the cards of the person who is playing. Computer players still see only their own."
        ),
    ),
    "head_starts": Wording(
        Phrase("Head start"),
        Phrase("Gives a child or a beginner a fair chance"),
        Phrase("A player starts up to 200 points below zero, which evens things up for a child."),
    ),
    "only_jokers": Wording(
        Phrase("Only jokers wild"),
        Phrase("No rank is wild in any round"),
        Phrase("No rank is wild. Every card but a joker is an ordinary card."),
    ),
    "cap": Wording(
        Phrase("Scoring cap"),
        Phrase("Limits the points for one round"),
        Phrase("Nobody scores more than a chosen number of points in one round."),
    ),
    "tiebreak": Wording(
        Phrase("Tiebreak round"),
        Phrase("Tied leaders play a six-card round"),
        Phrase(
            "In place of a shared win, tied leaders play six-card rounds until one wins. "
            "The totals stay as they are."
        ),
    ),
}
