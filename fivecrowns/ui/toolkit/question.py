"""A dialog that asks or tells one thing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from fivecrowns.commands import Action, Command
from fivecrowns.ui.toolkit.common import ok
from fivecrowns.ui.toolkit.content import Gap, Size, art, line, text
from fivecrowns.ui.toolkit.icons import Art, Icon
from fivecrowns.ui.toolkit.layout.node import Node
from fivecrowns.ui.toolkit.page import Dialog
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.styles import SIDE_TEXT
from fivecrowns.words.text import Text


class Question(Dialog):
    """A dialog that closes on any answer. Enter gives the last answer."""

    def __init__(
        self, app: Host, title: Text, text: Text, answers: Sequence[Command], *, art: Art | None = None
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._answers = title, text, answers
        self._art = art or (Icon.QUESTION if answers[1:] else Icon.NOTICE)

    def title(self) -> Text:
        return self._title

    def body(self) -> Node:
        return line(art(self._art, Size.MEDIUM), text(self._text, SIDE_TEXT), gap=Gap.WIDE)

    def buttons(self) -> Sequence[Command]:
        return [replace(answer, run=partial(self._answer, answer.run)) for answer in self._answers]

    def _answer(self, action: Action) -> None:
        self.close()
        action()


def notice(app: Host, title: Text, text: Text, art: Art | None = None) -> Question:
    """Returns a dialog whose only answer is OK."""
    return Question(app, title, text, [ok()], art=art)
