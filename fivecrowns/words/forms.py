"""Grammatical forms, such as cases, that translations need and English does not.

A translation may list other forms after its plain one: "der {card}|dative=dem {card}". A sentence asks for
a form by name: "mit {card:dative}". A translation that lacks the form stays as it is, but passes the
request on to its own placeholders, so that every card in a list gets the form.
"""

import re
from collections.abc import Mapping
from functools import partial
from string import Formatter
from typing import Self

PLAIN = ""
CAPITAL = "capital"  # Any text has this form. It can follow another: "{card:dative,capital}".
_ASKS_FOR_A_FORM = re.compile(r"\{\w+:")


class _Inflected(str):
    """A text in its plain form, which keeps its message and values so that other forms can be made."""

    made_of: tuple[str, Mapping[str, object]]

    @classmethod
    def of(cls, message: str, values: Mapping[str, object]) -> Self:
        plain = cls(_in_form(message, values, PLAIN))
        plain.made_of = message, values
        return plain


def forms_of(message: str) -> dict[str, str]:
    plain, *others = message.split("|")
    return {PLAIN: plain} | {name: form for name, _, form in (other.partition("=") for other in others)}


def filled(message: str, values: Mapping[str, object]) -> str:
    if not values and "|" not in message and "{" not in message:
        return message
    if "|" in message or any(isinstance(value, _Inflected) for value in values.values()):
        return _Inflected.of(message, values)
    # Most sentences need no grammar, and a table says hundreds at each move.
    return (
        _in_form(message, values, PLAIN) if _ASKS_FOR_A_FORM.search(message) else message.format_map(values)
    )


def every_form(text: str) -> list[str]:
    """Returns a filled message in each form that its translation lists."""
    if not isinstance(text, _Inflected):
        return [text]
    message, values = text.made_of
    return [_in_form(message, values, form) for form in forms_of(message)]


def _in_form(message: str, values: Mapping[str, object], form: str) -> str:
    forms = forms_of(message)
    put = partial(_put, passed_on=PLAIN if form in forms else form)
    parts = Formatter().parse(forms.get(form, forms[PLAIN]))
    return "".join(text + (put(values[name], asked or "") if name else "") for text, name, asked, _ in parts)


def _put(value: object, asked: str, passed_on: str) -> str:
    if asked.isdigit():  # This is a number's width, as in "{minute:02}".
        return format(value, asked)
    form = asked.removesuffix(CAPITAL).removesuffix(",") or passed_on
    said = _in_form(*value.made_of, form) if form and isinstance(value, _Inflected) else str(value)
    return said[:1].upper() + said[1:] if asked.endswith(CAPITAL) else said
