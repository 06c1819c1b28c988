"""Readers for the pages that would be tedious or confusing if read in drawing order."""

from collections.abc import Iterator

from fivecrowns.commands import Command
from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.ui.speech.commentary import Commentary
from fivecrowns.ui.speech.reader import Reader
from fivecrowns.words.descriptions import CAPTIONED, laid_down
from fivecrowns.words.lists import commas
from fivecrowns.words.match.results import TOTAL
from fivecrowns.words.match.table import OUT, SITS_OUT, line_name
from fivecrowns.words.text import NOTHING, Text, sentences, verbatim


class ResultReader(Reader):
    scene: RoundResult

    def __init__(self, scene: RoundResult, commentary: Commentary) -> None:
        super().__init__(scene, commentary.speaker)
        self._commentary = commentary

    def text(self) -> list[Text]:
        return list(self.scene.in_words())

    def commands(self) -> Iterator[Command]:
        return self._commentary.questions(self._hands)

    def _hands(self) -> Text:
        """Describes every hand that was laid down, with the people's first."""
        match = self.scene.flow.match
        laid = sorted(match.table.laid, key=lambda each: each[0] not in match.people)
        return sentences(
            *(
                CAPTIONED(caption=match.names[seat], cards=laid_down(hand, match.table.wild))
                for seat, hand in laid
            )
        )


class SheetReader(Reader):
    """A reader that says the totals first, and then one round at a time."""

    scene: ScoreSheet

    def text(self) -> list[Text]:
        sheet = self.scene.sheet
        totals = commas(
            self._entry(seat, sheet.totals[seat], sits_out=seat not in sheet.contenders)
            for seat in sheet.listed_by_place
        )
        return [self.scene.title(), TOTAL(), totals, *self._rounds()]

    def lines(self) -> list[Text]:
        return [*self.text(), *map(self.name, self.scene.controls.values())]

    def _rounds(self) -> Iterator[Text]:
        sheet = self.scene.sheet
        for line, score in enumerate(sheet.scores):
            missed = sheet.missed(line)
            points = (
                self._entry(seat, each, sits_out=seat in missed, went_out=seat == score.out)
                for seat in sheet.clockwise
                if (each := missed.get(seat, score.points[seat])) is not None
            )
            yield commas((line_name(sheet.rules, line), *points))

    def _entry(self, seat: int, points: int, *, sits_out: bool, went_out: bool = False) -> Text:
        note = OUT() if went_out else SITS_OUT() if sits_out else NOTHING
        figure = NOTHING if went_out and not points else verbatim(points)
        return CAPTIONED(caption=self.scene.sheet.names[seat], cards=commas(filter(None, (figure, note))))
