"""Reads any screen from its widgets: all the text when it opens, then the focus and whatever changes.

A new screen therefore speaks with no extra code.
"""

from collections.abc import Iterator

from fivecrowns.commands import Command, Id
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.speech.lines import context_of, control_in_words, lines_of, spelled, text_of
from fivecrowns.ui.speech.speaker import Speaker
from fivecrowns.words.devices import speech as words
from fivecrowns.words.text import NOTHING, Text

HELP_KEY, SCREEN_KEY = 3, 9  # These are the numbers of function keys.


class Reader:
    def __init__(self, scene: ui.Scene, speaker: Speaker) -> None:
        self.scene, self.speaker = scene, speaker
        self._told: list[Text] = []
        self._focus: tuple[Id | None, Text] = None, NOTHING
        self._label = NOTHING  # This is the text field's label, which changes when the field is reused.
        self._typed = "", 0  # These are the field's text and cursor position.

    # Subclasses override these methods.

    def text(self) -> list[Text]:
        """Returns the lines that are announced when they first appear."""
        return text_of(self.scene.widgets)

    def lines(self) -> list[Text]:
        """Returns every line of the screen, for reading on request."""
        return [line for line, _ in lines_of(self.scene.widgets)]

    def name(self, control: ui.Widget) -> Text:
        return control_in_words(control)

    def about(self, control: ui.Widget) -> list[Text]:
        """Returns what is said before a control's name when the focus moves to it."""
        return context_of(control, self.scene.widgets)

    def how(self) -> Text:
        return words.HOW_TO_TYPE() if self.scene.text_field else words.HOW_TO_MOVE()

    def commands(self) -> Iterator[Command]:
        return iter(())

    def refusal(self, why: Text) -> Text:
        return why

    def follow(self, done: Id | None) -> None:
        """Announces what has changed. `done` is the command that the player has just used."""
        self.speaker.announce(*self._fresh_text())
        self._follow_focus()

    def catch_up(self) -> None:
        """Makes up for any moves whose telling was interrupted."""

    # The rest is shared by all readers.

    def come_back(self) -> None:
        """Prepares to reread a screen that is on top again.

        If it is unchanged, only its first line is read.
        """
        self._told = self._told[1:] if self._told == self.text() else []
        self._focus, self._label = (None, NOTHING), NOTHING

    def _fresh_text(self) -> list[Text]:
        told, self._told = self._told, self.text()
        return [line for line in self._told if line not in told and line != self.scene.refusal]

    def _follow_focus(self, *, aloud: bool = True) -> None:
        control, (before, said), typed = self.scene.focused, self._focus, self._typed
        self._focus = (control.id, self.name(control)) if control else (None, NOTHING)
        if field := self.scene.text_field:  # On-screen keys type into the field while they have the focus.
            if field.command.label != self._label:
                before = None
                self.speaker.say(NOTHING if field is control else self.name(field))
            self._label, self._typed = field.command.label, (field.entry.text, field.entry.cursor)
        if not (control and aloud):
            return
        if control.id != before:
            about = self.about(control) if before else []
            for line in *about, self._focus[1]:
                self.speaker.say(line)
        elif field and (field is control or typed != self._typed):
            self.speaker.say(_echo(typed, self._typed))
        elif self._focus[1] != said:
            self.speaker.say(self._focus[1])


def _echo(before: tuple[str, int], after: tuple[str, int]) -> Text:
    """Returns the text that was typed, erased or moved onto."""
    (old, was_at), (new, cursor) = before, after
    if old == new:
        return spelled(new[cursor : cursor + 1]) if cursor != was_at else NOTHING
    start = _common_prefix_length(old, new)
    end = _common_prefix_length(old[start:][::-1], new[start:][::-1])
    if added := new[start : len(new) - end]:
        return spelled(added)
    if len(old) - len(new) > 1 and new:  # The whole text was replaced by its own first letter.
        return spelled(new)
    return words.ERASED(text=spelled(old[start : len(old) - end]))


def _common_prefix_length(one: str, other: str) -> int:
    return next(
        (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other))
    )
