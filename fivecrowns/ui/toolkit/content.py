"""What a page can hold, apart from controls: texts, pictures, figures, and the ways to arrange them.

Wherever several nodes are taken, None stands for one that is left out.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import partial
from typing import TypeVar

from pygame import FRect

from fivecrowns.ui import theme
from fivecrowns.ui.render.picture_cache import Painter
from fivecrowns.ui.render.typeset import Style
from fivecrowns.ui.toolkit.layout.containers import Column, Flow, Grid, Line, LongList, Row
from fivecrowns.ui.toolkit.layout.leaves import Art, Leaf, TextNode
from fivecrowns.ui.toolkit.layout.node import Adjusted, Box, Either, Metrics, Node, Resized, Widths
from fivecrowns.ui.toolkit.static import Panel, Paragraph, Picture, ProgressBar
from fivecrowns.ui.toolkit.styles import BODY, FIGURE, NAME, NOTE, SIDE_NOTE, SUBHEADING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.text import NOTHING, Text, verbatim

T = TypeVar("T")
_PANEL_PADDING = 14, 12
_MOST_COLUMNS = 99
_DARK_INKS = {
    theme.IVORY: theme.INK,
    theme.MUTED: theme.INK_SOFT,
    theme.GOLD_LIGHT: theme.GOLD_INK,
    theme.GOLD_BRIGHT: theme.INK_RED,
}


class Gap(IntEnum):
    NONE = 0
    TIGHT = theme.LIST_GAP
    USUAL = theme.GAP
    WIDE = 2 * theme.GAP


class Size(IntEnum):
    """The heights of pictures."""

    TINY = 28
    SMALL = 44
    MEDIUM = 72
    LARGE = 110
    HUGE = 170
    GIANT = 236
    POSTER = 400
    VAST = 600


def text(said: Text, style: Style = BODY, *, lines: int | None = None, spoken: Text | None = None) -> Node:
    """With `lines`, it is always that high, and is cut short if it must be. `spoken` is read in its place."""
    return TextNode(said, style, lines, spoken)


def art(make: Callable[[FRect], Widget], size: Size, aspect: float = 1, up_to: Size | None = None) -> Node:
    """`aspect` is the width divided by the height. With `up_to`, the picture grows into spare room."""
    return Art(make, size, aspect, up_to or size)


def picture(paint: Painter, size: Size, aspect: float = 1, shows: Text = NOTHING) -> Node:
    """Returns a painted picture. The voice skips it, unless `shows` says what it shows."""
    return art(partial(Picture, paint=paint, shows=shows), size, aspect)


def drawing(make: Callable[[FRect], Widget], width: float, height: float) -> Node:
    """Returns a widget that takes any shape from this size up, such as a chart or a row of cards."""
    return Leaf(make, (width, height), widens=True, grows=False)


def progress_bar(share: float) -> Node:
    """Returns a bar that is filled to this share of its length. The voice skips it."""
    return drawing(partial(ProgressBar, share=share), Size.SMALL, Gap.USUAL)


def column(*children: Node | None, gap: Gap = Gap.USUAL, from_the_top: bool = False) -> Node:
    return Column(children, gap, from_the_top=from_the_top)


def row(*children: Node | None, gap: Gap = Gap.USUAL) -> Node:
    """Puts the children side by side, or stacks them if there is no room."""
    return Row(children, gap)


def line(*children: Node | None, gap: Gap = Gap.USUAL) -> Node:
    """Puts the children side by side, always, as for a portrait and its name."""
    return Line(children, gap)


def flow(children: Iterable[Node | None], gap: Gap = Gap.USUAL) -> Node:
    """Puts the children side by side, on as many lines as they need."""
    return Flow(children, gap)


def grid(
    children: Iterable[Node | None], gap: Gap = Gap.USUAL, fewest: int = 1, most: int = _MOST_COLUMNS
) -> Node:
    """Puts the children in equal cells, with between `fewest` and `most` across."""
    return Grid(children, gap, fewest, most)


def long_list(items: Sequence[T], make_row: Callable[[T], Node]) -> Node:
    """Makes rows only for the items in view. Rows must be equally high, so give their texts `lines`."""
    return LongList(items, make_row, Gap.TIGHT)


def either(wide: Node, narrow: Node) -> Node:
    return Either(wide, narrow)


def snug(child: Node) -> Node:
    """Keeps the child to its natural width, so that its neighbors get the rest."""
    return Resized(child, lambda widths, _: widths._replace(most=widths.natural))


def at_least(size: Size, child: Node, times: float = 1) -> Node:
    """Makes the child at least this wide, in step with the text's size."""

    def resize(widths: Widths, metrics: Metrics) -> Widths:
        return Widths(*(max(each, size * times * metrics.growth) for each in widths))

    return Resized(child, resize)


