"""The words of the name field and the on-screen keyboard."""

from fivecrowns.words.phrase import Phrase

WHAT_IS_YOUR_NAME = Phrase("What's your name?")
NO_FONT = Phrase("This computer can't show part of this name. You can still save it.")

KEYBOARD = Phrase("Keyboard")
SHIFT = Phrase("Shift", "a key on the screen")
SPACE = Phrase("Space", "a key on the screen")
BACKSPACE = Phrase("Backspace", "a key on the screen")
LATIN = Phrase("Letters and digits")
ACCENTS = Phrase("Accents")
MORE_ACCENTS = Phrase("More accents")
GREEK = Phrase("Greek")
CYRILLIC = Phrase("Cyrillic")
