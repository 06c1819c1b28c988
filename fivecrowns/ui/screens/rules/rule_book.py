"""The rules: an index, and one page at a time."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from fivecrowns.play.command import Command
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.screens.rules.pages import PAGES, Topic
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.dialog import Page
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Panel
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import rule_book as words
from fivecrowns.words.text import Text


class RuleBook(Page):
    def __init__(self, app: Host, topic: Topic) -> None:
        super().__init__(app)
        self.topic = self.focus = topic

    def title(self) -> Text:
        return words.RULES()

    def body(self, area: FRect) -> Iterator[Widget]:
        index, page = row(area, [180, 0], gap=12)
        for cell, (topic, (name, _)) in zip(column(index, [52] * len(PAGES)), PAGES.items(), strict=True):
            yield Button(
                cell,
                Command(topic, name(), partial(setattr, self, "topic", topic)),
                chosen=topic is self.topic,
            )
        yield Panel(page)
        _, widgets = PAGES[self.topic]
        yield from widgets(page.inflate(-44, -28))
