"""The switches of the house rules."""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from fivecrowns.core.rules import ROUNDS, Rules
from fivecrowns.play.command import Command, Item
from fivecrowns.ui.render.geometry import column
from fivecrowns.ui.toolkit.buttons import Switch, stepper
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.house_rules import BY_FIELD

_Set = Enum("_Set", "RULE NUMBER")


class _Number(NamedTuple):
    usual: int  # what switching the rule on gives
    allowed: range


# By their fields in Rules. The other house rules are only on or off.
_NUMBERS = {"last_round": _Number(6, range(1, ROUNDS)), "cap": _Number(50, range(5, 201, 5))}
_SWITCH, _STEPPER = 52, 32  # heights


def house_rules(area: FRect, rules: Rules, chosen: Callable[[Rules], object]) -> Iterator[Widget]:
    def change(field: str, value: int | None) -> None:
        chosen(replace(rules, **{field: value}))

    top = area.y
    for field, words in BY_FIELD.items():
        value, off, number = getattr(rules, field), getattr(Rules(), field), _NUMBERS.get(field)
        switch, under = column(FRect(area.x, top, area.w, _SWITCH + 4 + _STEPPER), [_SWITCH, _STEPPER], gap=4)
        toggle = partial(change, field, off if value != off else number.usual if number else True)
        yield Switch(
            switch, Command(Item(_Set.RULE, field), words.name(), toggle), words.line(), chosen=value != off
        )
        top = switch.bottom + 6
        if number and words.number and value != off:
            id_, reading, place = Item(_Set.NUMBER, field), words.number(number=value), under.inflate(-90, 0)
            yield from stepper(
                place, id_, words.name(), reading, value, number.allowed, partial(change, field)
            )
            top = under.bottom + 6
