"""The labels under the groups of the enlarged pile."""

from collections.abc import Iterator

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.cards.group_label import GroupLabel, label_of
from fivecrowns.ui.screens.solitaire.pile_view import PileView
from fivecrowns.words.solitaire import table as words


def labels(view: PileView, strip: FRect) -> Iterator[tuple[GroupLabel, FRect]]:
    """A pair's label may spread into the gaps beside it. If that is too little, it rises by a second line."""
    groups = map(view.rect_of, range(len(view.groups)))
    bands = [FRect(cards.x, strip.y, cards.w, strip.h) for cards in groups]
    gap = bands[1].left - bands[0].right if len(bands) > 1 else bands[0].w
    for group, band in zip(view.groups, bands, strict=True):
        label = label_of(group.cards, group.read, view.size)
        if group.is_loose:
            label = GroupLabel(words.LEFTOVER(), theme.ALERT, theme.IVORY)
        elif not group.is_meld:
            band.inflate_ip(max(0, min(label.width - band.w, gap - 2)), 0)
            if not label.fits(band.w):
                band.height = max(band.h, 2 * theme.TEXT_COMPACT)
                band.bottom = strip.bottom
        yield label, band
