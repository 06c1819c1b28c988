"""Linux's voice: Speech Dispatcher, which Orca speaks through too."""

import ctypes
import os
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_void_p

# The system's own. Were it named in the call, PyInstaller would pack the builder's.
_LIBRARY = "libspeechd.so.2"
_THREADED, _QUEUED = 1, 2  # SPD_MODE_THREADED and SPD_MESSAGE
_END, _CANCEL = 2, 8
_LOUDEST = -10  # of -100 to 100. It leaves room for an effect. At the usual 100, eSpeak NG clips by itself
_Callback = ctypes.CFUNCTYPE(None, c_size_t, c_size_t, c_int)


class _Connection(ctypes.Structure):
    """The start of an SPDConnection."""

    _fields_ = (("on_begin", _Callback), ("on_end", _Callback), ("on_cancel", _Callback))


class SpeechDispatcher:
    """Raises OSError if it is missing or has gone. What it is sent is plain text, and never SSML."""

    def __init__(self) -> None:
        self._library = library = ctypes.CDLL(_LIBRARY)
        library.spd_open2.restype = POINTER(_Connection)
        may_start = "SPEECHD_ADDRESS" not in os.environ  # whoever names a server runs it
        why = c_char_p()
        self._link = library.spd_open2(
            b"fivecrowns", None, None, _THREADED, c_void_p(), may_start, byref(why)
        )
        if not self._link:
            raise OSError((why.value or b"").decode(errors="replace"))
        self._sent = self._finished = 0  # the numbers of messages
        self._link.contents.on_end = self._link.contents.on_cancel = self._callback = _Callback(self._finish)
        for notification in _END, _CANCEL:
            library.spd_set_notification_on(self._link, notification)
        if hasattr(library, "spd_get_volume"):  # the oldest cannot say
            library.spd_set_volume(self._link, min(library.spd_get_volume(self._link), _LOUDEST))

    def set_language(self, code: str) -> None:
        self._library.spd_set_language(self._link, code.encode())

    def say(self, text: str) -> None:
        self._sent = self._library.spd_say(self._link, _QUEUED, text.encode(errors="replace"))
        if self._sent < 0:
            raise OSError("Speech Dispatcher has gone")

    def stop(self) -> None:
        self._library.spd_cancel(self._link)
        self._sent = 0

    def is_speaking(self) -> bool | None:
        return self._sent > self._finished

    def close(self) -> None:
        self.stop()
        self._library.spd_close(self._link)

    def _finish(self, message: int, client: int, how: int) -> None:
        self._finished = max(self._finished, message)
