"""Readers for the pages that would be tedious or confusing if read in drawing order."""

from collections.abc import Iterator

from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.ui.speech.reader import Reader
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.lists import commas
from fivecrowns.words.match.results import TOTAL
from fivecrowns.words.match.table import OUT, line_name
from fivecrowns.words.text import Text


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
