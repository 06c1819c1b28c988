"""The current language. It is English until another is set, so the command line is always English."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).with_name("languages")
_AS_WRITTEN = NullTranslations()
_usual = ContextVar("usual language", default=_AS_WRITTEN)
_spoken = ContextVar[NullTranslations | None]("language", default=None)


@cache
def codes() -> tuple[str, ...]:
    """Returns the code of every language: English, then the name of each .po file."""
    return ENGLISH, *sorted(path.stem for path in FOLDER.glob("[!.]*.po"))


@lru_cache(maxsize=32)
def first_known(*wishes: str, otherwise: str = ENGLISH) -> str:
    """Returns the code of the first wish that the game speaks. "de_AT.UTF-8" and "de-at" both match "de"."""
    known = {code.lower(): code for code in codes()}
    tags = (re.split("[.@;]", wish)[0].strip().lower().replace("_", "-") for wish in wishes)
    return next(
        (known[each] for tag in tags for each in (tag, tag.split("-")[0]) if each in known), otherwise
    )


@cache
def catalog(code: str) -> NullTranslations:
    """Reads the .po file directly, so that there is no compiled catalog to build or to go stale."""
    if code == ENGLISH:
        return _AS_WRITTEN
    import polib

    messages = polib.pofile(str(FOLDER / f"{code}.po"), encoding="utf-8")
    messages.metadata["Language"] = code
    return GNUTranslations(io.BytesIO(messages.to_binary()))


@cache
def one_message(code: str, message: str) -> str:
    """Returns the translation of a word, without the tenth of a second that a catalog takes to read."""
    if code == ENGLISH:
        return message
    found = re.search(
        f'msgid "{message}"\nmsgstr "(.+)"', (FOLDER / f"{code}.po").read_text(encoding="utf-8")
    )
    return found[1] if found else code


def translations() -> NullTranslations:
    return _spoken.get() or _usual.get()


def current_code() -> str:
    """Returns a code such as "de" or "pt-BR", for a voice or a browser."""
    return translations().info().get("language", ENGLISH)


def set_language(code: str) -> None:
    """Sets this thread's language, which `using_language` can override."""
    _usual.set(catalog(code))


@contextmanager
def using_language(language: NullTranslations) -> Iterator[None]:
    """Overrides the language on this thread alone, so that two seats can be addressed in two languages."""
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)
