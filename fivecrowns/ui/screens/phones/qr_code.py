"""The QR code that a phone scans to join."""

import pygame
from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.render.geometry import square_in
from fivecrowns.words.text import Text

_SMALLEST = 340  # A phone can scan this from across a table.


def qr_code(link: str, spoken: Text) -> ui.Node:
    def picture(rect: FRect) -> ui.Picture:
        return ui.Picture(square_in(rect), _paint, spoken, (link,))

    return ui.stretched(ui.drawing(picture, _SMALLEST, _SMALLEST))


def _paint(link: str, width: int) -> pygame.Surface:
    """Paints the code as cameras need it: whole pixels per square, black on white, with a margin."""
    import segno  # `load_phones` has loaded it by now.

    squares = list(map(list, segno.make(link, error="m", micro=False).matrix_iter(border=4)))
    code = pygame.Surface((len(squares),) * 2)
    for y, line in enumerate(squares):
        for x, dark in enumerate(line):
            code.set_at((x, y), theme.BLACK if dark else theme.WHITE)
    return pygame.transform.scale_by(code, max(width // len(squares), 1))
