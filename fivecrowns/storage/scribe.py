"""Writing to the disk: in order, off the render loop, and never half a file."""

import os
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

Job = Callable[[], object]

_PAUSES = (0.02, 0.05, 0.1)  # seconds between tries at a file that is in use


class Scribe:
    """Does the writing, and keeps note of what went wrong."""

    def __init__(self) -> None:
        self.unreadable: dict[Path, str] = {}
        self.failure: str | None = None  # why a write failed, once one has
        self._owed: dict[Path, Job] = {}
        self._thread = ThreadPoolExecutor(1)

    def do(self, job: Job, owed_to: Path | None = None) -> Future[None]:
        """If the disk refuses the latest job that is owed to a file, `settle` tries it again."""

        def attempt() -> None:
            try:
                job()
            except OSError as error:
                self.failure = error.strerror or str(error)
                if owed_to:
                    self._owed[owed_to] = job
            else:
                if owed_to:
                    self._owed.pop(owed_to, None)

        return self._thread.submit(attempt)

    def finish(self) -> None:
        """Returns when all that was asked has been tried."""
        self._thread.submit(lambda: None).result()

    def settle(self) -> None:
        """Finishes, with one more try at what the disk refused."""
        self.finish()
        for path, job in list(self._owed.items()):
            self.do(job, path).result()


def write_file(path: Path, content: bytes) -> None:
    """The file is afterwards either all new or as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def rename_file(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileNotFoundError):  # another copy of the game was quicker
        _replace(source, target)


def _replace(source: Path, target: Path) -> None:
    """Windows refuses while any program has either file open, as a virus scanner does for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
