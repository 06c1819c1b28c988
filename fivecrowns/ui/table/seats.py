"""The widgets of the seats around the table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from pygame import FRect

from fivecrowns.core.cards import Cards, Wild
from fivecrowns.play.lessons.topics import Topic
from fivecrowns.play.match.expressions import Expressions
from fivecrowns.play.match.memory import last_move, still_held
from fivecrowns.play.match.public import PublicMatch
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.cards import fan
from fivecrowns.ui.cards.painting import draw_card
from fivecrowns.ui.cards.sprite import Pose
from fivecrowns.ui.cards.tags import CardTag
from fivecrowns.ui.cards.widgets import Described
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import around
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.ui.table.laid_hands import Owner
from fivecrowns.ui.table.layout import TableLayout
from fivecrowns.ui.table.places import Place
from fivecrowns.ui.table.plate import Plate, news_of
from fivecrowns.words import descriptions
from fivecrowns.words.language import translations
from fivecrowns.words.match.table import AWAY, TOOK
from fivecrowns.words.text import NOTHING, Text, verbatim

_TAKEN_WIDTH, _TAKEN_STEP, _TAKEN_TILT = 0.52, 0.5, 6  # The first two are in fan heights and card widths.
_SMALLEST_TAKEN = 28
_BUBBLE_WIDTHS, _BUBBLE_HEIGHT = (170, 136), 44


@dataclass
class Backs(ui.Widget):
    """A far seat's hand, face down."""

    count: int

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        size = canvas.px(self.rect.w), canvas.px(self.rect.w / 1.8)
        canvas.place(canvas.picture(fan, canvas.settings.back_name, self.count, size), self.rect.center)

    def describe(self) -> ui.Description:
        return ui.Description(descriptions.PICTURE(), descriptions.CARDS(self.count))


@dataclass
class Taken(ui.Widget):
    """The cards that a seat took from the discard pile, which stick out of its hand. The latest few show."""

    cards: Cards
    wild: Wild

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        width = max(self.rect.h * _TAKEN_WIDTH, _SMALLEST_TAKEN)
        shown = self.cards[-1 - int((self.rect.w - width) / width / _TAKEN_STEP) :]
        level = min(self.rect.y + width * 0.72, self.rect.bottom - width * 0.7)
        for place, card in enumerate(shown):
            side = place - (len(shown) - 1) / 2
            x, y = self.rect.centerx + side * width * _TAKEN_STEP, level + side**2
            draw_card(canvas, card, Pose(x, y, width, angle=side * _TAKEN_TILT), self.wild)
        if width > _SMALLEST_TAKEN:  # Without this, the cards seem to be showing by mistake.
            tag = around((self.rect.centerx, level + width * 0.7), width * 1.4, theme.TEXT_SMALLEST + 5)
            CardTag(TOOK()).draw(canvas, tag)

    def describe(self) -> ui.Description:
        said = descriptions.CAPTIONED(caption=TOOK(), cards=descriptions.cards(self.cards, self.wild))
        return ui.Description(descriptions.PICTURE(), said)


class LastMove(ui.Label):
    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        canvas.box(self.rect.inflate(-6, 0), theme.SHADE_DEEP, radius=self.rect.h / 2)
        canvas.text(self.text, self.rect.inflate(-14, 0), replace(ui.NOTE, color=theme.IVORY))


class Bubble(ui.Label):
    """A speech bubble with a character's remark."""

    def draw(self, canvas: Canvas, look: ui.Look) -> None:
        canvas.box(self.rect, theme.IVORY, theme.GOLD_DEEP, radius=min(self.rect.h / 2, 18))
        style = replace(ui.STRONG, size=theme.TEXT_COMPACT, color=theme.INK, wrap=True)
        canvas.text(self.text, self.rect.inflate(-12, -2), style)


