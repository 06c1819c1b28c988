"""The page of one day: its game, its solitaire and the family's results, beside the calendar."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from enum import Enum
from functools import partial

from fivecrowns.commands import Command
from fivecrowns.core.cards import Card, parse_cards
from fivecrowns.game.players import Player, told_apart
from fivecrowns.play.challenges.daily import daily_game, experts_score, rounds_seen, unfinished_daily
from fivecrowns.play.challenges.ladder import RATINGS, opponent
from fivecrowns.play.challenges.progress import Played
from fivecrowns.play.worker.worker import PendingAnswer
from fivecrowns.solitaire.record import deal_of_the_day
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.card_row import CardRow
from fivecrowns.ui.cards.players import named_portrait, portrait
from fivecrowns.ui.platform.clipboard import ClipboardError, copy
from fivecrowns.ui.screens.challenges.calendar import month_of
from fivecrowns.ui.screens.challenges.page import GameOpeners, PersonalPage
from fivecrowns.ui.screens.review.review import review_of
from fivecrowns.ui.screens.solitaire.page import play_deal
from fivecrowns.words import dates
from fivecrowns.words.challenges import daily as words
from fivecrowns.words.challenges.ladder import LOOKING
from fivecrowns.words.coach.review import REVIEW
from fivecrowns.words.common import CLIPBOARD_BUSY, NOT_COPIED
from fivecrowns.words.home.menus import PERCENT
from fivecrowns.words.solitaire import table as solitaire_words
from fivecrowns.words.text import NOTHING, Text, facts, lines

_Do = Enum("_Do", "PLAY SOLITAIRE COPY REVIEW")
_HAND, _PILE = (None, None, None), parse_cards("JT QT KT")
_Result = tuple[Player, Text, int | None, int | None]  # It has a note, an accuracy and a score.


def play_daily(app: ui.Host, player: Player, day: date, tables: GameOpeners) -> Command:
    today = day == date.today()
    if key := unfinished_daily(app.store, player.person, day):
        resume = ui.carry_on(partial(tables.resume, app, key))
        return replace(resume, label=words.CONTINUE_TODAYS()) if today else resume
    label = words.PLAY_TODAYS() if today else words.PLAY_THIS_DAY()

    def start() -> None:
        tables.start(app, daily_game(player, day, rounds_seen(app.progress, player.person, day)))

    return Command(_Do.PLAY, label, start)


class DailyPage(PersonalPage):
    def __init__(self, app: ui.Host, player: Player, tables: GameOpeners, day: date) -> None:
        super().__init__(app, player, tables)
        self._experts: dict[date, PendingAnswer[int]] = {}
        self._show(day)

    @property
    def _day(self) -> date:
        return self._chosen or date.today()

    @property
    def _experts_score(self) -> int | None:
        return self._experts[self._day].answer() if self._day in self._experts else None

    def sources(self) -> object:
        return super().sources(), self._day, self._experts_score

    def work_out(self) -> None:
        app, person = self.app, self.player.person
        self._dailies, self._solitaires = app.progress.dailies(person), app.store.solitaire.dailies(person)
        self._game, self._streaks = self._dailies.get(self._day), app.progress.streaks(person)
        self.primary_in_body = not self._game
        if self._game and self._day not in self._experts:
            self._experts[self._day] = PendingAnswer(app.worker, partial(experts_score, self._day))
        self._score_shown = self._experts_score
        self._results = list(self._family())

    def update(self, seconds: float) -> bool:
        if self._experts_score != self._score_shown:
            self.app.refresh()
        return super().update(seconds)

    def title(self) -> Text:
        name = dates.day(self._day)
        return words.TODAY(day=name) if self._day == date.today() else name

    def body(self) -> ui.Node:
        month = month_of(self._day, {*self._dailies, *self._solitaires}, self._show)
        calendar = ui.panel(month, self._streak())
        return ui.row(ui.column(ui.row(self._game_tile(), self._solitaire_tile()), self._sheet()), calendar)

    def buttons(self) -> Sequence[Command]:
        if self._game and (accuracy := self._game.accuracy):
            return [Command(_Do.COPY, words.COPY(), partial(self._copy, accuracy)), *super().buttons()]
        return super().buttons()

    def _show(self, day: date) -> None:
        self._chosen = None if day == date.today() else day  # Today's page moves on at midnight.

    def _streak(self) -> ui.Node | None:
        """One day of some other game is not yet worth calling a streak."""
        current, longest = self._streaks
        if longest <= 1 and not self._game:
            return None
        said = [words.STREAK(current)] * bool(current) + [words.LONGEST(longest)] * (longest > current)
        return ui.column(
            ui.text(facts(said), ui.SUBHEADING), ui.text(words.ANY_GAME_COUNTS(), ui.NOTE), gap=ui.Gap.NONE
        )

    def _game_tile(self) -> ui.Node:
        if self._game:
            review = Command(_Do.REVIEW, REVIEW(), partial(self._review, self._game))
            return ui.picture_tile(review, self._cards(_HAND))
        play = play_daily(self.app, self.player, self._day, self.tables)
        return ui.picture_tile(play, self._cards(_HAND), primary=True)

    def _solitaire_tile(self) -> ui.Node:
        note = NOTHING
        if (score := self._solitaires.get(self._day)) is not None:
            note = solitaire_words.LEFT_OVER(score) if score else solitaire_words.WON()
        deal = partial(play_deal, self.app, self.player.person, deal_of_the_day(self._day))
        return ui.picture_tile(
            Command(_Do.SOLITAIRE, solitaire_words.SOLITAIRE(), deal), self._cards(_PILE), note
        )

    def _cards(self, cards: Sequence[Card | None]) -> ui.Node:
        """Returns whole cards side by side, as large as the tile allows."""
        aspect, largest = len(cards) / theme.CARD_ASPECT, ui.Size.MEDIUM if self._results else ui.Size.HUGE
        return ui.unspoken(ui.art(partial(CardRow, cards=cards), ui.Size.MEDIUM, aspect, largest))

    def _sheet(self) -> ui.Node:
        """Scores hint at the cards, so they show only once the person has played."""
        if not self._results:
            about = ui.column(ui.text(words.HOW_SCORED()), ui.text(words.NOBODY_YET(), ui.STRONG))
            return ui.stretched(ui.paper(portrait(self.player, ui.Size.LARGE), about))
        headings = [words.ACCURACY(), *[words.SCORE()] * bool(self._game)]
        rows = (
            (
                named_portrait(who, note),
                [accuracy and PERCENT(percent=accuracy), score][: len(headings)],
            )
            for who, note, accuracy, score in self._results
        )
        return ui.stretched(ui.paper(ui.table(headings, rows), ui.text(words.WHAT_ACCURACY_IS(), ui.NOTE)))

    def _family(self) -> Iterator[_Result]:
        """Yields the results of everyone who played the chosen day, the most accurate first."""
        people, progress = self.app.store.people.all(), self.app.progress
        games = {key: game for key in people if (game := progress.dailies(key).get(self._day))}
        players = told_apart([people[key].seated(key) for key in games])
        if self._game:
            expert = opponent(max(RATINGS), [each.name for each in players])
            yield expert, words.THE_EXPERT(), 100, self._score_shown
        for player, game in sorted(
            zip(players, games.values(), strict=True), key=lambda each: -(each[1].accuracy or 0)
        ):
            saved = progress.tracker.game(game.result) if self._game else None
            yield player, _note(game), game.accuracy, saved.sheet.totals[game.outcome.seat] if saved else None

    def _review(self, game: Played) -> None:
        if page := review_of(self.app, game.result.key):
            self.app.open(page)

    def _copy(self, accuracy: int) -> None:
        line = words.line_for_a_chat(self._day, accuracy, self._streaks.current * (self._day == date.today()))
        try:
            copy(line)
            title, advice = words.COPIED(), words.PASTE_IT()
        except ClipboardError:
            title, advice = NOT_COPIED(), CLIPBOARD_BUSY()
        self.app.open(ui.notice(self.app, title, lines(line, NOTHING, advice)))


def _note(game: Played) -> Text:
    if not game.marks:
        return LOOKING()
    return words.WITH_HELP(game.marks.helped) if game.marks.helped else NOTHING
