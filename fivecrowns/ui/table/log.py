"""The dialog that lists the round's public moves."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

from fivecrowns.commands import Command, Key
from fivecrowns.game.events import Event, LaidDown, actor, by_turn
from fivecrowns.play.match.flow import Flow, Pause
from fivecrowns.play.match.memory import Seen, move_in
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.card_row import card_row
from fivecrowns.ui.cards.players import portrait
from fivecrowns.ui.render.typeset import RIGHT
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.words.match import table as words
from fivecrowns.words.match.events import told
from fivecrowns.words.text import NOTHING, Text, verbatim

_Do = Enum("_Do", "OPEN")
_CAPTION = replace(ui.NOTE, align=RIGHT)
_NO_CARD = Seen(NOTHING, ())


def log_command(app: ui.Host, flow: Flow) -> Command:
    return Command(
        _Do.OPEN, words.LOG(), lambda: app.open(Log(app, flow)), keys=(Key("l"),), help=words.LOG_KEY()
    )


class Log(PartOfGame, ui.Dialog):
    pause = Pause.LOOKING

    def __init__(self, app: ui.Host, flow: Flow) -> None:
        super().__init__(app)
        self.flow, self._turns = flow, by_turn(flow.match.log)[::-1]

    def title(self) -> Text:
        return words.LOG_TITLE()

    def body(self) -> ui.Node:
        return ui.long_list(self._turns, self._row)

    def _row(self, turn: Sequence[Event]) -> ui.Node:
        match, seat = self.flow.match, actor(turn[0])
        said = told(turn, match.names)
        if seat is None:
            return ui.panel(
                ui.line(ui.art(ui.Icon.CARDS, ui.Size.MEDIUM), ui.text(said, ui.SIDE_TEXT, lines=2))
            )
        player = match.players[seat]
        laid = next((event for event in turn if isinstance(event, LaidDown)), None)
        name = ui.text(verbatim(player.name), ui.NAME, lines=1, spoken=said)
        # The list's rows must be equally high, so there is room for two lines even without any news.
        news = NOTHING if not laid else words.OUT() if laid.went_out else verbatim(f"+{laid.points}")
        about = ui.column(name, ui.unspoken(ui.text(news, ui.SIDE_TEXT, lines=1)), gap=ui.Gap.NONE)
        cards = ui.line(*map(self._card, (*move_in(turn), _NO_CARD, _NO_CARD)[:2]))
        return ui.panel(
            ui.row(ui.line(portrait(player, ui.Size.MEDIUM), about), ui.unspoken(cards)),
            edge=theme.GOLD if laid and laid.went_out else theme.CLEAR,
        )

    def _card(self, seen: Seen) -> ui.Node:
        card = card_row(seen.cards, self.flow.match.table.wild, ui.Size.MEDIUM)
        return ui.line(ui.at_least(ui.Size.SMALL, ui.text(seen.caption, _CAPTION), times=2), ui.snug(card))
