"""The picture of a finished game."""

from fivecrowns.words.phrase import Phrase

OPEN = Phrase("Open", "a picture")
COPY = Phrase("Copy", "a picture")
COPIED = Phrase("Copied! Now paste it into a message.")
NOT_OPENED = Phrase("The picture couldn't be opened.")
NOT_COPIED = Phrase("The picture couldn't be copied.")
NOT_FOUND = Phrase("This computer can't find “{name}”.")
