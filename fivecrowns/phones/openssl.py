"""Keeps OpenSSL out of the game. The server speaks plain HTTP, but its libraries would load 7 MB of it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec


@contextmanager
def without_openssl() -> Iterator[None]:
    """Makes modules imported inside do as they do on a Python that was built without OpenSSL."""
    has_own_hashes = find_spec("_sha1")  # Fedora's Python has none but OpenSSL's.
    hidden = {"ssl", "_hashlib"} if has_own_hashes else {"ssl"}
    hidden -= sys.modules.keys()
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None makes an import fail.
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]
