"""The words of puzzles, and what the coach says of a person's most common mistake."""

from fivecrowns.coach.claims import Claim, Reason
from fivecrowns.coach.mistake_kinds import MistakeKind
from fivecrowns.coach.plans import Plan
from fivecrowns.coach.puzzles import Ask
from fivecrowns.words.cards import named
from fivecrowns.words.coach.reasons import advice
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text, facts, sentences

PUZZLES = Phrase("Puzzles")
_ABOUT = Phrase("Find the best move, one hand at a time.")
LEVEL = Phrase("Level {level}", "of puzzles")
SOLVED = Phrase("Solved on the first try")
SOLVED_SO_FAR = Plural("{count} solved in all", "{count} solved in all")
START = Phrase("Solve puzzles")
PRACTICE = Phrase("Practice this")
FINDING = Phrase("Finding one…", "a puzzle")

NO_GAMES = Phrase("Finish a game, and I'll look for mistakes that you can practice here.")
STILL_LOOKING = Phrase("I'm looking through your games…")
NO_HABIT = Phrase("You haven't made the same mistake twice lately.")
_MOST_COMMON = {
    MistakeKind.STAYING_IN: Phrase("Your most common mistake is missing a chance to go out."),
    MistakeKind.LOSING_A_WILD: Phrase("Your most common mistake is discarding a wild."),
    MistakeKind.KEEPING_POINTS: Phrase("Your most common mistake is keeping too many points in your hand."),
    MistakeKind.DISCARDING_A_KEEPER: Phrase(
        "Your most common mistake is discarding a card that was worth keeping."
    ),
    MistakeKind.TAKING: Phrase(
        "Your most common mistake is taking the discard when the draw pile is better."
    ),
    MistakeKind.NOT_TAKING: Phrase("Your most common mistake is leaving a useful card on the discard pile."),
}
_HOW_OFTEN = Plural("It has happened {count} time lately.", "It has happened {count} times lately.")

NAMES = {
    Ask.DISCARD: Phrase("Find the best discard"),
    Ask.PILE: Phrase("Which pile?"),
    Ask.GO_OUT: Phrase("Can you go out?"),
}
QUESTIONS = {
    Ask.DISCARD: Phrase("Find the best discard, and play it."),
    Ask.PILE: Phrase("Which pile? Choose the better one."),
    Ask.GO_OUT: Phrase("Can you go out, by discarding one card?"),
}
YOUR_OWN = Phrase("This is from your own game.")
YES = Phrase("Yes", "I can go out")
NO = Phrase("No", "I cannot go out")
YES_OR_NO = Phrase("Answer with Yes or No.")
YES_OR_NO_KEYS = Phrase("Answer yes or no")
NEXT = Phrase("Next", "puzzle")
ANSWERED = Phrase("This puzzle is over. Choose Next for another.")

RIGHT = Phrase("That's right!")
LEVEL_UP = Phrase("That's right! You've reached level {level}.")
WILL_COME_BACK = Phrase("Not this time. You'll get another try later.")
WRONG = Phrase("Not this time.")
LEVEL_DOWN = Phrase("Not this time. Here come some easier ones, from level {level}.")
AS_GOOD = Phrase("That's right! Discarding {card} is about as good.")
WHY_IT_IS_RIGHT = Phrase("Why it's right")
WHAT_YOU_CHOSE = Phrase("What you chose")
THE_BEST_MOVE = Phrase("The best move")
A_WORSE_MOVE = Phrase("A worse move")
IN_YOUR_GAME = Phrase("What you did in the game")
CAN_GO_OUT = Phrase("You can go out")
CANNOT_GO_OUT = Phrase("You can't go out")
YOUR_MELDS = Phrase("Your best melds")
_LEFT_OVER = Plural(
    "Whatever you discard, something is left over. Discarding {card} leaves {count} card.",
    "Whatever you discard, something is left over. Discarding {card} leaves {count} cards.",
)


def progress(level: int, solved: int) -> Text:
    return facts((LEVEL(level=level), SOLVED_SO_FAR(solved))) if solved else _ABOUT()


def commonest(kind: MistakeKind, times: int) -> Text:
    return sentences(_MOST_COMMON[kind](), _HOW_OFTEN(times))


def going_out(plan: Plan) -> Text:
    """Explains whether a hand can go out, using the discard that leaves the fewest points."""
    assert plan.discard
    if plan.loose:
        return _LEFT_OVER(len(plan.loose), card=named(plan.discard))
    return advice(Reason(Claim.DISCARD_GOES_OUT, plan.discard))
