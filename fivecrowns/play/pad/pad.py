"""The score pad of a game with real cards. It saves every change."""

import random
from datetime import UTC, date, datetime
from typing import Self

from msgspec.structs import replace

from fivecrowns.core.rules import CardValues
from fivecrowns.core.shuffle import first_dealer, new_deal_number
from fivecrowns.game.pad import with_line
from fivecrowns.game.players import Player, SeatChanges, Setup
from fivecrowns.game.sheet import Sheet
from fivecrowns.game.tally import Tally
from fivecrowns.storage.files.json_folder import new_key
from fivecrowns.storage.games.pads import Pads, SavedPad
from fivecrowns.storage.store import Store


class Pad:
    def __init__(self, pads: Pads, key: str, saved: SavedPad) -> None:
        self._pads, self._key, self.saved = pads, key, saved
        self.sheet: Sheet = saved.sheet

    @classmethod
    def begin(cls, setup: Setup, store: Store) -> Self:
        chance = setup.deal or new_deal_number()
        store.last_pad.change(players=setup.players, rules=setup.rules)
        saved = SavedPad(
            players=setup.players,
            scores=(),
            rules=setup.rules.for_deal(chance),
            dealer=first_dealer(chance, len(setup.players)),
            saved=datetime.now(UTC),
        )
        pad = cls(store.pads, new_key(), saved)
        pad._change()
        return pad

    @classmethod
    def resume(cls, key: str, store: Store) -> Self | None:
        """Opens a stored pad, or returns None if it cannot be read."""
        if not (claimed := store.pads.claim(key)):
            return None
        key, saved = claimed
        return cls(store.pads, key, replace(saved, players=store.as_they_are_now(saved.players)))

    @property
    def players(self) -> tuple[Player, ...]:
        return self.sheet.players[: len(self.saved.players)]

    @property
    def seat_changes(self) -> SeatChanges:
        return self.saved.seat_changes

    @property
    def tally(self) -> Tally:
        return self.saved.tally

    @property
    def next_deal(self) -> int:
        return len(self.saved.scores)

    def expect(self, seat_changes: SeatChanges) -> None:
        """Sets the seat changes. A latecomer's draft score is dropped, since their seat number may change."""
        staying = {*self.tally.seated, *seat_changes.returning} - set(seat_changes.leaving)
        draft = {seat: points for seat, points in self.saved.draft.items() if seat in staying}
        seats = len(self.players) + len(seat_changes.joining)
        was_in_turn = self.sheet.next_dealer == self._next_in_turn()
        self._change(seat_changes=seat_changes, draft=draft, dealer=self.saved.dealer % seats)
        # A dealer who was chosen by hand stays, and so does one who has dealt.
        if was_in_turn and not draft and (dealer := self._next_in_turn()) != self.sheet.next_dealer:
            self._change(dealer=dealer)

    def _next_in_turn(self) -> int | None:
        sheet = self.sheet
        return sheet.left_of(sheet.scores[-1].dealer, sheet.next_players) if sheet.scores else None

    def end_after(self, rounds: int | None) -> None:
        self._change(rules=replace(self.tally.rules, ends_after=rounds))

    def play_on(self) -> None:
        """A tiebreak is struck out, since it no longer decides anything."""
        rules, counted = self.tally.rules.played_on(new_deal_number()), self.tally.counted
        dealer = self.sheet.left_of(counted[-1].dealer, self.sheet.seated)
        self._change(
            rules=rules, scores=counted, dealer=dealer, corrected=self.saved.corrected_before(len(counted))
        )

    def choose_values(self, values: CardValues) -> None:
        self._change(rules=replace(self.tally.rules, values=values))

    def choose_dealer(self, seat: int) -> None:
        self._change(dealer=seat)

    def note(self, draft: dict[int, int]) -> None:
        self._change(draft=draft)

    def write(self, line: int, points: dict[int, int], out: int | None) -> None:
        """Writes the next line, or corrects an earlier one."""
        if line < self.next_deal:
            corrected = self.saved.with_correction(line, points, out)
            self._change(scores=corrected.scores, corrected=corrected.corrected)
        else:
            sheet = with_line(self.sheet, line, points, out)
            self._settle(sheet, dealer=sheet.next_dealer)

    def finish_now(self) -> None:
        """Ends the game. Nobody joins it, and whoever was leaving keeps their place but is noted as gone."""
        leaving = SeatChanges(leaving=self.seat_changes.leaving)
        self.expect(leaving if self.tally.allows(leaving.reseating) else SeatChanges())
        sheet = self.sheet
        self._settle(sheet, rules=sheet.rules.finished_after(len(sheet.counted)), ended_early=True)

    def _settle(self, sheet: Sheet, **more: object) -> None:
        table = {
            "players": sheet.players,
            "scores": sheet.scores,
            "changes": sheet.changes,
            "seating": sheet.seating,
        }
        self._change(**table, seat_changes=SeatChanges(), draft={}, **more)

    def _change(self, **changes: object) -> None:
        """Applies and saves the changes. A correction does not move a finished game to another day."""
        if not self.sheet.over:
            changes |= {"saved": datetime.now(UTC), "day": date.today()}
        edits = (*self.saved.edits, random.getrandbits(31))
        self.saved = replace(self.saved, edits=edits, **changes)
        self.sheet = self.saved.sheet
        self._pads.save(self._key, self.saved, over=self.sheet.over)
