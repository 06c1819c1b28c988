"""A picture of a finished game for sharing. It is upright, with text large enough for a phone."""

from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect, Surface

from fivecrowns.game.highlights import highlights
from fivecrowns.game.sheet import Sheet
from fivecrowns.storage.settings import ColorThemeName, Settings
from fivecrowns.storage.transfer.jobs import Job, with_progress
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.art.felt import felt
from fivecrowns.ui.art.pictures import emblem
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.screens.scores.paper import score_paper
from fivecrowns.ui.screens.scores.verdict import UNDER_THE_NAME, highlight_row, wreathed
from fivecrowns.words import common, dates
from fivecrowns.words.home.menus import TEXT_SIZES
from fivecrowns.words.match import results as words
from fivecrowns.words.match.rules import in_force, marks
from fivecrowns.words.text import facts

_SCALE = 1.25


def score_picture(sheet: Sheet, day: date, room: ColorThemeName) -> Job[Surface]:
    """Paints the picture in short steps. The color theme is the only setting that affects it."""
    settings, design = Settings(room, text_size=max(TEXT_SIZES)), _design(sheet, day)
    width, least_height = theme.STAGE
    metrics = ui.Metrics(_SCALE, max(TEXT_SIZES) / min(TEXT_SIZES), FRect())
    yield 0
    design.widths(metrics)
    yield 0
    height = max(design.height(metrics, width), least_height)
    yield 0
    canvas = Canvas(Surface((width * _SCALE, height * _SCALE)), settings)
    canvas.backdrop(felt)
    yield 0
    for done, widget in with_progress(list(design.place(metrics, canvas.rect))):
        yield done
        widget.show(canvas, ui.Look(), False)
    yield 1
    canvas.end_frame()
    return canvas.surface


def _design(sheet: Sheet, day: date) -> ui.Node:
    name = ui.column(ui.text(common.FIVE_CROWNS(), ui.HEADING), ui.text(dates.day(day)), gap=ui.Gap.NONE)
    crowns = ui.picture(emblem, ui.Size.LARGE, aspect=2)
    crowning = words.crowning([sheet.names[seat] for seat in sheet.leaders])
    notes = facts([*marks(sheet), *in_force(sheet.rules)])
    contents = ui.column(
        ui.line(crowns, ui.snug(name), gap=ui.Gap.WIDE),
        ui.flow(wreathed(sheet.players[seat], ui.Size.GIANT) for seat in sheet.leaders),
        ui.text(crowning, replace(ui.HEADING, size=theme.HEADLINE)),
        *(ui.text(line, UNDER_THE_NAME) for line in words.how_it_was_won(sheet)),
        *(highlight_row(sheet, each, ui.Size.MEDIUM) for each in highlights(sheet)),
        score_paper(sheet),
        ui.text(notes, ui.NOTE) if notes else None,
    )
    framed = ui.Box(
        contents, partial(ui.Panel, fill=theme.CLEAR, edge=theme.GOLD), (ui.Gap.WIDE, ui.Gap.WIDE)
    )
    return ui.Box(framed, partial(ui.Panel, fill=theme.CLEAR), (ui.Gap.WIDE, ui.Gap.WIDE))
