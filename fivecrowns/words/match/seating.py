"""People who come and go during a game."""

from fivecrowns.words.phrase import Phrase, Plural

WHO_IS_PLAYING = Phrase("Join or leave")
SOMEONE_JOINS = Phrase("Someone joins")
LEAVE = Phrase("Leave", "a person leaves the game")
LEAVE_OF = Phrase("{name} leaves")
COME_BACK = Phrase("I'm back")
COME_BACK_OF = Phrase("{name} is back")
STAY_OF = Phrase("{name} stays")
MINDED = Phrase("The computer is playing")
DROPS_OUT = Phrase("Drops out before round {round}")
JOINS_FOR = Phrase("Joins for round {round}")
JOINED_LATE = Phrase("{name} (joined late)")
HAS_LEFT = Phrase("Has left this game")
HAS_DROPPED_OUT = Phrase("left", "a player who dropped out")

WHERE_TO_SIT = Phrase("How does {name} join?")
NEW_SEAT = Phrase("A new seat")
NEW_SEAT_NOTE = Phrase("Or wait for round {round}, and start on the highest total at the table.")
TAKE_OVER = Phrase("Take over a computer's seat and its total, right away.")
TAKE_OVER_FROM = Phrase("Take over from {name}")
TOO_LATE_TO_JOIN = Phrase("No round is left to deal, so there is no new seat.")
SHEET_IS_FULL = Plural("A game has room for {count} player.", "A game has room for {count} players.")
NAME_AT_THE_TABLE = Phrase("There's already a player called {name} in this game.")

IS_LEAVING = Phrase("{name} is leaving")
HOW_TO_LEAVE = Phrase(
    "The computer can play for {name}, who can come back at any time and can still win. Or {name} can"
    " drop out for good at the next deal, and then can't win."
)
ONLY_THE_COMPUTER = Phrase(
    "The computer can play for {name}, who can come back at any time and can still win."
)
COMPUTER_PLAYS = Phrase("Computer plays")
DROP_OUT = Phrase("Drop out")
TOO_LATE_TO_LEAVE = Phrase("Only the tiebreak is left. To stop here, choose Finish now in the menu.")
TOO_FEW_LEFT = Phrase("A game needs two players. To stop here, choose Finish now in the menu.")

FINISH_NOW = Phrase("Finish now")
FINISH_TITLE = Phrase("Finish the game now?")
DECIDED_BY = Plural(
    "The one round that is complete decides the winner.",
    "The {count} rounds that are complete decide the winner.",
)
ROUND_IS_VOID = Phrase("The round that you are playing won't count.")
HEAD_START_SHRINKS = Phrase("A head start shrinks to fit the rounds that were played.")
TOO_LATE_FOR_A_PLACE = Plural(
    "{names} hasn't finished a round, and won't be in the results.",
    "{names} haven't finished a round, and won't be in the results.",
)
CHALLENGE_IS_VOID = Phrase("But a challenge counts only if you play it to the end.")
OR_SAVE = Phrase("To continue another day, choose Save and leave.")
NO_ROUND_YET = Phrase("No round is complete, so there is no winner yet.")
FINISHED_EARLY = Plural("Finished early, after {count} round", "Finished early, after {count} rounds")

PLAYING_AGAIN = Phrase("Is {name} playing this time?")
LEFT_LAST_TIME = Phrase("{name} left before the last game ended.")
NOT_THIS_TIME = Phrase("Not this time")
DEAL_THEM_IN = Phrase("Yes, deal in")