class Seats:
    """Keeps the seats' widgets, because a drag rebuilds the table many times a second."""

    def __init__(self, app: ui.Host, match: PublicMatch, hidden: Topic) -> None:
        self._app, self._match, self._hidden = app, match, hidden
        self._crowns_of = cache(app.crowns.at_start)  # Crowns stay fixed during the game.
        self.expressions = Expressions()
        self.expressions.notice((), match.table)
        self.widgets: list[ui.Widget] = []
        self._built_for: object = None
        self._counted: object = None
        self._totals = self._leaders = tuple[int, ...]()

    def follow(self, cards: TableCards, *, remembering: bool) -> None:
        match = self._match
        felt = cards, cards.layout, cards.table, cards.share_dealt, cards.laid_areas
        at_the_edge = list(map(cards.is_at_the_edge, match.table.seated))
        shown = felt, match.table, match.players, remembering, translations(), at_the_edge
        if shown != self._built_for:
            self._built_for, self.widgets = shown, list(self._seats(cards, remembering))

    def plate(self, place: Place, seat: int) -> Plate:
        """The plate's total is the one before this round, and the round's points are its news."""
        player, table = self._match.players[seat], self._match.table
        if table is not self._counted:  # The totals are slow to add up, so all the seats share one sum.
            self._counted, self._totals, self._leaders = table, table.totals, table.leaders
        just_scored = 0 if table.in_play or table.tiebreak else table.scores[-1].points[seat] or 0
        leads = seat in self._leaders and len(self._leaders) < len(table.seated)
        return Plate(
            place.whole,
            place,
            player,
            self._crowns_of(player.person) if player.person else (),
            seat,
            total=self._totals[seat] - just_scored,
            news=news_of(table, seat, place.news) or (AWAY() if player.away else NOTHING),
            on_turn=table.in_play and table.turn == seat,
            dealer=table.dealer == seat and Topic.DEALER not in self._hidden,
            out=table.out == seat,
            leads=leads and table.in_play and not table.last_turn,
            shows_total=Topic.POINTS not in self._hidden,
        )

    def with_expressions(self, widgets: Iterable[ui.Widget], cards: TableCards) -> Iterator[ui.Widget]:
        """Yields the widgets, with each far seat's face as it is now."""
        is_still = self._app.settings.reduced_motion
        for each in widgets:
            if isinstance(each, Plate) and not (is_still or cards.is_near(each.seat)):
                expression = self.expressions.of(each.seat)
                yield each if expression is each.expression else replace(each, expression=expression)
            else:
                yield each

    def _seats(self, cards: TableCards, remembering: bool) -> Iterator[ui.Widget]:
        match = self._match
        table, laid = match.table, dict(match.table.laid)
        yield from _latest_move(cards, match)
        for seat in table.seated:
            place, is_far, name = cards.place_of(seat), not cards.is_near(seat), verbatim(match.names[seat])
            is_holding = is_far and not cards.is_at_the_edge(seat)
            if is_holding and place.backs and (count := cards.held_by(seat)):
                yield Backs(place.backs.move(0, place.backs.h * 0.08), count, caption_read=name)
            yield replace(self.plate(place, seat), opens=is_far and cards.layout.is_crowded)
            if place.move and (move := last_move(cards.table, seat)):
                yield LastMove(place.move, move)
            if is_far and seat in laid:
                area = cards.laid_areas.get(seat)
                yield Described(
                    area.cards if area else place.news, descriptions.laid_down(laid[seat], table.wild)
                )
                if area and area.owner:
                    yield Owner(area.owner, match.players[seat])
            elif is_holding and remembering and place.backs and (taken := still_held(cards.table, seat)):
                yield Taken(place.backs, taken, table.wild)


def _latest_move(cards: TableCards, match: PublicMatch) -> Iterator[ui.Widget]:
    """Where shared seats have no room for their last moves, the latest one shows on the felt."""
    layout, table = cards.layout, cards.table
    if layout.is_shared and not (layout.places[0].move or table.laid) and table.history:
        seat, area = table.history[-1].seat, layout.strip or layout.on_the_felt(layout.sides[0])
        said = descriptions.CAPTIONED(caption=match.names[seat], cards=last_move(table, seat))
        yield LastMove(around(area.center, area.w * 0.85, min(area.h, 24 * layout.growth)), said)


def bubble(cards: TableCards, seat: int, line: Text) -> Iterator[Bubble]:
    """Yields a remark beside its speaker's face or under their name, if there is room that covers nothing."""
    layout, place = cards.layout, cards.place_of(seat)
    others = (each.whole for each in layout.far_places if each is not place)
    own = place.face, place.plate, place.move, place.backs if cards.held_by(seat) else place.news
    laid = [part for area in cards.laid_areas.values() for part in area if part]
    news = [each.news for each in layout.far_places if laid and each is not place]
    in_use = [layout.sign, layout.menus, layout.notes, layout.stock, layout.discard, layout.prompt]
    in_use += [*others, *own, *laid, *news]
    free = (
        rect
        for rect in _bubbles(layout, place)
        if layout.field.contains(rect) and rect.collidelist(in_use) < 0
    )
    if rect := next(free, None):
        yield Bubble(rect, line)


def _bubbles(layout: TableLayout, place: Place) -> Iterator[FRect]:
    """Yields the places for a seat's speech bubble, best first."""
    face, height = place.face, _BUBBLE_HEIGHT * layout.growth**0.5
    for width in (each * layout.growth**0.5 for each in _BUBBLE_WIDTHS):
        for top in place.plate.y - height - 3, max(face.y - height / 4, layout.field.y), face.y:
            yield from (FRect(x, top, width, height) for x in (face.right + 4, face.x - 4 - width))
        for above in place.whole, place.news:
            yield around((face.centerx, above.bottom + height / 2 + 3), width, height).clamp(layout.field)
        # A seat above the piles has room only beside them.
        for x in layout.stock.x - 8 - width, layout.discard.right + 8:
            if x < place.plate.right and place.plate.x < x + width:
                yield from (FRect(x, place.whole.bottom + down, width, height) for down in range(3, 70, 8))
