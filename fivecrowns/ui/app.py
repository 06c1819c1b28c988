"""The main loop: input goes to the top scene, and the window is drawn only when something changed."""

import math
from collections.abc import Iterable
from typing import Any

import pygame

from fivecrowns.play.thinker import Thinker
from fivecrowns.storage.settings import Settings
from fivecrowns.storage.store import Store
from fivecrowns.ui import heap, theme
from fivecrowns.ui.audio import Audio
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.controls import Controls
from fivecrowns.ui.dialog import Question
from fivecrowns.ui.display import Display
from fivecrowns.ui.scene import Scene

_LONGEST_STEP = 0.1  # after a stall, animations go on from where they were


class App:
    def __init__(self, display: Display, store: Store, thinker: Thinker) -> None:
        self.display = display
        self.thinker = thinker
        self.store = store
        display.fill_screen(self.settings.full_screen)
        self.audio = Audio()
        self.canvas = Canvas(display.surface, self.settings)
        self.scenes: list[Scene] = []
        self.now = 0.0
        self.running = True
        self.by_keyboard = False
        self._controls = Controls(self)
        self._size = display.surface.size
        self._dirty = True
        self._warned = False
        self._still: pygame.Surface | None = None
        self._resized_at = -math.inf

    @property
    def settings(self) -> Settings:
        return self.store.settings.value

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def open(self, scene: Scene) -> None:
        """Lays a scene over the current one."""
        if self.scenes:
            self.scene.interrupt()
        self.scenes.append(scene)
        self.refresh()

    def close(self, scene: Scene) -> None:
        """Removes a scene, and any above it."""
        del self.scenes[self.scenes.index(scene) :]
        self.refresh()

    def go(self, scene: Scene) -> None:
        """Leaves everything but the title screen for this scene."""
        del self.scenes[1:]
        heap.tidy()
        self.open(scene)

    def go_home(self) -> None:
        del self.scenes[1:]
        self.refresh()

    def quit(self) -> None:
        self.running = False

    def change_settings(self, **changes: Any) -> None:
        self.store.settings.change(**changes)
        self.display.fill_screen(self.settings.full_screen)
        self.canvas = Canvas(self.display.surface, self.settings)
        self.refresh()

    def sound(self, name: str) -> None:
        self.audio.play(name, 0 if self.settings.muted else self.settings.volume / 100)

    def motion(self, seconds: float) -> float:
        """How far animations go in this time: with reduced motion, to their end."""
        return math.inf if self.settings.reduced_motion else seconds

    def refresh(self) -> None:
        for scene in self._visible():
            scene.refresh()
        self._dirty = True

    def run(self) -> None:
        self.frame([], 0)
        self.audio.open()
        clock, busy_until = pygame.Clock(), 0.0
        while self.running:
            seconds = clock.tick(theme.BUSY_FPS if self.now < busy_until else theme.IDLE_FPS) / 1000
            if self.frame(pygame.event.get(), min(seconds, _LONGEST_STEP)):
                busy_until = self.now + theme.STAY_BUSY

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Returns whether anything was drawn."""
        self.step(events, seconds)
        if not self._dirty:
            return False
        self.draw()
        return True

    def step(self, events: Iterable[pygame.Event], seconds: float) -> None:
        self.now += seconds
        self._follow_size()
        for event in events:
            if self._controls.handle(event):
                self._dirty = True
        self._warn_of_failed_save()
        # Not `|=`, which would overwrite a refresh that the update itself asks for.
        if self.scene.update(seconds * theme.SPEEDS[self.settings.speed]):
            self._dirty = True

    def draw(self) -> None:
        surface = self.canvas.surface = self.display.surface
        if self._still and self.now < self._resized_at + theme.RESIZE_REST:
            pygame.transform.scale(self._still, surface.size, surface)
            self.display.show([surface.get_rect()])
            return
        for scene in self._visible():
            scene.draw(self.canvas)
        self.display.show(self.canvas.end_frame())
        # Art is slow to redraw at every size that a dragged window edge passes through,
        # so this picture is stretched until the size has come to rest.
        self._still = surface.copy() if self.now - self._resized_at < theme.RESIZE_REST else None
        self._dirty = self._still is not None

    def _warn_of_failed_save(self) -> None:
        if (failure := self.store.scribe.failure) and not self._warned:
            self._warned = True
            text = f"{failure}: {self.store.folder}\nYou can play on. Saving starts again as soon as it can."
            self.open(Question(self, "The game cannot be saved", text, {"Play on": None}))

    def _follow_size(self) -> None:
        if self.display.surface.size != self._size:
            self._size, self._resized_at = self.display.surface.size, self.now
            self.canvas = Canvas(self.display.surface, self.settings)
            self.scene.interrupt()
            self.refresh()

    def _visible(self) -> list[Scene]:
        lowest = max((depth for depth, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        return list(dict.fromkeys([self.scenes[lowest], self.scene]))
