"""People who come and go during a game."""

from fivecrowns.words.phrase import Phrase, Plural

WHO_IS_PLAYING = Phrase("Who's playing")
SOMEONE_JOINS = Phrase("Someone joins")
LEAVE = Phrase("Leave", "a person leaves the game")
LEAVE_OF = Phrase("{name} leaves")
COME_BACK = Phrase("I'm back")
COME_BACK_OF = Phrase("{name} is back")
MINDED = Phrase("The computer is playing")
SITS_OUT_FROM = Phrase("Sits out from round {round}")
JOINS_FOR = Phrase("Joins for round {round}")
JOINING_NEXT = Plural("{names} joins next round", "{names} join next round")
JOINED_LATE = Phrase("{name} (joined late)")

MOVE = Phrase("Move", "to another seat")
WHERE_TO_SIT = Phrase("Where does {name} sit?")
AFTER = Phrase("After {name}")
FROM_ROUND = Phrase("The new order starts with round {round}.")
NEW_SEAT = Phrase("A new seat is dealt in for round {round}.")
STARTS_ON_THE_HIGHEST = Plural(
    "A latecomer starts tied with last place, so far {count} point.",
    "A latecomer starts tied with last place, so far {count} points.",
)
TAKE_OVER = Phrase("Take over a computer's seat and its total, right away.")
TAKE_OVER_FROM = Phrase("Take over from {name}")
NO_MORE_DEALS = Phrase("No round is left to deal, so the seats stay as they are.")
SHEET_IS_FULL = Plural("A game has room for {count} player.", "A game has room for {count} players.")
NAME_AT_THE_TABLE = Phrase("There's already a player called {name} in this game.")

COMPUTER_CAN_PLAY = Phrase(
    "The computer can play for {name}, who can come back at any time and can still win."
)
COST_OF_SITTING_OUT = Phrase(
    "Anyone who sits out takes the worst score of each round they miss, and has to come back to win."
)
EITHER_WAY = Phrase("Either way, the computer plays the rest of this round.")
COMPUTER_PLAYS = Phrase("Computer plays")
SIT_OUT = Phrase("Sit out")
TOO_FEW_LEFT = Phrase("A game needs two players. To stop here, choose Finish early in the menu.")

FINISH_EARLY = Phrase("Finish early")
LAST_ROUND = Phrase("Make this the last round")
ONE_MORE_ROUND = Phrase("Play one last round")
ENDS_AFTER = Phrase("The game ends after round {round}.")
PLAY_ON_TO = Phrase("Play on to round {round}")
FINISH_NOW = Phrase("Finish now")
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
SAT_OUT_THE_LAST = Plural(
    "{names} sat out the last complete round, and so can't win.",
    "{names} sat out the last complete round, and so none of them can win.",
)
STILL_HAS_A_PLACE = Plural(
    "{names} played the last complete round, and so still gets a place.",
    "{names} played the last complete round, and so they still get places.",
)
CHALLENGE_IS_VOID = Phrase("But a challenge counts only if you play it to the end.")
OR_SAVE = Phrase("To continue another day, choose Save and leave in the menu.")
NO_ROUND_YET = Phrase("No round is complete, so there is no winner yet.")
FINISHED_EARLY = Plural("Finished early, after {count} round", "Finished early, after {count} rounds")

PLAYING_AGAIN = Phrase("Is {name} playing this time?")
LEFT_LAST_TIME = Phrase("{name} left before the last game ended.")
NOT_THIS_TIME = Phrase("Not this time")
DEAL_THEM_IN = Phrase("Yes, deal in")
