"""Keeps the pictures painted for phones in a temporary file, as they take 5 MB for each style of deck."""

import os
from contextlib import suppress
from tempfile import TemporaryFile
from threading import Lock
from typing import IO


class Spool:
    """Bytes by name, for any thread. What the disk has no room for stays in memory."""

    def __init__(self) -> None:
        self._file: IO[bytes] | None = None
        self._spans: dict[str, tuple[int, int]] = {}  # Each is a start and a length in the file.
        self._in_memory: dict[str, bytes] = {}
        self._lock = Lock()

    def __contains__(self, name: str) -> bool:
        return name in self._spans or name in self._in_memory

    def put(self, name: str, content: bytes) -> None:
        with self._lock, suppress(OSError):
            self._file = self._file or TemporaryFile(buffering=0)  # noqa: SIM115
            start = self._file.seek(0, os.SEEK_END)
            if self._file.write(content) == len(content):
                self._spans[name] = start, len(content)
                return
        self._in_memory[name] = content

    def get(self, name: str) -> bytes:
        if not (self._file and name in self._spans):
            return self._in_memory[name]
        start, length = self._spans[name]
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)

    def close(self) -> None:
        if self._file:
            self._file.close()
