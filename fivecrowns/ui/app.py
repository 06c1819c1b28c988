"""The main loop, and the host of every scene. The window is drawn only when something has changed."""

import math
import time
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

import pygame

from fivecrowns.commands import Command, Id, do_nothing
from fivecrowns.game.players import Player
from fivecrowns.play.match.pace import SPEEDS
from fivecrowns.play.worker.worker import Worker
from fivecrowns.preferences import Viewer, by_text_size
from fivecrowns.storage.settings import Settings
from fivecrowns.storage.store import Store
from fivecrowns.ui import theme
from fivecrowns.ui.art.between_frames import a_frame
from fivecrowns.ui.art.cards import draw_ahead
from fivecrowns.ui.platform import heap, screen_reader, sdl
from fivecrowns.ui.platform.audio import Audio
from fivecrowns.ui.platform.display import Display
from fivecrowns.ui.platform.power import Power
from fivecrowns.ui.platform.system_language import preferred_languages, preferred_region
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.screens.home.opening import destinations
from fivecrowns.ui.screens.menus.unsaved import CannotSave, Unsaved
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.ui.toolkit.bindings import bindings
from fivecrowns.ui.toolkit.controller_input import ControllerInput
from fivecrowns.ui.toolkit.debouncer import Debouncer
from fivecrowns.ui.toolkit.hint_bar import draw_hints, hints
from fivecrowns.ui.toolkit.host import Service
from fivecrowns.ui.toolkit.input import Input
from fivecrowns.ui.toolkit.scene import Scene
from fivecrowns.words.dates import set_region
from fivecrowns.words.language import first_known, set_language

if TYPE_CHECKING:  # These are imported on first use, because the title screen is drawn without them.
    from fivecrowns.play.challenges.crowns import Crowns
    from fivecrowns.play.challenges.progress import Progress
    from fivecrowns.play.match.flow import Flow
    from fivecrowns.ui.screens.challenges.crown import CrownNotifier
    from fivecrowns.ui.speech.narrator import Narrator

_VOLUME_UNDER_SPEECH = 0.3  # Sound effects play at this fraction of their volume while speech is on.
_IDLE_STEP_SECONDS = 0.09  # With no input, a still scene is stepped only this often.
_PAINTING_SECONDS = 0.002  # Later than this in a frame, a slow picture waits for the next frame.
_LONGEST_STEP = 0.1  # After a stall, animations resume instead of jumping ahead.


