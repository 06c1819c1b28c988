"""Reads the screens aloud as they change, and provides the keys that control the voice."""

import sys
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from functools import partial

import pygame

from fivecrowns.commands import Command, Item, Key, Mod
from fivecrowns.play.match.flow import Flow
from fivecrowns.preferences import Speech
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.platform.controllers import Push, RightStick
from fivecrowns.ui.platform.keyboard import function_key, key_of
from fivecrowns.ui.screens.menus.speech import speech_key
from fivecrowns.ui.speech.commentary import Commentary
from fivecrowns.ui.speech.reader import HELP_KEY, SCREEN_KEY, Reader
from fivecrowns.ui.speech.readers import new_reader
from fivecrowns.ui.speech.speaker import Speaker
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.toolkit.bindings import bindings
from fivecrowns.ui.toolkit.hint_bar import button_name, hints
from fivecrowns.ui.toolkit.key_names import key_list, named
from fivecrowns.words.descriptions import CAPTIONED, UNAVAILABLE
from fivecrowns.words.devices import controller, keys
from fivecrowns.words.devices import speech as words
from fivecrowns.words.home.menus import MUTED
from fivecrowns.words.lists import commas
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import NOTHING, Text, sentences

_Do = Enum("_Do", "HELP REPEAT EARLIER LATER PREVIOUS NEXT SCREEN TURN_OFF")
_BY_STICK = {
    RightStick.LEFT: _Do.PREVIOUS,
    RightStick.RIGHT: _Do.NEXT,
    RightStick.UP: _Do.EARLIER,
    RightStick.DOWN: _Do.LATER,
    RightStick.CLICK: _Do.HELP,
}


