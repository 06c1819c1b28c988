"""Gathers the licences of all that is in the frozen game into one text."""

import re
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from product import HERE, NAME, ROOT

# For each file in notices/, the libraries that it covers. pygame-ce's wheels carry none of these texts.
_NOTICES = {
    "brotli": "brotli",
    "flac": "flac",
    "freetype": "freetype|sdl2_ttf",  # on Windows, SDL2_ttf has FreeType and HarfBuzz built in
    "harfbuzz": "harfbuzz|sdl2_ttf",
    "jpeg": "jpeg",
    "jpeg-turbo": "jpeg",
    "lgpl-2.1": "fluidsynth|mpg123|sndfile",
    "ogg-vorbis": "ogg|vorbis",
    "opus": r"opus\b",
    "opusfile": "opusfile",
    "png": "png",
    "portmidi": "portmidi",
    "python": "python|expat|ffi",
    "sdl2": r"sdl2\b",
    "sdl2_image": "sdl2_image",
    "sdl2_mixer": "sdl2_mixer",
    "sdl2_ttf": "sdl2_ttf",
    "sdl_gfx": r"sdl2\b",  # this and the next are compiled into pygame
    "sse2neon": r"sdl2\b",
    "tiff": "tiff",
    "vcruntime": "vcruntime",
    "wavpack": "wavpack",
    "webp": "webp|sharpyuv",
    "xmp": "xmp",
    "zlib": r"z\b|zlib",
}
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|LGPL)(\.txt|\.md)?")
_PREFACE = f"""{NAME} is built with the software and typefaces below. Those under the GNU LGPL are separate,
unmodified libraries, which you may replace; their source code is available from their own projects.
This software is based in part on the work of the Independent JPEG Group and of the FreeType Team.
"""


def write_licences(path: Path, modules: Iterable[str], libraries: Iterable[str]) -> Path:
    sections = [(NAME, (ROOT / "LICENSE").read_text("utf-8") + "\n" + _PREFACE)]
    sections += _of_packages(modules) + _of_libraries(libraries)
    rule = "=" * 79
    path.write_text("\n".join(f"{rule}\n{title}\n{rule}\n\n{text}" for title, text in sections), "utf-8")
    return path


def _of_packages(modules: Iterable[str]) -> list[tuple[str, str]]:
    owners = metadata.packages_distributions()
    used = {owner for module in modules for owner in owners.get(module.partition(".")[0], [])}
    sections = []
    for name in sorted(used | {"pyinstaller"}):  # its launcher is the program itself
        package = metadata.distribution(name)
        texts = [
            file.read_text("utf-8") for file in package.files or [] if _LICENCE_FILE.fullmatch(file.name)
        ]
        if not texts:
            sys.exit(f"The package {name} has no licence file.")
        sections.append((f"{name} {package.version}", "\n".join(texts)))
    return sections


def _of_libraries(libraries: Iterable[str]) -> list[tuple[str, str]]:
    covered: dict[str, set[str]] = {}
    for library in (Path(path).name for path in libraries):
        notices = [name for name, start in _NOTICES.items() if re.match(f"(lib)?({start})", library.lower())]
        if not notices:
            sys.exit(f"No licence is known for {library}: add it to {Path(__file__).name}.")
        for notice in notices:
            covered.setdefault(notice, set()).add(library)
    return [
        (f"{notice}, for {', '.join(sorted(files))}", (HERE / "notices" / f"{notice}.txt").read_text("utf-8"))
        for notice, files in sorted(covered.items())
    ]
