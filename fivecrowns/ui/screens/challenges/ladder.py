"""The ladder's page, for choosing an opponent. After a match it also says whether the badge was earned."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import NamedTuple

from fivecrowns.bots.rungs import RULES, RUNGS
from fivecrowns.commands import Command, Item
from fivecrowns.game.players import Level, Player
from fivecrowns.play.challenges import ladder
from fivecrowns.play.challenges.progress import Played
from fivecrowns.play.setup.length import minutes
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.pictures import rosette
from fivecrowns.ui.render.typeset import LEFT
from fivecrowns.ui.screens.challenges.art import ladder_picture, opponent_picture
from fivecrowns.ui.screens.challenges.page import GameOpeners, PersonalPage
from fivecrowns.words.challenges import ladder as words
from fivecrowns.words.common import LADDER
from fivecrowns.words.home.setup import ABOUT_MINUTES
from fivecrowns.words.lists import commas
from fivecrowns.words.text import NOTHING, Text, facts, sentences, verbatim

_Do = Enum("_Do", "PLAY CHOOSE")


class FinishedMatch(NamedTuple):
    key: str
    rung: int


class LadderPage(PersonalPage):
    def __init__(
        self, app: ui.Host, player: Player, tables: GameOpeners, after: FinishedMatch | None = None
    ) -> None:
        super().__init__(app, player, tables)
        self._after = after
        self._chosen: int | None = None  # While this is None, the page follows the suggested rung.

    def work_out(self) -> None:
        progress, person = self.app.progress, self.player.person
        self._badges = ladder.badges(progress, person)
        self._verdict, self._earned = NOTHING, False
        if after := self._after:
            game = next((each for each in progress.games(person) if each.result.key == after.key), None)
            self._earned = bool(game and ladder.earns_the_badge(game))
            self._verdict = _verdict(game, after.rung) if game else words.LOOKING()
            self._suggested = min(after.rung + self._earned, len(RUNGS))
        else:
            self._suggested = ladder.suggested(progress, person)

    @property
    def _rung(self) -> int:
        return self._chosen or self._suggested

    def title(self) -> Text:
        return LADDER()

    def body(self) -> ui.Node:
        levels = ui.column(*map(self._level_row, reversed(Level)), gap=ui.Gap.TIGHT)
        return ui.row(ui.column(self._news(), self._about()), ui.line(ladder_picture(), levels))

    def buttons(self) -> Sequence[Command]:
        app, tables, name = self.app, self.tables, ladder.opponent(self._rung).name
        if unfinished := ladder.unfinished_match(app.store, self.player.person, self._rung):
            key, game = unfinished
            name = game.players[-1].name  # A match from 1.1.0 has another.
            play = Command(_Do.PLAY, words.CONTINUE(name=name), partial(tables.resume, app, key))
        else:
            match = ladder.ladder_match(self.player, self._rung)
            play = Command(_Do.PLAY, words.PLAY(name=name), partial(tables.start, app, match))
        return [*super().buttons(), play]

    def _news(self) -> ui.Node | None:
        if not self._verdict:
            return None
        prize = ui.picture(rosette, ui.Size.MEDIUM) if self._earned else None
        return ui.paper(ui.line(prize, ui.text(self._verdict, ui.SUBHEADING if prize else ui.BODY)))

    def _about(self) -> ui.Node:
        rung, opponent = self._rung, ladder.opponent(self._rung)
        name = ui.text(verbatim(opponent.name), replace(ui.HEADING, align=LEFT))
        who = ui.read_as_one(ui.column(name, ui.text(_standing(rung), ui.SIDE_TEXT), gap=ui.Gap.NONE))
        face = opponent_picture(opponent, rung in self._badges, ui.Size.LARGE)
        how = ui.line(
            ui.picture(rosette, ui.Size.SMALL), ui.text(words.FOR_THE_BADGE(name=opponent.name), ui.SIDE_TEXT)
        )
        time = minutes(RULES, ladder.ladder_match(self.player, rung).players, real_cards=False)
        return ui.panel(
            ui.line(face, who),
            ui.column(
                ui.text(words.HABIT_OF(name=opponent.name), ui.SUBHEADING),
                ui.text(words.habit(rung), ui.STRONG),
                gap=ui.Gap.NONE,
            ),
            ui.text(words.tip(rung, opponent.name)),
            None if rung in self._badges or self._verdict else how,
            ui.text(facts([words.ROUNDS(len(RULES.rounds)), ABOUT_MINUTES(time)]), ui.NOTE),
        )

    def _level_row(self, level: Level) -> ui.Node:
        steps = [self._step(rung) for rung in RUNGS if ladder.opponent(rung).level is level]
        return ui.stretched(_upward(steps))

    def _step(self, rung: int) -> ui.Node:
        opponent, has_badge = ladder.opponent(rung), rung in self._badges
        name = verbatim(opponent.name)
        choose = Command(Item(_Do.CHOOSE, rung), name, partial(self._choose, rung))
        picture = ui.line(
            ui.snug(ui.number(rung, ui.STRONG)),
            opponent_picture(opponent, has_badge, ui.Size.MEDIUM),
            gap=ui.Gap.TIGHT,
        )
        face = ui.column(picture, ui.text(name, ui.STRONG), gap=ui.Gap.NONE)
        reading = commas([_standing(rung), *[words.HAS_BADGE()] * has_badge])
        return ui.at_least(ui.Size.LARGE, ui.key(choose, face, chosen=rung == self._rung, reading=reading))

    def _choose(self, rung: int) -> None:
        self._chosen = rung
        if self.scroll.offset:  # The opponent's description is at the top.
            self.scroll.jump_to(0)
            self.focus = _Do.PLAY


def _upward(steps: Sequence[ui.Node]) -> ui.Node:
    """Puts the steps side by side or, without room for that, the later half above the earlier."""
    if not (half := len(steps) // 2):
        return steps[0]
    line = ui.line(*steps, gap=ui.Gap.TIGHT)
    stacked = ui.column(_upward(steps[half:]), _upward(steps[:half]), gap=ui.Gap.TIGHT)
    # It asks for one line, so that the page stacks its own parts first.
    return ui.Resized(ui.either(line, stacked), lambda _, metrics: line.widths(metrics))


def _standing(rung: int) -> Text:
    return words.RUNG(rung=rung, rungs=len(RUNGS), rating=ladder.RATINGS[rung])


def _verdict(game: Played, rung: int) -> Text:
    name = ladder.opponent(rung).name
    if game.result.ended_early:
        return words.CUT_SHORT()
    if not ladder.counts(game):
        return words.PRACTICE_ONLY()
    if ladder.beats(game):
        return words.BEATEN(name=name)
    if not game.marks:
        return words.LOOKING()
    if ladder.outplays(game):
        return words.OUTPLAYED(name=name)
    rated = words.RATINGS(yours=game.marks.in_a_contest.rating, name=name, theirs=ladder.RATINGS[rung])
    return sentences(words.NO_BADGE(), rated)
