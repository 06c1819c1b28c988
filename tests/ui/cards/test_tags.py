import random
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from fivecrowns.core.cards import JOKER, parse_cards
from fivecrowns.core.rules import deck_for
from fivecrowns.core.solver import arrange
from fivecrowns.ui.cards.slots import laid_out
from fivecrowns.ui.cards.tags import tags_on
from fivecrowns.ui.toolkit.styles import STRONG

ROOMY = FRect(0, 0, 2000, 200)


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def tagged(cards, width):
    laid = laid_out(arrange(cards, 3), 3, ROOMY, width)
    return laid, tags_on(laid, 3)


@pytest.mark.parametrize(("width", "texts"), [(52, ["=9", "=10", "+4", "+5", "+7"]), (51, ["=9–10", "+16"])])
def test_small_neighbors_share_a_tag(width, texts):
    _, tags = tagged(parse_cards("8H JK JK JH 4S 7C 5D"), width)
    assert sorted(tag.text for tag in tags) == sorted(texts)


@pytest.mark.parametrize("width", [26, 33, 44, 51, 52, 72, 120])
def test_tags_keep_apart_and_on_their_cards_with_room_for_their_words(width):
    chance = random.Random(width)
    for _ in range(40):
        wilds = chance.randrange(6)
        laid, tags = tagged((*chance.sample(deck_for(2), 13 - wilds), *[JOKER] * wilds), width)
        assert {place for tag in tags for place in tag.cards} == {
            place for place, card in enumerate(laid) if card.leftover or card.stands_for
        }
        assert not any(
            one.rect.inflate(1.5, 0).colliderect(other.rect) for one, other in combinations(tags, 2)
        )
        for tag in tags:
            assert laid[tag.cards[0]].rect.left < tag.rect.centerx < laid[tag.cards[-1]].rect.right
            assert tag.rect.w >= STRONG.width_of(tag.text) * 12 / STRONG.size


def test_a_laid_down_wild_stands_for_itself_if_it_can():
    laid, tags = tagged(parse_cards("4C 5C 3C"), 60)
    assert ([each.card for each in laid], [tag.text for tag in tags]) == (["3C", "4C", "5C"], ["=3"])