class App:
    def __init__(self, display: Display, canvas: Canvas, store: Store, worker: Worker) -> None:
        self.display = display
        self.worker = worker
        self.store = store
        self.audio = Audio()
        self.system_language = first_known(*preferred_languages())
        set_region(preferred_region())
        self.canvas = canvas
        self.scenes: list[Scene] = []
        self.service: Service | None = None
        self.narrator: Narrator | None = None
        self.now = 0.0
        self.running = True
        self.by_keyboard = self.by_touch = self.by_controller = False
        self.debouncer = Debouncer()
        self._input = Input(self)
        self._controller = ControllerInput(self)
        self._power = Power()
        self._size = display.surface.size
        self._stretched_until: float | None = None  # This is set while the window is being resized.
        self._dirty = True
        self._busy_until = 0.0  # Until this time, the main loop runs at its higher rate.
        self._last_readers: Sequence[Viewer] = ()  # The menus keep their text size. They may still be here.
        self._warned = False  # True once the player has been told of a failed save.
        self._has_garbage = False  # True while memory is waiting to be freed.
        self._window_rests_at = math.inf
        self._has_every_screen = False

    @property
    def settings(self) -> Settings:
        return self.store.settings.value

    @cached_property
    def progress(self) -> "Progress":
        from fivecrowns.play.challenges.progress import Progress

        return Progress(self.store, lambda: self.worker)

    @cached_property
    def crowns(self) -> "Crowns":
        from fivecrowns.play.challenges.crowns import Crowns

        return Crowns(self.progress)

    @cached_property
    def _crown_notifier(self) -> "CrownNotifier":
        from fivecrowns.ui.screens.challenges.crown import CrownNotifier

        return CrownNotifier(self)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def flow(self) -> "Flow | None":
        """The flow of the game that is on view, or that the top scene has paused."""
        return next((scene.flow for scene in reversed(self.scenes) if isinstance(scene, PartOfGame)), None)

    @property
    def viewers(self) -> Sequence[Viewer]:
        return self._last_readers if (viewers := self._named_viewers) is None else viewers

    @property
    def _named_viewers(self) -> Sequence[Viewer] | None:
        said = (scene.viewers() for scene in reversed(self.scenes))
        return next((viewers for viewers in said if viewers is not None), None)

    @property
    def speaking(self) -> bool:
        return bool(self.narrator and self.narrator.speaking)

    def language_of(self, viewers: Sequence[Viewer]) -> str:
        served = self.service.served() if self.service else ()
        readers = [each for each in viewers if each.name not in served]
        return first_known(self.settings.suiting(readers or viewers).language, otherwise=self.system_language)

    def everywhere(self) -> Mapping[Id, Command]:
        return destinations(self).everywhere()

    def open(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.interrupt()
        self.scenes.append(scene)
        self.canvas.open_screen()
        self.refresh()

    def close(self, scene: Scene) -> None:
        del self.scenes[self.scenes.index(scene) :]
        self._has_garbage = True
        self.canvas.open_screen()
        self.refresh()

    def replace(self, old: Scene, new: Scene) -> None:
        del self.scenes[self.scenes.index(old) :]
        self._has_garbage = True
        self.open(new)

    def go(self, scene: Scene) -> None:
        del self.scenes[1:]
        self._has_garbage = True
        self.open(scene)

    def go_home(self) -> None:
        del self.scenes[1:]
        self.refresh()

    def stop_service(self) -> None:
        if self.service:
            self.service.close()
            self.service = None

    def stop_speech(self) -> None:
        if self.narrator:
            self.narrator.close()
            self.narrator = None

    def quit(self) -> None:
        self._remember_window()
        if not (failure := self.store.settle()):
            self.running = False
        elif not isinstance(self.scene, Unsaved):
            self._warned = True
            self.open(Unsaved(self, failure, partial(setattr, self, "running", False)))

    def fill_screen(self, full: bool) -> None:
        self._remember_window()
        self.display.fill_screen(full)
        self.window_changed()

    def window_changed(self) -> None:
        self._window_rests_at = self.now + theme.WINDOW_REST

    def change_settings(self, **changes: Any) -> None:
        self.store.settings.change(**changes)
        self._new_canvas(self.settings)
        self.refresh()

    def use_controller(self, used: bool) -> None:
        if used != self.by_controller:
            self.by_controller = used
            self.canvas.keep_free(theme.HINT_BAR * used)
            self.canvas.start_afresh()
            self.canvas.open_screen()
            self.refresh()

    def sound(self, name: str) -> None:
        self.audio.play(name, self._loudness)

    @property
    def _loudness(self) -> float:
        share = 1 if self.settings.speech == "off" else _VOLUME_UNDER_SPEECH
        return 0 if self.settings.muted else share * self.settings.volume / 100

    def motion(self, seconds: float) -> float:
        return math.inf if self.settings.reduced_motion else seconds

    def refresh(self) -> None:
        self._pause_covered_games()
        if (viewers := self._named_viewers) is None:
            viewers = self._last_readers
        else:
            self._last_readers = by_text_size(
                each for each in viewers if isinstance(each, Player) and each.person
            )
        self.canvas.cache_up_to(theme.CACHED_WINDOWS_WITH_PHONES if self.service else theme.CACHED_WINDOWS)
        self._has_garbage |= bool(self.service)  # With phones, memory is short enough to tidy after a move.
        self.canvas.adopt(self.settings.suiting(viewers))
        set_language(self.language_of(viewers))
        for scene in self._visible():
            self.canvas.choose_units(turned=scene.turns_with_the_window)
            scene.refresh()
        self._dirty, self._busy_until = True, self.now + theme.STAY_BUSY

    def begin(self) -> None:
        self.draw()
        Thread(target=draw_ahead, args=(self.canvas.settings.back_name, self.canvas.deck)).start()
        self.worker.submit(do_nothing)  # Start the worker now, not in the middle of the first deal.
        sdl.watch_for_controllers()  # This can be slow, so it comes after the first frame.
        if (
            self.settings.speech == "off"
            and not self.settings.speech_mentioned
            and screen_reader.is_running()
        ):
            self.store.settings.change(speech_mentioned=True)
            self._start_speech().mention()

    def run(self) -> None:
        self.begin()
        clock, seconds, drawn, busy = pygame.Clock(), 0.0, True, True
        while self.running:
            events = pygame.event.get()
            if events or busy or self.service or seconds >= _IDLE_STEP_SECONDS:
                was_drawn, drawn = drawn, self.frame(events, min(seconds, _LONGEST_STEP))
                if drawn and (was_drawn or events):  # A lone change, such as a blink, leaves the loop idle.
                    self._busy_until = self.now + theme.STAY_BUSY
                seconds = 0
            busy = drawn or self.now < self._busy_until
            # Polling idles more cheaply than waiting for an event.
            seconds += clock.tick(theme.BUSY_FPS if busy else theme.IDLE_FPS) / 1000

    @a_frame()
    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Runs one frame, and returns whether anything was drawn."""
        deadline = time.perf_counter() + _PAINTING_SECONDS
        self.step(events, seconds)
        if drawn := self._dirty:
            if self.scene.dragging or not self.canvas.postpone_frame(deadline):
                self.draw(deadline)
        elif not self._has_every_screen:  # Loading them now spares the first click the wait.
            self._has_every_screen = True
            destinations(self)
            heap.keep_the_modules()
        elif self._has_garbage:  # Freeing takes a few frames' time, so it waits until nothing moves.
            self._has_garbage = False
            heap.tidy()
        if self.service:
            self.service.after_frame(drawn)
        return drawn

    def step(self, events: Iterable[pygame.Event], seconds: float) -> None:
        self.now += seconds
        self._follow_size()
        for event in events:
            if self.narrator:
                self.narrator.hear(event)
            if event.type == pygame.MOUSEMOTION and self._loudness:
                self.audio.open()  # Opening can take 0.1 s, so do it before a card moves.
            if event.type == pygame.WINDOWFOCUSGAINED:
                self.refresh()  # Another window may have changed the record meanwhile.
            # A Mac can pass on the words of the command line as if they were files.
            if event.type == pygame.DROPFILE and Path(event.file).exists():
                destinations(self).offer_import(Path(event.file))
            elif self._input.handle(event):
                self._dirty = True
            self._controller.handle(event)
        self._controller.update()
        self._end_stretching()
        if self.now >= self._window_rests_at:
            self._window_rests_at = math.inf
            self._remember_window()
        self.audio.update(seconds)
        self._warn_of_failed_save()
        if len(self.scenes) == 1:
            self.stop_service()
        if self.service:
            self.service.update()
        speed = SPEEDS[self.settings.speed]
        if flow := self.flow:
            flow.is_by_ear = self.settings.speech == "full"
            flow.update(seconds, speed, caught_up=not self.speaking)
        # Using `|=` here would overwrite a refresh that the update itself asks for.
        if self.scene.animate(seconds) | self.scene.update(seconds * speed):
            self._dirty = True
        self._crown_notifier.update()
        self._input.follow_text_field()
        self._narrate()
        self._stay_awake()

    def draw(self, deadline: float = math.inf) -> None:
        self._follow_size()
        if self._stretched_until is None:
            self.canvas.surface = self.display.surface
        self.canvas.begin_frame(deadline)
        self._draw_scenes()
        patches = self.canvas.end_frame()
        if self._stretched_until is None:
            self.display.show(patches)
        else:
            self.display.show_stretched(self.canvas.surface)
        self._dirty = self.canvas.unfinished

    def _stay_awake(self) -> None:
        """Keeps the screen on when needed, since a desktop counts only the mouse and keyboard as activity."""
        phones, watched = bool(self.service), any(scene.keeps_screen_on for scene in self.scenes)
        self._power.keep_screen_on(phones or watched or self.by_controller)
        self._power.prevent_app_nap(phones)

    def _pause_covered_games(self) -> None:
        """Pauses games under other scenes. It runs before each build, so any dialog hides the hand."""
        top = self.scene
        for scene in self.scenes:
            if isinstance(scene, PartOfGame):
                from fivecrowns.play.match.flow import Pause

                pause = top.pause if isinstance(top, PartOfGame) and top.flow is scene.flow else Pause.OTHER
                scene.flow.set_pause(pause)

    def _narrate(self) -> None:
        if narrator := self.narrator or (self.settings.speech != "off" and self._start_speech()):
            narrator.follow()
            if narrator.finished:
                self.stop_speech()

    def _start_speech(self) -> "Narrator":
        from fivecrowns.ui.speech.narrator import Narrator

        self.narrator = Narrator(self, lambda: self.flow)
        return self.narrator

    def _draw_scenes(self) -> None:
        for scene in self._visible():
            self.canvas.choose_units(turned=scene.turns_with_the_window)
            scene.draw(self.canvas)
        if self.by_controller:
            self.canvas.choose_units(turned=False)
            draw_hints(self.canvas, hints(bindings(self.scene)))
            self.canvas.choose_units(turned=self.scene.turns_with_the_window)

    def _remember_window(self) -> None:
        display, settings = self.display, self.settings
        display.record_placement()
        if (display.placement, display.full_screen) != (settings.window, settings.full_screen):
            self.store.settings.change(window=display.placement, full_screen=display.full_screen)
            self.refresh()

    def _warn_of_failed_save(self) -> None:
        failure, warned = self.store.writer.failure, self._warned
        self._warned = bool(failure)
        if failure and not warned:
            self.open(CannotSave(self, failure))

    def _new_canvas(self, settings: Settings) -> None:
        self._size, self._stretched_until = self.display.surface.size, None
        self.canvas = Canvas(self.display.surface, settings)
        self.canvas.keep_free(theme.HINT_BAR * self.by_controller)

    def _follow_size(self) -> None:
        """Stretches the old layout over a resized window, because painting at each new size is slow."""
        surface = self.display.surface
        if surface.size != self._size:
            if self._stretched_until is None:  # Play goes on meanwhile, drawn off screen at the old size.
                self.canvas.surface = pygame.Surface(self._size, 0, surface)
                self.canvas.start_afresh()
                self.scene.interrupt()
                self.refresh()
            self._size, self._dirty = surface.size, True
            self._stretched_until = self.now + (0 if self.canvas.is_blank else theme.RESIZE_REST)

    def _end_stretching(self) -> None:
        """Lays out for the settled size, but only after any click or drag on the stretched picture."""
        if self._stretched_until is not None and self.now >= self._stretched_until and not self.scene.pressed:
            self._new_canvas(self.canvas.settings)
            self.scene.interrupt()
            self.refresh()

    def _visible(self) -> list[Scene]:
        lowest = max((depth for depth, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        return list(dict.fromkeys([self.scenes[lowest], self.scene]))
