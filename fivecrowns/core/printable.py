"""Text from outside, made fit to show."""

import unicodedata

JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indian scripts


def printable(text: str) -> str:
    """Typed or pasted text on one line, with accents composed and control characters dropped."""
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(c for c in spaced if c in JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
