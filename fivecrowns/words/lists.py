"""Lists of names, cards or numbers."""

from collections.abc import Iterable, Sequence

from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import Text

_COMMA = Phrase("{earlier}, {next}", "a list")
_AND = Phrase("{earlier} and {last}", "a list")
_OR = Phrase("{earlier} or {last}", "a list")


def commas(items: Iterable[str]) -> Text:
    """As in "Ann, Ben, Cleo"."""
    rest = iter(items)
    said = Text(next(rest, ""))
    for item in rest:
        said = _COMMA(earlier=said, next=item)
    return said


def listed(items: Sequence[str]) -> Text:
    """As in "Ann, Ben and Cleo"."""
    return _AND(earlier=commas(items[:-1]), last=items[-1]) if len(items) > 1 else commas(items)


def one_of(items: Sequence[str]) -> Text:
    """As in "Ann, Ben or Cleo"."""
    return _OR(earlier=commas(items[:-1]), last=items[-1]) if len(items) > 1 else commas(items)
