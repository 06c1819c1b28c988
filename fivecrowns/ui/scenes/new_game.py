"""Choosing how many computers to play against."""

from collections.abc import Iterator, Mapping

from pygame import FRect

from fivecrowns.bots.characters import character
from fivecrowns.game.players import Level, Player, Setup
from fivecrowns.ui.dialog import Page
from fivecrowns.ui.geometry import around, column, row
from fivecrowns.ui.scenes.table import start_game
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Action, choices
from fivecrowns.ui.widgets.static import STRONG, SUBHEADING, Label, portrait_of


class NewGame(Page):
    title = "New game"
    _computers = 2

    def body(self, area: FRect) -> Iterator[Widget]:
        question, counts, faces, names = column(area, [40, 50, 120, 24], gap=20)
        yield Label(question, "How many computer players?", SUBHEADING)
        options = {count: str(count) for count in range(1, 7)}
        yield from choices(around(counts.center, 420, 50), options, self._computers, self._choose)
        players = self._players()
        widths = [120] * len(players)
        for player, face, name in zip(players, row(faces, widths), row(names, widths), strict=True):
            yield portrait_of(player, face)
            yield Label(name, player.name, STRONG)

    def actions(self) -> Mapping[str, Action]:
        return {"Back": self.close, "Deal": lambda: start_game(self.app, Setup(self._players()))}

    def _choose(self, computers: int) -> None:
        self._computers = computers

    def _players(self) -> tuple[Player, ...]:
        players = [Player("Player")]
        for _ in range(self._computers):
            players.append(character(Level.CASUAL, [player.name for player in players]))
        return tuple(players)
