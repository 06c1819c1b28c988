"""Writing to the disk: off the render loop, never half a file, and again until the disk takes it."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Condition, Thread

from fivecrowns.storage.patience import Patience

# In seconds.
RETRY = 2.0
_LAG = 0.5  # that a file may fall behind before play stops waiting for it
_LONGEST_WAIT = 4.0  # for all that is owed


@dataclass(frozen=True)
class _Debt:
    content: bytes | None  # None for a removal
    after: Path | None  # a file that must be written first
    since: float


class Scribe:
    """Owes each file its latest content, and keeps note of what went wrong."""

    def __init__(self) -> None:
        self.unreadable: dict[Path, str] = {}  # files and folders, with the reason
        self.failure: str | None = None  # why the disk refused, until nothing is owed
        self.patiently = Patience()  # for readers; the writing thread has its own
        self._writing_patiently = Patience()
        self._owed: dict[Path, _Debt] = {}
        self._news = Condition()
        self._working = False
        self._asked = self._tried = 0  # requests so far, and how many of them the disk has been offered

    def write(self, path: Path, content: bytes) -> None:
        self._owe(path, content, None)

    def remove(self, path: Path, after: Path | None = None) -> None:
        self._owe(path, None, after)

    def owed(self) -> dict[Path, bytes | None]:
        """What the disk does not show yet. None is a file that is to go."""
        with self._news:
            return {path: debt.content for path, debt in self._owed.items()}

    def finish(self) -> str | None:
        """Tries all that is owed, for a few seconds at most. Returns the reason if any is left."""
        with self._news:
            asked = self._ask()
            self._news.wait_for(lambda: not self._owed or self._tried >= asked, _LONGEST_WAIT)
            return (self.failure or "The disk is not answering") if self._owed else None

    def _owe(self, path: Path, content: bytes | None, after: Path | None) -> None:
        with self._news:
            # A change waits for the one before it, so that a crash loses one at most.
            if earlier := self._owed.get(path):
                left = earlier.since + _LAG - time.monotonic()
                self._news.wait_for(lambda: self.failure or path not in self._owed, left)
            earlier = self._owed.pop(path, None)
            self._owed[path] = _Debt(content, after, earlier.since if earlier else time.monotonic())
            self._ask()

    def _ask(self) -> int:
        self._asked += 1
        self._news.notify_all()
        if not self._working:
            self._working = True
            Thread(target=self._work, daemon=True).start()  # a disk that hangs must not stop the exit
        return self._asked

    def _work(self) -> None:
        while True:
            with self._news:
                asked, debts = self._asked, self._owed.copy()
            for path, debt in debts.items():
                if debt.after not in self._owed:
                    self._pay(path, debt)
            with self._news:
                self._tried = asked
                self._news.notify_all()
                if not self._owed:
                    self._working = False
                    return
                self._news.wait_for(lambda: self._asked > self._tried, RETRY)

    def _pay(self, path: Path, debt: _Debt) -> None:
        try:
            if debt.content is None:
                with suppress(FileNotFoundError, NotADirectoryError):
                    self._writing_patiently(path.unlink)
            else:
                _write_file(path, debt.content, self._writing_patiently)
        except OSError as error:
            self.failure = error.strerror or str(error)
            return
        with self._news:
            if self._owed[path] is debt:
                del self._owed[path]
            if not self._owed:
                self.failure = None
            self._news.notify_all()


def _write_file(path: Path, content: bytes, patiently: Patience) -> None:
    """The file is afterwards either all new or as it was."""
    with suppress(FileExistsError):  # if that is no folder, opening the draft says so more plainly
        path.parent.mkdir(parents=True)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        with patiently(lambda: draft.open("wb")) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        patiently(partial(draft.replace, path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
