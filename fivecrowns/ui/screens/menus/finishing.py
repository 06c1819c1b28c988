"""The dialog that ends a game at once or after this round, and the command that plays a short game on."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from fivecrowns.commands import Action, Command, do_nothing
from fivecrowns.core.rules import Rules
from fivecrowns.game.sheet import Sheet
from fivecrowns.play import seating
from fivecrowns.play.match.public import PublicMatch
from fivecrowns.play.seating import ChangingTable
from fivecrowns.ui import toolkit as ui
from fivecrowns.words.challenges.daily import SEEN_COUNTS_AS_HELP
from fivecrowns.words.home.menus import PLAY_ON
from fivecrowns.words.lists import listed
from fivecrowns.words.match import seating as words
from fivecrowns.words.text import NOTHING, Text, sentences

_Do = Enum("_Do", "FINISH_NOW LAST_ROUND PLAY_ON KEEP_PLAYING")


def play_on(sheet: Sheet, run: Action) -> list[Command]:
    """Returns the winner screen's command for playing a short game on, if it can be."""
    may = seating.may_play_on(sheet)
    return [Command(_Do.PLAY_ON, _play_on_to_the_end(sheet.rules.played_on(1)), run)] if may else []


def _play_on_to_the_end(rules: Rules) -> Text:
    return words.PLAY_ON_TO(round=rules.number_of((rules.order or rules.chosen_rounds)[-1]))


class FinishDialog(ui.Dialog):
    def __init__(self, app: ui.Host, game: ChangingTable, close_the_menu: Action) -> None:
        super().__init__(app)
        self._game, self._close_the_menu = game, close_the_menu
        self._challenge = game if isinstance(game, PublicMatch) and game.sheet.is_a_challenge else None

    def title(self) -> Text:
        return words.FINISH_EARLY()

    def body(self) -> ui.Node:
        return ui.column(self._last_round(), self._finish_now(), ui.text(words.OR_SAVE(), ui.NOTE))

    def buttons(self) -> Sequence[Command]:
        return [self._answer(_Do.KEEP_PLAYING, PLAY_ON(), do_nothing)]

    def _answer(self, id_: Enum, label: Text, action: Action) -> Command:
        def run() -> None:
            self.close()
            self._close_the_menu()
            action()

        return Command(id_, label, run)

    def _last_round(self) -> ui.Node | None:
        """Returns the button that makes this the last round or takes that back, if either can be done."""
        game, tally = self._game, self._game.tally
        if self._challenge or tally.all_rounds_played:
            return None
        ends = words.ENDS_AFTER(round=tally.rules.number_of(tally.next_round))
        if tally.rules.ends_after:
            take_back = partial(game.end_after, None)
            command = self._answer(_Do.PLAY_ON, _play_on_to_the_end(tally.rules), take_back)
            return ui.picture_button(command, ui.Icon.CARDS)
        if not seating.may_end_sooner(game):
            return None
        late = [each.name for each in game.seat_changes.joining if seating.is_mid_round(game)]
        note = sentences(
            ends,
            words.HEAD_START_SHRINKS() if any(tally.rules.head_starts) else NOTHING,
            words.TOO_LATE_FOR_A_PLACE(len(late), names=listed(late)) if late else NOTHING,
        )
        end = partial(seating.make_this_the_last_round, game)
        is_between_rounds = isinstance(game, PublicMatch) and not game.table.in_play
        label = words.ONE_MORE_ROUND() if is_between_rounds else words.LAST_ROUND()
        return ui.picture_button(self._answer(_Do.LAST_ROUND, label, end), ui.Icon.CARDS, note)

    def _finish_now(self) -> ui.Node:
        game, tally = self._game, self._game.tally
        if not tally.scores:
            return ui.text(words.NO_ROUND_YET())
        void = words.ROUND_IS_VOID() if seating.is_mid_round(game) else NOTHING
        if self._challenge:
            is_daily = self._challenge.daily
            void = sentences(words.CHALLENGE_IS_VOID(), SEEN_COUNTS_AS_HELP() if is_daily else NOTHING)
        note = sentences(words.DECIDED_BY(len(tally.counted)), void, seating.cost_of_finishing(game))
        finish = self._answer(_Do.FINISH_NOW, words.FINISH_NOW(), game.finish_now)
        return ui.picture_button(finish, ui.Icon.FLAG, note)