def panel(*children: Node | None, title: Text = NOTHING, edge: str = theme.CLEAR) -> Node:
    """Returns a column on a shaded patch of the felt, which takes any spare height."""
    inside = column(text(title, SUBHEADING) if title else None, *children, from_the_top=bool(title))
    return stretched(Box(inside, partial(Panel, edge=edge), _PANEL_PADDING))


def stretched(child: Node) -> Node:
    """Has the child take a column's spare height."""
    child.stretches = True
    return child


def unstretched(child: Node) -> Node:
    """Keeps the child to its own height in a column, although something in it could stretch."""
    child.stretches = False
    return child


def paper(*children: Node | None) -> Node:
    """Returns a column on a sheet of paper. Its texts are given dark inks."""
    sheet = partial(Panel, fill=theme.PAPER, edge=theme.PAPER_RULE)
    return Box(in_dark_ink(column(*children)), sheet, _PANEL_PADDING)


def in_dark_ink(child: Node) -> Node:
    """Darkens the texts that would be lost on a light background, except those of a control on it."""

    def darken(widget: Widget) -> None:
        if isinstance(widget, Paragraph) and not widget.is_on_a_control:
            widget.style = widget.style.in_color(_DARK_INKS.get(widget.style.color, widget.style.color))

    return Adjusted(child, darken)


def with_note(label: Text, note: Text, style: Style = NAME, lines: int | None = None) -> Node:
    """Returns a label at the left, over its note if it has one."""
    below = text(note, SIDE_NOTE, lines=lines) if note else None
    return column(text(label, style, lines=lines), below, gap=Gap.NONE)


def figure(value: object, caption: Text, style: Style = FIGURE) -> Node:
    """Returns a number over its caption, which is spoken as "Games: 3". None is shown as a dash."""
    return column(captioned(caption, number(value, style)), unspoken(text(caption, NOTE)), gap=Gap.NONE)


def number(value: object, style: Style = FIGURE) -> Node:
    return text(verbatim("–" if value is None else value), style)


def table(headings: Sequence[Text], rows: Iterable[tuple[Node, Sequence[object]]]) -> Node:
    """Returns rows that each have a node, such as a name, and a number under each of the headings.

    Where the columns do not fit, each row has its numbers under its node, as figures.
    """
    rows, titles = list(rows), [unspoken(text(each, NOTE)) for each in headings]
    cells = [[captioned(h, number(v)) for h, v in zip(headings, values, strict=True)] for _, values in rows]
    corner = text(NOTHING)
    firsts, columns = [corner, *(first for first, _ in rows)], list(zip(titles, *cells, strict=True))
    first_column, others = Column(firsts, 0), [Column(each, 0) for each in columns]

    def aligned(first: Node, rest: Sequence[Node]) -> Node:
        numbers = (_as_wide_as(other, cell, rigid=True) for other, cell in zip(others, rest, strict=True))
        return read_as_one(line(_as_wide_as(first_column, first, rigid=False), *numbers))

    wide = column(*map(aligned, firsts, [titles, *cells]), gap=Gap.TIGHT, from_the_top=True)
    narrow = (read_as_one(column(first, flow(map(figure, values, headings)))) for first, values in rows)
    return either(wide, column(*narrow, gap=Gap.WIDE, from_the_top=True))


def _as_wide_as(model: Node, child: Node, *, rigid: bool) -> Node:
    def resize(_: Widths, metrics: Metrics) -> Widths:
        least, natural, _most = model.widths(metrics)
        return Widths(least, natural, natural + Size.SMALL) if rigid else Widths(least, natural)

    return Resized(child, resize)


# These tell the voice how a page is put together.


def captioned(caption: Text, child: Node) -> Node:
    """Has the voice say the caption before each thing in the child, as in "Game speed: Normal"."""
    return Adjusted(child, lambda widget: setattr(widget, "caption_read", widget.caption_read or caption))


def read_as_one(child: Node) -> Node:
    """Has the voice read the child's texts as one line, which also tells its buttons from others."""
    return Adjusted(child, lambda widget: setattr(widget, "line", child))


def unspoken(child: Node) -> Node:
    return Adjusted(child, lambda widget: setattr(widget, "is_unspoken", True))
