"""Draws in layout units, which are the pixels of a 1024x640 window, and caches pictures at their size.

Drawing only records strokes, and `end_frame` paints those that differ from the last frame's. So a picture
must not change once it is drawn, and the surface must keep its pixels between frames.
"""

import math
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2

from fivecrowns.storage.settings import Settings
from fivecrowns.ui import theme
from fivecrowns.ui.art.shapes import rounded_box, smooth_line, turned
from fivecrowns.ui.render.geometry import Point
from fivecrowns.ui.render.picture_cache import Painter, PictureCache, Recipe
from fivecrowns.ui.render.strokes import BOX_STRIP, Stroke, high_box, repaint
from fivecrowns.ui.render.typeset import Style, grown, paragraph, typeset
from fivecrowns.words.text import Text

_OPENING = 0.004  # A new screen may paint this many seconds past the deadline.
_LATEST = 0.003  # No frame starts painting this many seconds past the deadline.
_INCOMPLETE = object()  # This equals no content, so a part marked with it is drawn again.


class _Part(NamedTuple):
    content: object
    strokes: list[Stroke]


class Canvas:
    """The drawing surface of the window. It is replaced when the window's size changes."""

    def __init__(self, surface: Surface, settings: Settings) -> None:
        self.surface = surface
        self._size = surface.size
        self.keep_free(0)
        self.settings = settings
        self._pictures = PictureCache()
        self.cache_up_to(theme.CACHED_WINDOWS)
        self._prepared: list[Surface] = []
        self._backdrop: Surface | None = None
        self._slow_backdrop: Surface | None = None  # This stays cached while other screens are shown.
        self.is_blank = True
        self._painted = False  # True once this frame has painted a new picture.
        self._postponed = 0  # This counts the slow pictures postponed in this frame.
        self.unfinished = False  # True if the last frame postponed a picture.
        self._deadline = math.inf  # After this time, the frame postpones what it can.
        self._progressed = False  # True once this frame has painted a picture that could have waited.
        self._is_opening = self._is_preparing = self._is_tilting = self._is_clipping = False
        self._strokes: list[Stroke] = []
        self._shown: list[Stroke] = []  # These are the last frame's strokes.
        self._parts: dict[Hashable, _Part] = {}
        self._parts_shown: dict[Hashable, _Part] = {}

    def cache_up_to(self, windows: float) -> None:
        self._pictures.most_pixels = max(windows * math.prod(self._size), theme.CACHED_PIXELS)

    def keep_free(self, foot: float) -> None:
        """Leaves a strip of this height under `rect`, which screens do not draw in."""
        self._usual_scale = min(self._size[0] / theme.STAGE[0], self._size[1] / (theme.STAGE[1] + foot))
        self._foot = foot * self._usual_scale  # This is in pixels.
        self.choose_units(turned=False)

    def choose_units(self, *, turned: bool) -> None:
        """Sets `scale` and `rect`. If `turned`, a tall window is measured against a 640x1024 one."""
        width, height = self._size[0], self._size[1] - self._foot
        upright = min(width / theme.STAGE[1], height / theme.STAGE[0])
        self.scale = max(self._usual_scale, upright * turned)
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)

    @property
    def _has_time(self) -> bool:
        """After an unfinished frame there is time for one picture, so a slow computer also gets them all."""
        return time.perf_counter() < self._deadline or (self.unfinished and not self._progressed)

    @property
    def colors(self) -> theme.ColorTheme:
        return theme.COLOR_THEMES[self.settings.room]

    @property
    def deck(self) -> theme.Deck:
        return theme.COLOR_SAFE_DECK if self.settings.colour_safe else theme.BRIGHT_DECK

    @property
    def growth(self) -> float:
        """The factor by which text is enlarged."""
        return self.settings.text_size / 100

    def adopt(self, settings: Settings) -> None:
        """Switches settings, but keeps the cached pictures for when the previous viewer returns."""
        if settings != self.settings:
            self.settings, self._parts_shown = settings, {}

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def point_at(self, pixel: Point, window: tuple[int, int]) -> Point:
        """Returns the point under a pixel of a window that the canvas may be stretched over."""
        across, down = self.surface.width / window[0], self.surface.height / window[1]
        return pixel[0] * across / self.scale, pixel[1] * down / self.scale

    def picture(self, paint: Painter, *args: Hashable) -> Surface:
        """Returns `paint(*args)`, cached while there is room."""
        if image := self._pictures.get((paint, *args)):
            return image
        if not self._painted:
            self._make_room()
        self.keep(image := paint(*args), paint, *args)
        self._painted = True
        return image

    def has(self, paint: Painter, *args: Hashable) -> bool:
        return (paint, *args) in self._pictures

    def picture_if_time(self, paint: Painter, *args: Hashable) -> Surface | None:
        """Works like `picture`, but leaves a new one to the next frame if this frame is late."""
        if image := self._pictures.get((paint, *args)):
            return image
        if not self._has_time:
            self._postponed += 1
            return None
        self._progressed = True
        return self.picture(paint, *args)

    def slow_picture(self, paint: Painter, *args: Hashable) -> Surface | None:
        """Works like `picture`, but returns None while another thread paints a new one, without any font."""
        if self._deadline == math.inf:
            return self.picture(paint, *args)
        image = self._pictures.from_the_other_thread((paint, *args))
        self._postponed += not image
        return image

    def keep(self, image: Surface, paint: Painter, *args: Hashable) -> None:
        """Caches `paint(*args)`, which was painted elsewhere."""
        self._pictures.keep((paint, *args), image)

    def prepare(self, recipes: Iterable[Recipe]) -> bool:
        """Has the other thread paint the first missing picture, and returns whether all were ready.

        They stay cached until the next call.
        """
        self._prepared = []
        for recipe in recipes:
            if not (image := self._pictures.from_the_other_thread(recipe)):
                self._is_preparing = True
                return False
            self._prepared.append(image)
        return True

    def begin_frame(self, deadline: float) -> None:
        """`deadline` is a time on `time.perf_counter`. A first frame has none, so it is shown whole."""
        self._deadline = math.inf if self.is_blank else deadline

    def end_frame(self) -> list[Rect]:
        """Paints the frame on the surface, and returns the rectangles that changed."""
        patches = repaint(self.surface, self._shown, self._strokes)
        self._shown, self._strokes = self._strokes, []
        self._parts_shown, self._parts = self._parts, {}
        self._pictures.end_frame()
        if not (self._postponed or self._is_preparing):
            self._pictures.give_up_waiting()
        self._progressed = self.is_blank = self._is_preparing = False
        self._is_opening &= bool(self._postponed)
        self._painted, self.unfinished, self._postponed = False, bool(self._postponed), 0
        self._make_room()
        return patches

    def open_screen(self) -> None:
        """Lets the next frames share the painting of a screen, all of whose pictures may be new."""
        self._is_opening = True

    def postpone_frame(self, deadline: float) -> bool:
        """Leaves the painting to the next frame if this one could not be on time, and returns whether."""
        is_late = not (self.unfinished or self.is_blank) and time.perf_counter() > deadline + _LATEST
        self.unfinished |= is_late
        return is_late

    def start_afresh(self) -> None:
        """Makes the next frame repaint everything."""
        self._shown, self._parts_shown = [], {}

    def _make_room(self) -> None:
        if self._pictures.is_over_full:
            shown = (stroke.image for stroke in self._shown)
            self._pictures.evict([*shown, *self._prepared, self._slow_backdrop])

    def part(
        self, name: Hashable, content: object, draw: Callable[[], None], may_postpone: bool = False
    ) -> None:
        """Calls `draw`, or reuses the last frame's strokes if it had equal `content` under this name.

        If `may_postpone` is true and this frame has already painted a picture, a change waits for the next.
        So do the last parts of a screen that is opening, if the frame is late.
        """
        part = self._parts_shown.get(name)
        if (
            not part
            and self._is_opening
            and self._painted
            and time.perf_counter() > self._deadline + _OPENING
        ):
            self._postponed += 1
            return
        if part and (part.content == content or (may_postpone and self._painted)):
            self._strokes += part.strokes
        else:
            first, postponed = len(self._strokes), self._postponed
            draw()
            content = content if self._postponed == postponed else _INCOMPLETE
            part = _Part(content, self._strokes[first:])
        self._parts[name] = part

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        first, clip = len(self._strokes), Rect([side * self.scale for side in rect])
        self._is_clipping = True
        yield
        self._is_clipping = False
        self._strokes[first:] = [
            stroke._replace(area=tuple(clip.clip(stroke.area))) for stroke in self._strokes[first:]
        ]

    @contextmanager
    def tilted(self, center: Point, degrees: float) -> Iterator[None]:
        """Turns what is drawn inside clockwise about `center`. Each new angle is a picture to paint."""
        first, pivot = len(self._strokes), Vector2(center) * self.scale
        self._is_tilting = bool(degrees)  # Only whole pictures can be turned.
        yield
        self._is_tilting = False
        if not degrees:
            return
        drawn, self._strokes[first:] = self._strokes[first:], []
        for stroke in drawn:
            middle = pivot + (FRect(stroke.area).center - pivot).rotate(degrees)
            self.place(
                self.picture(turned, stroke.image, degrees),
                (middle.x / self.scale, middle.y / self.scale),
            )

    def place(self, image: Surface, center: Point) -> None:
        x, y = center[0] * self.scale - image.width / 2, center[1] * self.scale - image.height / 2
        self._put(image, round(x), round(y))

    def _put(self, image: Surface, x: int, y: int) -> None:
        self._strokes.append(Stroke(image, (x, y), (x, y, *image.size)))

    def art(self, paint: Painter, rect: FRect, *args: Hashable) -> None:
        """Draws `paint(*args, width)` centered in `rect`, at the width of `rect`."""
        self.place(self.picture(paint, *args, self.px(rect.w)), rect.center)

    def slow_art(self, paint: Painter, rect: FRect, *args: Hashable) -> bool:
        """Works like `art`, but another thread paints a new picture. Returns whether it was ready."""
        if image := self.slow_picture(paint, *args, self.px(rect.w)):
            self.place(image, rect.center)
        return bool(image)

    def backdrop(self, paint: Painter, *args: Hashable, is_slow: bool = False) -> None:
        """Covers the window with `paint(colors, size, *args)`. The old one shows until that is painted."""
        get = self.slow_picture if self._backdrop else self.picture
        if image := get(paint, self.colors, self.surface.size, *args):
            self._backdrop, self._slow_backdrop = image, image if is_slow else self._slow_backdrop
        assert self._backdrop
        self._put(self._backdrop, 0, 0)

    def veil(self) -> None:
        self._strokes.append(Stroke(None, (0, 0), (0, 0, *self.surface.size)))

    def box(
        self,
        rect: FRect,
        fill: str,
        edge: str = theme.CLEAR,
        *,
        line: float = 1,
        radius: float = theme.CORNER,
        sheen: bool = False,
    ) -> None:
        width, height, corner = self.px(rect.w), self.px(rect.h), self.px(radius)
        painted = height if sheen or self._is_tilting else min(height, 2 * corner + BOX_STRIP)
        image = self.picture(rounded_box, (width, painted), corner, fill, edge, self.px(line), sheen)
        if painted == height:
            self.place(image, rect.center)
            return
        x, y = round(rect.centerx * self.scale - width / 2), round(rect.centery * self.scale - height / 2)
        self._strokes += high_box(image, Rect(x, y, width, height), corner, fill, self.surface.height)

    def ring(self, rect: FRect, color: str, radius: float = theme.CORNER) -> None:
        """Draws an outline just outside `rect`."""
        self.box(rect.inflate(8, 8), theme.CLEAR, color, line=3, radius=radius + 4)

    def line(self, start: Point, end: Point, color: str, width: float = 1) -> None:
        # The line is cached as a picture, because one repainted in patches would not join up.
        ends, margin = (
            [(round(x * self.scale), round(y * self.scale)) for x, y in (start, end)],
            self.px(width) + 1,
        )
        left, top = (min(axis) - margin for axis in zip(*ends, strict=True))
        within = [(x - left, y - top) for x, y in ends]
        self._put(self.picture(smooth_line, *within, color, self.px(width)), left, top)

    def text(self, text: Text, rect: FRect, style: Style, lines: tuple[str, ...] = ()) -> FRect:
        """Draws the text, and returns the part of `rect` that it covers.

        If it is already broken into `lines`, it has its full size. Otherwise it shrinks to fit.
        """
        if lines:
            get = self.picture_if_time if self._is_clipping else self.picture  # It may just be scrolling in.
            image = get(paragraph, lines, style, style.pixels(self.scale, self.growth), self.deck)
        else:
            image = self._fitted_text(text, rect, style)
        if not image:
            return rect
        width = image.width / self.scale
        used = FRect(rect.x + (rect.w - width) * style.align, rect.y, width, rect.h)
        self.place(image, used.center)
        return used

    def _fitted_text(self, text: Text, rect: FRect, style: Style) -> Surface:
        box, sizes = (self.px(rect.w), self.px(rect.h)), style.sizes(self.scale)
        if self.growth > 1 and text and not style.limit:
            most = grown(text, style, box, sizes.start, round(sizes.start * self.growth))
            sizes = range(most, sizes.stop, -1)
        return self.picture(typeset, text, style, box, sizes, self.deck)
