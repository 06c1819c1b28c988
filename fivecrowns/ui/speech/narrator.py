"""Reads the screens aloud as they change, and provides the keys that control the voice."""

import sys
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from functools import partial

import pygame

from fivecrowns.commands import Command, Id, Item
from fivecrowns.play.match.flow import Flow
from fivecrowns.preferences import Speech
from fivecrowns.ui.platform.keyboard import function_key
from fivecrowns.ui.screens.menus.speech import speech_key
from fivecrowns.ui.speech.commentary import Commentary
from fivecrowns.ui.speech.reader import Reader
from fivecrowns.ui.speech.readers import new_reader
from fivecrowns.ui.speech.speaker import Speaker
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.toolkit.common import ok
from fivecrowns.ui.toolkit.key_names import key_list, named
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.devices import keys
from fivecrowns.words.devices import speech as words
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import NOTHING, Text, sentences

_Do = Enum("_Do", "HELP REPEAT EARLIER LATER PREVIOUS NEXT SCREEN TURN_OFF")
_HELP = 3  # Help is on this function key.
_INTERRUPTING = pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN


class Narrator:
    def __init__(self, app: Host, flow: Callable[[], Flow | None]) -> None:
        """`flow` returns the open game's flow, or None if no game is open."""
        self._flow = flow
        self._last_commentary: Commentary | None = None
        self._app, self.speaker = app, Speaker(lambda: app.now)
        self._mode: Speech = "off"
        self._readers: dict[Scene, Reader] = {}
        self._on_top: Scene | None = None
        self._read: object = None  # These widgets were read last.
        self._done: Id | None = None  # This is the player's latest command, until `follow` has seen it.
        self._prompted = False  # True if the player has pressed something since the last reading.
        self._told_of_no_voice = False
        self._line = -1  # This is the position in a line-by-line reading of the screen.

    @property
    def speaking(self) -> bool:
        return self.speaker.speaking

    @property
    def finished(self) -> bool:
        return self._mode == "off" and not self.speaking

    def mention(self) -> None:
        self.speaker.say(words.MENTION(key=speech_key(self._app)))

    def close(self) -> None:
        self.speaker.voice.close()

    # These methods run as the scene gets the input.

    def hear(self, event: pygame.Event) -> None:
        if event.type in _INTERRUPTING:
            self.interrupt()

    def interrupt(self) -> None:
        """Stops the voice on any key, even Ctrl alone. In "room" mode, moves are always read to the end."""
        if self._mode == "full":
            if not self._prompted:
                self.speaker.stop()
            self._prompted, self._read = True, None

    def performing(self, command: Command) -> None:
        if self._mode == "full":
            self.interrupt()
            if commentary := self._commentary():  # An earlier key of the same frame may have hidden a hand.
                commentary.keep_secrets()
            self._done = command.id

    def refused(self, why: Text) -> None:
        if self._mode == "full":
            self._done = None
            self.speaker.announce(self._reader.refusal(why))

    # This runs after the scene has handled the input.

    def follow(self) -> None:
        app = self._app
        if self._mode != app.settings.speech:
            self._change_to(app.settings.speech)
        if self.speaker.voice.failure and self._mode != "off" and not self._told_of_no_voice:
            self._tell_of_no_voice()
        if self._mode == "off" or app.scene.widgets is self._read:
            return
        self._readers = {scene: reader for scene, reader in self._readers.items() if scene in app.scenes}
        if commentary := self._commentary():
            commentary.keep_secrets()
            if self._mode == "room" or not isinstance(app.scene, CardTable):
                commentary.tell_everyone()
            if self._mode == "room" and app.scene.shows_the_winner:  # Full speech reads that screen instead.
                commentary.tell_who_won()
        arrived, self._on_top = app.scene is not self._on_top, app.scene
        if self._mode == "full":
            if arrived:
                self._line = -1
                self._reader.come_back()
            elif self.speaking and not (self._prompted or isinstance(app.scene, CardTable)):
                return  # A number that changes by itself must not pile up announcements.
            self._reader.follow(self._done)
            if isinstance(self._done, Item) and self.speaker.silenced and (focused := app.scene.focused):
                self.speaker.say(self._reader.name(focused))  # For example, an arrow key led nowhere.
        self._read, self._done, self._prompted = app.scene.widgets, None, False

    def commands(self) -> Iterator[Command]:
        if self._mode != "full":
            return

        def command(id_: _Do, number: int, label: Phrase, run: Callable[[], None]) -> Command:
            keys = function_key(number)
            return Command(
                id_, label(), run, keys=keys[:1], unlisted_keys=keys[1:], help=label(), repeats=True
            )

        yield command(_Do.HELP, _HELP, words.HELP_KEY, self._help)
        yield command(_Do.REPEAT, 4, words.REPEAT_KEY, partial(self.speaker.go_back, 0))
        yield command(_Do.EARLIER, 5, words.HISTORY_KEYS, partial(self.speaker.go_back, 1))
        yield command(_Do.LATER, 6, words.HISTORY_KEYS, partial(self.speaker.go_back, -1))
        yield command(_Do.PREVIOUS, 7, words.PIECE_KEYS, partial(self._read_on, -1))
        yield command(_Do.NEXT, 8, words.PIECE_KEYS, partial(self._read_on, 1))
        yield command(_Do.SCREEN, 9, words.SCREEN_KEY, lambda: self.speaker.announce(*self._reader.lines()))

    def questions(self, scene: Scene) -> Iterable[Command]:
        return self._reader_of(scene).commands() if self._mode == "full" else ()

    @property
    def _reader(self) -> Reader:
        return self._reader_of(self._app.scene)

    def _reader_of(self, scene: Scene) -> Reader:
        if scene not in self._readers:
            self._readers[scene] = new_reader(scene, self.speaker, self._commentary(), self._reader_of)
        return self._readers[scene]

    def _commentary(self) -> Commentary | None:
        flow, last = self._flow(), self._last_commentary
        if last and last.flow is not flow:
            last.keep_secrets()
        if not (last and last.flow is flow):
            self._last_commentary = Commentary(flow, self.speaker) if flow else None
        return self._last_commentary

    def _change_to(self, mode: Speech) -> None:
        self._mode, self._readers, self._on_top, self._read = mode, {}, None, None
        self._last_commentary = None
        self.speaker.forget()
        said = {"off": words.IS_OFF, "room": words.MOVES_ARE_ON, "full": words.IS_ON}
        self.speaker.say(said[mode](key=named(function_key(_HELP)[:1])))

    def _tell_of_no_voice(self) -> None:
        """Reports a missing voice, but leaves speech on: a blind player could not see that it went off."""
        app, self._told_of_no_voice = self._app, True
        how = words.INSTALL_A_VOICE() if sys.platform == "linux" else NOTHING
        turn_off = Command(_Do.TURN_OFF, words.TURN_OFF(), partial(app.change_settings, speech="off"))
        app.open(Question(app, words.NO_VOICE(), sentences(words.NO_VOICE_HERE(), how), [turn_off, ok()]))

    def _read_on(self, by: int) -> None:
        lines = self._reader.lines()
        self._line = min(max(self._line + by, -1), len(lines))
        self.speaker.say(lines[self._line] if 0 <= self._line < len(lines) else words.NO_MORE())

    def _help(self) -> None:
        scene, reader = self._app.scene, self._reader
        listed = key_list((*reader.commands(), *scene.shortcuts(), *self.commands()))
        listed += [(keys.CTRL(), words.STOP_KEY()), (speech_key(self._app), words.ON_OR_OFF())]
        focus = reader.name(scene.focused) if scene.focused else NOTHING
        self.speaker.announce(
            focus, reader.how(), *(CAPTIONED(caption=key, cards=does) for key, does in listed)
        )
