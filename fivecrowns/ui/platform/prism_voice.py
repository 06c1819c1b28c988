"""The voice of Windows and macOS: the running screen reader, or else the system's own."""

from contextlib import suppress

import prism


class Prism:
    """Raises OSError if there is no voice, or it has gone."""

    def __init__(self) -> None:
        try:
            self._context = prism.Context()
            self._backend = self._context.create_best()
        except (prism.PrismError, ValueError, RuntimeError) as error:
            raise OSError(str(error)) from None
        self._usual: int | None = None  # the voice that the person has chosen for their system
        with suppress(prism.PrismError):
            self._usual = self._backend.voice

    def set_language(self, code: str) -> None:
        """A screen reader keeps its own voice."""
        if self._usual is None:
            return
        with suppress(prism.PrismError):
            for voice in self._usual, *range(self._backend.voices_count):
                if self._backend.get_voice_language(voice).lower().startswith(code.lower()):
                    self._backend.voice = voice
                    return

    def say(self, text: str) -> None:
        try:
            self._backend.output(text)
        except prism.PrismError as error:
            raise OSError(str(error)) from None

    def stop(self) -> None:
        with suppress(prism.PrismError):
            self._backend.stop()

    def is_speaking(self) -> bool | None:
        try:
            return bool(self._backend.speaking)
        except prism.PrismError:
            return None

    def close(self) -> None:
        self.stop()