class Narrator:
    def __init__(self, app: ui.Host, flow: Callable[[], Flow | None]) -> None:
        """`flow` returns the open game's flow, or None if no game is open."""
        self._flow = flow
        self._last_commentary: Commentary | None = None
        self._app, self.speaker = app, Speaker(lambda: app.now)
        self._mode: Speech = "off"
        self._readers: dict[ui.Scene, Reader] = {}
        self._on_top: ui.Scene | None = None
        self._read: object = None  # These widgets were read last.
        # These three tell what the player has done since the last reading.
        self._prompted = False  # True if they have pressed anything, even Ctrl alone.
        self._push: Push | None = None
        self._done: Command | None = None
        self._question: int | None = None  # The right stick has stepped to this question.
        self._told_of_the_stick = False
        self._told_of_no_voice = False
        self._line = -1  # This is the position in a line-by-line reading of the screen.

    @property
    def speaking(self) -> bool:
        """A press counts too, or a computer would move between the interruption and the answer."""
        return self._prompted or self.speaker.speaking

    @property
    def finished(self) -> bool:
        return self._mode == "off" and not self.speaking

    def mention(self) -> None:
        self.speaker.say(words.MENTION(key=speech_key(self._app)))

    def close(self) -> None:
        self.speaker.voice.close()

    # These methods run as the scene gets the input.

    def hear(self, event: pygame.Event) -> None:
        is_a_modifier = event.type == pygame.KEYDOWN and not key_of(event)
        if is_a_modifier or event.type == pygame.MOUSEBUTTONDOWN:
            self._interrupt()

    def pressed(self, push: Push) -> None:
        if self._mode == "full":
            self._interrupt()
            self._push = push
            if isinstance(push, RightStick):
                self._app.scene.perform(self._command_of(push))
            else:
                self._question = None

    def performing(self, command: Command) -> None:
        if self._mode == "full":
            self._interrupt()
            if commentary := self._commentary():  # An earlier key of the same frame may have hidden a hand.
                commentary.keep_secrets()
            self._done = command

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
            self._reader.follow(self._done.id if self._done else None)
            if self._push or self._done:
                self._finish_the_answer(arrived=arrived)
        self._read, self._push, self._done, self._prompted = app.scene.widgets, None, None, False

    def commands(self) -> Iterator[Command]:
        if self._mode != "full":
            return

        def command(id_: _Do, number: int, label: Phrase, run: Callable[[], None]) -> Command:
            keys = function_key(number)
            return Command(
                id_, label(), run, keys=keys[:1], unlisted_keys=keys[1:], help=label(), repeats=True
            )

        yield command(_Do.HELP, HELP_KEY, words.HELP_KEY, self._help)
        yield command(_Do.REPEAT, 4, words.REPEAT_KEY, partial(self.speaker.go_back, 0))
        yield command(_Do.EARLIER, 5, words.HISTORY_KEYS, partial(self.speaker.go_back, 1))
        yield command(_Do.LATER, 6, words.HISTORY_KEYS, partial(self.speaker.go_back, -1))
        yield command(_Do.PREVIOUS, 7, words.PIECE_KEYS, partial(self._read_on, -1))
        yield command(_Do.NEXT, 8, words.PIECE_KEYS, partial(self._read_on, 1))
        yield command(
            _Do.SCREEN, SCREEN_KEY, words.SCREEN_KEY, lambda: self.speaker.announce(*self._reader.lines())
        )

    def questions(self, scene: ui.Scene) -> Iterable[Command]:
        return self._reader_of(scene).commands() if self._mode == "full" else ()

    @property
    def _reader(self) -> Reader:
        return self._reader_of(self._app.scene)

    def _reader_of(self, scene: ui.Scene) -> Reader:
        if scene not in self._readers:
            self._readers[scene] = new_reader(scene, self.speaker, self._commentary(), self._reader_of)
        return self._readers[scene]

    def _interrupt(self) -> None:
        """In "room" mode, moves are always read to the end."""
        if self._mode == "full":
            if not self._prompted:
                self.speaker.stop()
            self._prompted, self._read = True, None

    def _finish_the_answer(self, *, arrived: bool) -> None:
        # A table that is uncovered has no focus at first, and says a moment later who is to play.
        if self.speaker.silenced and (self._app.scene.focused or not arrived):
            self.speaker.say(self._plain_answer())
        if self._app.by_controller and not self._told_of_the_stick:
            self._told_of_the_stick = True
            self.speaker.say(controller.RIGHT_STICK())
        self._reader.catch_up()

    def _plain_answer(self) -> Text:
        """Returns the answer to a press that changed nothing which is read, so that no key is silent."""
        app, scene, push, done = self._app, self._app.scene, self._push, self._done
        focus = self._reader.name(scene.focused) if scene.focused else words.DOES_NOTHING()
        if not done:
            if isinstance(push, Key) and (
                push.mods & (Mod.ALT | Mod.OTHER) or (push.types and scene.text_field)
            ):
                return NOTHING  # The key is the system's, or its text is still to come.
            return focus if scene.text_field else words.DOES_NOTHING()
        if done.id is ui.Everywhere.MUTE:
            return MUTED() if app.settings.muted else words.SOUND_IS_ON()
        if not done.enabled:
            return commas((done.help or done.label, UNAVAILABLE()))
        is_a_shortcut = done.id in app.everywhere() or any(each.id is done.id for each in scene.shortcuts())
        return done.label if is_a_shortcut and not isinstance(done.id, Item) else focus

    def _command_of(self, push: RightStick) -> Command:
        """Down and up step through the questions, or through the history on a screen that has none."""
        questions = [each for each in self._reader.commands() if not each.button]
        if questions and push in (RightStick.DOWN, RightStick.UP):
            last, by = self._question, 1 if push is RightStick.DOWN else -1
            self._question = (min(by, 0) if last is None else last + by) % len(questions)
            return questions[self._question]
        return next(each for each in self.commands() if each.id is _BY_STICK[push])

    def _commentary(self) -> Commentary | None:
        flow, last = self._flow(), self._last_commentary
        if last and last.flow is not flow:
            last.keep_secrets()
        if not (last and last.flow is flow):
            self._last_commentary = Commentary(flow, self.speaker) if flow else None
        return self._last_commentary

    def _change_to(self, mode: Speech) -> None:
        self._mode, self._readers, self._on_top, self._read = mode, {}, None, None
        self._last_commentary, self._prompted, self._push, self._done = None, False, None, None
        self.speaker.forget()
        said = {"off": words.IS_OFF, "room": words.MOVES_ARE_ON, "full": words.IS_ON}
        self.speaker.say(said[mode](key=named(function_key(HELP_KEY)[:1])))

    def _tell_of_no_voice(self) -> None:
        """Reports a missing voice, but leaves speech on: a blind player could not see that it went off."""
        app, self._told_of_no_voice = self._app, True
        how = words.INSTALL_A_VOICE() if sys.platform == "linux" else NOTHING
        turn_off = Command(_Do.TURN_OFF, words.TURN_OFF(), partial(app.change_settings, speech="off"))
        app.open(
            ui.Question(app, words.NO_VOICE(), sentences(words.NO_VOICE_HERE(), how), [turn_off, ui.ok()])
        )

    def _read_on(self, by: int) -> None:
        lines = self._reader.lines()
        self._line = min(max(self._line + by, -1), len(lines))
        self.speaker.say(lines[self._line] if 0 <= self._line < len(lines) else words.NO_MORE())

    def _help(self) -> None:
        scene, reader = self._app.scene, self._reader
        if self._app.by_controller:
            how = controller.RIGHT_STICK()
            listed = [(commas(map(button_name, buttons)), does) for buttons, does in hints(bindings(scene))]
        else:
            how, listed = reader.how(), key_list((*reader.commands(), *scene.shortcuts(), *self.commands()))
            listed += [(keys.CTRL(), words.STOP_KEY()), (speech_key(self._app), words.ON_OR_OFF())]
        focus = reader.name(scene.focused) if scene.focused else NOTHING
        self.speaker.announce(focus, how, *(CAPTIONED(caption=key, cards=does) for key, does in listed))
