"""Encodes a PNG file. pygame's own encoder holds the interpreter lock, and so would freeze the window."""

import struct
import zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DEPTH, _TRUE_COLOR, _UNFILTERED = 8, 2, b"\0"
_EFFORT = 3  # More takes several times as long, for a file that is little smaller.


def png(rgb: bytes, width: int, height: int) -> bytes:
    header = struct.pack(">IIBBxxx", width, height, _DEPTH, _TRUE_COLOR)
    rows = b"".join(_UNFILTERED + rgb[start : start + 3 * width] for start in range(0, len(rgb), 3 * width))
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows, _EFFORT), b"IEND"
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
