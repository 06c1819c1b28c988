"""Keeps OpenSSL out of the game. Phones are served plain HTTP, but the libraries for them load it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec


@contextmanager
def without_openssl() -> Iterator[None]:
    """Modules imported inside act as on a Python built without OpenSSL, which saves 5 MB."""
    has_own_hashes = find_spec("_sha1")  # Fedora's Python has none but OpenSSL's.
    hidden = {"ssl", "_hashlib"} if has_own_hashes else {"ssl"}
    hidden -= sys.modules.keys()
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None makes an import fail.
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]
