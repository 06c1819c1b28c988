"""A saved game in a list."""

from dataclasses import dataclass, replace

from fivecrowns.storage.games import Summary
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.render.typeset import RIGHT
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.styles import NAME, NOTE, SIDE_NOTE
from fivecrowns.ui.toolkit.widget import Description, Look
from fivecrowns.words import home as words
from fivecrowns.words import table
from fivecrowns.words.lists import listed
from fivecrowns.words.rules import in_force
from fivecrowns.words.text import NOTHING, Text, facts

_FACES = 4
_LOCAL_YEARS = range(1971, 3000)  # Windows has no local time outside them


@dataclass
class GameRow(Button):
    game: Summary

    @property
    def text(self) -> Text:
        return NOTHING

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        inner, (news, names, day, deal) = self.rect.inflate(-20, -10), self._lines()
        *faces, middle, right = row(inner, [*[min(inner.h, 40)] * _FACES, 0, 150], gap=4)
        for face, player in zip(faces, self.game.players, strict=False):
            portrait_of(player, face).draw(canvas, look)
        first, second = column(middle.inflate(-12, 0), [21, 18], gap=0)
        canvas.text(news, first, NAME)
        canvas.text(names, second, SIDE_NOTE)
        for line, text in zip(column(right, [21, 18], gap=0), (day, deal), strict=True):
            canvas.text(text, line, replace(NOTE, align=RIGHT))

    def describe(self) -> Description:
        return super().describe()._replace(state=facts(self._lines()))

    def _lines(self) -> tuple[Text, Text, Text, Text]:
        game = self.game
        names, rules = [player.name for player in game.players], game.record.rules
        if game.over:
            winners = game.sheet.leaders
            news = words.outcome([names[seat] for seat in winners], game.sheet.totals()[winners[0]])
        elif len(game.scores) < rules.last_round:
            news = table.ROUND(round=len(game.scores) + 1, rounds=rules.last_round)
        else:
            news = table.TIEBREAK()
        saved = game.saved.astimezone() if game.saved.year in _LOCAL_YEARS else game.saved
        return (
            facts([news, *in_force(rules)]),
            listed(names),
            words.when(saved),
            table.DEAL(number=game.record.deal),
        )
