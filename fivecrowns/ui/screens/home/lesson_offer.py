"""The ways into the lessons: a button, and a question on the first start."""

from enum import Enum

from fivecrowns.commands import Command, do_nothing
from fivecrowns.ui.screens.home.deferred import destinations
from fivecrowns.ui.toolkit.icons import Icon
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.words import lessons as words

_Do = Enum("_Do", "LEARN DECLINE")


def learn_to_play(app: Host) -> Command:
    return Command(_Do.LEARN, words.LEARN(), lambda: destinations(app).lessons())


def offer_lessons_once(app: Host) -> None:
    if not app.settings.lessons_offered:
        app.store.settings.change(lessons_offered=True)
        answers = Command(_Do.DECLINE, words.I_KNOW_IT(), do_nothing), learn_to_play(app)
        app.open(Question(app, words.OFFER_TITLE(), words.OFFER(), answers, art=Icon.LAMP))
