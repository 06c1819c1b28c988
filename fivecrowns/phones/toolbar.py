"""A phone's one row of buttons. Each has its own columns, so that none slides under a finger."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from fivecrowns.commands import Command
from fivecrowns.phones.messages import Button
from fivecrowns.phones.speech import in_words
from fivecrowns.play.match.seat import Seat
from fivecrowns.words.devices import phones as words
from fivecrowns.words.match.seat import HINT
from fivecrowns.words.text import NOTHING, verbatim

# The most needed button comes first, and takes the first of its places that is free. One with none is hidden.
_COLUMNS: dict[str, list[tuple[int, ...]]] = {
    "go-on": [(3, 4, 5)],
    "come-back": [(3, 4, 5), (1,)],
    "go-out": [(3, 4)],
    "discard": [(3, 4), (1, 2)],
    "let-go": [(3, 4)],
    "move-left": [(1,)],
    "move-right": [(2,)],
    "not-me": [(2,)],
    "scores": [(1,)],
    "undo": [(2,)],
    "sort": [(3,)],
    "arrange": [(4,)],
    "close-hint": [(5,)],
    "hint": [(5,)],
}
_MAIN = "go-on", "come-back", "go-out", "discard"
_ARROWS = {"move-left": verbatim("←"), "move-right": verbatim("→")}


def button(do: str, command: Command, *, lit: bool = False) -> Button:
    label = in_words(command.label)  # A screen reader is given a card's name in place of its symbol.
    caption = _ARROWS.get(do, NOTHING if label == command.label else command.label)
    return Button(do, label, caption, command.enabled, lit, repeats=command.repeats)


def toolbar(seat: Seat, offers: Mapping[str, Command]) -> tuple[Button, ...]:
    return in_columns([Button("scores", words.THE_TABLE()), *_offered(seat, offers)])


def in_columns(buttons: Iterable[Button]) -> tuple[Button, ...]:
    """Returns the buttons that there is room for, from left to right."""
    by_request, taken, placed = {each.do: each for each in buttons}, set[int](), []
    for do, places in _COLUMNS.items():
        if do in by_request and (columns := next(filter(taken.isdisjoint, places), None)):
            taken.update(columns)
            placed.append(replace(by_request[do], columns=columns))
    return tuple(sorted(placed, key=lambda each: each.columns))


def _offered(seat: Seat, offers: Mapping[str, Command]) -> Iterator[Button]:
    usable = [do for do in _COLUMNS if do in offers and offers[do].enabled]
    main = next((do for do in usable if do in _MAIN), None)
    for do in usable:
        shown = button(do, offers[do], lit=do == main)
        if do == "hint":
            yield replace(shown, enabled=seat.view.on_turn)
        elif do == "close-hint":  # Hint looks pressed while a hint shows, and a second tap closes it.
            yield replace(shown, caption=HINT())
        elif do != "arrange":
            yield shown
        elif seat.arranging_helps:
            yield replace(shown, lit=not seat.shows_its_best)
