"""Messages, which are translated when they are called: `PASS_TO(name="Ann")`.

Keep the phrase and not its text, because the language can change. A phrase is a whole sentence, and a
placeholder holds a name, a number or a card, never a clause, because word order differs between languages.
After changing a message, run build/update_languages.py and translate it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from fivecrowns.words.forms import filled
from fivecrowns.words.language import translations
from fivecrowns.words.text import Text

T = TypeVar("T")


@dataclass(frozen=True)
class Phrase:
    english: str
    context: str = ""  # This tells apart messages whose English is the same but whose translations differ.

    def __call__(self, **values: object) -> Text:
        language = translations()
        said = (
            language.pgettext(self.context, self.english) if self.context else language.gettext(self.english)
        )
        return Text(filled(said, values))


@dataclass(frozen=True)
class Plural:
    """A phrase whose grammar depends on its `{count}`."""

    one: str
    many: str

    def __call__(self, count: int, **values: object) -> Text:
        said = translations().ngettext(self.one, self.many, abs(count))
        return Text(filled(said, {"count": count, **values}))


def said(phrases: Mapping[T, Phrase]) -> dict[T, Text]:
    return {key: phrase() for key, phrase in phrases.items()}
