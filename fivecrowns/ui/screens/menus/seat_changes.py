"""The dialog in which people join a game, leave it or come back to it, at the table or on the score pad."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from msgspec.structs import replace

from fivecrowns.commands import Action, Command, Id, Item, do_nothing
from fivecrowns.game.players import Player
from fivecrowns.play import seating
from fivecrowns.play.match.public import PublicMatch
from fivecrowns.play.seating import ChangingTable
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import named_portrait, portrait, portrait_of
from fivecrowns.ui.screens.people.picker import choose_a_person
from fivecrowns.ui.toolkit.common import Common
from fivecrowns.words import common
from fivecrowns.words.match import seating as words
from fivecrowns.words.match.table import POINTS
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import NOTHING, Text, verbatim

_Do = Enum("_Do", "JOIN CHANGE MIND DROP_OUT NEW_SEAT TAKE_OVER")
_FEW = 5  # So many seats have room for large portraits.


class SeatChangesDialog(ui.Dialog):
    """Every seat, in the order of play. While a latecomer chooses a place, it shows the places instead."""

    def __init__(self, app: ui.Host, game: ChangingTable) -> None:
        super().__init__(app)
        self._game, self._match = game, game if isinstance(game, PublicMatch) else None
        self._latecomer: Player | None = None

    @property
    def _everyone(self) -> tuple[Player, ...]:
        return *self._game.players, *self._game.seat_changes.joining

    @property
    def _people(self) -> list[Player]:
        return [player for player in self._everyone if not player.level]

    @property
    def _computers(self) -> list[int]:
        return [seat for seat in self._game.tally.seated if self._game.players[seat].level]

    def title(self) -> Text:
        return words.WHERE_TO_SIT(name=self._latecomer.name) if self._latecomer else words.WHO_IS_PLAYING()

    def body(self) -> ui.Node:
        if self._latecomer:
            return self._places(self._latecomer)
        return ui.grid((self._seat(seat, player) for seat, player in enumerate(self._everyone)), ui.Gap.WIDE)

    def buttons(self) -> Sequence[Command]:
        if self._latecomer:
            return [ui.cancel(self.escape)]
        return [Command(_Do.JOIN, words.SOMEONE_JOINS(), self._someone_joins), ui.done(self.close)]

    def resting_focus(self) -> Id:
        """Returns Cancel, so that a stray Enter cannot replace a computer player for good."""
        return Common.CANCEL

    def escape(self) -> None:
        if self._latecomer:
            self._offer_places_to(None)
        else:
            self.close()

    def perform(self, command: Command) -> None:
        self.refusal = NOTHING
        super().perform(command)

    def _seat(self, seat: int, player: Player) -> ui.Node:
        note, change = self._status(seat, player)
        button = None
        if change:
            caption, label, run = change
            command = Command(Item(_Do.CHANGE, seat), label(name=player.name), run)
            button = ui.button(command, caption=caption())
        if self._everyone[_FEW:]:
            return ui.read_as_one(ui.line(named_portrait(player, note), button and ui.snug(button)))
        name = ui.text(verbatim(player.name), ui.STRONG)
        about = portrait(player, ui.Size.LARGE), name, ui.text(note, ui.NOTE), button
        return ui.read_as_one(
            ui.at_least(ui.Size.LARGE, ui.column(*about, gap=ui.Gap.TIGHT, from_the_top=True))
        )

    def _places(self, person: Player) -> ui.Node:
        game = self._game

        def computers_seat(seat: int) -> ui.Node:
            player, total = game.players[seat], POINTS(game.tally.totals[seat])
            label, take = words.TAKE_OVER_FROM(name=player.name), partial(self._take_over, seat, person)
            command = Command(Item(_Do.TAKE_OVER, seat), label, take)
            return ui.tile(command, named_portrait(player, total), reading=total)

        if why_not := seating.why_no_seat(game):
            new_seat = ui.text(why_not)
        else:
            join = Command(_Do.NEW_SEAT, words.NEW_SEAT(), partial(self._join, person))
            note = words.NEW_SEAT_NOTE(round=seating.next_number(game))
            new_seat = ui.picture_button(join, partial(portrait_of, person), note)
        computers = ui.grid(map(computers_seat, self._computers), ui.Gap.TIGHT)
        return ui.column(ui.text(words.TAKE_OVER()), computers, new_seat)

    def _status(self, seat: int, player: Player) -> tuple[Text, tuple[Phrase, Phrase, Action] | None]:
        """Returns a status note for this person, and their button's caption, label and action, if any."""
        game = self._game
        if seat >= len(game.players):
            cancel_joining = common.CANCEL, words.LEAVE_OF, partial(seating.cancel_joining, game, seat)
            return words.JOINS_FOR(round=seating.next_number(game)), cancel_joining
        if seat not in game.tally.seated:
            return words.HAS_LEFT(), None
        if seat in game.seat_changes.leaving:
            stay = common.CANCEL, words.STAY_OF, partial(seating.come_back, game, seat)
            return words.DROPS_OUT(round=seating.next_number(game)), stay
        total = POINTS(game.tally.totals[seat])
        if player.level:
            return total, None
        if player.away:
            return words.MINDED(), (
                words.COME_BACK,
                words.COME_BACK_OF,
                partial(self._set_away, seat, away=False),
            )
        leave = partial(self._ask_how, seat) if self._match else partial(seating.sit_out, game, seat)
        return total, (words.LEAVE, words.LEAVE_OF, leave)

    def _ask_how(self, seat: int) -> None:
        game, name = self._game, self._game.players[seat].name
        drop_out = Command(_Do.DROP_OUT, words.DROP_OUT(), partial(seating.sit_out, game, seat))
        mind = Command(_Do.MIND, words.COMPUTER_PLAYS(), partial(self._set_away, seat, away=True))
        may = seating.may_sit_out(game, seat) and len(self._people) > 1
        how = words.HOW_TO_LEAVE if may else words.ONLY_THE_COMPUTER
        answers = ui.cancel(do_nothing), *[drop_out] * may, mind
        self.app.open(
            ui.Question(
                self.app,
                words.IS_LEAVING(name=name),
                how(name=name),
                answers,
                art=partial(portrait_of, game.players[seat]),
            )
        )

    def _set_away(self, seat: int, *, away: bool) -> None:
        assert self._match
        self._match.change_player(seat, replace(self._match.players[seat], away=away))

    def _someone_joins(self) -> None:
        if not self._computers:
            seating.require_a_free_seat(self._game)
        choose_a_person(self.app, self._people, self._arrive)

    def _arrive(self, person: Player) -> None:
        if self._computers:
            self._offer_places_to(person)
        else:
            self.perform(Command(_Do.JOIN, NOTHING, partial(self._join, person)))

    def _offer_places_to(self, person: Player | None) -> None:
        self._latecomer, self.focus, self.refusal = person, None, NOTHING
        self.scroll.jump_to(0)

    def _take_over(self, seat: int, person: Player) -> None:
        assert self._match
        seating.require_a_new_name(self._match, person, instead_of=self._match.players[seat])
        self._match.take_over(seat, person)
        self._offer_places_to(None)

    def _join(self, person: Player) -> None:
        seating.join(self._game, person)
        self._offer_places_to(None)
