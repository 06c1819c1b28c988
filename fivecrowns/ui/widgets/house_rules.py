"""The house rules as a player meets them, and their switches."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from fivecrowns.core.rules import ROUNDS, Rules
from fivecrowns.ui.geometry import column
from fivecrowns.ui.widgets.base import Widget
from fivecrowns.ui.widgets.buttons import Switch, stepper


class HouseRule(NamedTuple):
    name: str
    line: str
    in_full: str
    usual: int = True  # the value that switching it on gives
    numbers: range = range(0)  # if it takes one
    reads: str = ""


# By their fields in Rules.
HOUSE_RULES = {
    "last_round": HouseRule(
        "Short game",
        "Ends after a round that you choose",
        "The game ends after a round that you choose; 6, 8 and 9 are the usual ones. "
        "Like every house rule, it is chosen before the game and combines with the others.",
        6,
        range(1, ROUNDS),
        "Round {}",
    ),
    "only_jokers": HouseRule(
        "Only jokers wild",
        "No rank is wild in any round",
        "No rank is wild. Cards that would have been wild meld and score as ordinary cards.",
    ),
    "cap": HouseRule(
        "Scoring cap",
        "Limits the points for one round",
        "Nobody scores more than a chosen number of points in one "
        "round, so one bad hand does not spoil a game.",
        50,
        range(5, 201, 5),
        "At most {}",
    ),
    "tiebreak": HouseRule(
        "Tiebreak round",
        "Tied leaders play a six-card round",
        "A tie for the lowest total is normally a shared win. With this rule the tied players alone play "
        "a six-card round, and again if they tie again. It picks the "
        "winner and leaves the totals as they are.",
    ),
}


def house_rules(area: FRect, rules: Rules, chosen: Callable[[Rules], object]) -> Iterator[Widget]:
    def change(field: str, value: int | None) -> None:
        chosen(replace(rules, **{field: value}))

    top = area.y
    for field, rule in HOUSE_RULES.items():
        value, off = getattr(rules, field), getattr(Rules(), field)
        switch, number = column(FRect(area.x, top, area.w, 88), [52, 32], gap=4)
        toggle = partial(change, field, rule.usual if value == off else off)
        yield Switch(switch, rule.name, toggle, rule.line, chosen=value != off)
        top = switch.bottom + 6
        if rule.numbers and value != off:
            text = rule.reads.format(value)
            yield from stepper(
                number.inflate(-90, 0), rule.name, text, value, rule.numbers, partial(change, field)
            )
            top = number.bottom + 6
