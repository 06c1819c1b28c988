"""Chooses the reader for a screen. A screen that is not listed here is read from its widgets."""

from collections.abc import Callable
from typing import Any

from fivecrowns.ui.screens.pad.board import Board
from fivecrowns.ui.screens.pad.score_entry import ScoreEntry
from fivecrowns.ui.screens.puzzles.table import PuzzleTable
from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.ui.screens.solitaire.scene import SolitaireTable
from fivecrowns.ui.speech.commentary import Commentary
from fivecrowns.ui.speech.pad import BoardReader, ScoreEntryReader
from fivecrowns.ui.speech.pages import ResultReader, SheetReader
from fivecrowns.ui.speech.puzzle import PuzzleReader
from fivecrowns.ui.speech.reader import Reader
from fivecrowns.ui.speech.solitaire import SolitaireReader
from fivecrowns.ui.speech.speaker import Speaker
from fivecrowns.ui.speech.table import PrivateReader, TableReader
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.ui.toolkit.scene import Scene

# A subclass must come before its base class.
_READERS: dict[type[Scene], Callable[[Any, Speaker], Reader]] = {
    SolitaireTable: SolitaireReader,
    ScoreSheet: SheetReader,
    Board: BoardReader,
    ScoreEntry: ScoreEntryReader,
}


def new_reader(
    scene: Scene, speaker: Speaker, commentary: Commentary | None, reader_of: Callable[[Scene], Reader]
) -> Reader:
    if commentary and isinstance(scene, CardTable):
        return (PuzzleReader if isinstance(scene, PuzzleTable) else TableReader)(scene, commentary)
    if commentary and isinstance(scene, RoundResult):
        return ResultReader(scene, commentary)
    if isinstance(scene, PartOfGame) and scene.is_private:
        table = reader_of(next(each for each in reversed(scene.app.scenes) if isinstance(each, CardTable)))
        assert isinstance(table, TableReader)
        return PrivateReader(scene, table)
    reader = next((each for kind, each in _READERS.items() if isinstance(scene, kind)), Reader)
    return reader(scene, speaker)
