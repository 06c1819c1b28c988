"""Writes English in Cyrillic letters, so that any Latin letter on a screen has escaped translation."""

import re
import string
from gettext import NullTranslations

_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())


class PseudoLanguage(NullTranslations):
    def info(self):
        return {"language": "qps"}

    def gettext(self, message):
        parts = re.split(r"(\{.*?\})", message)
        return "".join(part if part.startswith("{") else part.translate(_LETTERS) for part in parts)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)
