"""The pictures that have been painted for one size of window, and those that another thread is painting."""

from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from operator import itemgetter

from pygame import Surface

from fivecrowns.ui.art.between_frames import let_a_frame_through
from fivecrowns.words.language import translations

Painter = Callable[..., Surface]
Recipe = tuple[Painter, *tuple[Hashable, ...]]
"""A function that paints a picture, and then its arguments."""

_Key = tuple[Recipe, object]  # Some art has letters on it, so the language is part of the key.
_AFTER_EVICTING = 0.95  # Freeing a little extra spares most frames an eviction.
_PAINTER = ThreadPoolExecutor(1)


@dataclass(slots=True)
class _Cached:
    image: Surface
    last_used: int  # This is a frame's number.


def _paint_between_frames(paint: Painter, *args: Hashable) -> Surface:
    let_a_frame_through()
    return paint(*args)


class PictureCache:
    def __init__(self) -> None:
        self._pictures: dict[_Key, _Cached] = {}
        self._coming: dict[Recipe, Future[Surface]] = {}
        self._frame = 0
        self._pixels = 0
        self.most_pixels = 0.0

    def __contains__(self, recipe: Recipe) -> bool:
        return (recipe, translations()) in self._pictures

    @property
    def is_over_full(self) -> bool:
        return self._pixels > self.most_pixels

    def get(self, recipe: Recipe) -> Surface | None:
        if not (cached := self._pictures.get((recipe, translations()))):
            return None
        cached.last_used = self._frame
        return cached.image

    def keep(self, recipe: Recipe, image: Surface) -> None:
        self._pictures[recipe, translations()] = _Cached(image, self._frame)
        self._pixels += image.width * image.height

    def from_the_other_thread(self, recipe: Recipe) -> Surface | None:
        """Returns the picture, or None while it is still being painted. It must use no font."""
        if recipe not in self:
            if recipe not in self._coming:
                self._coming[recipe] = _PAINTER.submit(_paint_between_frames, *recipe)
            if self._coming[recipe].done():
                self.keep(recipe, self._coming.pop(recipe).result())
        return self.get(recipe)

    def end_frame(self) -> None:
        self._frame += 1

    def give_up_waiting(self) -> None:
        """Drops what the other thread was asked for, once no frame is waiting for it."""
        while self._coming:
            self._coming.popitem()[1].cancel()

    def evict(self, in_use: Iterable[Surface | None]) -> None:
        """Makes room by dropping the pictures that are largest and longest unused."""
        kept: set[Hashable] = set(in_use)
        # A picture that is made from an earlier one, as a turned one is, is found by it. So that stays too.
        for ((_, *args), _language), each in reversed(self._pictures.items()):
            if each.image in kept:
                kept.update(args[:1])
        unused = []
        for key, each in self._pictures.items():
            if each.image in kept:  # A reused part does not ask for its pictures, so mark them as used here.
                each.last_used = self._frame
            elif (age := self._frame - each.last_used) > 1:
                unused.append((age * each.image.width * each.image.height, key))
        for _, key in sorted(unused, key=itemgetter(0), reverse=True):
            if self._pixels <= _AFTER_EVICTING * self.most_pixels:
                break
            image = self._pictures.pop(key).image
            self._pixels -= image.width * image.height
