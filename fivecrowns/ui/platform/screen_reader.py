"""Whether a screen reader is running. Asking loads no voice."""

import ctypes
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

_GET_SCREEN_READER = 0x46  # SPI_GETSCREENREADER, which NVDA and JAWS set


def is_running() -> bool:
    if sys.platform == "win32":
        found = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_GET_SCREEN_READER, 0, ctypes.byref(found), 0)
        return bool(found.value)
    if sys.platform == "darwin":
        with suppress(OSError):
            return not subprocess.run(["/usr/bin/pgrep", "-qx", "VoiceOver"], check=False).returncode
    return any(map(_is_orca, Path("/proc").glob("[0-9]*")))


def _is_orca(process: Path) -> bool:
    try:
        return (process / "comm").read_bytes() == b"orca\n"
    except OSError:  # it has just ended
        return False
