"""The keys that act on the focused card or group. When neither has the focus, they navigate as usual."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum
from functools import partial

from fivecrowns.commands import (
    DOWN,
    ENTER,
    LEFT,
    RIGHT,
    SPACE,
    Command,
    Gamepad,
    Id,
    Item,
    Key,
    Mod,
    Refused,
    do_nothing,
)
from fivecrowns.play.match.row import Block, Held, Row
from fivecrowns.play.match.seat import Seat
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.words.common import CANCEL
from fivecrowns.words.devices.controller import MOVE_THE_CARD
from fivecrowns.words.devices.speech import NO_FURTHER
from fivecrowns.words.match import hand as hand_words
from fivecrowns.words.match import table as words
from fivecrowns.words.match.seat import DISCARD_IT
from fivecrowns.words.text import NOTHING, Text

_OnCard = Enum("_OnCard", "CHOOSE DISCARD SHIFT LET_GO")
_ARROWS = (LEFT, -1), (RIGHT, 1)
_ENDS = (Key("home"), -1), (Key("end"), 1)
_ALL_THE_WAY = 99


def card_keys(
    seat: Seat | None, focused: Block, focus_on: Callable[[Id], None], *, by_ear: bool, is_at_rest: bool
) -> Iterator[Command]:
    """A listener's arrows find the leftovers first, and enter the hand from where the focus rests."""
    has_cards = bool(seat and seat.holds_cards)

    def go_to(card_in: Callable[[Row], Held]) -> None:
        if seat and has_cards:
            row = seat.hand.row
            focus_on(Item(InHand.CARD, row.order.index(card_in(row.leftovers_first if by_ear else row))))

    def next_card(by: int, row: Row) -> Held:
        return row.order[(row.order.index(focused[0]) + by) % len(row.order)] if focused else end(-by, row)

    def next_block(by: int, row: Row) -> Held:
        if not focused:
            return end(-by, row)
        return row.blocks[(row.blocks.index(row.block_of(focused[0])) + by) % len(row.blocks)][0]

    def end(by: int, row: Row) -> Held:
        return row.order[min(-by, 0)]

    def step(by: int, to_a_group: bool = False) -> None:
        if seat and focused:
            before = seat.hand.row
            seat.hand.step(focused, by, to_a_group=to_a_group, by_ear=by_ear)
            if by_ear and seat.hand.row == before.leftovers_first:
                raise Refused(NO_FURTHER())

    def command(kind: _OnCard, meaning: Text, run: Callable[[], None], key: Key, *others: Key) -> Command:
        enabled = bool(focused) if kind is _OnCard.SHIFT else len(focused) == 1
        return Command(
            Item(kind, key), meaning, run, enabled=enabled, keys=(key,), unlisted_keys=others, help=meaning
        )

    if seat and seat.hand.selection:
        yield Command(_OnCard.LET_GO, CANCEL(), partial(seat.hand.select, ()), button=Gamepad.B)
    choose, move = partial(command, _OnCard.CHOOSE), partial(command, _OnCard.SHIFT)
    for key, by in _ARROWS:
        walk = choose(words.CHOOSE_A_CARD(), partial(go_to, partial(next_card, by)), key)
        yield replace(walk, enabled=walk.enabled or (by_ear and is_at_rest and has_cards))
    discard = partial(seat.discard, focused[0]) if seat and len(focused) == 1 else do_nothing
    yield command(_OnCard.DISCARD, DISCARD_IT(), discard, ENTER, SPACE)
    for key, by in _ARROWS:
        along = move(words.MOVE_IT_ALONG(), partial(step, by), Key(key.name, Mod.SHIFT))
        yield replace(along, button=Gamepad.LB if by < 0 else Gamepad.RB, hint=MOVE_THE_CARD())
    # The key list is full, so it leaves these to the manual.
    for key, by in _ARROWS:
        yield _unlisted(
            choose(
                hand_words.NEXT_GROUP(), partial(go_to, partial(next_block, by)), Key(key.name, Mod.COMMAND)
            )
        )
        yield _unlisted(
            move(hand_words.NEXT_GROUP(), partial(step, by, True), Key(key.name, Mod.COMMAND | Mod.SHIFT))
        )
    group = seat.hand.row.block_of(focused[0]) if seat and focused else ()
    if seat and len(focused) < len(group):
        label = Item(InHand.GROUP, seat.hand.order.index(group[0]))
        yield _unlisted(choose(hand_words.GROUP(), partial(focus_on, label), DOWN))
    for key, by in _ENDS:
        to_the_end = choose(hand_words.TO_THE_END(), partial(go_to, partial(end, by)), key)
        yield _unlisted(replace(to_the_end, enabled=has_cards))
        yield _unlisted(
            move(hand_words.TO_THE_END(), partial(step, by * _ALL_THE_WAY), Key(key.name, Mod.SHIFT))
        )


def _unlisted(command: Command) -> Command:
    return replace(command, keys=(), unlisted_keys=command.keys, help=NOTHING)
