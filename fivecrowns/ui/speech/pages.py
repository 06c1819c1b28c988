"""Readers for the pages that would be tedious or confusing if read in drawing order."""

import math
from collections.abc import Iterator
from functools import partial

from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.ui.speech.lines import text_of
from fivecrowns.ui.speech.reader import Reader
from fivecrowns.ui.toolkit.static import Label
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.lists import commas
from fivecrowns.words.match.results import TOTAL
from fivecrowns.words.match.table import OUT, line_name
from fivecrowns.words.text import Text

_MAX_CAPTION_LETTERS = 100
_BESIDE = 22  # A caption is closer than this to its control.


class FormReader(Reader):
    """A reader that says each caption with its control, instead of when the page opens."""

    _arriving = True

    def come_back(self) -> None:
        super().come_back()
        self._arriving = True

    def about(self, control: Widget) -> list[Text]:
        name = self.name(control)
        return [caption for caption, owner in self._captions() if owner is control and caption not in name]

    def _fresh_text(self) -> list[Text]:
        captions = [caption for caption, _ in self._captions()] if self._arriving else []
        self._arriving = False
        return [line for line in super()._fresh_text() if line not in captions]

    def _captions(self) -> Iterator[tuple[Text, Widget]]:
        alone = text_of(self.scene.widgets)[1:]
        for at, label in enumerate(widgets := self.scene.widgets):
            if isinstance(label, Label) and label.text in alone and len(label.text) < _MAX_CAPTION_LETTERS:
                # On a tie, the caption belongs to the control that follows it.
                controls = (each for each in (*widgets[at:], *widgets[:at]) if each.id)
                nearest = min(controls, key=partial(_gap, label))
                if _gap(label, nearest) < _BESIDE:
                    yield label.text, nearest


def _gap(one: Widget, other: Widget) -> int:
    a, b = one.rect, other.rect
    return round(
        math.hypot(max(a.left - b.right, b.left - a.right, 0), max(a.top - b.bottom, b.top - a.bottom, 0))
    )


class ResultReader(Reader):
    scene: RoundResult

    def text(self) -> list[Text]:
        return list(self.scene.in_words())


class SheetReader(Reader):
    """A reader that says the totals first, and then one round at a time."""

    scene: ScoreSheet

    def text(self) -> list[Text]:
        sheet = self.scene.sheet
        totals = commas(
            CAPTIONED(caption=sheet.names[seat], cards=sheet.totals[seat]) for seat in sheet.ranking
        )
        return [self.scene.title(), TOTAL(), totals, *self._rounds()]

    def lines(self) -> list[Text]:
        return [*self.text(), *map(self.name, self.scene.controls.values())]

    def _rounds(self) -> Iterator[Text]:
        sheet = self.scene.sheet
        for line, score in enumerate(sheet.scores):
            points = (
                CAPTIONED(caption=sheet.names[seat], cards=OUT() if seat == score.out else each)
                for seat, each in enumerate(score.points)
                if each is not None
            )
            yield commas((line_name(sheet.rules, line), *points))
