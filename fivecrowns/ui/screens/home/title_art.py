"""The title screen's slow pictures. They import no screen, so they can be painted while the screens load."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context
from threading import Thread

from pygame import FRect, Surface

from fivecrowns.ui.art.felt import felt
from fivecrowns.ui.art.poster import poster
from fivecrowns.ui.render.canvas import Canvas, Recipe

_SWITCH_SECONDS = 0.0002


def poster_width(canvas: Canvas) -> float:
    """The poster shrinks to make room for larger text."""
    return 620 - 180 * (canvas.growth - 1)


def draw_backdrop(canvas: Canvas) -> None:
    canvas.backdrop(felt)


def draw_poster(canvas: Canvas, rect: FRect) -> None:
    canvas.place(canvas.picture(*_poster(canvas)), rect.center)


@contextmanager
def painted_meanwhile(canvas: Canvas) -> Iterator[None]:
    """Paints the poster on another core. The block must use no font, because fonts are not thread-safe."""
    paint, *args = _poster(canvas)
    painted: list[Surface] = []
    # The context holds the language. A plain thread starts sooner than an executor can be imported.
    painter = Thread(target=copy_context().run, args=[lambda: painted.append(paint(*args))])
    with _quick_thread_switches():
        painter.start()
        try:
            yield
            canvas.picture(felt, canvas.colors, canvas.surface.size)
        finally:
            painter.join()
    if painted:  # If painting failed, the first frame tries again and reports the error.
        canvas.keep(painted[0], paint, *args)


@contextmanager
def _quick_thread_switches() -> Iterator[None]:
    """The painter needs the interpreter lock after each call to pygame, and would wait 5 ms each time."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


def _poster(canvas: Canvas) -> Recipe:
    return poster, canvas.px(poster_width(canvas)), canvas.deck, canvas.colors
