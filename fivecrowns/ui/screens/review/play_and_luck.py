"""The page of the review that splits the margin over the best rival into play and luck."""

from fivecrowns.coach.margin import Margin, margin
from fivecrowns.coach.review import Review
from fivecrowns.game.sheet import Sheet
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import named_portrait, portrait
from fivecrowns.words.coach import verdict as words
from fivecrowns.words.coach.review import COLUMNS, PLAY_AND_LUCK
from fivecrowns.words.match.table import SITS_OUT
from fivecrowns.words.text import NOTHING, Text


class PlayAndLuck(ui.Page):
    def __init__(self, app: ui.Host, sheet: Sheet, review: Review, seat: int) -> None:
        super().__init__(app)
        self._sheet, self._review, self._split = sheet, review, margin(review, sheet, seat)

    def title(self) -> Text:
        return PLAY_AND_LUCK()

    def body(self) -> ui.Node:
        sheet, split = self._sheet, self._split
        player, rival = sheet.players[split.seat], sheet.players[split.rival]
        verdict = ui.text(words.verdict(split, sheet.names, to_them=not player.level), ui.STRONG)
        faces = ui.line(portrait(player), verdict, portrait(rival))
        parts = ui.at_least(ui.Size.LARGE, ui.paper(_parts(split, sheet)), times=4)
        return ui.column(faces, ui.row(parts, ui.snug(ui.panel(_everyone(sheet, self._review)))))


def _parts(split: Margin, sheet: Sheet) -> ui.Node:
    """Returns a row for each part of the margin, with the face of the player whom it helped."""

    def helped(points: int) -> ui.Node:
        player = sheet.players[split.seat if points > 0 else split.rival]
        said = words.GOOD_FOR(abs(points), name=player.name) if points else words.EVEN()
        return ui.line(portrait(player) if points else None, ui.text(said, ui.NAME if points else ui.NOTE))

    rows = (
        ui.read_as_one(ui.row(ui.with_note(cause, note), helped(points)))
        for cause, note, points in words.parts(split)
    )
    return ui.column(*rows, ui.text(words.outcome(split, sheet.names), ui.STRONG))


def _everyone(sheet: Sheet, review: Review) -> ui.Node:
    size = ui.Size.LARGE if len(sheet.listed) <= 2 else ui.Size.SMALL
    rows = (
        (
            named_portrait(
                sheet.players[seat], NOTHING if seat in sheet.contenders else SITS_OUT(), size=size
            ),
            (sheet.totals[seat], review.luck(seat).wilds),
        )
        for seat in sheet.listed_by_place
    )
    return ui.table([name() for name in COLUMNS], rows)
