"""The end of a round on the felt: the hands are spread out and counted, and the places change."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import FRect
from pygame.math import clamp

from fivecrowns.coach.review import Review
from fivecrowns.commands import Action, Command
from fivecrowns.game.standings import standings
from fivecrowns.game.state import Phase
from fivecrowns.play.match.expressions import Expression
from fivecrowns.play.match.flow import Stage
from fivecrowns.preferences import Viewer
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.room import room
from fivecrowns.ui.cards.spread import Spread
from fivecrowns.ui.cards.sprite import update_all
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around, column, row
from fivecrowns.ui.screens.menus.pause import pause
from fivecrowns.ui.screens.results.animated_scene import AnimatedScene
from fivecrowns.ui.screens.results.place import Place
from fivecrowns.ui.screens.scores.score_sheet import scores_at_the_table
from fivecrowns.ui.table import laid_areas
from fivecrowns.ui.table.header import header
from fivecrowns.ui.table.laid_hands import Owner
from fivecrowns.ui.table.layout import TableLayout
from fivecrowns.ui.table.part_of_game import PartOfGame
from fivecrowns.ui.table.scene import CardTable
from fivecrowns.words.coach.verdict import feedback
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.match import results as words
from fivecrowns.words.match.table import POINTS, leading, sitting_out
from fivecrowns.words.text import Text, sentences, verbatim

_TICKS = 10
_ONE_AFTER_ANOTHER = 0.045  # Each hand sets off this many seconds after the one before.
_LINE, _FEEDBACK_IN_ONE_COLUMN = 24, 3
_NEWS = replace(ui.STRONG, size=theme.TEXT_PROMPT, color=theme.GOLD_LIGHT, wrap=True)


class RoundResult(PartOfGame, AnimatedScene):
    """After the last round the totals are not counted here, since that would give the winner away."""

    length = theme.ENTRANCE + theme.COUNT_UP
    entrance = 0  # The cards move by themselves, so the scene is rebuilt only when the count ticks.

    def __init__(self, table: CardTable, closed: Action) -> None:
        super().__init__(table.app)
        self.flow, self._match, self._closed, self._table = table.flow, table.match, closed, table
        wild = table.match.table.wild
        self._spreads = {
            seat: Spread(hand, wild, table.cards.laid_from(seat), number * _ONE_AFTER_ANOTHER)
            for number, (seat, hand) in enumerate(table.match.table.laid)
        }
        self._standings = {each.seat: each for each in standings(self._match.sheet)}
        self._review = self._feedback_so_far()
        self._laid_out_for: object = None
        self._areas: dict[int, laid_areas.LaidArea] = {}

    def viewers(self) -> Sequence[Viewer]:
        return self._table.viewers()  # With another size of text, the seats would move.

    @property
    def _is_last(self) -> bool:
        return self._match.table.phase is Phase.OVER

    @property
    def _ticks(self) -> int:
        """How many of the count's ticks have passed."""
        share = 1 if self.age >= self.length else max((self.age - theme.ENTRANCE) / theme.COUNT_UP, 0)
        return 0 if self._is_last else int(_TICKS * share)

    @property
    def _coached(self) -> list[int]:
        """The seats that want feedback."""
        return [s for s in self._spreads if self._match.players[s].feedback and self._match.is_present(s)]

    def _feedback_so_far(self) -> Review | None:
        return self._match.analysis.review if self._coached else None

    def update(self, seconds: float) -> bool:
        if self.flow.stage is not Stage.RESULT:
            self.close()
            self._closed()
            return True
        before, review = self._ticks, self._feedback_so_far()
        super().update(seconds)
        if self._ticks != before:
            has_changed = self._ticks == _TICKS and any(each.climbed for each in self._standings.values())
            self.app.sound("places" if has_changed else "count")
        if self._ticks != before or (review and review is not self._review):
            self._review = review or self._review
            self.app.refresh()
        return update_all(
            self._spreads.values(), math.inf if self.age >= self.length else self.app.motion(seconds)
        )

    def title(self) -> Text:
        table = self._match.table
        return words.round_over(table, self._match.names, tied=not self._is_last and table.all_rounds_played)

    def in_words(self) -> Iterator[Text]:
        """Yields what speech reads aloud: the scores, without the cards."""
        table, names = self._match.table, self._match.names
        yield self.title()
        for seat in self._spreads if self._is_last else filter(self._spreads.__contains__, self._standings):
            name, points = names[seat], table.scores[-1].points[seat] or 0
            if self._is_last or table.tiebreak:
                yield CAPTIONED(caption=name, cards=POINTS(points))
            else:
                yield words.SCORED(name=name, points=points, total=table.totals[seat])
        if self._review:
            yield from (
                feedback(self._review.rounds[-1], seat, names[seat], self._match.helped)
                for seat in self._coached
            )

    def refresh(self) -> None:
        if self.flow.stage is Stage.RESULT:  # Otherwise the next round is dealt, perhaps to other seats.
            super().refresh()

    def follow(self) -> None:
        self._table.fit_to_window()
        layout = self._table.cards.layout
        if self._laid_out_for != (layout, self._coached):
            self._laid_out_for, self._areas = (layout, self._coached), self._areas_in(layout)
            for seat, area in self._areas.items():
                area.lay(self._spreads[seat], layout)

    def build(self) -> Iterator[ui.Widget]:
        layout, match = self._table.cards.layout, self._match
        bar = layout.prompt if layout.is_big_screen else layout.score.union(layout.toolbar)
        _, news, onward = row(
            bar, [1 if layout.is_shared else layout.own.news.w, 0, 170 * layout.growth**0.4]
        )
        yield ui.Label(news.inflate(0, 6), self._news(), _NEWS)
        yield from self._seats()
        for seat, area in self._areas.items():
            if area.owner:
                yield Owner(area.owner, match.players[seat])
            yield replace(self._spreads[seat].drawing(area.cards), caption_read=verbatim(match.names[seat]))
        yield from self._feedback(layout)
        yield from header(
            layout, match.table.wild, self._table.headings()[0], [], [*self.shortcuts(), ui.menu(self.escape)]
        )
        yield ui.Button(onward, self.flow.onward(), primary=True)

    def shortcuts(self) -> list[Command]:
        return [] if self._is_last else [scores_at_the_table(self.app, self._match)]

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(room, self._table.cards.layout.rail, canvas.scale, is_slow=True)

    def escape(self) -> None:
        pause(self.app, self._match, self.flow)

    def _news(self) -> Text:
        """Says who went out, and then who leads."""
        table, names = self._match.table, self._match.names
        if self._ticks < _TICKS or table.all_rounds_played:
            return self.title()
        first = [each for each in self._standings.values() if each.place == 1]
        leaders = leading([names[each.seat] for each in first], is_new=first[0].climbed > 0)
        return sentences(leaders, sitting_out(table, names))

    def _seats(self) -> Iterator[ui.Widget]:
        table, ticks = self._match.table, self._ticks
        for seat in table.seated:
            plate = self._table.seats.plate(self._table.cards.place_of(seat), seat)
            counted = 0 if table.tiebreak else (table.scores[-1].points[seat] or 0) * ticks // _TICKS
            standing = self._standings.get(seat) if ticks == _TICKS else None
            is_still = not standing or self.app.settings.reduced_motion
            yield replace(
                plate,
                total=None if self._is_last else (plate.total or 0) + counted,
                dealer=False,
                expression=_expression(standing.place, standing.climbed)
                if standing and not is_still
                else Expression.CALM,
            )
            if standing:
                yield Place(_badge(plate.place.face, standing.place), standing.place, standing.climbed)

    def _areas_in(self, layout: TableLayout) -> dict[int, laid_areas.LaidArea]:
        places = {seat: self._table.cards.place_of(seat) for seat in self._spreads}
        in_order = dict(sorted(places.items(), key=lambda each: layout.places.index(each[1])))
        return laid_areas.at_the_end(
            layout, in_order, self._match.table.hand_size, self._feedback_area(layout).y - 4
        )

    def _feedback_area(self, layout: TableLayout) -> FRect:
        count, foot = len(self._coached), (layout.prompt if layout.is_big_screen else layout.score).y
        height = _LINE * (count if count <= _FEEDBACK_IN_ONE_COLUMN else math.ceil(count / 2))
        return FRect(layout.field.x, foot - height, layout.field.w, height)

    def _feedback(self, layout: TableLayout) -> Iterator[ui.Widget]:
        if not (self._review and (seats := self._coached)):
            return
        area = self._feedback_area(layout)
        sides = row(area, [0] * (1 if len(seats) <= _FEEDBACK_IN_ONE_COLUMN else 2))
        cells = (cell for side in sides for cell in column(side, [0] * round(area.h / _LINE), gap=0))
        for cell, seat in zip(cells, seats, strict=False):
            said = feedback(self._review.rounds[-1], seat, self._match.names[seat], self._match.helped)
            yield ui.Label(cell, said, replace(ui.STRONG, color=theme.GOLD_LIGHT))


def _badge(face: FRect, place: int) -> FRect:
    """Returns where a seat's place is pinned. The leader's rosette is the largest."""
    size = clamp(face.w * 0.66, 42, 60) if place == 1 else clamp(face.w * 0.46, 28, 46)
    if face.x < size / 2:  # At the window's edge it goes over the face's shoulder.
        return around((face.right, face.top), size, size)
    return around((face.x + (-2 if place == 1 else 2), face.centery), size, size)


def _expression(place: int, climbed: int) -> Expression:
    if climbed < 0:
        return Expression.DISMAYED
    return Expression.PLEASED if climbed or place == 1 else Expression.CALM
