"""The ladder: whom to play next, and what a match has earned."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import BLEND_RGBA_MULT, FRect, Surface, transform

from fivecrowns.bots.rungs import RULES
from fivecrowns.game.players import Player
from fivecrowns.play import ladder
from fivecrowns.play.command import Command, Id
from fivecrowns.play.length import minutes
from fivecrowns.play.progress import Played
from fivecrowns.ui import theme
from fivecrowns.ui.art.pictures import rosette, tick
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.canvas import Painter
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.render.typeset import LEFT, Style
from fivecrowns.ui.screens.challenges.page import OwnPage, Tables
from fivecrowns.ui.screens.challenges.stairs import climber, stairs
from fivecrowns.ui.toolkit.common import back
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.scene import Host
from fivecrowns.ui.toolkit.static import Label, Marking, Panel, Picture, Shorthand
from fivecrowns.ui.toolkit.styles import HEADING, NAME, NOTE, PARAGRAPH, SIDE_NOTE, SUBHEADING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words import ladder as words
from fivecrowns.words.setup import ABOUT_MINUTES
from fivecrowns.words.text import NOTHING, Text, facts, lines, verbatim

_Do = Enum("_Do", "PLAY REMATCH NEXT")
_TEXT = replace(PARAGRAPH, align=LEFT)


class LadderPage(OwnPage):
    def __init__(self, app: Host, player: Player, tables: Tables) -> None:
        super().__init__(app, player)
        self._tables = tables
        self._chosen: int | None = None  # until then, the suggestion keeps up with the grading

    def follow(self) -> None:
        super().follow()
        progress, person = self.app.progress, self.player.person
        self._beaten, self._outplayed = ladder.beaten(progress, person), ladder.outplayed(progress, person)
        self._rung = self._chosen or ladder.suggested(progress, person)

    def title(self) -> Text:
        return words.LADDER()

    def body(self, area: FRect) -> Iterator[Widget]:
        climb, about = row(area, [0, 370], gap=16)
        yield from stairs(climb, self._rung, self._beaten, self._outplayed, partial(setattr, self, "_chosen"))
        if rating := self.app.progress.rating(self.player.person):
            yield from climber(climb, self.player, rating.points)
        yield Panel(about)
        yield from self._about(about.inflate(-28, -24))

    def buttons(self) -> Sequence[Command]:
        label = words.PLAY(name=ladder.opponent(self._rung).name)
        return [back(self.close), _play(self, self._tables, _Do.PLAY, label, self._rung)]

    def _about(self, area: FRect) -> Iterator[Widget]:
        rung, rating = self._rung, ladder.RATINGS[self._rung]
        top, habit, tip, beaten, outplayed, length = column(area, [124, 0, 0, 56, 56, 22], gap=6)
        face, beside = row(top, [top.h, 0], gap=14)
        name, standing = column(beside, [42, 48], gap=0)
        yield portrait_of(opponent := ladder.opponent(rung), face)
        yield Marking(name, called := verbatim(opponent.name), replace(HEADING, align=LEFT))
        said = lines(words.RUNG(rung=rung, rungs=len(ladder.RATINGS)), words.RATED(rating=rating))
        yield Shorthand(standing, said, _TEXT, lines(called, said))
        yield Label(habit, words.habit(rung), replace(SUBHEADING, wrap=True))
        yield Label(tip, words.tip(rung), PARAGRAPH)
        beat, outdid = rung in self._beaten, rung in self._outplayed
        yield from _mark(beaten, rosette, beat, words.beaten(beat), words.TO_BEAT(), SIDE_NOTE)
        how = words.TO_OUTPLAY(rating=rating)
        yield from _mark(outplayed, tick, outdid, words.outplayed(outdid), how, SIDE_NOTE)
        time = minutes(RULES, ladder.ladder_match(self.player, rung).players, real_cards=False)
        yield Label(length, facts([words.ROUNDS(len(RULES.rounds)), ABOUT_MINUTES(time)]), NOTE)


class MatchMarks(OwnPage, Dialog):
    """Which marks a match that has just ended has earned, and why."""

    size = (680, 384)

    def __init__(self, app: Host, player: Player, tables: Tables, key: str, rung: int) -> None:
        super().__init__(app, player)
        self._tables, self._key, self._rung = tables, key, rung

    def title(self) -> Text:
        return words.MATCH_WITH(name=ladder.opponent(self._rung).name)

    def body(self, area: FRect) -> Iterator[Widget]:
        face, rest = row(area, [150, 0], gap=20)
        yield portrait_of(ladder.opponent(self._rung), face)
        games = self.app.progress.games(self.player.person)
        if not (game := next((each for each in games if each.result.key == self._key), None)):
            yield Label(rest, words.LOOKING(), PARAGRAPH)
            return
        first, second = column(rest, [0, 0])
        beats, outplays = ladder.beats(game), ladder.outplays(game)
        outplayed = words.outplayed(outplays) if game.marks else NOTHING
        why = _choices(game, self._rung)
        yield from (Panel(first), Panel(second))
        yield from _mark(first.inflate(-24, -16), rosette, beats, words.beaten(beats), _result(game), _TEXT)
        yield from _mark(second.inflate(-24, -16), tick, outplays, outplayed, why, _TEXT)

    def buttons(self) -> Sequence[Command]:
        rung, tables = self._rung, self._tables
        rematch = _play(self, tables, _Do.REMATCH, words.REMATCH(), rung)
        to_the_ladder = replace(back(self.close), label=words.LADDER())
        if rung + 1 not in ladder.RATINGS:
            return [to_the_ladder, rematch]
        above = _play(self, tables, _Do.NEXT, words.NEXT(name=ladder.opponent(rung + 1).name), rung + 1)
        return [to_the_ladder, rematch, above]


def _play(page: OwnPage, tables: Tables, id_: Id, label: Text, rung: int) -> Command:
    """A match that is unfinished is carried on with."""
    if key := ladder.unfinished_match(page.app.store, page.player.person, rung):
        carry_on = words.CONTINUE(name=ladder.opponent(rung).name)
        return Command(id_, carry_on, partial(tables.resume, page.app, key))
    return Command(id_, label, partial(tables.start, page.app, ladder.ladder_match(page.player, rung)))


def _result(game: Played) -> Text:
    if game.result.ended_early:
        return words.CUT_SHORT()
    if not ladder.won(game):
        return words.TIED() if game.outcome.place == 1 else words.LOST()
    return words.WON() if ladder.beats(game) else words.WON_WITH_UNDO()


def _choices(game: Played, rung: int) -> Text:
    if game.result.ended_early:
        return words.CUT_SHORT()
    if not game.marks:
        return words.LOOKING()
    if game.marks.helped or game.outcome.total is None:
        return words.HELPED()
    name, theirs = ladder.opponent(rung).name, ladder.RATINGS[rung]
    return words.RATINGS(yours=game.marks.choices.rating, name=name, theirs=theirs)


def _mark(area: FRect, paint: Painter, earned: bool, name: Text, why: Text, style: Style) -> Iterator[Widget]:
    size = area.h * 0.6
    badge, beside = row(area, [size, 0])
    above, below = column(beside, [area.h * 0.38, 0], gap=0)
    yield Picture(around(badge.center, size, size), _badge, NOTHING, (paint, earned))
    yield Label(above, name, replace(NAME, colour=theme.GOLD_LIGHT if earned else theme.IVORY))
    yield Label(below, why, style)


def _badge(paint: Painter, earned: bool, size: int) -> Surface:
    """It is a shadow of itself until it is earned."""
    badge = paint(size).copy()
    if not earned:
        badge = transform.grayscale(badge)
        badge.fill((255, 255, 255, 70), special_flags=BLEND_RGBA_MULT)
    return badge
