"""What the table says to everyone."""

from collections.abc import Sequence

from fivecrowns.core.cards import Wild
from fivecrowns.core.rules import Rules
from fivecrowns.game.state import Table
from fivecrowns.game.tally import Tally
from fivecrowns.words.cards import ranks
from fivecrowns.words.match.rule_book import RANKS_WILD
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text

ROUND = Phrase("Round {round}")
_ROUND_OF = Phrase("Round {round} of {rounds}")
_THE_LAST_ROUND = Phrase("Round {round}, the last")
TIEBREAK = Phrase("Tiebreak")
DEAL = Phrase("Deal {number}")
AIDED = Phrase("Aided by Undo")
_WILDS = Phrase("{ranks} and jokers are wild")
_ONLY_JOKERS = Phrase("Only jokers are wild")
_JOKERS_WILD = Phrase("Jokers wild")

DRAW_PILE = Phrase("Draw pile")
DISCARD_PILE = Phrase("Discard pile")
SEE_ALL = Phrase("See all {size}")
SEE_ALL_KEY = Phrase("See all the discards")
ALL_DISCARDS = Phrase("The discard pile, with the latest card first")
NEW = Phrase("New", "the card just drawn")
DREW = Phrase("Drew", "a card from the draw pile")
TOOK = Phrase("Took", "a card from the discard pile")
PUT_BACK = Phrase("Put back", "a card, as a caption")
DISCARDED = Phrase("Discarded", "a card")
TOOK_EARLIER = Phrase("Took before")
TOP_DISCARD = Phrase("Top discard")

_ROUND_OPENS = Phrase("Round {round}: {ranks} are wild")
_TIEBREAK_OPENS = Phrase("Tiebreak: {ranks} are wild")
_ROUND_OPENS_WITH_JOKERS = Phrase("Round {round}: only jokers are wild")
_TIEBREAK_OPENS_WITH_JOKERS = Phrase("Tiebreak: only jokers are wild")
UNDONE = Phrase("The move was taken back.")
YOU_GO_OUT = Phrase("You go out!")
GOES_OUT = Phrase("{name} goes out!")
AT_THE_CAP = Phrase("+{points} (cap)")
POINTS = Plural("{count} point", "{count} points")
SITS_OUT = Phrase("sits out")
_IS_SITTING_OUT = Phrase("{name} is sitting out")
_ARE_SITTING_OUT = Phrase("{one} and {other} are sitting out")
_MANY_SIT_OUT = Plural("{count} player is sitting out", "{count} players are sitting out")
OUT = Phrase("Went out!")
AWAY = Phrase("computer", "in brief, for a person who is away")
DEALER = Phrase("dealer")
ON_TURN = Phrase("to play")

_LEADS = Phrase("{name} is in the lead")
_TAKES_THE_LEAD = Phrase("{name} takes the lead!")
_SHARE_THE_LEAD = Phrase("{one} and {other} share the lead")
_MANY_LEAD = Plural("{count} player shares the lead", "{count} players share the lead")

MELDS_TO_KEEP = Phrase("The melds to keep")
MORE_HANDS = Phrase("More hands", "a button that shows all the hands that are laid down")
LAID_DOWN = Phrase("The hands that are laid down")
READ_ON = Phrase("Read more")
READ_AGAIN = Phrase("Read it again")
LOG = Phrase("Moves")
LOG_KEY = Phrase("This round's moves")
LOG_TITLE = Phrase("This round, latest first")
SCORES_BUTTON = Phrase("Scores")
HIDE = Phrase("Hide")
HIDE_KEY = Phrase("Hide your hand, when passing the laptop")
CHOOSE_A_CARD = Phrase("Choose a card")
MOVE_IT_ALONG = Phrase("Move it along the hand, or into a group")

YOUR_LAST_TURN = Phrase("This is your last turn!")
PICK_UP = Phrase("{name}, pick up your cards")
PICK_UP_LAST = Phrase("{name}, pick up your cards. Everyone can watch!")
SHOW_MY_CARDS = Phrase("Show my cards")
WATCH_AGAIN = Phrase("What did I miss?")
DREW_AND_DISCARDED = Phrase("Drew, discarded {card}", "a caption: the card has no article, as in 7♥")
TOOK_AND_DISCARDED = Phrase("Took {took}, discarded {card}", "a caption: the cards have no article, as in 7♥")


def round_name(table: Table) -> Text:
    return TIEBREAK() if table.tiebreak else _round_of_all(table.rules, table.round)


def next_round_name(tally: Tally) -> Text:
    return TIEBREAK() if tally.all_rounds_played else _round_of_all(tally.rules, tally.next_round)


def line_name(rules: Rules, line: int) -> Text:
    """Returns the name of a score sheet's line: its round, or the tiebreak."""
    return ROUND(round=rules.number_of(rules.rounds[line])) if line < len(rules.rounds) else TIEBREAK()


def _round_of_all(rules: Rules, round_: int) -> Text:
    if rules.ends_after and round_ == rules.rounds[-1]:
        return _THE_LAST_ROUND(round=rules.number_of(round_))
    return _ROUND_OF(round=rules.number_of(round_), rounds=rules.number_of(rules.rounds[-1]))


def leading(names: Sequence[str], *, is_new: bool) -> Text:
    if len(names) == 1:
        return (_TAKES_THE_LEAD if is_new else _LEADS)(name=names[0])
    return _SHARE_THE_LEAD(one=names[0], other=names[1]) if len(names) == 2 else _MANY_LEAD(len(names))


def sitting_out(table: Table, everybody: Sequence[str]) -> Text:
    seated = table.seated
    names = [everybody[seat] for seat in table.clockwise if seat not in seated]
    if len(names) <= 1:
        return _IS_SITTING_OUT(name=names[0]) if names else NOTHING
    return _ARE_SITTING_OUT(one=names[0], other=names[1]) if len(names) == 2 else _MANY_SIT_OUT(len(names))


def wilds(wild: Wild) -> Text:
    return _WILDS(ranks=ranks(wild)) if wild else _ONLY_JOKERS()


def wilds_in_short(wild: Wild) -> Text:
    return RANKS_WILD(ranks=ranks(wild)) if wild else _JOKERS_WILD()


def opening(table: Table) -> Text:
    number = table.rules.number_of(table.round)
    if table.wild:
        return (_TIEBREAK_OPENS if table.tiebreak else _ROUND_OPENS)(round=number, ranks=ranks(table.wild))
    return (_TIEBREAK_OPENS_WITH_JOKERS if table.tiebreak else _ROUND_OPENS_WITH_JOKERS)(round=number)


HOW_TO_WIN = Phrase("How to win")
THE_AIM = Phrase("Leftover cards cost points, and the lowest total wins. The menu lets you finish early.")
WHAT_TO_COLLECT = Phrase("What to collect")
FIRST_MELDS = Phrase("Three of a kind, or three in a row in one suit. A wild card can be any card.")
