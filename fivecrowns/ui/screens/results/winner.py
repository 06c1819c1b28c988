"""The winner screen, which reveals the places, crowns the winner and tells the game's highlights."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from fivecrowns.commands import Command
from fivecrowns.game.highlights import highlights
from fivecrowns.game.players import Player, people_at
from fivecrowns.game.sheet import Sheet
from fivecrowns.play.match.flow import Flow
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.confetti import Confetti
from fivecrowns.ui.cards.players import portrait
from fivecrowns.ui.cards.sprite import ease_out
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.typeset import RIGHT
from fivecrowns.ui.screens.results.animated_scene import AnimatedScene
from fivecrowns.ui.screens.results.place import Place
from fivecrowns.ui.screens.results.reveal import Reveal
from fivecrowns.ui.screens.scores.saved_picture import save_a_picture
from fivecrowns.ui.screens.scores.score_sheet import score_sheet
from fivecrowns.ui.screens.scores.verdict import UNDER_THE_NAME, highlight_row, wreathed
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.words.match import results as words
from fivecrowns.words.match.rules import marks
from fivecrowns.words.match.seating import JOINED_LATE
from fivecrowns.words.match.table import DEAL, SITS_OUT
from fivecrowns.words.text import Text, facts, verbatim

_GAIN = replace(ui.FIGURE, color=theme.GOLD_BRIGHT)
_TOTAL = replace(ui.FIGURE, align=RIGHT)
_SMALL_TABLE, _MOST_LARGE_ROWS = 5, 8


class Winner(AnimatedScene, ui.Page):
    def __init__(self, app: ui.Host, sheet: Sheet, more: Callable[[], Sequence[Command]]) -> None:
        """`more` returns extra buttons, of which the last is the main one.

        It is a function so that the labels are translated while this scene's viewers set the language.
        """
        super().__init__(app)
        self._sheet, self._more = sheet, more
        self._story, self._reveal = highlights(sheet), Reveal(sheet)
        self._is_small = len(sheet.listed) <= _SMALL_TABLE
        self._person_won = any(not sheet.players[seat].level for seat in sheet.leaders)
        self._confetti = Confetti() if self._person_won else None
        self.entrance = self._reveal.crowning_at + theme.ENTRANCE
        self._wreaths_at = self._reveal.crowning_at + theme.MOVE
        self.length = self._reveal.crowning_at + theme.CROWNING
        # After the crowning, the parts come one by one, so that no frame paints much.
        crowning_at, finalists = self._reveal.crowning_at, self._reveal.finalists
        by_place = [seat for seat in sheet.listed_by_place if seat in finalists]
        self._places_at = self._reveal.starts | {
            seat: crowning_at + theme.MOVE * number / len(by_place) for number, seat in enumerate(by_place, 1)
        }
        step = (self.entrance - self._wreaths_at) / max(len(self._story), 1)
        self._highlights_at = [self._wreaths_at + step * number for number in range(len(self._story))]
        self._cues = (
            *self._reveal.starts.values(),
            self._reveal.final_at,
            crowning_at,
            *self._places_at.values(),
            *self._highlights_at,
        )
        if self.shows_the_winner:
            self._sound_the_ending()

    @property
    def shows_the_winner(self) -> bool:
        return self.age >= self._reveal.crowning_at

    def viewers(self) -> list[Player]:
        return people_at(self._sheet.at_the_table, self._sheet.seated)

    def update(self, seconds: float) -> bool:
        before, shown = self.age, self._progress()
        moving = super().update(seconds)
        if self._progress() != shown:
            self.app.refresh()
        if before < self._reveal.crowning_at:
            self._sound_since(before)
        elif self._confetti:
            moving |= self._confetti.update(self.app.motion(seconds))
        return moving

    def _progress(self) -> object:
        """Returns a value that changes only when the page must be built again."""
        reveal, age = self._reveal, self.age
        counts = [(reveal.score(seat, age), reveal.is_counted(seat, age)) for seat in reveal.starts]
        return counts, [age >= cue for cue in self._cues]

    def _sound_since(self, before: float) -> None:
        reveal, now = self._reveal, self.age
        if self.shows_the_winner:
            self._sound_the_ending()
        elif self.hurried:
            return
        elif before < reveal.final_at <= now:
            self.app.sound("build-up")
        elif any(before < start <= now < reveal.final_at for start in reveal.starts.values()):
            self.app.sound("places")
        elif any(reveal.score(seat, before) != reveal.score(seat, now) for seat in reveal.finalists):
            self.app.sound("count")

    def _sound_the_ending(self) -> None:
        self.app.sound("crown" if self._person_won else "good-game")

    @property
    def _is_down_to_the_finalists(self) -> bool:
        reveal = self._reveal
        return self.age >= reveal.final_at or len(reveal.starts) == len(reveal.finalists)

    def title(self) -> Text:
        sheet = self._sheet
        if self.shows_the_winner:
            return words.crowning([sheet.names[seat] for seat in sheet.leaders])
        return words.suspense(sheet, self._is_down_to_the_finalists)

    def body(self) -> ui.Node:
        seats = self._sheet.listed_by_place
        # Beside many highlights, centered standings would slide down when the highlights come.
        standings = ui.column(*map(self._standing, seats), gap=ui.Gap.TIGHT, from_the_top=not self._is_small)
        stage = self._crowning() if self.shows_the_winner else self._in_the_running()
        story = self._highlights() if self.shows_the_winner else None
        left = ui.at_least(ui.Size.HUGE, ui.column(stage, story, gap=ui.Gap.TIGHT), times=3)
        # With less room the places come before the highlights, because everybody is waiting for them.
        beside = ui.line(_at_the_top(stage), _at_the_top(standings))
        narrow = ui.column(ui.either(beside, ui.column(stage, standings)), story)
        return ui.either(ui.line(left, standings, gap=ui.Gap.WIDE), narrow)

    def buttons(self) -> Sequence[Command]:
        app, sheet = self.app, self._sheet
        return ui.main_menu(app.go_home), score_sheet(app, sheet), save_a_picture(app, sheet), *self._more()

    def foot(self) -> ui.Node:
        """The buttons wait for the winner, because a click or a key that hurries would press one."""
        return super().foot() if self.shows_the_winner else ui.Covered(super().foot())

    def shortcuts(self) -> list[Command]:
        return [score_sheet(self.app, self._sheet)] if self.shows_the_winner else []

    def escape(self) -> None:
        if self.shows_the_winner:
            super().escape()

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        if self._confetti:
            self._confetti.draw(canvas, self.widgets)

    def _in_the_running(self) -> ui.Node:
        """Returns the players whose places are still to come, in the order of their seats."""
        if self._is_down_to_the_finalists:
            return ui.grid(self._contender(seat, self._count(seat)) for seat in self._reveal.finalists)
        faces = {seat: self._contender(seat) for seat in self._sheet.contenders}
        starts = self._reveal.starts
        return ui.grid(ui.Covered(face) if self.age >= starts[seat] else face for seat, face in faces.items())

    def _contender(self, seat: int, *count: ui.Node) -> ui.Node:
        player, is_roomy = self._sheet.players[seat], len(self._sheet.contenders) <= _MOST_LARGE_ROWS
        face = portrait(player, ui.Size.LARGE if is_roomy else ui.Size.SMALL)
        if count and len(self._reveal.finalists) == 2:
            face = portrait(player, ui.Size.HUGE)
        name = ui.text(verbatim(player.name), ui.FIGURE if count else ui.STRONG)
        return ui.column(face, name, *count, gap=ui.Gap.NONE)

    def _count(self, seat: int) -> ui.Node:
        reveal = self._reveal
        total = ui.number(reveal.score(seat, self.age), replace(ui.FIGURE, size=theme.HEADLINE))
        is_due = self.age >= reveal.starts[seat] and reveal.points[seat] is not None
        return ui.column(total, self._gain(seat) if is_due else ui.Covered(self._gain(seat)), gap=ui.Gap.NONE)

    def _gain(self, seat: int) -> ui.Node:
        return ui.text(verbatim(f"{self._reveal.points[seat] or 0:+}"), _GAIN)

    def _crowning(self) -> ui.Node:
        sheet, people = self._sheet, [player.name for player in self.viewers()]
        size = ui.Size.LARGE if sheet.leaders[1:] else ui.Size.HUGE
        kind_word = [words.good_game(people)] if people and not self._person_won else []
        return ui.column(
            ui.flow(wreathed(sheet.players[seat], size, self._wreath_grown) for seat in sheet.leaders),
            *(ui.text(line, UNDER_THE_NAME) for line in (*words.how_it_was_won(sheet), *kind_word)),
            gap=ui.Gap.TIGHT,
        )

    def _highlights(self) -> ui.Node:
        sheet = self._sheet
        story = (
            highlight_row(sheet, each) if self.age >= due else ui.Covered(highlight_row(sheet, each))
            for each, due in zip(self._story, self._highlights_at, strict=True)
        )
        notes = facts([*([DEAL(number=sheet.deal)] if sheet.deal else []), *marks(sheet)])
        return ui.column(*story, ui.text(notes, ui.NOTE) if notes else None, gap=ui.Gap.TIGHT)

    def _wreath_grown(self) -> float:
        return ease_out((self.age - self._wreaths_at) / (self.length - self._wreaths_at))

    def _standing(self, seat: int) -> ui.Node:
        sheet, reveal = self._sheet, self._reveal
        is_crowded, is_ranked = len(sheet.listed) > _MOST_LARGE_ROWS, seat in sheet.contenders
        is_late, place = is_ranked and sheet.joined_late(seat), sheet.places[seat]
        name = JOINED_LATE(name=sheet.names[seat]) if is_late else verbatim(sheet.names[seat])
        total = sheet.totals[seat] if seat in reveal.finalists else reveal.score(seat, self.age)
        size = ui.Size.TINY if is_crowded else ui.Size.SMALL
        badge: ui.Node = ui.Leaf(partial(Place, place=place), (ui.Size.SMALL, size), widens=False, grows=True)
        if not (is_ranked and reveal.is_counted(seat, self.age)):
            badge = ui.Covered(badge, self._gain(seat) if is_ranked else None)
        figure = ui.number(total, _TOTAL) if is_ranked else ui.text(SITS_OUT(), ui.NOTE)
        cells = ui.line(
            badge,
            portrait(sheet.players[seat], ui.Size.MEDIUM if self._is_small else size),
            ui.text(name, ui.NAME),
            ui.snug(ui.at_least(ui.Size.SMALL, figure)),
        )
        panel = partial(ui.Panel, edge=theme.GOLD if place == 1 else theme.CLEAR)
        row = ui.read_as_one(ui.Box(cells, panel, (ui.Gap.USUAL, 0 if is_crowded else ui.Gap.TIGHT)))
        if self.age >= self._places_at[seat]:
            return row
        unknown = ui.unspoken(ui.text(verbatim("?"), _GAIN))
        return ui.Covered(row, ui.Box(unknown, partial(ui.Panel, fill=theme.SHADE_FAINT), (0, 0)))


def _at_the_top(node: ui.Node) -> ui.Node:
    return ui.column(ui.unstretched(ui.column(node)), from_the_top=True)


class GameWinner(PartOfGame, Winner):
    """The winner screen of an on-screen game, which keeps serving phones and computing the review."""

    def __init__(self, app: ui.Host, flow: Flow, more: Callable[[], Sequence[Command]]) -> None:
        super().__init__(app, flow.match.sheet, more)
        self.flow = flow
