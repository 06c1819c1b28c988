"""The table of a real game, and what it leads to: the curtain, each round's result and the winner."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

import pygame

from fivecrowns.game.players import Setup
from fivecrowns.game.state import Phase
from fivecrowns.play.lineup import remembered
from fivecrowns.play.match import Match
from fivecrowns.ui.art.pictures import PEOPLE_PORTRAITS
from fivecrowns.ui.platform.keyboard import Key
from fivecrowns.ui.scenes.curtain import Curtain
from fivecrowns.ui.scenes.pause import Pause
from fivecrowns.ui.scenes.round_result import RoundResult
from fivecrowns.ui.scenes.score_sheet import ScoreSheet
from fivecrowns.ui.scenes.winner import Winner
from fivecrowns.ui.table import hand_controls
from fivecrowns.ui.table.card_table import CardTable
from fivecrowns.ui.widgets.buttons import Action

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


def start_game(app: "App", setup: Setup) -> "TableScene":
    seated = Setup(remembered(setup.players, app.store, PEOPLE_PORTRAITS), setup.rules, setup.deal)
    table = TableScene(app, Match.begin(seated, app.thinker, app.store))
    app.go(table)
    return table


class TableScene(CardTable):
    key_list: Mapping[str, str] = hand_controls.KEY_LIST | {
        "H": "Hint",
        "P": "Score sheet",
        "X": "Hide your hand, when passing the laptop",
    }

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match)
        if not match.table.playing:
            self.deal()

    def deal(self) -> None:
        happened = self.match.deal_round()
        self.cloth = self.new_cloth(self.cloth.near)
        self.show(happened)

    def move_on(self) -> None:
        if self.match.awaited is not None:
            self.app.open(Curtain(self.app, self.match))
        elif not self.match.table.in_play:
            self.app.open(RoundResult(self.app, self.match, self._after_result))
        else:
            super().move_on()

    def facts(self) -> list[str]:
        return [*super().facts(), f"Deal {self.match.deal}"]

    def menus(self) -> Mapping[str, Action]:
        return {
            "Rules": self.open_rules,
            "Log": self.open_log,
            "Scores": self._open_scores,
            "Menu": self.escape,
        }

    def extra_tools(self) -> Mapping[str, Action]:
        return {"Hint": self.ask_for_hint} | ({"Hide": self.hide_hand} if self.match.hot_seat else {})

    def shortcuts(self) -> Mapping[Key, Action]:
        keys = {pygame.K_h: self.ask_for_hint, pygame.K_p: self._open_scores, pygame.K_x: self.hide_hand}
        return {**super().shortcuts(), **{Key(code): action for code, action in keys.items()}}

    # Others lean over to see the menu and the scores, so both hide the hand.

    def escape(self) -> None:
        self.hide_hand()
        self.app.open(Pause(self.app, self.match, self.key_list))

    def _open_scores(self) -> None:
        self.hide_hand()
        self.app.open(ScoreSheet(self.app, self.match.sheet))

    def _after_result(self) -> None:
        if self.match.table.phase is Phase.OVER:
            again = Setup(self.match.players, self.match.table.rules)
            self.app.go(Winner(self.app, self.match, partial(start_game, self.app, again)))
        else:
            self.deal()
