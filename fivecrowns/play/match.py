"""A game being played at this computer."""

from functools import partial
from typing import Self

from fivecrowns.bots.levels import choose
from fivecrowns.core.cards import Cards
from fivecrowns.core.shuffle import new_deal_number
from fivecrowns.game.actions import Draw, Move
from fivecrowns.game.events import Event, seen_by
from fivecrowns.game.players import Help, Player, Setup
from fivecrowns.game.record import Game
from fivecrowns.game.state import Table, View
from fivecrowns.play.thinker import Thinker, Thought


class Match:
    """Gives the window the public table and one seat's cards at most."""

    def __init__(self, players: tuple[Player, ...], game: Game, thinker: Thinker) -> None:
        self.players = players
        self._game = game
        self._orders = list(game.state.hands)
        self._thinker = thinker
        self._thought: Thought[Move] | None = None
        self.shown = next((seat for seat, player in enumerate(players) if not player.level), None)

    @classmethod
    def begin(cls, setup: Setup, thinker: Thinker) -> Self:
        game = Game.new(setup.rules, len(setup.players), setup.deal or new_deal_number())
        return cls(setup.players, game, thinker)

    @property
    def table(self) -> Table:
        return self._game.table

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def deal(self) -> int:
        return self._game.record.deal

    @property
    def view(self) -> View | None:
        """The shown seat's view, with the hand in its owner's order."""
        return None if self.shown is None else View(self.table, self.shown, self._orders[self.shown])

    @property
    def help(self) -> Help:
        return Help.NONE if self.shown is None else self.players[self.shown].help

    @property
    def log(self) -> list[Event]:
        """The round's public events."""
        return [seen_by(event, None) for event in self._game.events]

    def deal_round(self) -> list[Event]:
        self._game = self._game.deal_round()
        self._orders = list(self._game.state.hands)
        return [seen_by(event, self.shown) for event in self._game.events]

    def play(self, move: Move, place: int | None = None) -> list[Event]:
        """Makes the move, or raises IllegalAction. `place` is where in the hand the card goes or leaves."""
        before, self._game = self._game, self._game.play(move)
        self._thought = None
        order, hand = list(self._orders[move.seat]), self._game.state.hands[move.seat]
        if isinstance(move, Draw):
            order.insert(len(order) if place is None else place, hand[-1])
        else:
            del order[order.index(self.table.discards[-1]) if place is None else place]
        self._orders[move.seat] = tuple(order)
        return [seen_by(event, self.shown) for event in self._game.events[len(before.events) :]]

    def reorder(self, order: Cards) -> None:
        """Keeps the shown hand in this order."""
        if self.shown is not None and sorted(order) == sorted(self._orders[self.shown]):
            self._orders[self.shown] = order

    def computer_move(self) -> Move | None:
        """The move of the computer whose turn it is, once it has thought of one."""
        level = self.players[self.table.turn].level
        if not level or not self.table.in_play:
            return None
        if not self._thought:
            view = self._game.state.view(self.table.turn)
            self._thought = Thought(self._thinker, partial(choose, level, view))
        return self._thought.answer()
