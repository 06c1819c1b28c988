"""Chooses the side panels: for a hint, a discard's figures, what Arrange would do, or a seat's cards."""

from collections.abc import Callable, Iterator

from pygame import FRect

from fivecrowns.commands import Id, number_in
from fivecrowns.core.cards import Card
from fivecrowns.core.readings import meld_as_held
from fivecrowns.game.players import Help
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.memory import memory_of
from fivecrowns.play.match.public import PublicMatch
from fivecrowns.play.match.row import Block, cards_of
from fivecrowns.play.match.seat import Seat
from fivecrowns.play.match.seat_commands import Play
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.widgets import Described
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.ui.table.close_up import SeatCloseUp
from fivecrowns.ui.table.hand_widgets import cards_at
from fivecrowns.ui.table.hoped_for import HopedFor
from fivecrowns.ui.table.plate import AtTable
from fivecrowns.ui.table.side_panels import Comment, Melds, SidePanel
from fivecrowns.words.coach import hopes, options
from fivecrowns.words.match import table as words
from fivecrowns.words.match.hand import ARRANGE_MAKES
from fivecrowns.words.text import NOTHING, Text, lines, sentences, verbatim


class Panels:
    """The side panels that are on the felt now. The voice skips those that only pointing brings up."""

    def __init__(self, app: ui.Host, flow: Flow) -> None:
        self._app, self._flow = app, flow
        self.spoken: list[SidePanel] = []
        self.drawn: list[ui.Widget] = []  # These lie over any hands that are laid down.

    def follow(
        self, cards: TableCards, panels: list[SidePanel], attended: Id | None, *, remembering: bool
    ) -> None:
        """`panels` are the table's own, and `attended` is the control that the player is pointing at."""
        self.spoken = shown = panels
        if seat := self._flow.hands.on_screen:
            if attended is Play.ARRANGE and not panels:
                self.spoken = list(_arrange_panels(cards, seat))
            shown = _with_figures(self.spoken, cards, seat, cards_at(cards.fan.row, attended))
        self.drawn = [*shown]
        for panel in shown:
            if isinstance(panel, HopedFor):
                self.drawn += panel.button(self._app, self._flow)
        if (pointed_at := number_in(attended, AtTable.SEAT)) is not None:
            self.drawn += _close_up(cards, self._flow.match, pointed_at, remembering=remembering)

    def widgets(self) -> Iterator[ui.Widget]:
        yield from (Described(panel.rect, panel.describe().holds) for panel in self.spoken)
        yield from (each for each in self.drawn if isinstance(each, ui.Button))


def hint_panels(cards: TableCards, seat: Seat) -> Iterator[SidePanel]:
    if not seat.hint:
        return
    (left, right), wild, strip = cards.layout.sides, cards.table.wild, cards.layout.strip
    left, right = strip or left, strip or right
    # Larger text leaves room for one panel. Arrange shows the melds too.
    if not (seat.holds_the_hinted_melds or (strip and seat.hint.reason.hope)):
        yield Melds(left, words.MELDS_TO_KEEP(), seat.hint.plan.melds, wild)
    if hope := seat.hint.reason.hope:
        chance = NOTHING if seat.help is Help.GUIDED else hopes.how_likely(hope.chance)
        heading = hopes.heading(hope, now=not seat.hint.plan.discard)
        yield HopedFor(right, heading, hope, wild, chance)


def _with_figures(
    panels: list[SidePanel], cards: TableCards, seat: Seat, pointed_at: Block
) -> list[SidePanel]:
    """Returns the panels to draw: the figures of the card pointed at or chosen, beside those of the best."""
    if not seat.hints.options:
        return panels
    (left, right), strip = cards.layout.sides, cards.layout.strip
    best, last_turn = next(iter(seat.hints.options)), cards.table.last_turn
    clear_of_the_left = [each for each in panels if not each.rect.colliderect(left)]

    def figures(rect: FRect, card: Card, joined: Callable[..., Text] = lines) -> Comment:
        said = options.figures(seat.hints.options, card, last_turn=last_turn)
        return Comment(rect, options.heading(card), joined(*said))

    compared = pointed_at if len(pointed_at) == 1 else seat.hand.selection
    if len(compared) == 1:
        card = compared[0].card
        if strip:
            return [figures(panels[0].rect.union(panels[-1].rect) if panels else strip, card, sentences)]
        return [figures(left, best), *(clear_of_the_left if card == best else [figures(right, card)])]
    # A hint's own figures invite a comparison, if the felt has room for them.
    if strip or seat.help is Help.GUIDED or len(clear_of_the_left) < len(panels):
        return panels
    *all_but_the_cost, _ = options.figures(seat.hints.options, best, last_turn=last_turn)
    return [*panels, Comment(left, options.heading(best), lines(*all_but_the_cost, options.COMPARE()))]


def _arrange_panels(cards: TableCards, seat: Seat) -> Iterator[SidePanel]:
    wild = cards.table.wild
    melds = tuple(filter(None, (meld_as_held(cards_of(meld), wild) for meld in seat.arranged.melds)))
    if melds and not seat.shows_its_best:
        yield Melds(cards.layout.strip or cards.layout.sides[1], ARRANGE_MAKES(), melds, wild)


def _close_up(cards: TableCards, match: PublicMatch, seat: int, *, remembering: bool) -> Iterator[SidePanel]:
    """Yields what a seat that is pointed at has laid down, or has been seen to take and discard."""
    table, layout = match.table, cards.layout
    laid, seen = dict(table.laid).get(seat), memory_of(table, seat) if remembering else ()
    is_right = cards.place_of(seat).plate.centerx > layout.rail.middle
    if laid or seen:
        rect = layout.strip or layout.sides[is_right]
        yield SeatCloseUp(rect, verbatim(match.names[seat]), laid, seen, table.wild)
