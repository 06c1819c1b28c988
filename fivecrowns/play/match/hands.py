"""Decides which hand the shared screen, each phone and the voice may show. They have no other access."""

from typing import NamedTuple

from msgspec.structs import replace

from fivecrowns.commands import Command
from fivecrowns.core.cards import JOKER
from fivecrowns.game.players import Player, Sorting
from fivecrowns.play.match.match import Match
from fivecrowns.play.match.seat import Seat
from fivecrowns.play.match.seat_commands import take_back
from fivecrowns.play.seating import everyone


class _People(NamedTuple):
    present: list[int]  # These are the seats that people are playing.
    is_shared: bool


class Hands:
    """Access to the hands. A lone person's always shows; among several, its owner must pick it up first."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.on_phones: frozenset[int] = frozenset()  # The shared screen never shows these seats' hands.
        self.pick_ups: list[int] = []  # These seats have picked up their hands at the shared screen.
        self._picked_up: tuple[int, object] | None = None  # This holds a seat and the turn that it was in.
        self.headphones: int | None = None  # Only this seat's player can hear the voice.
        self._is_covered = False
        self._counted: object = None
        self._last_count = _People([], is_shared=False)
        self._seen_deal = match.deals  # Somebody may have seen their cards of this deal, or of any before.

    @property
    def is_shared(self) -> bool:
        """Whether several people use the screen, counting any who sit out or wait to be dealt in."""
        return self._people().is_shared

    @property
    def are_secret(self) -> bool:
        """Whether the hands must be kept from anyone."""
        return self.is_shared and not self._match.table.rules.open_hands

    @property
    def on_screen(self) -> Seat | None:
        return None if self._is_covered else self._held_at_the_screen()

    @property
    def for_voice(self) -> Seat | None:
        """The seat whose hand may be read aloud: one with the headphones, or one that everyone may watch."""
        if not (seat := self._held_at_the_screen()):
            return None
        is_public = not self.are_secret or (self._match.table.last_turn and seat.view.on_turn)
        return seat if is_public or seat.number == self.headphones else None

    def on_phone(self, seat: int) -> Seat | None:
        """Returns None for a seat that has no phone, or that has yet to be dealt in."""
        seats = self._match.seats
        return seats[seat] if seat in self.on_phones and seat < len(seats) else None

    def blank(self, seat: int) -> Seat:
        """Returns the seat with stand-in cards, so that its keys can be listed while its hand is hidden."""
        return Seat(self._match, seat, (JOKER,) * self._match.table.hand_size)

    @property
    def awaited(self) -> int | None:
        """The seat of the person whose turn it is, if they have yet to pick up their cards."""
        table, held = self._match.table, self._held_at_the_screen()
        is_here = table.in_play and table.turn in self._at_the_screen()
        return table.turn if is_here and not (held and held.number == table.turn) else None

    @property
    def is_big_screen(self) -> bool:
        """Whether the screen is only the public table, which everyone watches beside their phones."""
        return bool(self.on_phones) and not self._at_the_screen()

    @property
    def viewers(self) -> list[Player]:
        """Everyone present, so that nothing moves between turns. Only the language follows the player."""
        players = [self._match.players[seat] for seat in self._people().present or self._match.people]
        held = self._held_at_the_screen()
        if (reader := held.number if held else self.awaited) is None:
            return players
        language = self._match.players[reader].comfort.language
        return [replace(each, comfort=replace(each.comfort, language=language)) for each in players]

    @property
    def shows_past_cards(self) -> bool:
        """Whether the table may show what has been taken and discarded, which counts as help."""
        watching = [seat.number] if (seat := self._held_at_the_screen()) else self._people().present
        return all(self._match.seats[number].helped for number in watching)

    @property
    def take_back(self) -> Command | None:
        """The command that takes back the open discard, or None. A phone's is taken back only there."""
        discard = self._match.open_discard
        return take_back(self._match) if discard and discard.seat not in self.on_phones else None

    def pick_up(self) -> None:
        """Shows the hand of the person whose turn it is."""
        if (seat := self.awaited) is not None:
            self._picked_up = seat, self._turn()
            self.pick_ups.append(seat)
            self._seen_deal = self._match.deals
            if self.are_secret:  # With open hands, picking up shows nothing new.
                self._match.settle()

    def put_down(self) -> None:
        """Turns the hand face down until it is picked up again, unless it is no secret."""
        if self.are_secret and (seat := self._held_at_the_screen()):
            seat.start_afresh()
            self._picked_up = None

    def cover(self, *, covered: bool) -> None:
        """Hides even a lone person's hand, while somebody else may be using the screen."""
        self._is_covered = covered

    def arrange_for_listeners(self) -> None:
        """Arranges each new hand that will be read aloud, since finding melds by ear takes long."""
        for number in self._at_the_screen():
            seat, is_heard = self._match.seats[number], not self.are_secret or number == self.headphones
            if is_heard and seat.helped and self._match.players[number].sorting is not Sorting.BY_SUIT:
                seat.hand.row = seat.arranged
                self._match.save()

    def forget_an_ended_turn(self) -> None:
        """Forgets the pick-up once its turn ends, so that the hand cannot reappear by itself."""
        if not self._held_at_the_screen():
            self._picked_up = None
        if self.on_phones or not self.are_secret:
            self._seen_deal = self._match.deals

    @property
    def nobody_has_looked(self) -> bool:
        """Whether every hand of this deal has lain face down ever since."""
        return self.are_secret and not self.on_phones and self._seen_deal < self._match.deals

    def _held_at_the_screen(self) -> Seat | None:
        if not self.is_shared:
            return self._match.seats[here[0]] if (here := self._at_the_screen()) else None
        if not self._picked_up:
            return None
        seat, turn = self._picked_up
        # With the others away, there is nobody to hide it from between turns.
        is_held = turn == self._turn() or len(self._people().present) == 1 or not self.are_secret
        is_held &= seat in self._at_the_screen()
        return self._match.seats[seat] if is_held else None

    def _people(self) -> _People:
        """Counts the people again only after a change, since every frame asks many times."""
        match = self._match
        if self._counted != (counted := (match.players, match.seat_changes, match.table)):
            is_shared = sum(not player.level for player in everyone(match)) > 1
            self._last_count = _People(list(filter(match.is_present, match.people)), is_shared)
            self._counted = counted
        return self._last_count

    def _at_the_screen(self) -> list[int]:
        return [seat for seat in self._people().present if seat not in self.on_phones]

    def _turn(self) -> object:
        """Returns a key for the current turn. A turn that an undo returns to gets a new key."""
        match = self._match
        return len(match.table.scores), len(match.table.history), len(match.undone)
