"""What the table and its curtain say to everyone."""

from fivecrowns.core.cards import Wild
from fivecrowns.game.state import Table
from fivecrowns.words.cards import ranks
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text

ROUND = Phrase("Round {round} of {rounds}")
TIEBREAK = Phrase("Tiebreak")
DEAL = Phrase("Deal {number}")
_WILDS = Phrase("{ranks} and jokers are wild")
_ONLY_JOKERS = Phrase("Only jokers are wild")

DRAW_PILE = Phrase("Draw pile")
DRAW_PILE_OF = Phrase("Draw pile · {size}")
DISCARD_PILE = Phrase("Discard pile")
LEFTOVER = Phrase("Leftover: {points}")
GOES_OUT = Phrase("{name} goes out!")
WENT_OUT = Phrase("{name} went out")
SCORES = Plural("{name} scores {count}", "{name} scores {count}")
SCORES_THE_CAP = Plural("{name} scores {count} (the cap)", "{name} scores {count} (the cap)")
POINTS = Plural("{count} point", "{count} points")
SITS_OUT = Phrase("sits out")
OUT = Phrase("Out!")
DEALER = Phrase("dealer")
ON_TURN = Phrase("to play")

LOG = Phrase("Log")
LOG_KEY = Phrase("Log of this round")
LOG_TITLE = Phrase("This round, latest first")
SCORES_BUTTON = Phrase("Scores")
HIDE = Phrase("Hide")
HIDE_KEY = Phrase("Hide your hand, when passing the laptop")
CHOOSE_A_CARD = Phrase("Choose a card")
MOVE_IT_ALONG = Phrase("Move it along the hand")

PASS_TO = Phrase("Pass to {name}")
LOOK_AWAY = Phrase("Everyone else, look away")
YOUR_LAST_TURN = Phrase("This is your last turn!")
SHOW_MY_CARDS = Phrase("Show my cards")
SINCE_YOU_LOOKED = Phrase("Since you last looked")


def round_name(table: Table) -> Text:
    return TIEBREAK() if table.tiebreak else ROUND(round=table.round, rounds=table.rules.last_round)


def wilds(wild: Wild) -> Text:
    return _WILDS(ranks=ranks(wild)) if wild else _ONLY_JOKERS()
