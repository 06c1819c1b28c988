"""This player cannot see, and has no way to the game but its keys and what it says."""

import re
from itertools import chain
from typing import NamedTuple

import pygame

from fivecrowns.core.cards import Card, without
from fivecrowns.core.solver import penalty
from fivecrowns.words.devices.speech import HOW_TO_ARRANGE, HOW_TO_PICK_UP, MELDS_GO_LAST
from fivecrowns.words.match.results import NEXT_ROUND, PLAY_AGAIN, SEE_WHO_WON
from fivecrowns.words.match.seat import DISCARD_IT

RANKS = "three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
SUITS = {"stars": "T", "hearts": "H", "clubs": "C", "diamonds": "D", "spades": "S"}
CARD = re.compile(rf"joker\b|({'|'.join(RANKS)}) of ({'|'.join(SUITS)})")
LETTERS = dict(zip(RANKS, [*"3456789", "10", *"JQK"], strict=True))


def cards_in(heard):
    return [Card(LETTERS[rank] + SUITS[suit] if rank else "JK") for rank, suit in CARD.findall(heard)]


def words_in(heard):
    return len(heard.replace("|", " ").split())


class Turn(NamedTuple):
    wild: int
    hand: list
    top: Card
    heard: str  # This is all that was said since their last turn, but for the answers to their questions.


class BlindPlayer:
    """With `moves_cards`, they make their own groups instead of pressing Arrange."""

    def __init__(self, press, wait, *, moves_cards=False):
        self._ask, self._wait, self._moves_cards = press, wait, moves_cards
        self._heard = []
        self.turns, self.groups_made = [], []

    def play(self, heard):
        """Plays for every person until they hear who has won, and returns what they heard."""
        for _ in range(2000):
            if PLAY_AGAIN() in heard:
                return heard
            if NEXT_ROUND() in heard or SEE_WHO_WON() in heard:
                heard = self._press("return")
            elif HOW_TO_PICK_UP() in heard:
                self._wait(), self._wait()
                heard = self._press("return")
            elif "can't hear, press Y" in heard:
                heard = self._press("y")
            elif "cards are read aloud" in heard:
                assert "has the headphones" in self._press("y")
                heard = self._press("y")
            elif "Your turn" in heard or "your last turn!" in heard:
                heard = self._take_a_turn()
            else:
                self._heard.append(heard := self._wait())
        raise AssertionError("the game went silent")

    def _press(self, *key):
        self._heard.append(heard := self._ask(*key))
        return heard

    def _take_a_turn(self):
        wild = 3 + next(at for at, rank in enumerate(RANKS) if self._ask("w").lower().startswith(rank))
        hand, (top,) = cards_in(_held(self._ask("c"))), cards_in(self._ask("f"))
        helps = self._best((*hand, top), wild)[0] < penalty(tuple(hand), wild) - 4
        heard = self._press("t" if helps else "d")
        drawn = cards_in(heard)[0]
        points, spares = self._best((*hand, drawn), wild)
        if not points:
            assert "ress G" in heard
            heard = self._press("g")
        else:
            focused = drawn
            if self._moves_cards and drawn not in spares and any(card.rank == drawn.rank for card in hand):
                self._put_with_its_kind(drawn)
            elif HOW_TO_ARRANGE() in heard:
                focused = cards_in(self._press("a"))[-1]
            heard = self._discard_one_of(spares, focused)
        self.turns.append(Turn(wild, sorted(hand), top, " | ".join(filter(None, self._heard))))
        self._heard = []
        return heard

    def _put_with_its_kind(self, card):
        """Moves the card left until they hear it in a group with another of its rank."""
        for _ in range(14):
            heard = self._press("left", pygame.KMOD_SHIFT)
            if sum(each.rank == card.rank for each in cards_in(_held(heard))) > 1:
                assert heard.removesuffix(f" {MELDS_GO_LAST()}") in self._ask("c")
                self.groups_made.append(heard)
                return

    def _discard_one_of(self, spares, focused):
        walk = chain([focused], (cards_in(self._press("left"))[0] for _ in range(14)))
        spare = next(card for card in walk if card in spares)
        heard = self._press("return")
        if "anyway?" in heard:
            assert DISCARD_IT() in self._press("left")
            heard = self._press("return")
        assert cards_in(heard.split("discarded")[1])[0] == spare
        return heard

    def _best(self, cards, wild):
        """Returns the fewest points that a discard can leave, and the discards that leave them."""
        left = {card: penalty(without(cards, card), wild) for card in cards}
        fewest = min(left.values())
        return fewest, {card for card in left if left[card] == fewest}


def _held(heard):
    """Leaves out the labels of groups, which name cards too."""
    return re.sub(r"needs [^.]*\.|[^.]* doesn't fit\.|not a meld\.", "", heard)
