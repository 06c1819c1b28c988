"""The title screen's slow pictures. They import no screen, so they can be painted while the screens load."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context
from threading import Thread

from pygame import FRect, Surface

from fivecrowns.ui import theme
from fivecrowns.ui.art.felt import felt
from fivecrowns.ui.art.poster import background, foreground, poster
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.render.picture_cache import Painter

_MARGIN = 22
_WIDEST_MENU = 400  # This is for normal text.
_POSTERS_SHARE = 0.58  # The poster takes this much of the window's longer side, and less with larger text.


def places(canvas: Canvas) -> tuple[FRect, FRect]:
    """Returns where the poster and the menu go. This needs no font, so the poster can be painted early."""
    area = canvas.rect.inflate(-2 * _MARGIN, -_MARGIN)
    side = min(*area.size, max(area.size) * _POSTERS_SHARE / canvas.growth)
    if area.h > area.w:
        side = min(side, area.h / 2 / canvas.growth)
        above, below = column(area, [side, 0], gap=0)
        return above, below
    left, right = row(area, [side, min(_WIDEST_MENU * canvas.growth, area.w - side - _MARGIN)], _MARGIN)
    return left, right


def draw_backdrop(canvas: Canvas) -> None:
    canvas.backdrop(felt)


def draw_poster(canvas: Canvas, rect: FRect) -> None:
    canvas.place(canvas.picture(*_poster(canvas)), rect.center)


@contextmanager
def painted_meanwhile(canvas: Canvas) -> Iterator[None]:
    """Paints the poster on another core. The block must use no font, because fonts are not thread-safe."""
    _, width, deck, colors = recipe = _poster(canvas)
    painted: list[Surface] = []
    # The context holds the language. A plain thread starts sooner than an executor can be imported.
    painter = Thread(target=copy_context().run, args=[lambda: painted.append(foreground(width, deck))])
    painter.start()
    try:
        yield
        canvas.picture(felt, colors, canvas.surface.size)
        sheet = background(width, colors)
    finally:
        painter.join()
    if painted:  # If painting failed, the first frame tries again and reports the error.
        sheet.blit(painted[0])
        canvas.keep(sheet, *recipe)


def _poster(canvas: Canvas) -> tuple[Painter, int, theme.Deck, theme.ColorTheme]:
    return poster, canvas.px(min(places(canvas)[0].size)), canvas.deck, canvas.colors
