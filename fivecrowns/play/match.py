"""A game being played at this computer."""

from datetime import UTC, datetime
from functools import partial
from itertools import combinations
from typing import Self

from msgspec.structs import replace

from fivecrowns.bots.levels import choose
from fivecrowns.core.cards import Cards
from fivecrowns.core.shuffle import new_deal_number
from fivecrowns.game.actions import Discard, Draw, Move
from fivecrowns.game.events import Discarded, Event, actor, seen_by
from fivecrowns.game.players import Help, Level, Player, Setup, same_name
from fivecrowns.game.record import Game, Record
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.state import Phase, Table, View
from fivecrowns.play.thinker import PendingAnswer, Thinker
from fivecrowns.storage.games import Games, SavedGame
from fivecrowns.storage.json_folder import new_key
from fivecrowns.storage.store import Store

STAND_IN = Level.CASUAL


class Match:
    """Gives the window the public table and one seat's cards at most, and saves every change."""

    def __init__(
        self, players: tuple[Player, ...], game: Game, thinker: Thinker, games: Games | None = None
    ) -> None:
        """Without `games`, nothing is saved."""
        self.players = players
        self.key = new_key()
        self._game, self._thinker, self._games = game, thinker, games
        self._orders = list(game.state.hands)
        self._thought: PendingAnswer[Move] | None = None
        self.shown = self._lone_person()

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
        match.key, match._orders = key, list(saved.orders)
        if game.table.phase is Phase.OVER:
            match._save()  # it was stopped just before being filed as finished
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
    def view(self) -> View | None:
        """The shown seat's view, with the hand in its owner's order."""
        return None if self.shown is None else View(self.table, self.shown, self._orders[self.shown])

    @property
    def help(self) -> Help:
        return Help.NONE if self.shown is None else self.players[self.shown].help

    @property
    def helped(self) -> bool:
        return self.help is not Help.NONE

    @property
    def log(self) -> list[Event]:
        """The round's public events."""
        return [seen_by(event, None) for event in self._game.events]

    def deal_round(self) -> list[Event]:
        self._game = self._game.deal_round()
        self._orders = list(self._game.state.hands)
        self._save()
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
        if isinstance(move, Discard) and len(self._present()) > 1:
            self.shown = None
        self._save()
        return [seen_by(event, self.shown) for event in self._game.events[len(before.events) :]]

    def reorder(self, order: Cards) -> None:
        """Keeps the shown hand in this order."""
        if self.shown is not None and sorted(order) == sorted(self._orders[self.shown]):
            self._orders[self.shown] = order
            self._save()

    def computer_move(self) -> Move | None:
        """The move of the computer whose turn it is, once it has thought of one."""
        player = self.players[self.table.turn]
        level = STAND_IN if player.away else player.level
        if not level or not self.table.in_play:
            return None
        if not self._thought:
            view = self._game.state.view(self.table.turn)
            self._thought = PendingAnswer(self._thinker, partial(choose, level, view))
        return self._thought.answer()

    # Whose hand may be shown.

    @property
    def hot_seat(self) -> bool:
        return sum(not player.level for player in self.players) > 1

    @property
    def awaited(self) -> int | None:
        """The person whose turn it is, if they have yet to lift the curtain."""
        turn = self.table.turn
        return turn if self.table.in_play and turn in self._present() and turn != self.shown else None

    def reveal(self) -> None:
        if self.awaited is not None:
            self.shown = self.awaited

    def hide(self) -> None:
        self.shown = self._lone_person()

    def recap(self, seat: int) -> list[Event]:
        """What the others have done in public since this seat's last turn."""
        log = self.log
        ends = [at for at, event in enumerate(log) if isinstance(event, Discarded) and event.seat == seat]
        since = log[ends[-1] :] if ends else log
        return [event for event in since if actor(event) != seat]

    def change_player(self, seat: int, player: Player) -> None:
        """For a new level of help, or for handing a seat to the computer and taking it back."""
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])
        self.hide()
        self._save()

    def _present(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.level and not player.away]

    def _lone_person(self) -> int | None:
        """The seat that needs no curtain, if there is one."""
        return None if self.hot_seat else next(iter(self._present()), None)

    def _save(self) -> None:
        if self._games:
            now = datetime.now(UTC)
            saved = SavedGame(self.players, self.table.scores, self.record, tuple(self._orders), saved=now)
            self._games.save(self.key, saved, over=self.table.phase is Phase.OVER)


def _as_they_are_now(players: tuple[Player, ...], store: Store) -> tuple[Player, ...]:
    """A game keeps the names that it began with if the new ones would not tell its players apart."""
    now = store.up_to_date(players)
    if any(same_name(one.name, other.name) for one, other in combinations(now, 2)):
        return tuple(replace(new, name=old.name) for new, old in zip(now, players, strict=True))
    return now
