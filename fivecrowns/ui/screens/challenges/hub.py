"""The Challenges page: the things to play, and one person's rating and crowns."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from enum import Enum
from functools import partial

from fivecrowns.coach.puzzles import Ask
from fivecrowns.commands import Command, Id, Item
from fivecrowns.game.players import Player
from fivecrowns.game.sheet import Sheet
from fivecrowns.play.challenges import ladder
from fivecrowns.play.challenges.crowns import Crown
from fivecrowns.play.challenges.puzzles import solved, standing
from fivecrowns.play.solitaire.player import usual_solo_player
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import named_portrait, portrait
from fivecrowns.ui.screens.challenges.art import crown_picture, ladder_picture
from fivecrowns.ui.screens.challenges.calendar import tear_off_page
from fivecrowns.ui.screens.challenges.crown import CrownDialog
from fivecrowns.ui.screens.challenges.daily import DailyPage, play_daily
from fivecrowns.ui.screens.challenges.ladder import FinishedMatch, LadderPage
from fivecrowns.ui.screens.challenges.page import GameOpeners, PersonalPage
from fivecrowns.ui.screens.people.picker import ask_for_a_name
from fivecrowns.ui.screens.puzzles.page import PuzzlesPage, example
from fivecrowns.words.challenges import crowns, daily, puzzles
from fivecrowns.words.challenges import hub as words
from fivecrowns.words.challenges.ladder import UP_NEXT
from fivecrowns.words.common import DAILY_GAME, LADDER
from fivecrowns.words.solitaire.table import IS_PLAYING, SOMEONE_ELSE
from fivecrowns.words.text import Text, facts, verbatim

_Do = Enum("_Do", "WHO DAILY LADDER PUZZLES CROWN")
_OpenPage = Callable[[ui.Host, Player], ui.Scene]


def open_challenges(app: ui.Host, tables: GameOpeners) -> None:
    def open_for(player: Player) -> None:
        app.open(Challenges(app, player, tables))

    if player := usual_solo_player(app.store):
        open_for(player)
    else:
        ask_for_a_name(app, open_for)


def after_a_challenge(app: ui.Host, sheet: Sheet, key: str, tables: GameOpeners) -> Command | None:
    """Returns the command that leads from a finished challenge to its results, or None for other games."""
    player = sheet.players[0]

    def go_to(page: _OpenPage) -> None:
        app.go(Challenges(app, player, tables))
        app.open(page(app, player))

    if sheet.daily:
        label = DAILY_GAME() if sheet.ended_early else daily.SEE_ACCURACY()
        return Command(_Do.DAILY, label, partial(go_to, partial(DailyPage, tables=tables, day=sheet.daily)))
    if sheet.rung:
        page = partial(LadderPage, tables=tables, after=FinishedMatch(key, sheet.rung))
        return Command(_Do.LADDER, LADDER(), partial(go_to, page))
    return None


class Challenges(PersonalPage):
    quiet = True

    def work_out(self) -> None:
        app, person = self.app, self.player.person or ""
        self._has_played_today = date.today() in app.progress.dailies(person)
        self._streak = app.progress.streaks(person).current
        self._rung = ladder.suggested(app.progress, person)
        self._level, self._solved = standing(app.store, person).level, solved(app.store, person)
        self._rating, self._crowns = app.progress.rating(person), app.crowns.of(person)

    def title(self) -> Text:
        return words.CHALLENGES()

    def heading(self) -> ui.Node:
        return ui.text(facts([self.title(), verbatim(self.player.name)]), ui.HEADING, spoken=self.title())

    def body(self) -> ui.Node:
        crown_keys = ui.grid(map(self._crown, self._crowns), ui.Gap.TIGHT)
        own = ui.row(self._person(), ui.panel(crown_keys, title=crowns.CROWNS()))
        return ui.column(ui.row(self._daily(), self._ladder(), self._puzzles()), own)

    def buttons(self) -> Sequence[Command]:
        if self._has_played_today:
            return super().buttons()
        return [*super().buttons(), play_daily(self.app, self.player, date.today(), self.tables)]

    def _opens(self, id_: Id, label: Text, page: _OpenPage) -> Command:
        return Command(id_, label, lambda: self.app.open(page(self.app, self.player)))

    def _tile(self, id_: Id, label: Text, page: _OpenPage, picture: ui.Node, note: Text) -> ui.Node:
        face = ui.column(ui.text(label, ui.SUBHEADING), ui.stretched(ui.column(picture)), ui.text(note))
        return ui.stretched(ui.tile(self._opens(id_, label, page), face, reading=note))

    def _daily(self) -> ui.Node:
        today = date.today()
        page = partial(DailyPage, tables=self.tables, day=today)
        note = daily.STREAK(self._streak) if self._streak > 1 else daily.ABOUT()
        return self._tile(_Do.DAILY, DAILY_GAME(), page, tear_off_page(today), note)

    def _ladder(self) -> ui.Node:
        opponent = ladder.opponent(self._rung)
        picture = ui.line(ladder_picture(), portrait(opponent, ui.Size.LARGE, up_to=ui.Size.HUGE))
        note = UP_NEXT(name=opponent.name, rung=self._rung, rungs=len(ladder.RATINGS))
        return self._tile(_Do.LADDER, LADDER(), partial(LadderPage, tables=self.tables), picture, note)

    def _puzzles(self) -> ui.Node:
        note = puzzles.progress(self._level, self._solved)
        return self._tile(
            _Do.PUZZLES, puzzles.PUZZLES(), PuzzlesPage, example(Ask.GO_OUT, ui.Size.LARGE), note
        )

    def _person(self) -> ui.Node:
        player, rating = self.player, self._rating
        ask = partial(ask_for_a_name, self.app, partial(setattr, self, "player"))
        who = ui.tile(
            Command(_Do.WHO, IS_PLAYING(name=player.name), ask), named_portrait(player, SOMEONE_ELSE())
        )
        large = replace(ui.HEADING, size=theme.HEADLINE)
        figure = ui.snug(ui.figure(rating.points if rating else None, words.RATING(), large))
        return ui.panel(who, ui.row(figure, ui.text(self._about_the_rating(), ui.SIDE_TEXT), gap=ui.Gap.WIDE))

    def _about_the_rating(self) -> Text:
        if ungraded := self.app.progress.ungraded:
            return words.GRADING(ungraded)
        if not self._rating:
            return words.NO_RATING()
        if not self._rating.settled:
            return words.FIRST_GUESS()
        return words.AS_GOOD_AS(name=ladder.nearest_to(self._rating.points).name)

    def _crown(self, crown: Crown) -> ui.Node:
        suit, dialog = crown.suit, partial(CrownDialog, crown=crown)
        bar = None if crown.earned else ui.progress_bar(crown.share)
        face = ui.column(crown_picture(suit, crown.earned, ui.Size.MEDIUM), bar)
        state = crowns.EARNED() if crown.earned else crowns.NOT_YET_EARNED()
        return ui.key(self._opens(Item(_Do.CROWN, suit), crowns.crown_of(suit), dialog), face, reading=state)
