"""The daily game's page: the calendar, and how the family did on the chosen day."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from enum import Enum
from functools import partial

from pygame import FRect

from fivecrowns.bots.characters import character
from fivecrowns.commands import Command
from fivecrowns.game.players import Level, Player, told_apart
from fivecrowns.play.challenges.daily import daily_game, experts_score, rounds_seen, unfinished_daily
from fivecrowns.play.challenges.progress import Played
from fivecrowns.play.match.analysis import Analysis
from fivecrowns.play.worker.worker import PendingAnswer
from fivecrowns.solitaire.record import deal_of_the_day
from fivecrowns.ui import theme
from fivecrowns.ui.cards.card_row import Illustration
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.platform.clipboard import ClipboardError, copy
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.screens.challenges.calendar import month_of
from fivecrowns.ui.screens.challenges.page import GameOpeners, PersonalPage
from fivecrowns.ui.screens.review.review import ReviewPage
from fivecrowns.ui.screens.solitaire.page import play_deal
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import back, carry_on, ok
from fivecrowns.ui.toolkit.pager import Pager
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Panel, labels
from fivecrowns.ui.toolkit.styles import FIGURE, NAME, NOTE, PARAGRAPH, SIDE_NOTE, SUBHEADING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.challenges import daily as words
from fivecrowns.words.challenges.ladder import LOOKING
from fivecrowns.words.coach.review import REVIEW
from fivecrowns.words.common import CLIPBOARD_BUSY, DAILY_GAME, NOT_COPIED
from fivecrowns.words.home import title as home_words
from fivecrowns.words.text import NOTHING, Text, facts, lines, verbatim

_Do = Enum("_Do", "PLAY SOLITAIRE COPY REVIEW")
_ROWS = 4
_WIDTHS = 46, 0, 84, 64


def play_daily(app: Host, player: Player, day: date, tables: GameOpeners) -> Command:
    today = day == date.today()
    if key := unfinished_daily(app.store, player.person, day):
        resume = carry_on(partial(tables.resume, app, key))
        return replace(resume, label=words.CONTINUE_TODAYS()) if today else resume
    label = words.PLAY_TODAYS() if today else words.PLAY_THIS_DAY()

    def start() -> None:
        tables.start(app, daily_game(player, day, rounds_seen(app.progress, player.person, day)))

    return Command(_Do.PLAY, label, start)


class DailyPage(PersonalPage):
    pager: Pager
    _expert: PendingAnswer[int] | None

    def __init__(self, app: Host, player: Player, tables: GameOpeners, day: date) -> None:
        super().__init__(app, player)
        self._tables = tables
        self._show(day)

    def follow(self) -> None:
        super().follow()
        self._dailies = self.app.progress.dailies(self.player.person)
        if self._day in self._dailies and not self._expert:
            self._expert = PendingAnswer(self.app.worker, partial(experts_score, self._day))
        self._experts_score = self._expert.answer() if self._expert else None

    def update(self, seconds: float) -> bool:
        if self._expert and self._expert.answer() != self._experts_score:
            self.app.refresh()
        return super().update(seconds)

    def title(self) -> Text:
        return DAILY_GAME()

    def body(self, area: FRect) -> Iterator[Widget]:
        left, right = row(area, [0, 470], gap=12)
        yield from (Panel(left), Panel(right))
        month, streak, note = column(left.inflate(-28, -24), [0, 30, 24 * self.app.canvas.growth], gap=6)
        played = {day: game.accuracy for day, game in self._dailies.items()}
        solitaires = self.app.store.solitaire.dailies(self.player.person)
        yield from month_of(month, self._day, dict.fromkeys(solitaires) | played, self._show)
        current, longest = self.app.progress.streaks(self.player.person)
        said = [words.STREAK(current)] * bool(current) + [words.LONGEST(days=longest)] * (longest > current)
        yield Label(streak, facts(said), SUBHEADING)
        yield Label(note, words.WHAT_COUNTS(), replace(NOTE, wrap=True))
        yield from self._the_day(right.inflate(-28, -24), solitaires.get(self._day))

    def buttons(self) -> Sequence[Command]:
        if not (game := self._dailies.get(self._day)):
            return [back(self.close), play_daily(self.app, self.player, self._day, self._tables)]
        review = Command(_Do.REVIEW, REVIEW(), partial(self._review, game))
        share = Command(_Do.COPY, words.COPY(), partial(self._copy, game), enabled=bool(game.accuracy))
        return [review, share, back(self.close)]

    def _show(self, day: date) -> None:
        self._day, self.pager, self._expert = day, Pager(_ROWS), None

    def _the_day(self, area: FRect, solitaire_score: int | None) -> Iterator[Widget]:
        growth = self.app.canvas.growth
        heading, about, table, solitaire = column(area, [38, 46 * growth, 0, theme.BUTTON_HEIGHT], gap=6)
        name, played = home_words.day(self._day), self._day in self._dailies
        yield Label(heading, words.TODAY(day=name) if self._day == date.today() else name, SUBHEADING)
        yield Label(about, words.WHAT_ACCURACY_IS() if played else words.HOW_SCORED(), PARAGRAPH)
        yield from self._results(table, played)
        label = words.SOLITAIRE_TOO()
        if solitaire_score is not None:
            label = words.SOLITAIRE_LEFT(solitaire_score) if solitaire_score else words.SOLITAIRE_WON()
        deal = partial(play_deal, self.app, self.player.person, deal_of_the_day(self._day))
        yield Button(solitaire, Command(_Do.SOLITAIRE, label, deal))

    def _results(self, area: FRect, played: bool) -> Iterator[Widget]:
        """Yields the family's results. Scores hint at the cards, so they show only if `played` is set."""
        if not (family := self._family()):
            cards, under = column(area.inflate(-60, 0), [130, 44])
            yield Illustration(cards, [None] * 5)
            started = unfinished_daily(self.app.store, self.player.person, self._day)
            yield Label(
                under,
                words.STARTED() if started else words.NOBODY_YET(),
                replace(PARAGRAPH, color=theme.MUTED),
            )
            return
        titles, *places, pages = column(area, [20, *[0] * (_ROWS + 1), 30], gap=4)
        columns = [words.ACCURACY(), words.SCORE() if played else NOTHING]
        yield from labels(row(titles.inflate(-16, 0), _WIDTHS, gap=6)[2:], columns, NOTE)
        if played:
            expert = character(Level.EXPERT, ())
            name, note = words.THE_EXPERT(), words.IN_YOUR_SEAT()
            yield from _result(places.pop(0), expert, name, note, 100, self._experts_score)
        for place, (player, game) in zip(places, self.pager.page_of(family), strict=False):
            saved = self.app.progress.tracker.game(game.result)
            score = saved.sheet.totals[game.outcome.seat] if played and saved else None
            note, own = _note(game), player.person == self.player.person
            yield from _result(place, player, verbatim(player.name), note, game.accuracy, score, own=own)
        yield from self.pager.buttons(pages)

    def _family(self) -> list[tuple[Player, Played]]:
        """Returns everyone who played the chosen day, with their game, the most accurate first."""
        people, dailies = self.app.store.people.all(), self.app.progress.dailies
        games = {key: game for key in people if (game := dailies(key).get(self._day))}
        players = told_apart([people[key].seated(key) for key in games])
        return sorted(zip(players, games.values(), strict=True), key=lambda each: -(each[1].accuracy or 0))

    def _review(self, game: Played) -> None:
        app = self.app
        if saved := app.store.games.finished_whole(game.result.key):
            app.open(ReviewPage(app, saved.sheet, Analysis(saved.record, app.worker)))

    def _copy(self, game: Played) -> None:
        if accuracy := game.accuracy:
            streak = self.app.progress.streaks(self.player.person).current * (self._day == date.today())
            line = words.line_for_a_chat(self._day, accuracy, streak)
            try:
                copy(line)
                title, advice = words.COPIED(), words.PASTE_IT()
            except ClipboardError:
                title, advice = NOT_COPIED(), CLIPBOARD_BUSY()
            self.app.open(Question(self.app, title, lines(line, NOTHING, advice), [ok()]))


def _note(game: Played) -> Text:
    if not game.marks:
        return LOOKING()
    return words.WITH_HELP(game.marks.helped) if game.marks.helped else NOTHING


def _result(
    rect: FRect,
    player: Player,
    name: Text,
    note: Text,
    accuracy: int | None,
    score: int | None,
    *,
    own: bool = False,
) -> Iterator[Widget]:
    face, who, first, second = row(rect.inflate(-16, -6), _WIDTHS, gap=6)
    yield Panel(rect, theme.SHADE_FAINT, theme.GOLD if own else theme.CLEAR)
    yield portrait_of(player, face)
    for cell, text, style in zip(
        column(who, [22, 18] if note else [0], gap=0), (name, note), (NAME, SIDE_NOTE), strict=False
    ):
        yield Label(cell, text, style)
    per_cent = words.PER_CENT(number=accuracy) if accuracy else verbatim("–")
    yield Label(first, per_cent, replace(FIGURE, color=theme.GOLD_LIGHT))
    yield Label(second, NOTHING if score is None else verbatim(score), FIGURE)
