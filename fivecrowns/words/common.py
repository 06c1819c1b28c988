"""The words of controls that many screens have."""

from fivecrowns.words.phrase import Phrase

DAILY_GAME = Phrase("Daily game")
LADDER = Phrase("The ladder")
FIVE_CROWNS = Phrase("Five Crowns")
DONE = Phrase("Done")
BACK = Phrase("Back")
CANCEL = Phrase("Cancel")
OK = Phrase("OK")
KEEP = Phrase("Keep")
CONTINUE = Phrase("Continue")
TRY_AGAIN = Phrase("Try again")
MENU = Phrase("Menu")
MAIN_MENU = Phrase("Main menu")
ERASE = Phrase("Erase")
NOT_PASTED = Phrase("That couldn't be pasted. Please type it.")
NOT_COPIED = Phrase("Not copied")
CLIPBOARD_BUSY = Phrase("Another program may be using the clipboard. Try again in a moment.")
ON = Phrase("On", "inside a switch: three letters at most")
OFF = Phrase("Off", "inside a switch: three letters at most")

SCROLL = Phrase("Scroll")
LESS = Phrase("{name}: less")
MORE = Phrase("{name}: more")

PAUSED = Phrase("Paused")
BACK_TO_THE_GAME = Phrase("Back to the game")
SAVE_AND_LEAVE = Phrase("Save and leave")

MOVE_THE_RING = Phrase("Move the blue ring")
USE_THE_RINGED = Phrase("Choose what's in the ring")
GO_BACK = Phrase("Go back, or open the menu")

DEAL_NUMBER = Phrase("Deal number")
SAME_NUMBER = Phrase("The same number deals the same cards.")
GAME_HAS_MOVED = Phrase("That game has moved")
