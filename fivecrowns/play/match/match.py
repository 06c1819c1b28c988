"""A game being played at this computer."""

from datetime import UTC, date, datetime
from functools import partial
from typing import Self

from msgspec.structs import replace

from fivecrowns.bots import levels, rungs
from fivecrowns.core.cards import Cards
from fivecrowns.core.rules import Rules
from fivecrowns.core.shuffle import new_deal_number
from fivecrowns.game.actions import Deal, Discard, Draw, Move
from fivecrowns.game.events import Event, in_public
from fivecrowns.game.players import Level, Player, SeatChanges, Setup, Sorting, told_apart
from fivecrowns.game.record import Game, Record, before_last_move, replay
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.state import Phase, Table
from fivecrowns.game.tally import Tally
from fivecrowns.play.match import sorting
from fivecrowns.play.match.analysis import Analysis
from fivecrowns.play.match.row import Held
from fivecrowns.play.match.seat import Seat
from fivecrowns.play.worker.worker import PendingAnswer, Worker
from fivecrowns.storage.files.json_folder import new_key
from fivecrowns.storage.games.screen_games import Games, SavedGame, Undone, steps_of
from fivecrowns.storage.store import Store
from fivecrowns.words.challenges.daily import HINT_COSTS_ACCURACY
from fivecrowns.words.challenges.ladder import COSTS_THE_BADGE
from fivecrowns.words.text import NOTHING, Text

STAND_IN = Level.CASUAL


