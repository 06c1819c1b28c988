"""The running score."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Player
from fivecrowns.game.state import RoundScore
from fivecrowns.ui.dialog import Page
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.score_pad import ScorePad

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


class ScoreSheet(Page):
    title = "Score sheet"

    def __init__(
        self, app: "App", players: Sequence[Player], rules: Rules, scores: tuple[RoundScore, ...]
    ) -> None:
        super().__init__(app)
        self._pad = ScorePad(players, rules, scores)

    def body(self, area: FRect) -> Iterator[Widget]:
        return self._pad.widgets(area)
