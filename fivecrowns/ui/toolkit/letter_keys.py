"""Keys on the screen, for entering a name without a keyboard."""

from dataclasses import replace
from enum import Enum
from functools import partial
from typing import NamedTuple

from fivecrowns.commands import Command, Gamepad, Item, Key
from fivecrowns.ui import theme
from fivecrowns.ui.toolkit.content import Gap, Size, at_least, column, flow, grid, row, text
from fivecrowns.ui.toolkit.controls import button, key
from fivecrowns.ui.toolkit.entry import Entry
from fivecrowns.ui.toolkit.layout.node import Node
from fivecrowns.ui.toolkit.styles import STRONG
from fivecrowns.words.home import names as words
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import verbatim

_Do = Enum("_Do", "LETTER ALPHABET SHIFT SPACE BACKSPACE")
FIRST_KEY = Item(_Do.LETTER, "a")
_ACROSS = 16  # Every alphabet then has three rows.
_LETTER = replace(STRONG, size=theme.TEXT_LARGER)


class _Alphabet(NamedTuple):
    name: Phrase
    sample: str
    letters: str  # Alphabetical order is easy for a child, and the same in every country.


_ALPHABETS = (
    _Alphabet(words.LATIN, "A B C", "abcdefghijklmnopqrstuvwxyz1234567890-'."),
    _Alphabet(words.ACCENTS, "À É Ñ", "éèêëàáâäãåçñíìîïóòôöõøúùûüýÿßæœðþŵŷ-"),
    _Alphabet(words.MORE_ACCENTS, "Č Ł Ş", "āăąćčďđēėęěğģīįıİķĺľļłńňņőřśšşșťțūůűųźżž-'"),
    _Alphabet(words.GREEK, "Γ Δ Ω", "αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώϊϋΐ-"),
    _Alphabet(words.CYRILLIC, "Б Ж Я", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџѓќѕ-"),
)


class LetterKeys:
    """An on-screen keyboard that capitalizes each word. Shift flips the case of the next letter."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._alphabet = _ALPHABETS[0]
        self._shifted = False

    def node(self) -> Node:
        letters = grid(map(self._letter_key, self._alphabet.letters), Gap.TIGHT, most=_ACROSS)
        flip = partial(setattr, self, "_shifted", not self._shifted)
        others = (
            button(Command(_Do.SPACE, words.SPACE(), partial(self._type, " "), button=Gamepad.Y)),
            button(
                Command(_Do.SHIFT, words.SHIFT(), flip, repeats=True, button=Gamepad.LT),
                chosen=self._capitals,
            ),
            button(Command(_Do.BACKSPACE, words.BACKSPACE(), self._erase, repeats=True, button=Gamepad.X)),
        )
        bottom = row(flow(map(self._tab, _ALPHABETS), Gap.TIGHT), flow(others, Gap.TIGHT))
        return column(letters, bottom, gap=Gap.TIGHT)

    def _letter_key(self, letter: str) -> Node:
        typed = self._in_case(letter)
        command = Command(Item(_Do.LETTER, letter), verbatim(typed), partial(self._type, typed), repeats=True)
        return at_least(Size.SMALL, key(command, text(command.label, _LETTER)))

    def _tab(self, alphabet: _Alphabet) -> Node:
        turn = partial(setattr, self, "_alphabet", alphabet)
        command = Command(Item(_Do.ALPHABET, alphabet.sample), alphabet.name(), turn)
        return button(command, chosen=alphabet is self._alphabet, caption=verbatim(alphabet.sample))

    @property
    def _capitals(self) -> bool:
        starts_a_word = self._entry.before_cursor[-1:] in ("", " ", "-", ".")
        return starts_a_word != self._shifted

    def _in_case(self, letter: str) -> str:
        capital = letter.upper()
        return capital if self._capitals and len(capital) == 1 else letter  # The capital of ß would be SS.

    def _type(self, text: str) -> None:
        self._entry.insert(text)
        self._shifted = False

    def _erase(self) -> None:
        self._entry.edit(Key("backspace"))
        self._shifted = False
