"""Messages, which are looked up when they are said: `PASS_TO(name="Ann")`.

After changing one, run build/update_languages.py and translate it.
"""

from dataclasses import dataclass

from fivecrowns.words.forms import filled
from fivecrowns.words.language import translations
from fivecrowns.words.text import Text


@dataclass(frozen=True)
class Phrase:
    english: str
    context: str = ""  # where the same English needs different translations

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
