import pygame

from fivecrowns.core.cards import parse_card, parse_wild
from fivecrowns.core.solver import arrange
from fivecrowns.ui import theme
from fivecrowns.ui.cards.spread import Spread
from fivecrowns.ui.cards.sprite import lying_on


def test_cards_that_are_laid_down_move_until_they_land():
    wild, hand = parse_wild("3"), tuple(map(parse_card, ["9H", "9S", "9D"]))
    spread = Spread(arrange(hand, wild), wild, origin=lambda _: lying_on(pygame.FRect(0, 0, 50, 70)))
    spread.lay(pygame.FRect(300, 300, 200, 100), widest=60)
    assert spread.update(theme.TRAVEL / 2)
    spread.update(theme.TRAVEL + len(hand) * theme.FAN_STEP)
    assert not spread.update(theme.TRAVEL)
