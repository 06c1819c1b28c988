"""A last turn, which needs no estimates: every cost is the exact score."""

from fivecrowns.bots.prospects import points_after_drawing
from fivecrowns.core.cards import Card
from fivecrowns.game.state import View


def discard_score(view: View, card: Card) -> int:
    return view.table.rules.score(view.left_after(card))


def draw_scores(view: View) -> dict[Card, int]:
    """Returns, for every card, the score after drawing it and discarding best."""
    after = points_after_drawing(view.hand, view.table.wild)
    return {card: view.table.rules.score(points) for card, points in after.items()}
