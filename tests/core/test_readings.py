"""Every label is checked against a brute force that tries each card for each wild."""

import random
from collections import Counter
from itertools import product

import pytest

from fivecrowns.core.cards import RANKS, Card, Suit, parse_cards
from fivecrowns.core.melds import Kind
from fivecrowns.core.readings import reading
from fivecrowns.words.match.hand import group_label

NATURALS = [card for card in Card if card.suit]


def is_a_meld(cards, wild):
    """Lays the naturals on every book and every run of this length, and fills the rest with wilds."""
    naturals = Counter((card.rank, card.suit) for card in cards if not card.is_wild(wild))
    books = (all(rank == each for rank, _ in naturals) for each in RANKS)
    runs = (
        naturals <= Counter((rank, suit) for rank in RANKS[start : start + len(cards)])
        for suit, start in product(Suit, range(len(RANKS) - len(cards) + 1))
    )
    return len(cards) >= 3 and (any(books) or any(runs))


def without(cards, place):
    return cards[:place] + cards[place + 1 :]


def likely_groups(seed):
    """Yields groups of two to seven cards, most of them melds or close to one."""
    chance = random.Random(seed)
    for _ in range(200):
        wild, first = chance.choice(RANKS), chance.choice(NATURALS)
        run = [card for card in NATURALS if card.suit == first.suit and abs(card.rank - first.rank) < 4]
        book = [card for card in NATURALS if card.rank == first.rank]
        pool = [*chance.choice([run, book]) * 2, *parse_cards("JK JK JK"), chance.choice(NATURALS)]
        yield tuple(chance.sample(pool, chance.randrange(2, 8))), wild


@pytest.mark.parametrize("seed", range(2))
def test_a_reading_is_what_a_brute_force_finds(seed):
    seen = Counter()
    for cards, wild in likely_groups(seed):
        read, places = reading(cards, wild), range(len(cards))
        needs = {card for card in Card if card.rank != wild and is_a_meld((*cards, card), wild)}
        misfits = [place for place in places if is_a_meld(without(cards, place), wild)]
        assert sorted(read.order) == list(places)
        assert read.is_meld == is_a_meld(cards, wild)
        assert set(read.needs) == (set() if read.is_meld else needs)
        assert read.misfit in (misfits if misfits and not (read.is_meld or needs) else [None])
        two_short = not (needs or misfits or read.is_meld) and is_a_meld(
            (*cards, *parse_cards("JK JK")), wild
        )
        assert read.is_two_short == two_short
        assert read.is_mixed == (not (needs or misfits or read.is_meld or two_short))
        if read.meld:
            check_the_meld(cards, wild, read)
        seen["meld" if read.is_meld else "near" if read.needs else "misfit" if read.meld else "other"] += 1
    assert len(seen) == 4


def check_the_meld(cards, wild, read):
    melded = [place for place in read.order if place != read.misfit]
    ranks = [read.stands_for[at] if cards[at].is_wild(wild) else cards[at].rank for at in melded]
    if read.meld.kind is Kind.RUN:
        assert ranks == list(range(ranks[0], ranks[0] + len(ranks)))
        assert set(ranks) <= set(RANKS)
    else:
        assert len(set(ranks)) == 1
    meld = tuple(cards[place] for place in melded)
    can_spare = any(card.is_wild(wild) and is_a_meld(without(meld, at), wild) for at, card in enumerate(meld))
    assert bool(read.spare_wilds) == can_spare
    assert all(is_a_meld(without(meld, melded.index(place)), wild) for place in read.spare_wilds)


@pytest.mark.parametrize(
    ("cards", "stands_for"),
    [
        ("JK 9H 10H", [8]),
        ("9H 10H JK", [11]),
        ("JK 9H 10H JK", [8, 11]),
        ("QH KH JK", [11]),
        ("JK 3H 4H", [5]),
    ],
)
def test_a_wild_stays_at_the_end_where_it_was_put_if_that_is_legal(cards, stands_for):
    assert [rank for rank in reading(parse_cards(cards), 7).stands_for if rank] == stands_for


@pytest.mark.parametrize(
    ("cards", "shown", "lowest"),
    [
        ("3C JK 5C 4C", "3C 4C 5C JK", 3),
        ("5C 6C 4C", "4C 5C 6C", 4),
        ("JK 5C 6C 4C", "4C 5C 6C JK", 4),
        ("6C 7C 4C 4C", "4C 4C 6C 7C", 4),
        ("5C 6C 4H", "5C 6C 4H", 5),
        ("6C 7C 4C", "6C 7C 4C", 6),
    ],
)
def test_a_wild_stands_for_itself_if_it_can(cards, shown, lowest):
    meld = reading(parse_cards(cards), 4).meld
    assert (meld.cards, meld.ranks[0]) == (parse_cards(shown), lowest)


@pytest.mark.parametrize(
    ("cards", "label"),
    [
        ("10H JK 9H", "Run"),
        ("JK QS 10C 10D", "Book, spare wild"),
        ("5H 5S", "needs a third 5"),
        ("7H 8H", "needs 6♥ or 9♥"),
        ("7H 9H", "needs 8♥"),
        ("JH KH", "needs a wild"),
        ("5H JK", "needs 1 card"),
        ("3T 5T 8T 6T", "needs 2 cards"),
        ("JK QS", "needs any card"),
        ("8H 8S 8C KD", "K♦ doesn't fit"),
        ("8H KD", "not a meld"),
        ("8H", ""),
    ],
)
def test_a_label_says_what_the_group_is(cards, label):
    cards = parse_cards(cards)
    assert group_label(cards, reading(cards, 12), 12) == label
