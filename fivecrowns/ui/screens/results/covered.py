"""A part of a page that has not been revealed yet."""

from collections.abc import Iterator

from pygame import FRect

from fivecrowns.ui.toolkit.layout.node import Metrics, Node, Wrapper
from fivecrowns.ui.toolkit.widget import Widget


class Covered(Wrapper):
    """Keeps its child's room, so that nothing moves when the child appears. It may show a cover there."""

    def __init__(self, child: Node, cover: Node | None = None) -> None:
        super().__init__(child)
        self._cover = cover

    def place(self, metrics: Metrics, rect: FRect) -> Iterator[Widget]:
        if self._cover:
            yield from self._cover.place(metrics, rect)