class Match:
    """The public table, and a Seat for each player's own cards. It saves every change."""

    def __init__(
        self, players: tuple[Player, ...], game: Game, worker: Worker, games: Games | None = None
    ) -> None:
        """Without `games`, nothing is saved."""
        self.players = told_apart(players)
        self.key = new_key()
        self._game, self.worker, self._games = game, worker, games
        self._logged: tuple[Game | None, list[Event]] = None, []
        self.seats = tuple(Seat(self, number, cards) for number, cards in enumerate(game.state.hands))
        self.analysis = Analysis(game.record, worker)
        self.deals = 0  # This counts deals since the match was opened. Each starts a new log.
        self.undone: tuple[Undone, ...] = ()
        self.log_sizes_after_undo: list[int] = []  # These show an observer which events no longer stand.
        self.aided = False
        self.hints: tuple[int, ...] = ()
        self.daily: date | None = None
        self.rounds_seen = 0
        self.seat_changes = SeatChanges()
        self.may_deal_again = False  # The flow sets this while it is paused on a deal that nobody has seen.
        self.played_on: tuple[int, ...] = ()
        # These are the computers that people took over from, keyed by seat.
        self.replaced: dict[int, Player] = {}
        self._settled = not self.alone  # True once the last discard can no longer be taken back.
        self._computer_move: PendingAnswer[Move] | None = None
        self._mark_the_drawn_card()

    @classmethod
    def begin(cls, setup: Setup, worker: Worker, store: Store) -> Self:
        game = Game.new(setup.rules, len(setup.players), setup.deal or new_deal_number())
        players = tuple(replace(player, away=False, took_over=None) for player in setup.players)
        match = cls(players, game, worker, store.games)
        match.daily, match.rounds_seen = setup.daily, setup.rounds_seen
        return match

    @classmethod
    def resume(cls, key: str, worker: Worker, store: Store) -> Self | None:
        """Returns None if the saved game cannot be read."""
        if not (claimed := store.games.claim(key)):
            return None
        key, saved, game = claimed
        match = cls(store.as_they_are_now(saved.players), game, worker, store.games)
        match.key, match.undone, match.aided = key, saved.undone, saved.aided
        match.seat_changes, match.hints, match.daily = saved.seat_changes, saved.hints, saved.daily
        match.replaced, match.rounds_seen = saved.replaced, saved.rounds_seen
        match.played_on = saved.played_on
        for seat, order in zip(match.seats, saved.orders, strict=True):
            seat.resume(order, saved.groups[seat.number] if saved.groups else None)
        match._mark_the_drawn_card()
        if game.table.phase is Phase.OVER:
            match.settle()  # The program stopped just before filing the game as finished.
        return match

    @property
    def table(self) -> Table:
        return self._game.table

    @property
    def tally(self) -> Tally:
        return self.table

    @property
    def next_deal(self) -> int:
        """The index of the next deal's line on the score sheet."""
        return len(self.table.scores) + (self.table.in_play and not self.may_deal_again)

    @property
    def people(self) -> list[int]:
        """The seats of the people in the game, including those whom the computer is playing for."""
        return [seat for seat in self.table.seated if not self.players[seat].level]

    @property
    def names(self) -> list[str]:
        """The names in seat order. Once the game is over, they are the names that its places go to."""
        players = self.sheet.players if self.table.phase is Phase.OVER else self.players
        return [player.name for player in players]

    @property
    def alone(self) -> bool:
        """Whether one person is playing, with only computers."""
        return len(self.people) == 1

    @property
    def record(self) -> Record:
        """The full record. It holds every card, so it is only for saving and reviews, never for display."""
        return self._game.record

    @property
    def sheet(self) -> Sheet:
        return Sheet.of(
            self.table, self.players, self.record, aided=self.aided, replaced=self.replaced, daily=self.daily
        )

    @property
    def log(self) -> list[Event]:
        """The round's public events."""
        if self._logged[0] is not self._game:  # After a move, every phone asks several times.
            self._logged = self._game, [in_public(event) for event in self._game.events]
        return list(self._logged[1])

    def is_present(self, seat: int) -> bool:
        """Returns whether a person is playing the seat right now."""
        return not (self.players[seat].level or self.players[seat].away)

    def deal_round(self, *, again: bool = False) -> None:
        """With `again`, it takes back a deal that nobody has looked at, to seat the players anew."""
        if again:
            self._cut(len(self.record.actions) - 1)
        changes, self.seat_changes, self.may_deal_again = self.seat_changes, SeatChanges(), False
        self._game, self._computer_move = self._game.deal_round(changes.reseating, again=again), None
        players = enumerate((*self.players, *changes.joining))
        self.players = told_apart(
            [replace(p, away=False) if s in changes.returning else p for s, p in players]
        )
        self.seats += tuple(Seat(self, number, ()) for number in range(len(self.seats), len(self.players)))
        self.deals += 1
        for seat, cards in zip(self.seats, self._game.state.hands, strict=True):
            seat.be_dealt(cards)
        self.save()

    def play(self, move: Move, held: Held | None = None) -> None:
        """Makes the move, or raises IllegalAction. `held` says which of two twins leaves the hand."""
        seat = self.seats[move.seat]
        if isinstance(move, Discard) and not held and move.card in seat.hand.cards:
            held = seat.easiest_to_spare(move.card)
        if self.players[self.table.turn].away:
            self._game = self._game.play_for_person(move)
        else:
            is_due = held and isinstance(move, Discard) and seat.view.must_discard
            self._game = self._game.play(move, self._own_melds(seat, held) if held and is_due else None)
        self._computer_move, self._settled = None, not self.is_present(move.seat)
        if isinstance(move, Draw):
            seat.hand.add(self._game.state.hands[move.seat][-1])
        else:
            seat.hand.remove(held or seat.hand.newest(self.table.discards[-1]))
        seat.start_afresh()
        self.save()

    @property
    def open_discard(self) -> Discard | None:
        """A person's latest discard while it can be taken back without marking the game aided, or None."""
        last = self.record.actions[-1] if self.record.actions and not self._settled else None
        return last if isinstance(last, Discard) and self.is_present(last.seat) else None

    def settle(self) -> None:
        """Makes the last discard final, because the next seat has seen its cards or the scores are up."""
        self._settled = True
        if self.table.phase is Phase.OVER:
            for seat, _ in self.sheet.too_late:
                self._game = self._game.given_back(seat)
                self.analysis = Analysis(self.record, self.worker)
            self.save()

    def can_undo(self, seat: int) -> bool:
        if discard := self.open_discard:
            return discard.seat == seat
        return self.alone and self.table.in_play and before_last_move(self.record, seat) is not None

    def undo(self, seat: int) -> None:
        """Undoes this seat's last move by replaying a shorter record. `can_undo` must be true."""
        kept = before_last_move(self.record, seat)
        assert kept is not None
        self.aided |= not self.open_discard
        self._cut(kept)
        self.log_sizes_after_undo.append(len(self._game.events))
        for each, cards in zip(self.seats, self._game.state.hands, strict=True):
            each.hand.go_back_to(cards)
            each.start_afresh()
        self._mark_the_drawn_card()
        self.save()

    def _cut(self, kept: int) -> None:
        self.undone = (*self.undone, Undone(kept, self.record.actions[kept:]))
        self._game, self._computer_move = replay(self.record.cut(kept)), None
        self.analysis.follow(self.record)

    @property
    def hint_warning(self) -> Text:
        """What to warn of before the first hint of a challenge, or NOTHING."""
        if self.hints:
            return NOTHING
        if any(player.rung for player in self.players):
            return NOTHING if self.aided else COSTS_THE_BADGE()
        return HINT_COSTS_ACCURACY() if self.daily else NOTHING

    def note_a_hint(self) -> None:
        if (at := len(self.record.actions)) not in self.hints:
            self.hints += (at,)
            self.save()

    def computer_move(self) -> Move | None:
        """Returns the move of the computer on turn, or None if there is none or it is still thinking."""
        player = self.players[self.table.turn]
        level = STAND_IN if player.away else player.level
        if not level or not self.table.in_play:
            return None
        if not self._computer_move:
            view = self._game.state.view(self.table.turn)
            choose = partial(rungs.choose, player.rung) if player.rung else partial(levels.choose, level)
            self._computer_move = PendingAnswer(self.worker, partial(choose, view))
        return self._computer_move.answer()

    def analyze(self) -> bool:
        """Advances the review while no computer or hint needs the worker. Returns whether it advanced."""
        self.analysis.follow(self.record)
        spare_time = self.worker.idle and (self.is_present(self.table.turn) or not self.table.in_play)
        return spare_time and self.analysis.poll()

    def change_player(self, seat: int, player: Player) -> None:
        """Replaces a seat's player, as for a new level of help or when the computer stands in."""
        self.players = told_apart((*self.players[:seat], player, *self.players[seat + 1 :]))
        self.seats[seat].follow_the_help()
        self.save()

    def sort_hand(self, seat: int, how: Sorting) -> None:
        self.seats[seat].sort(how)

    def take_over(self, seat: int, person: Player) -> None:
        """Gives a latecomer a computer's cards and total. A round already laid down stays the computer's."""
        table = self.table
        first_line = len(table.scores) + (table.in_play and seat in dict(table.laid))
        self.replaced = {**self.replaced, seat: self.players[seat]}
        self._game, self._computer_move = self._game.taken_over(seat), None
        self.analysis = Analysis(self.record, self.worker)
        self.change_player(seat, replace(person, took_over=first_line))

    def expect(self, seat_changes: SeatChanges) -> None:
        """Schedules seat changes for the next deal. The computer finishes the hand of anyone leaving."""
        changed = set(seat_changes.leaving) ^ set(self.seat_changes.leaving)
        self.seat_changes = seat_changes
        # If this has just become the last round, somebody who was leaving has not come back.
        for seat in changed if self.next_deal < len(self.table.rules.rounds) else ():
            self.change_player(seat, replace(self.players[seat], away=seat in seat_changes.leaving))
        self.save()

    def end_after(self, rounds: int | None) -> None:
        self._change_rules(replace(self.table.rules, ends_after=rounds))
        self.save()

    def play_on(self) -> None:
        """Deals the next round of a short game that has ended. A tiebreak is struck out."""
        self.played_on += (len(steps_of(self.record, self.undone)),)
        deals = [at for at, action in enumerate(self.record.actions) if isinstance(action, Deal)]
        if tiebreaks := deals[len(self.table.counted) :]:
            self._cut(tiebreaks[0])
        self._change_rules(self.table.rules.played_on(self.record.deal))
        self.deal_round()

    def _change_rules(self, rules: Rules) -> None:
        self._game, self._computer_move = self._game.with_rules(rules), None
        self.analysis = Analysis(self.record, self.worker)

    def finish_now(self) -> None:
        self._game, self.seat_changes = self._game.ended_early(), SeatChanges()
        self.settle()

    def save(self) -> None:
        if self._games:
            self._games.save(
                self.key, self._as_saved(), over=self.table.phase is Phase.OVER and not self.open_discard
            )

    @property
    def helped(self) -> set[int]:
        """The indexes of the moves that were made with help."""
        return self._as_saved().helped

    def _as_saved(self) -> SavedGame:
        return SavedGame(
            players=self.players,
            scores=self.table.scores,
            changes=self.table.changes,
            seating=self.table.seating,
            played_on=self.played_on,
            record=self.record,
            orders=tuple(seat.hand.cards for seat in self.seats),
            groups=tuple(seat.hand.row.places_of_groups() for seat in self.seats),
            undone=self.undone,
            aided=self.aided,
            seat_changes=self.seat_changes,
            replaced=self.replaced,
            hints=self.hints,
            daily=self.daily,
            rounds_seen=self.rounds_seen,
            saved=datetime.now(UTC),
            day=date.today(),
        )

    def _own_melds(self, seat: Seat, discard: Held) -> tuple[Cards, ...] | None:
        """Returns the melds that a person lays down with this discard, or None if they lay nothing down."""
        lays_down = self.is_present(seat.number) and (self.table.last_turn or not seat.points_left(discard))
        return sorting.melds_to_lay(seat.hand.row.without([discard])) if lays_down else None

    def _mark_the_drawn_card(self) -> None:
        if self.table.phase is Phase.DISCARD:
            hand = self.seats[self.table.turn].hand
            hand.drawn = hand.newest(self._game.state.hands[self.table.turn][-1])
