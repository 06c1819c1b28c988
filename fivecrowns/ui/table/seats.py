"""The seats round the table, and the hands that they have laid down."""

from collections.abc import Iterator

from fivecrowns.play.match import Match
from fivecrowns.ui.table.cloth import Cloth
from fivecrowns.ui.table.furniture import Showcase
from fivecrowns.ui.table.plate import Plate
from fivecrowns.ui.widgets.base import Widget


def seats(cloth: Cloth, match: Match, attended: str) -> Iterator[Widget]:
    """With more hands laid down than there is room for, that of the `attended` plate comes to the top."""
    table = match.table
    crowded = len(cloth.spreads.keys() - {cloth.near}) > len(cloth.layout.showcases)
    plates = [
        Plate.of(cloth.plate(seat), player, seat, total, table, opens=crowded and seat in cloth.spreads)
        for seat, (player, total) in enumerate(zip(match.players, table.totals, strict=True))
    ]
    cloth.lay_spreads(next((plate.seat for plate in plates if plate.opens and plate.name == attended), None))
    yield from plates
    for seat, case in cloth.on_view.items():
        leftover = dict(table.laid)[seat].penalty
        points = table.rules.score(leftover)
        capped = " (the cap)" if points < leftover else ""
        news = "went out" if seat == table.out else f"scores {points}{capped}"
        yield Showcase(case, f"{match.names[seat]} {news}", seat == table.out)
