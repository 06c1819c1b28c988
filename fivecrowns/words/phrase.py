"""Messages, which are looked up when they are said: `PASS_TO(name="Ann")`.

To extract them: xgettext -k -kPhrase:1 -kPhrase:1,2c -kPlural:1,2 --from-code=UTF-8 fivecrowns/words/*.py
"""

from dataclasses import dataclass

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
        return Text(said.format(**values))


@dataclass(frozen=True)
class Plural:
    """A phrase whose grammar depends on its `{count}`."""

    one: str
    many: str

    def __call__(self, count: int, **values: object) -> Text:
        return Text(translations().ngettext(self.one, self.many, count).format(count=count, **values))
