"""The side panels that show a hint, what a discard leaves, and what Arrange would do."""

from collections.abc import Iterator

from fivecrowns.core.readings import meld_as_held
from fivecrowns.game.players import Help
from fivecrowns.play.match.row import Block, cards_of
from fivecrowns.play.match.seat import Seat
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.ui.table.side_panels import Comment, HopedFor, Melds, SidePanel
from fivecrowns.words.coach import hopes, options
from fivecrowns.words.match import table as words
from fivecrowns.words.match.hand import ARRANGE_MAKES
from fivecrowns.words.text import NOTHING, lines, sentences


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


def with_figures(
    panels: list[SidePanel], cards: TableCards, seat: Seat, pointed_at: Block
) -> list[SidePanel]:
    """Adds the figures of the card pointed at, in place of any panel that they would cover.

    With no card pointed at, a hint's own figures show if the felt has room, and invite a comparison.
    """
    layout, option = cards.layout, seat.options.get(pointed_at[0].card) if len(pointed_at) == 1 else None
    rect = layout.strip or layout.sides[0]
    if option and not (seat.hint and pointed_at == seat.hand.selection):  # The prompt has a chosen card's.
        figures = options.figures(option, last_turn=cards.table.last_turn)
        rect = panels[-1].rect if len(panels) > 1 and not seat.hint else rect
        panel = Comment(rect, options.heading(option), (sentences if layout.strip else lines)(*figures))
        return [*(each for each in panels if not each.rect.colliderect(panel.rect)), panel]
    is_free = not layout.strip and not any(each.rect.colliderect(rect) for each in panels)
    if (
        is_free
        and seat.hint
        and seat.help is not Help.GUIDED
        and (best := seat.options.get(seat.hint.reason.card))
    ):
        *figures, _ = options.figures(best, last_turn=cards.table.last_turn)
        return [*panels, Comment(rect, options.heading(best), lines(*figures, options.COMPARE()))]
    return panels


def arrange_panels(cards: TableCards, seat: Seat) -> Iterator[SidePanel]:
    wild = cards.table.wild
    melds = tuple(filter(None, (meld_as_held(cards_of(meld), wild) for meld in seat.arranged.melds)))
    if melds and not seat.shows_its_best:
        yield Melds(cards.layout.strip or cards.layout.sides[1], ARRANGE_MAKES(), melds, wild)
