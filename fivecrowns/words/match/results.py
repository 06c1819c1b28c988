"""The end of a round and of a game, and the score sheet."""

from collections.abc import Sequence

from fivecrowns.game.state import Table
from fivecrowns.game.tally import Tally
from fivecrowns.game.to_win import Goal, target
from fivecrowns.words.lists import listed
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text

# The key is whether the round was a tiebreak, and whether a tiebreak comes next.
_ROUND_OVER = {
    (False, False): Phrase("Round {round}: {name} went out"),
    (False, True): Phrase("Round {round}: {name} went out, and the lead is tied!"),
    (True, False): Phrase("Tiebreak: {name} went out"),
    (True, True): Phrase("Tiebreak: {name} went out, and the lead is tied!"),
}
TOTAL_SO_FAR = Phrase("Total {points}")
SCORED = Phrase("{name} scored {points}, for a total of {total}.")
PLACE = Phrase("Place {place}")
_UP = Plural("up {count} place", "up {count} places")
_DOWN = Plural("down {count} place", "down {count} places")
NEXT_ROUND = Phrase("Next round")
PLAY_THE_TIEBREAK = Phrase("Play the tiebreak")
SEE_WHO_WON = Phrase("See who won")

# Each goal has a form for some points, and one for none.
_TO_WIN = {
    Goal.WIN: (Phrase("You need {points} or less to win."), Phrase("Meld every card to win.")),
    Goal.SURE_WIN: (Phrase("Score {points} or less and you win."), Phrase("Meld every card and you win.")),
    Goal.CHANCE: (Phrase("You need {points} or less for a chance."), Phrase("Meld every card for a chance.")),
}
_TO_TIE = Phrase("Meld every card to tie for first.")
_CANNOT_LOSE = Phrase("Nobody can catch you!")

_FINAL_SCORES = Phrase("Here come the final scores…")
_THE_WINNER_IS = Phrase("And the winner is…")
_THE_TIEBREAK_GOES_TO = Phrase("And the tiebreak goes to…")
_GOOD_GAME = Phrase("Good game, {name}!")
_GOOD_GAME_EVERYONE = Phrase("Good game, everyone!")
_WINS = Phrase("{name} wins!")
_SHARE_THE_WIN = Phrase("{names} share the win!")
_MANY_SHARE_THE_WIN = Plural("{count} player shares the win!", "{count} players share the win!")
_MOST_NAMES = 3
_MUST_STAY = Phrase("Only those who play the last round can win.")
_WITH_POINTS = Plural("Won with {count} point", "Won with {count} points")
_WITH_POINTS_AFTER_TIEBREAK = Plural(
    "Won with {count} point, after a tiebreak", "Won with {count} points, after a tiebreak"
)
_DECIDED_BY_HEAD_START = Phrase("A head start made the difference.")
PLAY_AGAIN = Phrase("Play again")

SCORE_SHEET = Phrase("Scores")
SHOW_THE_SCORES = Phrase("Show the scores")
SHOW_THE_RACE = Phrase("Show the race")
SAVE_A_PICTURE = Phrase("Save a picture")
PICTURE_SAVED = Phrase("Picture saved")
PICTURE_NOT_SAVED = Phrase("The picture couldn't be saved")
TOTAL = Phrase("Total")
HEAD_START = Phrase("Head start")
JOINS = Phrase("joins", "before the total that a latecomer starts on")
CORRECT = Phrase("Correct {name}: {round}")
TIE = Phrase("Tie", "short for the tiebreak round")
JOKERS = Phrase("Jokers")
WENT_OUT_FIRST = Phrase("went out first")
LEADER = Phrase("leader")
LOWEST_WINS = Phrase("Lowest total wins")
RACE = Phrase("Total after each round. The lowest line is winning.")
RACE_LINE = Phrase("{name}: {totals}.")


def round_over(table: Table, names: Sequence[str], tied: bool) -> Text:
    return _ROUND_OVER[table.tiebreak, tied](
        round=table.rules.number_of(table.round), name=names[table.laid[0][0]]
    )


def moved(climbed: int) -> Text:
    return (_UP if climbed > 0 else _DOWN)(abs(climbed)) if climbed else NOTHING


def to_win(table: Table, seat: int) -> Text:
    """Says what it takes to win on the game's last turn. It is NOTHING otherwise, or if the seat cannot."""
    if not (needed := target(table, seat)):
        return NOTHING
    if needed.goal is Goal.TIE:
        return _TO_TIE()
    if needed.most is None:
        return NOTHING if needed.goal is Goal.CHANCE else _CANNOT_LOSE()
    some_points, no_points = _TO_WIN[needed.goal]
    return some_points(points=needed.most) if needed.most else no_points()


def suspense(tally: Tally, finalists_only: bool) -> Text:
    """Returns the heading over the players whose places have not been revealed."""
    if not finalists_only:
        return _FINAL_SCORES()
    return (
        _THE_TIEBREAK_GOES_TO() if tally.scores[-1].tiebreak and not tally.ended_early else _THE_WINNER_IS()
    )


def good_game(people: Sequence[str]) -> Text:
    return _GOOD_GAME(name=people[0]) if len(people) == 1 else _GOOD_GAME_EVERYONE()


def crowning(winners: Sequence[str]) -> Text:
    if len(winners) > _MOST_NAMES:
        return _MANY_SHARE_THE_WIN(len(winners))
    return _WINS(name=winners[0]) if len(winners) == 1 else _SHARE_THE_WIN(names=listed(winners))


def head_start_note(tally: Tally) -> Text:
    return _DECIDED_BY_HEAD_START() if tally.decided_by_head_start else NOTHING


def sitting_out_note(tally: Tally) -> Text:
    """Explains why the lowest total on the sheet has not won, if that is so."""
    totals = tally.totals
    is_lower = tally.over and min(totals[seat] for seat in tally.listed) < totals[tally.leaders[0]]
    return _MUST_STAY() if is_lower else NOTHING


def how_it_was_won(tally: Tally) -> list[Text]:
    """Returns the lines that go under the winner's name."""
    how = _WITH_POINTS_AFTER_TIEBREAK if tally.scores[-1].tiebreak else _WITH_POINTS
    return list(
        filter(None, (how(tally.totals[tally.leaders[0]]), head_start_note(tally), sitting_out_note(tally)))
    )
