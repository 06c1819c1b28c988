"""Characters as a person counts them: a letter with its accents, a flag or a family is one."""

import math
import re
from itertools import accumulate

MOST_CODE_POINTS = 10  # in the longest emoji
# Latin, Greek, Cyrillic, punctuation and symbols, without the marks that attach to them.
_EACH_ALONE = re.compile("[\x00-\u02ff\u0370-\u0482\u048a-\u052f\u2010-\u20cf\u2100-\u2bff]*")


def characters(text: str) -> list[str]:
    if _EACH_ALONE.fullmatch(text):
        return list(text)
    import regex  # 2 MB, which most games never need

    return list(regex.findall(r"\X", text))


def boundaries(text: str) -> list[int]:
    """Where it can be cut without breaking a character, with both its ends."""
    return list(accumulate(map(len, characters(text)), initial=0))


def length(text: str) -> int:
    """A heap of accents counts for more than one, so that a limit bounds the code points too."""
    return max(len(characters(text)), math.ceil(len(text) / MOST_CODE_POINTS))
