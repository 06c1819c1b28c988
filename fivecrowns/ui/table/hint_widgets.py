"""The side panels that show a hint, what a discard leaves, and what Arrange would do."""

from collections.abc import Iterator

from fivecrowns.coach.options import Option
from fivecrowns.core.readings import meld_as_held
from fivecrowns.game.players import Help
from fivecrowns.play.match.row import Block, cards_of
from fivecrowns.play.match.seat import Seat
from fivecrowns.ui.table.cards import TableCards
from fivecrowns.ui.table.side_panels import Comment, HopedFor, Melds, SidePanel
from fivecrowns.words.coach import hopes, options
from fivecrowns.words.match import table as words
from fivecrowns.words.match.hand import ARRANGE_MAKES
from fivecrowns.words.text import NOTHING, Text, lines, sentences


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
    """Returns the panels to draw: the figures of the card pointed at or chosen, beside those of the best."""
    if not seat.options:
        return panels
    (left, right), strip, best = cards.layout.sides, cards.layout.strip, next(iter(seat.options.values()))
    compared = pointed_at if len(pointed_at) == 1 else seat.hand.selection

    def figures_of(option: Option) -> list[Text]:
        return options.figures(option, last_turn=cards.table.last_turn)

    if len(compared) == 1:
        option = seat.options[compared[0].card]
        if strip:
            rect = panels[0].rect.union(panels[-1].rect) if panels else strip
            return [Comment(rect, options.heading(option), sentences(*figures_of(option)))]
        shown = Comment(left, options.heading(option), lines(*figures_of(option)))
        if option is best:
            return [shown, *(each for each in panels if not each.rect.colliderect(left))]
        return [shown, Comment(right, options.heading(best), lines(*figures_of(best)))]
    # A hint's own figures invite a comparison, if the felt has room for them.
    if strip or seat.help is Help.GUIDED or any(each.rect.colliderect(left) for each in panels):
        return panels
    return [*panels, Comment(left, options.heading(best), lines(*figures_of(best)[:-1], options.COMPARE()))]


def arrange_panels(cards: TableCards, seat: Seat) -> Iterator[SidePanel]:
    wild = cards.table.wild
    melds = tuple(filter(None, (meld_as_held(cards_of(meld), wild) for meld in seat.arranged.melds)))
    if melds and not seat.shows_its_best:
        yield Melds(cards.layout.strip or cards.layout.sides[1], ARRANGE_MAKES(), melds, wild)
