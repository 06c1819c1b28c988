"""A saved game in a list."""

from dataclasses import dataclass, replace

from fivecrowns.game.events import GameEnded
from fivecrowns.storage.games import Summary
from fivecrowns.ui.canvas import Canvas
from fivecrowns.ui.geometry import column, row
from fivecrowns.ui.text.typeset import RIGHT
from fivecrowns.ui.widgets.base import Look
from fivecrowns.ui.widgets.buttons import Button
from fivecrowns.ui.widgets.static import NAME, NOTE, SIDE_NOTE, portrait_of
from fivecrowns.words.events import sentence
from fivecrowns.words.lists import listed
from fivecrowns.words.rules import in_force

_FACES = 4
_LOCAL_YEARS = range(1971, 3000)  # Windows has no local time outside them


@dataclass
class GameRow(Button):
    """Its `text` is left empty."""

    game: Summary

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        game, inner = self.game, self.rect.inflate(-20, -10)
        names, rules = [player.name for player in game.players], game.record.rules
        *faces, words, when = row(inner, [*[min(inner.h, 40)] * _FACES, 0, 150], gap=4)
        for face, player in zip(faces, game.players, strict=False):
            portrait_of(player, face).draw(canvas, look)
        if game.over:
            winners = game.sheet.leaders
            news = f"{sentence(GameEnded(winners), names)} with {game.sheet.totals()[winners[0]]}"
        elif len(game.scores) < rules.last_round:
            news = f"Round {len(game.scores) + 1} of {rules.last_round}"
        else:
            news = "Tiebreak"
        first, second = column(words.inflate(-12, 0), [21, 18], gap=0)
        canvas.text(" · ".join([news, *in_force(rules)]), first, NAME)
        canvas.text(listed(names), second, SIDE_NOTE)
        day, deal = column(when, [21, 18], gap=0)
        saved = game.saved.astimezone() if game.saved.year in _LOCAL_YEARS else game.saved
        canvas.text(f"{saved.day} {saved:%b %Y, %H:%M}", day, replace(NOTE, align=RIGHT))
        canvas.text(f"Deal {game.record.deal}", deal, replace(NOTE, align=RIGHT))
