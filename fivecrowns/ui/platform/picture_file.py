"""Opens a picture or copies it to the clipboard. SDL's clipboard holds only text, so a program does it."""

import os
import sys
from pathlib import Path
from subprocess import DEVNULL, Popen

import pygame

# Each program reads the picture from its standard input, so that no path becomes part of a script.
_COPY_ON_WINDOWS = (
    "Add-Type -AssemblyName System.Windows.Forms, System.Drawing; $png = New-Object IO.MemoryStream; "
    "[Console]::OpenStandardInput().CopyTo($png); "
    "[Windows.Forms.Clipboard]::SetImage([Drawing.Image]::FromStream($png))"
)
_COPY_ON_A_MAC = 'set the clipboard to (read (POSIX file "/dev/stdin") as «class PNGf»)'
_NO_CONSOLE = 0x08000000 if sys.platform == "win32" else 0


def start_opening(path: Path) -> Popen[bytes] | None:
    """Returns the program that is opening the picture, if there is one to watch. It may raise OSError."""
    if sys.platform == "win32":
        os.startfile(path)
        return None
    return _start(["/usr/bin/open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())])


def start_copying(path: Path) -> Popen[bytes]:
    """Returns the program that is copying the picture. It may raise OSError."""
    with path.open("rb") as picture:
        return _start(_copier(), picture.fileno())


def _copier() -> list[str]:
    if sys.platform == "win32":
        return ["powershell", "-NoProfile", "-InputFormat", "None", "-Command", _COPY_ON_WINDOWS]
    if sys.platform == "darwin":
        return ["/usr/bin/osascript", "-e", _COPY_ON_A_MAC]
    if pygame.display.get_driver() == "wayland":
        return ["wl-copy", "--type", "image/png"]
    return ["xclip", "-selection", "clipboard", "-target", "image/png"]


def _start(command: list[str], stdin: int = DEVNULL) -> Popen[bytes]:
    environment = dict(os.environ)
    # The system's programs must not load the libraries packed with the game.
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return Popen(
        command, stdin=stdin, stdout=DEVNULL, stderr=DEVNULL, env=environment, creationflags=_NO_CONSOLE
    )
