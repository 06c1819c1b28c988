"""Maps controller buttons to the top scene's commands. Presses and on-screen hints both use this map."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from fivecrowns.commands import ENTER, Command, Gamepad
from fivecrowns.ui.toolkit import letter_keys, number_pad
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import back
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Scene
from fivecrowns.ui.toolkit.text_field import TextField
from fivecrowns.ui.toolkit.widget import Control
from fivecrowns.words.devices import controller as words

_Do = Enum("_Do", "USE")


def bindings(scene: Scene) -> dict[Gamepad, Command]:
    """Binds each button to the first enabled command that names it."""
    shown = (widget.command for widget in scene.widgets if isinstance(widget, Control))
    spoken = narrator.questions(scene) if (narrator := scene.app.narrator) else ()
    named = [each for each in (*spoken, *shown, *scene.shortcuts(), *scene.navigation()) if each.button]
    bound = {each.button: each for each in reversed(named) if each.button and each.enabled}
    # A scene with a Start command is left that way.
    if not any(command.button is Gamepad.START for command in named):
        bound = {**dict(_page_bindings(scene)), **bound}
    return {Gamepad.A: _use(scene), **bound}


def focus_on_screen_keys(scene: Scene) -> None:
    """Moves the focus from a text field to the on-screen keys, if there are any."""
    if isinstance(scene.focused, TextField):
        keys = letter_keys.FIRST_KEY, number_pad.FIRST_KEY
        scene.focus = next((key for key in keys if key in scene.controls), scene.focus)


def _page_bindings(scene: Scene) -> Iterator[tuple[Gamepad, Command]]:
    if scene is not scene.app.scenes[0]:
        yield Gamepad.B, back(scene.escape)
    if not isinstance(scene, Question):  # Start must not skip past a question.
        for each in scene.controls.values():
            if isinstance(each, Button) and each.primary and not each.command.button:
                yield Gamepad.START, each.command


def _use(scene: Scene) -> Command:
    if isinstance(field := scene.focused, TextField):
        return Command(_Do.USE, words.TYPE(), partial(_type_in, scene, field))
    return Command(_Do.USE, scene.use_hint(), partial(scene.key, ENTER))


def _type_in(scene: Scene, field: TextField) -> None:
    field.entry.wants_keys = True
    scene.app.refresh()
    focus_on_screen_keys(scene)
