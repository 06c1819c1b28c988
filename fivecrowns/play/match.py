"""A game being played at this computer."""

from datetime import UTC, datetime
from functools import partial
from itertools import combinations
from typing import Self

from msgspec.structs import replace

from fivecrowns.bots.levels import choose
from fivecrowns.core.shuffle import new_deal_number
from fivecrowns.game.actions import Draw, Move
from fivecrowns.game.events import Event, seen_by
from fivecrowns.game.players import Level, Player, Setup, same_name
from fivecrowns.game.record import Game, Record
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.state import Phase, Table
from fivecrowns.play.hand import Hand
from fivecrowns.play.seat import Seat
from fivecrowns.play.thinker import PendingAnswer, Thinker
from fivecrowns.storage.games import Games, SavedGame
from fivecrowns.storage.json_folder import new_key
from fivecrowns.storage.store import Store

STAND_IN = Level.CASUAL


class Match:
    """The public table, and a Seat for each player's own cards. It saves every change."""

    def __init__(
        self, players: tuple[Player, ...], game: Game, thinker: Thinker, games: Games | None = None
    ) -> None:
        """Without `games`, nothing is saved."""
        self.players = players
        self.key = new_key()
        self._game, self.thinker, self._games = game, thinker, games
        self.seats = tuple(Seat(self, number, cards) for number, cards in enumerate(game.state.hands))
        self.deals = 0  # since it was opened; each starts a new log
        self._computer_move: PendingAnswer[Move] | None = None

    @classmethod
    def begin(cls, setup: Setup, thinker: Thinker, store: Store) -> Self:
        game = Game.new(setup.rules, len(setup.players), setup.deal or new_deal_number())
        players = tuple(replace(player, away=False) for player in setup.players)
        store.last_table.change(players=players, rules=setup.rules)
        return cls(players, game, thinker, store.games)

    @classmethod
    def resume(cls, key: str, thinker: Thinker, store: Store) -> Self | None:
        """None if the saved game cannot be read."""
        if not (claimed := store.games.claim(key)):
            return None
        key, saved, game = claimed
        match = cls(_as_they_are_now(saved.players, store), game, thinker, store.games)
        match.key = key
        for seat, order in zip(match.seats, saved.orders, strict=True):
            seat.hand = Hand(order)
        if game.table.phase is Phase.OVER:
            match.save()  # it was stopped just before being filed as finished
        return match

    @property
    def table(self) -> Table:
        return self._game.table

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def record(self) -> Record:
        """It holds every card, so it is for saving and for a review, and not for the table to show."""
        return self._game.record

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.players, self.table.rules, self.record.first_dealer, self.table.scores)

    @property
    def deal(self) -> int:
        return self.record.deal

    @property
    def log(self) -> list[Event]:
        """The round's public events."""
        return self.news(0)

    def news(self, seen: int) -> list[Event]:
        """The log, less the events that a presenter has already seen."""
        return [seen_by(event, None) for event in self._game.events[seen:]]

    def deal_round(self) -> None:
        self._game = self._game.deal_round()
        self.deals += 1
        for seat, cards in zip(self.seats, self._game.state.hands, strict=True):
            seat.hand = Hand(cards)
        self.save()

    def play(self, move: Move, place: int | None = None) -> None:
        """Makes the move, or raises IllegalAction. `place` is where in the hand the card goes or leaves."""
        self._game = self._game.play(move)
        self._computer_move = None
        seat = self.seats[move.seat]
        if isinstance(move, Draw):
            seat.hand.add(self._game.state.hands[move.seat][-1], place)
        else:
            seat.hand.remove(self.table.discards[-1], place)
        seat.start_afresh()
        self.save()

    def computer_move(self) -> Move | None:
        """The move of the computer whose turn it is, once it has thought of one."""
        player = self.players[self.table.turn]
        level = STAND_IN if player.away else player.level
        if not level or not self.table.in_play:
            return None
        if not self._computer_move:
            view = self._game.state.view(self.table.turn)
            self._computer_move = PendingAnswer(self.thinker, partial(choose, level, view))
        return self._computer_move.answer()

    def change_player(self, seat: int, player: Player) -> None:
        """For a new level of help, or for handing a seat to the computer and taking it back."""
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])
        self.seats[seat].start_afresh()
        self.save()

    def save(self) -> None:
        if self._games:
            orders = tuple(seat.hand.cards for seat in self.seats)
            saved = SavedGame(self.players, self.table.scores, self.record, orders, saved=datetime.now(UTC))
            self._games.save(self.key, saved, over=self.table.phase is Phase.OVER)


def _as_they_are_now(players: tuple[Player, ...], store: Store) -> tuple[Player, ...]:
    """A game keeps the names that it began with if the new ones would not tell its players apart."""
    now = store.up_to_date(players)
    if any(same_name(one.name, other.name) for one, other in combinations(now, 2)):
        return tuple(replace(new, name=old.name) for new, old in zip(now, players, strict=True))
    return now
