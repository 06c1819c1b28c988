"""The sounds. With no audio device the game plays on in silence."""

import io
import random
from contextlib import suppress

import pygame

from fivecrowns.ui.resources import ASSETS

SILENCE = 20  # seconds, after which the device is closed: an open one keeps the computer awake
AT_ONCE = 3  # sounds. Each is made so soft that this many together cannot clip


class Audio:
    """Opens the device for a sound. If there is none, it looks again only after a silence.

    That silence is twice as long each time, because every failed look stalls a frame and leaks memory in SDL.
    """

    def __init__(self) -> None:
        self._takes: dict[str, list[pygame.Sound]] = {}
        self._closes_in: float | None = None
        self._silence = SILENCE

    def open(self) -> bool:
        """Returns whether there is a device."""
        if self._closes_in is None:
            # Few, large buffers: the mixer wakes for each one even when nothing plays.
            with suppress(pygame.error):
                pygame.mixer.init(22050, channels=1, buffer=1024)
                pygame.mixer.set_num_channels(AT_ONCE)
                for path in (ASSETS / "sounds").glob("*.wav"):
                    sound = pygame.Sound(io.BytesIO(path.read_bytes()))
                    self._takes.setdefault(path.stem.rpartition("-")[0], []).append(sound)
            self._silence = SILENCE if self._takes else 2 * self._silence
        self._closes_in = self._silence
        return bool(self._takes)

    def play(self, name: str, loudness: float) -> None:
        if loudness and self.open():
            sound = random.choice(self._takes[name])
            sound.set_volume(loudness)
            pygame.mixer.find_channel(force=True).play(sound)  # the oldest gives way

    def update(self, seconds: float) -> None:
        if self._closes_in is not None:
            self._closes_in -= seconds
            if self._closes_in <= 0:
                self.close()

    def close(self) -> None:
        self._takes, self._closes_in = {}, None
        pygame.mixer.quit()
