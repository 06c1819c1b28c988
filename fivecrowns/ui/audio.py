"""The sounds. With no audio device the game plays on in silence."""

import io
import random
from contextlib import suppress

import pygame

from fivecrowns.ui.resources import ASSETS


class Audio:
    def __init__(self) -> None:
        self._takes: dict[str, list[pygame.Sound]] = {}

    def open(self) -> None:
        # Few, large buffers: the mixer wakes for each one even when nothing plays.
        with suppress(pygame.error):
            pygame.mixer.init(22050, channels=1, buffer=1024)
            for path in (ASSETS / "sounds").glob("*.wav"):
                sound = pygame.Sound(io.BytesIO(path.read_bytes()))
                self._takes.setdefault(path.stem.rpartition("-")[0], []).append(sound)

    def play(self, name: str, loudness: float) -> None:
        if self._takes and loudness:
            sound = random.choice(self._takes[name])
            sound.set_volume(loudness)
            sound.play()
