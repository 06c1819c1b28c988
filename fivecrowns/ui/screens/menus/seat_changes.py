"""The dialog in which people join, sit out, come back and change places, at the table or on the score pad."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from msgspec.structs import replace

from fivecrowns.commands import Action, Command, Id, Item, do_nothing
from fivecrowns.game.players import Player, same_name
from fivecrowns.play import seating
from fivecrowns.play.match.public import PublicMatch
from fivecrowns.play.seating import ChangingTable
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import named_portrait, portrait, portrait_of
from fivecrowns.ui.screens.people.picker import choose_a_person
from fivecrowns.words import common
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.match import seating as words
from fivecrowns.words.match.table import POINTS, SITS_OUT
from fivecrowns.words.phrase import Phrase
from fivecrowns.words.text import NOTHING, Text, facts, sentences, verbatim

_Do = Enum("_Do", "JOIN CHANGE MOVE START STAND_IN SIT_OUT SIT_AFTER TAKE_OVER")
_Change = tuple[Phrase, Phrase, Action]  # These are a button's caption, label and action.
_FEWEST_TO_REORDER = 3


class SeatChangesDialog(ui.Dialog):
    """Every seat, in the order of play. While somebody chooses a place, it shows the places instead."""

    def __init__(self, app: ui.Host, game: ChangingTable) -> None:
        super().__init__(app)
        self._game, self._match = game, game if isinstance(game, PublicMatch) else None
        self._choosing: Player | int | None = None  # This is a latecomer, or the seat that is moving.

    @property
    def _everyone(self) -> tuple[Player, ...]:
        return seating.everyone(self._game)

    @property
    def _people(self) -> list[Player]:
        """The people who play the next deal."""
        return [self._everyone[s] for s in seating.planned(self._game).seated if not self._everyone[s].level]

    @property
    def _sitting_out(self) -> list[int]:
        table = seating.planned(self._game)
        return [seat for seat in table.clockwise if seat not in table.seated]

    @property
    def _computers(self) -> list[int]:
        return [seat for seat in self._game.tally.seated if self._game.players[seat].level]

    def title(self) -> Text:
        if (who := self._choosing) is None:
            return words.WHO_IS_PLAYING()
        return words.WHERE_TO_SIT(name=(who if isinstance(who, Player) else self._everyone[who]).name)

    def body(self) -> ui.Node:
        game, who = self._game, self._choosing
        if isinstance(who, Player):
            return self._places_for_a_latecomer(who)
        # In the last round, no deal is left for a change to wait for.
        when = words.FROM_ROUND(round=seating.next_number(game)) if seating.deals_again(game) else NOTHING
        if who is not None:
            return ui.column(ui.text(when), self._places(partial(seating.sit_after, game, who), moving=who))
        # At the table, Leave asks a question that tells the cost. On the pad, one tap sits out.
        tells_the_cost = self._sitting_out or not self._match
        move_waits = game.seat_changes.seating and seating.is_mid_round(game)
        return ui.column(
            ui.text(words.COST_OF_SITTING_OUT(), ui.NOTE) if tells_the_cost else None,
            ui.text(when, ui.NOTE) if move_waits else None,
            *map(self._seat, seating.planned(game).clockwise),
            gap=ui.Gap.TIGHT,
        )

    def buttons(self) -> Sequence[Command]:
        if self._choosing is not None:
            return [ui.cancel(self.escape)]
        return [Command(_Do.JOIN, words.SOMEONE_JOINS(), self._someone_joins), ui.done(self.close)]

    def resting_focus(self) -> Id:
        """Returns Cancel, so that a stray Enter cannot replace a computer player for good."""
        return ui.Common.CANCEL

    def escape(self) -> None:
        if self._choosing is None:
            self.close()
        else:
            self._offer_places_to(None)

    def perform(self, command: Command) -> None:
        self.refusal = NOTHING
        super().perform(command)

    def _seat(self, seat: int) -> ui.Node:
        game, player = self._game, self._everyone[seat]
        note, change = self._status(seat, player)
        buttons = []
        if change:
            caption, label, run = change
            command = Command(Item(_Do.CHANGE, seat), label(name=player.name), run)
            buttons.append(ui.button(command, caption=caption()))
        if len(self._everyone) >= _FEWEST_TO_REORDER and seating.deals_again(game):
            where = words.WHERE_TO_SIT(name=player.name)
            move = Command(Item(_Do.MOVE, seat), where, partial(self._offer_places_to, seat))
            buttons.append(ui.button(move, caption=words.MOVE()))
        about = named_portrait(player, facts(filter(None, (POINTS(seating.total_of(game, seat)), note))))
        controls = ui.snug(ui.line(*map(ui.snug, buttons), gap=ui.Gap.TIGHT)) if buttons else None
        row = ui.read_as_one(ui.row(about, controls, gap=ui.Gap.TIGHT))
        if seat < len(game.players):
            return row
        return ui.unstretched(ui.panel(row, self._starting_total(seat), edge=theme.GOLD))

    def _starting_total(self, seat: int) -> ui.Node:
        game, total = self._game, seating.total_of(self._game, seat)
        highest = seating.highest_total(game)

        def step(by: int) -> ui.Node:
            sign, new = f"{by:+}".replace("-", "−"), None if total + by == highest else total + by
            label = CAPTIONED(caption=self._everyone[seat].name, cards=sign)
            run = partial(seating.start_on, game, seat, new)
            command = Command(Item(_Do.START, (seat, by)), label, run, repeats=True)
            return ui.snug(ui.button(command, caption=verbatim(sign), reading=POINTS(total)))

        figure = ui.snug(ui.unspoken(ui.at_least(ui.Size.SMALL, ui.number(total))))
        steps = ui.flow((step(-10), step(-1), figure, step(1), step(10)), ui.Gap.TIGHT)
        # The round that is being played may yet raise the highest total.
        may_rise = total == highest and seating.is_mid_round(game)
        return ui.column(steps, ui.text(words.STARTS_ON_THE_HIGHEST(total), ui.NOTE) if may_rise else None)

    def _places(self, sit_after: Callable[[int], None], moving: int | None = None) -> ui.Node:
        def place(seat: int) -> ui.Node:
            def choose() -> None:
                sit_after(seat)
                self._offer_places_to(None)

            player = self._everyone[seat]
            command = Command(Item(_Do.SIT_AFTER, seat), words.AFTER(name=player.name), choose)
            face = ui.line(portrait(player), ui.text(command.label, ui.NAME))
            return ui.tile(command, face, chosen=table.left_of(seat, table.clockwise) == moving)

        table = seating.planned(self._game)
        return ui.grid((place(seat) for seat in table.clockwise if seat != moving), ui.Gap.TIGHT)

    def _places_for_a_latecomer(self, person: Player) -> ui.Node:
        game = self._game

        def computers_seat(seat: int) -> ui.Node:
            player, total = game.players[seat], POINTS(game.tally.totals[seat])
            label, take = words.TAKE_OVER_FROM(name=player.name), partial(self._take_over, seat, person)
            command = Command(Item(_Do.TAKE_OVER, seat), label, take)
            return ui.tile(command, named_portrait(player, total), reading=total)

        if why_not := seating.why_no_seat(game):
            new_seat = ui.text(why_not)
        else:
            when = words.NEW_SEAT(round=seating.next_number(game))
            terms = sentences(when, words.STARTS_ON_THE_HIGHEST(seating.highest_total(game)))
            new_seat = ui.column(ui.text(terms), self._places(partial(self._join, person)))
        if not self._computers:
            return new_seat
        computers = ui.grid(map(computers_seat, self._computers), ui.Gap.TIGHT)
        return ui.column(ui.column(ui.text(words.TAKE_OVER()), computers), new_seat, gap=ui.Gap.WIDE)

    def _status(self, seat: int, player: Player) -> tuple[Text, _Change | None]:
        """Returns a note on this player, and what their button does, if they have one."""
        game, changes = self._game, self._game.seat_changes
        sit_out = partial(seating.sit_out, game, seat)
        come_back = partial(seating.come_back, game, seat)
        if seat >= len(game.players) or seat in changes.returning:
            cancel = sit_out if seat in changes.returning else partial(seating.cancel_joining, game, seat)
            return words.JOINS_FOR(round=seating.next_number(game)), (common.CANCEL, words.LEAVE_OF, cancel)
        if seat in changes.leaving:
            note = words.SITS_OUT_FROM(round=seating.next_number(game))
            return note, (common.CANCEL, words.COME_BACK_OF, come_back)
        if seat not in game.tally.seated:
            return SITS_OUT(), (words.COME_BACK, words.COME_BACK_OF, come_back)
        if player.level:
            return NOTHING, None
        if player.away:
            take_back = partial(self._set_away, seat, away=False)
            return words.MINDED(), (words.COME_BACK, words.COME_BACK_OF, take_back)
        if self._match:
            return NOTHING, (words.LEAVE, words.LEAVE_OF, partial(self._ask_how, seat))
        return NOTHING, (words.SIT_OUT, words.LEAVE_OF, sit_out)

    def _ask_how(self, seat: int) -> None:
        game, player = self._game, self._game.players[seat]
        sit_out = Command(_Do.SIT_OUT, words.SIT_OUT(), partial(seating.sit_out, game, seat))
        stand_in = Command(_Do.STAND_IN, words.COMPUTER_PLAYS(), partial(self._set_away, seat, away=True))
        may = seating.may_sit_out(game, seat) and len(self._people) > 1
        meanwhile = words.EITHER_WAY() if seating.is_mid_round(game) else NOTHING
        how = sentences(
            words.COMPUTER_CAN_PLAY(name=player.name), *[words.COST_OF_SITTING_OUT(), meanwhile] * may
        )
        title, answers = words.LEAVE_OF(name=player.name), (ui.cancel(do_nothing), *[sit_out] * may, stand_in)
        self.app.open(ui.Question(self.app, title, how, answers, art=partial(portrait_of, player)))

    def _set_away(self, seat: int, *, away: bool) -> None:
        assert self._match
        self._match.change_player(seat, replace(self._match.players[seat], away=away))

    def _someone_joins(self) -> None:
        if not (self._computers or self._sitting_out):
            seating.require_a_free_seat(self._game)
        choose_a_person(self.app, self._people, self._arrive)

    def _arrive(self, person: Player) -> None:
        """Somebody who is sitting out gets their own seat back."""
        own = [seat for seat in self._sitting_out if same_name(self._everyone[seat].name, person.name)]
        if own:
            self.perform(Command(_Do.JOIN, NOTHING, partial(seating.come_back, self._game, own[0])))
        else:
            self._offer_places_to(person)

    def _offer_places_to(self, who: Player | int | None) -> None:
        self._choosing, self.focus, self.refusal = who, None, NOTHING
        self.scroll.jump_to(0)

    def _take_over(self, seat: int, person: Player) -> None:
        assert self._match
        seating.require_a_new_name(self._match, person, instead_of=self._match.players[seat])
        self._match.take_over(seat, person)
        self._offer_places_to(None)

    def _join(self, person: Player, after: int) -> None:
        seating.join(self._game, person)
        seating.sit_after(self._game, len(self._everyone) - 1, after)
