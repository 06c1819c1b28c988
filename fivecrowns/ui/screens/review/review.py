"""The review of a finished game, which opens on one person's moments that are most worth another look.

Only someone who played alone against computers is compared with the others, in play and in luck.
"""

from collections.abc import Container, Sequence
from enum import Enum
from functools import partial

from fivecrowns.coach.moments import moments
from fivecrowns.coach.review import Decision, Review
from fivecrowns.commands import Command, Item
from fivecrowns.core.arranging import arrangement_shown
from fivecrowns.game.actions import Draw
from fivecrowns.game.players import Player, people_at
from fivecrowns.game.record import Game, rounds_of
from fivecrowns.game.sheet import Sheet
from fivecrowns.play.match.analysis import Analysis
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.card_row import card_row
from fivecrowns.ui.cards.open_hand import open_hand
from fivecrowns.ui.cards.players import portrait
from fivecrowns.ui.screens.review.play_and_luck import PlayAndLuck
from fivecrowns.ui.screens.review.replay import Replay
from fivecrowns.ui.screens.review.retry import Retry
from fivecrowns.words import common
from fivecrowns.words.coach import review as words
from fivecrowns.words.home.menus import PERCENT
from fivecrowns.words.match.table import TOP_DISCARD, round_name, wilds
from fivecrowns.words.text import Text, facts, sentences, verbatim

_Do = Enum("_Do", "CHOOSE_SEAT RETRY PLAY_AND_LUCK STEP_THROUGH")


def review_of(app: ui.Host, key: str) -> "ReviewPage | None":
    """Returns the review of a stored game, or None if the game cannot be read."""
    if not (saved := app.store.games.finished_whole(key)):
        return None
    sheet = app.store.with_present_names(saved).sheet
    return ReviewPage(app, sheet, Analysis(saved.record, app.worker), saved.helped)


class ReviewPage(ui.Page):
    def __init__(self, app: ui.Host, sheet: Sheet, analysis: Analysis, helped: Container[int]) -> None:
        super().__init__(app)
        self._helped = helped
        self._sheet, self._players, self._analysis = sheet, sheet.players, analysis
        self._rounds, self._review = rounds_of(analysis.record), analysis.review
        self._people = sheet.people or [0]
        self._seat, self._is_alone = self._people[0], len(self._people) == 1
        self._is_chosen = self._is_alone

    def update(self, seconds: float) -> bool:
        if self._analysis.poll():
            self._review = self._analysis.review
            self.focus = None if self._is_chosen else self.focus
            self.app.refresh()
        return False

    def viewers(self) -> list[Player]:
        return people_at(self.app.store.up_to_date(self._sheet.at_the_table), self._sheet.seated)

    def title(self) -> Text:
        return words.REVIEW() if self._is_chosen else words.WHOSE_REVIEW()

    def body(self) -> ui.Node:
        if not self._is_chosen:
            return ui.column(ui.grid(map(self._person, self._people)))
        if not self._review:
            done = ui.unspoken(ui.text(PERCENT(percent=int(self._analysis.progress * 100)), ui.FIGURE))
            return ui.column(self._large_portrait(), ui.text(words.GOING_OVER(), ui.SUBHEADING), done)
        return self._moments(self._review)

    def buttons(self) -> Sequence[Command]:
        if not self._is_chosen:
            return [ui.back(self.close)]
        if not self._review:
            return [ui.cancel(self.close)]
        luck = Command(_Do.PLAY_AND_LUCK, words.PLAY_AND_LUCK(), self._show_luck)
        replay = Command(_Do.STEP_THROUGH, words.STEP_THROUGH(), partial(self._replay, (0, 0)))
        return [*[luck] * self._is_alone, replay, ui.back(self.close)]

    def _person(self, seat: int) -> ui.Node:
        player = self._players[seat]
        choose = partial(self._choose_seat, seat)
        face = ui.column(portrait(player, ui.Size.HUGE), ui.text(verbatim(player.name), ui.SUBHEADING))
        return ui.tile(Command(Item(_Do.CHOOSE_SEAT, seat), words.MOVES_OF(name=player.name), choose), face)

    def _large_portrait(self) -> ui.Node:
        return portrait(self._players[self._seat], ui.Size.HUGE)

    def _moments(self, review: Review) -> ui.Node:
        player, good = self._players[self._seat], review.good_moves(self._seat, self._helped)
        praise = words.good_moves(player.name, len(good))
        if not (chosen := moments(review, self._seat, self._helped)):
            has_moved = review.choices(self._seat, helped=()).count > 0
            no_praise = words.ALL_WITH_HELP() if has_moved else words.NO_MOVES()
            said = ui.text(words.NO_COSTLY_MOVE() if good else no_praise, ui.STRONG)
            return ui.column(self._large_portrait(), ui.text(praise, ui.SUBHEADING), said)
        if good and any(each.grade.why for each in chosen):
            praise = sentences(praise, words.EVEN_BETTER())
        greeting = ui.line(portrait(player), ui.snug(ui.text(praise, ui.SUBHEADING)))
        return ui.column(greeting, *map(self._moment, chosen))

    def _moment(self, decision: Decision) -> ui.Node:
        game, is_good = self._rounds[decision.round][decision.step], not decision.grade.why
        table = game.table
        about = ui.column(
            ui.text(words.GOOD_MOVE() if is_good else words.FIND_BETTER(), ui.SUBHEADING),
            ui.text(words.what_you_did(decision), ui.STRONG),
            ui.text(facts([round_name(table), wilds(table.wild)]), ui.NOTE),
            gap=ui.Gap.NONE,
        )
        hand = arrangement_shown(game.state.hands[self._seat], table.wild, table.hand_size)
        top = ui.column(
            ui.captioned(TOP_DISCARD(), card_row([decision.card], table.wild, ui.Size.MEDIUM)),
            ui.unspoken(ui.text(TOP_DISCARD(), ui.NOTE)),
            gap=ui.Gap.NONE,
        )
        label = words.SEE_WHY() if is_good else common.TRY_AGAIN()
        retry = Command(Item(_Do.RETRY, decision.at), label, partial(self._retry, game, decision))
        row = ui.row(
            ui.snug(ui.at_least(ui.Size.LARGE, about, times=2)),
            ui.captioned(words.HAND(), open_hand(hand, table)),
            ui.snug(top) if isinstance(decision.move, Draw) else None,
            ui.snug(ui.button(retry, primary=True, reading=round_name(table))),
        )
        return ui.read_as_one(ui.panel(row, edge=theme.GOLD if is_good else theme.CLEAR))

    def _choose_seat(self, seat: int) -> None:
        self._seat, self._is_chosen, self.focus = seat, True, None
        self.scroll.jump_to(0)

    def _show_luck(self) -> None:
        assert self._review
        self.app.open(PlayAndLuck(self.app, self._sheet, self._review, self._seat))

    def _retry(self, game: Game, decision: Decision) -> None:
        replay = partial(self._replay, (decision.round, decision.step + 1))
        self.app.open(Retry(self.app, self._players, game, decision, replay))

    def _replay(self, at: tuple[int, int]) -> None:
        assert self._review
        self.app.open(Replay(self.app, self._players, self._rounds, self._review, self._seat, at))
