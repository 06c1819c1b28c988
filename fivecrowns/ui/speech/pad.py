"""Reads the score pad, and repeats each score that is entered."""

from collections.abc import Mapping

from fivecrowns.commands import Id
from fivecrowns.ui.screens.pad.board import Board
from fivecrowns.ui.screens.pad.score_entry import ScoreEntry
from fivecrowns.ui.speech.reader import Reader
from fivecrowns.ui.speech.speaker import Speaker
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.lists import commas
from fivecrowns.words.match.table import POINTS, wilds
from fivecrowns.words.pad import DEALS
from fivecrowns.words.text import Text


class BoardReader(Reader):
    scene: Board

    def __init__(self, scene: Board, speaker: Speaker) -> None:
        super().__init__(scene, speaker)
        self._written = len(scene.pad.sheet.scores)

    def text(self) -> list[Text]:
        sheet, said = self.scene.pad.sheet, super().text()
        if sheet.over:
            return said
        wild, deals = wilds(sheet.rules.wild(sheet.next_round)), DEALS(name=sheet.names[sheet.next_dealer])
        return list(dict.fromkeys((said[0], wild, deals, *said)))

    def follow(self, done: Id | None) -> None:
        """Repeats a round's scores here, because entering the last one closes the entry page."""
        sheet = self.scene.pad.sheet
        for score in sheet.scores[self._written :]:
            points = {sheet.names[seat]: each for seat, each in enumerate(score.points) if each is not None}
            self.speaker.announce(_said_back(points))
        self._written = len(sheet.scores)
        super().follow(done)


class ScoreEntryReader(Reader):
    scene: ScoreEntry

    def __init__(self, scene: ScoreEntry, speaker: Speaker) -> None:
        super().__init__(scene, speaker)
        self._entered = scene.entered

    def follow(self, done: Id | None) -> None:
        before, self._entered = self._entered, self.scene.entered
        self.speaker.announce(_said_back(dict(self._entered.items() - before.items())))
        super().follow(done)


def _said_back(points: Mapping[str, int]) -> Text:
    return commas(CAPTIONED(caption=name, cards=POINTS(each)) for name, each in points.items())
