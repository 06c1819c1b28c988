"""The dialog in which people join a game, leave it or come back to it."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from fivecrowns.commands import Action, Command, Item, do_nothing
from fivecrowns.game.players import Player
from fivecrowns.play import seating
from fivecrowns.play.match.public import PublicMatch
from fivecrowns.play.seating import ChangingTable
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.geometry import column, grid, row
from fivecrowns.ui.screens.menus.latecomer import WhereToSit, computers_of
from fivecrowns.ui.screens.people.picker import choose_a_person
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import cancel, done
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import NAME, SIDE_NOTE, WARNING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import common
from fivecrowns.words.match import seating as words
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import NOTHING, Text, verbatim

_Do = Enum("_Do", "JOIN CHANGE MIND DROP_OUT")
_IN_ONE_COLUMN = 6
_ROW_HEIGHT, _MAX_LIST_HEIGHT = 58, 406


class SeatChangesDialog(Dialog):
    def __init__(self, app: Host, game: ChangingTable) -> None:
        super().__init__(app)
        self._game, self._match = game, game if isinstance(game, PublicMatch) else None

    @property
    def _people(self) -> dict[int, Player]:
        everyone = enumerate((*self._game.players, *self._game.seat_changes.joining))
        return {seat: player for seat, player in everyone if not player.level}

    def follow(self) -> None:
        self._columns = 1 if len(self._people) <= _IN_ONE_COLUMN else 2
        self._rows = max(math.ceil(len(self._people) / self._columns), 1)
        height = min(_ROW_HEIGHT * self.app.canvas.growth, _MAX_LIST_HEIGHT / self._rows)
        self.size = (280 + 360 * self._columns, 204 + height * self._rows)

    def title(self) -> Text:
        return words.WHO_IS_PLAYING()

    def body(self, area: FRect) -> Iterator[Widget]:
        people, refusal = column(area, [0, 30], gap=2)
        cells = grid(people, self._columns, self._rows, gap=6)
        for cell, (seat, player) in zip(cells, self._people.items(), strict=False):
            face, about, button = row(cell.inflate(-12, -8), [cell.h - 8, 0, 2.3 * cell.h])
            note, change = self._status(seat, player)
            name, *under = column(about, [about.h * 0.55, about.h * 0.43] if note else [0], gap=0)
            yield Panel(cell)
            yield portrait_of(player, face)
            yield Label(name, verbatim(player.name), NAME)
            yield from (Label(line, note, SIDE_NOTE) for line in under)
            if change:
                caption, label, run = change
                yield Button(
                    button, Command(Item(_Do.CHANGE, seat), label(name=player.name), run), caption=caption()
                )
        yield Label(refusal, self.refusal, WARNING)

    def buttons(self) -> Sequence[Command]:
        return [Command(_Do.JOIN, words.SOMEONE_JOINS(), self._someone_joins), done(self.close)]

    def perform(self, command: Command) -> None:
        self.refusal = NOTHING
        super().perform(command)

    def _status(self, seat: int, player: Player) -> tuple[Text, tuple[Phrase, Phrase, Action] | None]:
        """Returns a status note for this person, and their button's caption, label and action, if any."""
        game = self._game
        if seat >= len(game.players):
            cancel_joining = common.CANCEL, words.CALL_OFF_OF, partial(seating.cancel_joining, game, player)
            return words.JOINS_FOR(round=seating.next_number(game)), cancel_joining
        if seat not in game.tally.seated:
            return words.HAS_LEFT(), None
        if seat in game.seat_changes.leaving:
            stay = words.STAY, words.STAY_OF, partial(seating.stay, game, seat)
            return words.DROPS_OUT(round=seating.next_number(game)), stay
        if player.away:
            return words.MINDED(), (
                words.COME_BACK,
                words.COME_BACK_OF,
                partial(self._set_away, seat, away=False),
            )
        leave = partial(self._ask_how, seat) if self._match else partial(seating.drop_out, game, seat)
        return NOTHING, (words.LEAVE, words.LEAVE_OF, leave)

    def _ask_how(self, seat: int) -> None:
        game, name = self._game, self._game.players[seat].name
        drop_out = Command(_Do.DROP_OUT, words.DROP_OUT(), partial(seating.drop_out, game, seat))
        mind = Command(_Do.MIND, words.COMPUTER_PLAYS(), partial(self._set_away, seat, away=True))
        may = seating.may_drop_out(game, seat) and len(self._people) > 1
        how = words.HOW_TO_LEAVE if may else words.ONLY_THE_COMPUTER
        answers = cancel(do_nothing), *[drop_out] * may, mind
        self.app.open(
            Question(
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
        if not (self._match and computers_of(self._match)):
            seating.require_a_free_seat(self._game)
        choose_a_person(self.app, list(self._people.values()), self._seat)

    def _seat(self, person: Player) -> None:
        if self._match and computers_of(self._match):
            self.app.open(WhereToSit(self.app, self._match, person))
        else:
            self.perform(Command(_Do.JOIN, NOTHING, partial(seating.join, self._game, person)))
