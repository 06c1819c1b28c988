"""The review of a game, its replay, and a moment that is tried again."""

from collections.abc import Sequence

from fivecrowns.coach.review import Decision
from fivecrowns.game.actions import Discard, Pile
from fivecrowns.game.events import Discarded, Drew, Event, Took
from fivecrowns.words.cards import named
from fivecrowns.words.match.events import sentence
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text

REVIEW = Phrase("Review")
WHOSE_REVIEW = Phrase("Who wants to look at their own moves?")
_GOOD_MOVES = Plural("{name}, you made {count} good move.", "{name}, you made {count} good moves.")
EVEN_BETTER = Phrase("See if you can do even better.")
GOING_OVER = Phrase("Going over every move…")
PLAY_AND_LUCK = Phrase("Play and luck")
STEP_THROUGH = Phrase("Step through the game")
MOVES_OF = Phrase("Moves of {name}")
NO_COSTLY_MOVE = Phrase("None of your moves was costly. Well played!")
ALL_WITH_HELP = Phrase("Every move had help. Try some by yourself next time!")
NO_MOVES = Phrase("You didn't get to make a move this time.")
GOOD_MOVE = Phrase("Good move!")
FIND_BETTER = Phrase("Can you do better?")
SEE_WHY = Phrase("See why")
HAND = Phrase("Your hand")
_YOU_DISCARDED = Phrase("You discarded {card}.")
_YOU_CHOSE = {Pile.DISCARD: Phrase("You took {card}."), Pile.STOCK: Phrase("You passed up {card}.")}
COLUMNS = Phrase("Score"), Phrase("Wilds dealt or drawn")

ROUND = Phrase("Round")
MOVE = Phrase("Move {move} of {moves}")
PREVIOUS = Phrase("Previous", "move")
NEXT = Phrase("Next", "move")
PLAY = Phrase("Play", "a replay")
PAUSE = Phrase("Pause")
AUTOPLAY_KEY = Phrase("Play by itself, or pause")
NEXT_MISTAKE = Phrase("Next mistake")
MOVE_KEYS = Phrase("A move back or forward")
ROUND_KEYS = Phrase("A round back or forward")
STOOD_IN = Phrase("The computer made this move for them.")
_DREW = Phrase("{name} drew {card}")
_ONE_THEN_ANOTHER = Phrase("{first}. {second}")
_COSTLY = {
    Drew: Plural(
        "{name} drew {card}. Passing up the discard costs about {count} point",
        "{name} drew {card}. Passing up the discard costs about {count} points",
    ),
    Took: Plural(
        "{name} took {card}, a mistake that costs about {count} point",
        "{name} took {card}, a mistake that costs about {count} points",
    ),
    Discarded: Plural(
        "{name} discarded {card}, a mistake that costs about {count} point",
        "{name} discarded {card}, a mistake that costs about {count} points",
    ),
}


def good_moves(name: str, count: int) -> Text:
    return _GOOD_MOVES(count, name=name) if count else MOVES_OF(name=name)


def what_you_did(decision: Decision) -> Text:
    said = _YOU_DISCARDED if isinstance(decision.move, Discard) else _YOU_CHOSE[decision.move.pile]
    return said(card=named(decision.card))


def step(events: Sequence[Event], names: Sequence[str], lost: float | None) -> Text:
    """Describes a move of the replay, where no card is hidden, and the first event that followed it."""
    first = _openly(events[0], names, lost)
    return _ONE_THEN_ANOTHER(first=first, second=sentence(events[1], names)) if events[1:] else first


def _openly(event: Event, names: Sequence[str], lost: float | None) -> Text:
    if isinstance(event, Drew | Took | Discarded) and event.card:
        if lost is not None:
            return _COSTLY[type(event)](round(lost), name=names[event.seat], card=named(event.card))
        if isinstance(event, Drew):
            return _DREW(name=names[event.seat], card=named(event.card))
    return sentence(event, names)
