"""Cleaning up typed or pasted text so that it can be shown."""

import re
import unicodedata

JOINERS = "\u200c\u200d"  # These are invisible, but part of the spelling in Persian and Indian scripts.
# The flags of England, Scotland and Wales are a black flag followed by invisible tag characters.
_FLAG_OR_OTHER = re.compile("\U0001f3f4[\U000e0030-\U000e007f]{1,7}|.")


def printable(text: str) -> str:
    """Returns the text on one line, with accents composed and control characters dropped."""
    if text.isascii() and text.isprintable():
        return text
    spaced = "".join(" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(
        part
        for part in _FLAG_OR_OTHER.findall(spaced)
        if part in JOINERS or unicodedata.category(part[0]) not in ("Cc", "Cf", "Cs")
    )
