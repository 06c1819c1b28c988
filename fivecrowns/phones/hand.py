"""Presents a row of cards to a phone, with the same labels and tags as in the window."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from fivecrowns.core.cards import Wild
from fivecrowns.core.solver import Arrangement
from fivecrowns.phones.messages import Closing, Group, HeldCard, Preview, Targets
from fivecrowns.phones.offers import card_request, discard_request, gap_at, group_request
from fivecrowns.phones.pictures import CardFace
from fivecrowns.play.match.landing import fits, joins, landed
from fivecrowns.play.match.row import Block, Held, Row, cards_of, loose
from fivecrowns.play.match.seat import Mark, Seat
from fivecrowns.storage.settings import Settings
from fivecrowns.words.cards import label
from fivecrowns.words.devices.phones import SUGGESTED
from fivecrowns.words.language import current_code
from fivecrowns.words.lists import commas
from fivecrowns.words.match import hand as words
from fivecrowns.words.match.table import NEW
from fivecrowns.words.match.tags import Tag, cost_of, tag_of
from fivecrowns.words.text import NOTHING, sentences

Shown = tuple[tuple[HeldCard, ...], tuple[Group, ...]]


def held_by(seat: Seat, settings: Settings) -> Shown:
    hand = seat.hand
    cards, groups = _plain(hand.row, settings.colour_safe, settings.large_print, current_code())
    drawn = hand.drawn if seat.view.must_discard else None
    playable = _playable_cards(cards, hand.row, drawn, tuple(seat.marks()), hand.selection)
    return playable, tuple(_playable_groups(groups, seat))


def laid_down(laid: Arrangement, wild: Wild, settings: Settings) -> Shown:
    cards, groups = _plain(_laid_row(laid, wild), settings.colour_safe, settings.large_print, current_code())
    melded = len(cards) - len(laid.leftover)
    leftovers = (replace(each, tag=cost_of(each.card, wild)) for each in cards[melded:])
    return (*cards[:melded], *leftovers), groups


@lru_cache(maxsize=32)
def preview(row: Row, place: int) -> Preview:
    """Returns the gaps in which the card at `place` would close up with others."""
    held, closings = row.order[place], []
    for before in (*(row.order.index(block[0]) for block in row.blocks), len(row.order)):
        group = landed(row, (held,), gap_at(row, (held,), before)).block_of(held)
        if len(group) > 1:
            closings.append(
                Closing(before, tuple(row.order.index(each) for each in group if each is not held))
            )
    return Preview(place, tuple(closings))


@lru_cache(maxsize=32)
def _laid_row(laid: Arrangement, wild: Wild) -> Row:
    melds = (tuple(map(Held, meld.cards)) for meld in laid.melds)
    return Row((*melds, *loose(map(Held, laid.leftover))), wild, helped=True)


@lru_cache(maxsize=32)  # Every move rebuilds every phone's view, and most rows have not changed.
def _plain(row: Row, safe: bool, large: bool, language: str) -> Shown:
    cards = (
        HeldCard(
            card=held.card,
            name=label(held.card),
            label=words.card_aloud(cards_of(block), place, row.read(block), row.wild),
            small=CardFace(held.card, held.card.is_wild(row.wild), safe, True, language).path,
            large=CardFace(held.card, held.card.is_wild(row.wild), safe, large, language).path,
            tag=tag_of(cards_of(block), place, row.read(block), row.wild),
        )
        for block in row.blocks
        for place, held in enumerate(block)
    )
    return tuple(cards), tuple(_group(row, group) for group in row.groups)


def _group(row: Row, group: Block) -> Group:
    cards, read = cards_of(group), row.read(group)
    return Group(
        first=row.order.index(group[0]),
        size=len(group),
        caption=words.group_label(cards, read, row.wild),
        label=words.group_aloud(cards, read, row.wild),
        meld=read.meld.kind.name.lower() if read.meld and read.is_meld else "",
    )


@lru_cache(maxsize=32)
def _playable_cards(
    cards: tuple[HeldCard, ...], row: Row, drawn: Held | None, marks: tuple[Mark, ...], selection: Block
) -> tuple[HeldCard, ...]:
    def playable(place: int, held: Held) -> HeldCard:
        plain, new = cards[place], NEW() if held is drawn else NOTHING
        has_room = held is row.block_of(held)[-1]  # Any other card of a group is partly covered.
        return replace(
            plain,
            label=commas(filter(None, (plain.label, new, SUGGESTED() if held in marks else NOTHING))),
            tag=plain.tag or (Tag(new) if new and has_room else None),
            select=card_request(place),
            discard=discard_request(place),
            selected=held in selection,
            marked=held in marks,
            targets=_all_targets(row)[held,],
        )

    return tuple(playable(place, held) for place, held in enumerate(row.order))


def _playable_groups(groups: tuple[Group, ...], seat: Seat) -> Iterator[Group]:
    row = seat.hand.row
    for group, plain in zip(row.groups, groups, strict=True):
        add = words.add(offered.card) if (offered := seat.hand.offered_to(group)) else NOTHING
        yield replace(
            plain,
            caption=add or plain.caption,
            label=sentences(plain.label, add),
            select=group_request(plain.first),
            selected=set(group) == set(seat.hand.selection),
            offers=bool(add),
            targets=_all_targets(row)[group],
        )


@lru_cache(maxsize=32)
def _all_targets(row: Row) -> dict[Block, Targets]:
    return {carried: _targets(row, carried) for carried in (*loose(row.order), *row.groups)}


def _targets(row: Row, carried: Block) -> Targets:
    joined, fitted = [], []
    for block in row.blocks:
        target, first = tuple(held for held in block if held not in carried), row.order.index(block[0])
        if target and (joins(row, carried, target) or fits(row, carried, target)):
            joined.append(first)
            if target == block and _is_wanted(row, carried, block):
                fitted.append(first)
    return Targets(tuple(joined), tuple(fitted))


def _is_wanted(row: Row, carried: Block, target: Block) -> bool:
    """Whether a group should catch a card that falls beside it. Every meld fits a wild, but none needs it."""
    if len(carried) > 1 or len(target) == 1:
        return False
    is_spare = carried[0].card.is_wild(row.wild) and row.read(target).is_meld
    return not is_spare and fits(row, carried, target)
