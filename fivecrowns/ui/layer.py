"""A copy of all that lies under a drag, so that a frame need not draw it again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import FRect, Rect, Surface


@dataclass
class Piece:
    content: object  # while this is the same, so is what it draws
    reach: FRect  # it draws nothing outside this
    draw: Callable[[], None] = field(compare=False)


class Layer:
    """The first piece is the backdrop, and covers the window."""

    def __init__(self, window: Surface, pieces: Sequence[Piece]) -> None:
        for piece in pieces:
            piece.draw()
        self._pieces, self._image = pieces, window.copy()

    def restore(self, window: Surface, area: Rect) -> None:
        window.blit(self._image, area, area)

    def update(self, window: Surface, pieces: Sequence[Piece], scale: float) -> None:
        """Draws again wherever a piece has changed."""
        if len(pieces) == len(self._pieces):
            pairs = zip(self._pieces, pieces, strict=True)
            changes = [old.reach.union(new.reach) for old, new in pairs if old != new]
        else:
            changes = [pieces[0].reach]
        for change in changes:
            area = Rect([side * scale for side in change]).inflate(2, 2)
            window.set_clip(area)
            for piece in pieces:
                if piece.reach.colliderect(change):
                    piece.draw()
            self._image.blit(window, area, area)
        window.set_clip(None)
        self._pieces = pieces
