"""The switches for the house rules, each explained in a line."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from fivecrowns.core.rules import ROUNDS, Rules
from fivecrowns.ui.geometry import column
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Switch, stepper

# Each rule's name and line, and the value that switching it on gives its field of Rules.
HOUSE_RULES: dict[str, tuple[str, str, object]] = {
    "last_round": ("Short game", "Ends after a round that you choose", 6),
    "only_jokers": ("Only jokers wild", "No rank is wild in any round", True),
    "cap": ("Scoring cap", "Limits the points for one round", 50),
    "tiebreak": ("Tiebreak round", "Tied leaders play a six-card round", True),
}
# The rules that take a number: how it reads, and its choices.
_NUMBERS = {"last_round": ("{} rounds", range(1, ROUNDS)), "cap": ("At most {}", range(5, 201, 5))}


def house_rules(area: FRect, rules: Rules, chosen: Callable[[Rules], object]) -> Iterator[Widget]:
    def change(field: str, value: object) -> None:
        chosen(replace(rules, **{field: value}))

    on = {field for field in HOUSE_RULES if getattr(rules, field) != getattr(Rules(), field)}
    heights = [52 + 36 * (field in on & _NUMBERS.keys()) for field in HOUSE_RULES]
    cells = column(FRect(area.x, area.y, area.w, sum(heights) + 6 * (len(heights) - 1)), heights, gap=6)
    for cell, (field, (name, line, usual)) in zip(cells, HOUSE_RULES.items(), strict=True):
        switch, *rest = column(cell, [52, 32] if cell.h > 60 else [52], gap=4)
        other = getattr(Rules(), field) if field in on else usual
        yield Switch(switch, name, partial(change, field, other), line, chosen=field in on)
        for rect in rest:
            (words, allowed), value = _NUMBERS[field], getattr(rules, field)
            yield from stepper(
                rect.inflate(-90, 0), name, words.format(value), value, allowed, partial(change, field)
            )
