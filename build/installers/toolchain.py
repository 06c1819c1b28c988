"""The Python that gets frozen, with the pinned packages, for one kind of computer."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from product import HERE, WORK
from tools import emptied, run

# Not 3.12, with which PyInstaller hangs under Wine 8.
PYTHON = "3.11"
PATCH = 16
GLIBC = "2.17"
MACOS = "11.0"
TOOLS = {"micromamba": "micromamba", "uv": "uv (pip install uv)"}

_REQUIREMENTS = HERE / "requirements.txt"
# Packages are chosen for the oldest systems that we support, not for the one that is building.
_OLDEST = {"CONDA_OVERRIDE_GLIBC": GLIBC, "CONDA_OVERRIDE_OSX": MACOS, "MACOSX_DEPLOYMENT_TARGET": MACOS}


@dataclass(frozen=True)
class Toolchain:
    platform: str  # as micromamba names it
    triple: str  # as uv names it

    @property
    def folder(self) -> Path:
        return WORK / self.platform

    @property
    def prefix(self) -> Path:
        return self.folder / "python"

    @property
    def is_windows(self) -> bool:
        return self.platform == "win-64"

    @property
    def python(self) -> Path:
        return self.prefix / ("python.exe" if self.is_windows else "bin/python")

    def install(self) -> None:
        """Does nothing if neither the pins nor the place have changed."""
        stamp = self.folder / "installed.txt"
        wanted = f"{self.prefix} {PYTHON}.{PATCH} {_OLDEST}\n{_REQUIREMENTS.read_text('utf-8')}"
        if stamp.exists() and stamp.read_text("utf-8") == wanted:
            return
        print(f"Installing Python for {self.platform}", flush=True)
        emptied(self.folder)
        run(
            "micromamba", "create", "--yes", "--prefix", self.prefix, "--platform", self.platform,
            "--override-channels", "--channel", "conda-forge", f"python={PYTHON}.{PATCH}",
            env=_OLDEST,
        )  # fmt: skip
        if self.is_windows and sys.platform != "win32":
            # micromamba puts pip here, and Wine would confuse it with Lib.
            shutil.rmtree(self.prefix / "lib")
        library = self.prefix / ("Lib" if self.is_windows else f"lib/python{PYTHON}")
        run(
            "uv", "pip", "install", "--python", sys.executable, "--target", library / "site-packages",
            "--python-platform", self.triple, "--python-version", PYTHON,
            "--require-hashes", "--requirements", _REQUIREMENTS,
            env=_OLDEST,
        )  # fmt: skip
        stamp.write_text(wanted, "utf-8")
