"""Which language is being spoken. It is English until someone says otherwise, as on the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

_ENGLISH = NullTranslations()
_spoken = ContextVar("language", default=_ENGLISH)


def translations() -> NullTranslations:
    return _spoken.get()


@contextmanager
def speaking(language: NullTranslations) -> Iterator[None]:
    """For this thread alone, so that two seats can be addressed in two languages."""
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)
