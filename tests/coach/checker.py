"""Reads the coach's sentences as a player would, and holds each against the facts."""

import re

from fivecrowns.bots import evaluator
from fivecrowns.core.cards import Card, parse_card
from tests.coach.facts import Facts, cost, is_meld, is_wild, least, less

CARD = r"(?:the )?\w+[★♥♣♦♠]|a joker"
SLOTS = {
    "CARD": (f"({CARD})", lambda said: parse_card(said.split()[-1])),
    "LIST": ("(.+)", lambda said: re.split(", | or | and ", said)),
    "ODDS": (r"(\d+ in \d+)", lambda said: int(said.split()[0]) / int(said.split()[-1])),
    "NUMBER": (r"(\d+)", int),
}
CHECKS = {}


def says(*sentences):
    def note(check):
        CHECKS.update(dict.fromkeys(sentences, check))
        return check

    return note


def is_about(said, exact):
    """Neither the chance nor its opposite is out by more than a fifth."""
    return abs(said - exact) <= min(exact, 1 - exact) / 5


class Checker(Facts):
    """It follows the advice as it reads: `kept` is the hand that the sentences so far would leave."""

    def __init__(self, view, worse=None):
        super().__init__(view)
        self.kept, self.worse = self.hand, worse
        self.took = self.drew = False
        self.discarded = self.hoped = self.goal = self.pair = None

    def check(self, text):
        """Returns the kinds of sentence that it read."""
        return {self._check(sentence, text) for sentence in re.split(r"(?<=\.) ", text)}

    def _check(self, sentence, text):
        for kind, check in CHECKS.items():
            pattern = re.sub("|".join(SLOTS), lambda slot: SLOTS[slot[0]][0], kind)
            if found := re.fullmatch(pattern, sentence):
                slots = re.findall("|".join(SLOTS), kind)
                values = [SLOTS[slot][1](said) for slot, said in zip(slots, found.groups(), strict=True)]
                assert check(self, *values), f"{sentence!r} of {text!r} with {self.hand}, {self.table}"
                return kind
        raise AssertionError(f"nothing checks {sentence!r}")

    def discard(self, card):
        self.kept, self.discarded = less(self.kept, card), card
        return not (self.took and card == self.top)

    def take(self, card):
        self.kept, self.took = (card, *self.hand), True
        return card == self.top

    def draw(self, top):
        self.drew = True
        return top == self.top

    def without(self, card):
        return less(self.hand, card)

    def points(self, hand):
        return least(hand, self.wild)

    def chance_for(self, hand):
        return self.chance(lambda card: self.goal(card, hand))

    def goes_out(self, card, hand):
        return not self.points_with(card, hand)

    def cards_meant(self, said):
        if said == "a wild":
            return {card for card in Card if is_wild(card, self.wild)}
        if said.startswith("any "):
            rank = {"Jack": 11, "Queen": 12, "King": 13}.get(said[4:]) or int(said[4:])
            return {card for card in Card if card.rank == rank}
        return {parse_card(said.split()[-1])}

    def hope(self, listed, test, *, whole):
        """Each does what is promised and can still be drawn. A whole list leaves none out."""
        meant, self.hoped = [self.cards_meant(said) for said in listed], self.chance(test)
        named = set().union(*meant)
        return (
            all(map(test, named))
            and all(cards & self.drawable.keys() for cards in meant)
            and (self.chance(named.__contains__) == self.hoped) == whole
        )

    # These sentences argue for a discard.

    @says("Discard CARD: all your other cards meld, so you go out.")
    def _(self, card):
        return self.discard(card) and not self.points(self.kept) and not self.table.last_turn

    @says("Discard CARD: all your other cards meld, so you score 0.")
    def _(self, card):
        return self.discard(card) and not self.points(self.kept) and self.table.last_turn

    @says("Discard CARD: your hand then scores NUMBER, the lowest it can.")
    def _(self, card, score):
        return self.discard(card) and score == self.score(self.kept) == least(self.hand, self.wild, 1)

    @says("Discard CARD: it leaves the fewest points, though you still score the cap of NUMBER.")
    def _(self, card, cap):
        return self.discard(card) and self.cap == cap < self.points(self.kept) == least(
            self.hand, self.wild, 1
        )

    @says("Discard CARD: your hand then scores NUMBER.")
    def _(self, card, score):
        return self.discard(card) and score == self.score(self.kept)

    @says("Discard CARD: your hand then scores only NUMBER.")
    def _(self, card, score):
        return self.discard(card) and score == self.score(self.kept) < self.score(self.without(self.worse))

    @says("Discard CARD: you get closer to scoring less than the cap.")
    def _(self, card):
        return self.discard(card) and self.cap <= self.points(self.kept) < self.points(
            self.without(self.worse)
        )

    @says("Discard CARD, and keep your wild: it can stand for any card.")
    def _(self, card):
        return (
            self.discard(card)
            and not is_wild(card, self.wild)
            and any(is_wild(c, self.wild) for c in self.kept)
        )

    def counts(self, card, other, more, fewer):
        self.discard(card)
        counted = (
            round(self.chance_for(hand) * self.drawable.total()) for hand in (self.kept, self.without(other))
        )
        return more > fewer and (more, fewer) == tuple(counted)

    @says("Discard CARD, not CARD: then NUMBER cards? lets? you go out, instead of NUMBER.")
    def _(self, card, other, more, fewer):
        self.goal = self.goes_out
        return self.counts(card, other, more, fewer)

    @says("Discard CARD, not CARD: then NUMBER unseen cards? would meld, instead of NUMBER.")
    def _(self, card, other, more, fewer):
        self.goal = self.melds_to_gain
        return self.counts(card, other, more, fewer)

    @says("Discard CARD, not CARD: after your next draw, expect to score NUMBER, instead of NUMBER.")
    def _(self, card, other, lower, higher):
        averages = map(self.average_of, (self.without(card), self.without(other)))
        return self.discard(card) and lower < higher and [lower, higher] == [*map(round, averages)]

    @says("Discarding CARD would score NUMBER, but cut the cards to hope for from NUMBER to NUMBER.")
    def _(self, other, score, more, fewer):
        def counted(goal):
            self.goal = goal
            return [round(self.chance_for(hand) * self.drawable.total()) for hand in (self.kept, lowest)]

        lowest = self.without(other)
        is_true = [more, fewer] in (counted(self.goes_out), counted(self.melds_to_gain))
        return is_true and more > fewer and score == self.score(lowest) < self.score(self.kept)

    @says("For now your hand scores NUMBER, instead of NUMBER.")
    def _(self, score, other):
        return score == self.score(self.kept) > other and other in map(
            self.score, map(self.without, self.hand)
        )

    @says("Discard CARD: the next player took a card that goes with CARD.")
    def _(self, card, other):
        fed = [any(self.one_short(each, took) for took in self.taken_by_next) for each in (card, other)]
        return self.discard(card) and other in self.kept and fed == [False, True]

    @says("Discard CARD, and keep CARD: with CARD it's one card short of a meld.")
    def _(self, card, one, other):
        self.pair = one, other
        return self.discard(card) and self.one_short(one, other) and less(self.kept, one, other)

    # Only the evaluator can vouch for what happens over several turns.

    def gain(self, card, other):
        costs = {move.card: points for move, points in evaluator.costs(self.view).items()}
        return costs[other] - costs[card]

    @says("Discard CARD, not CARD: in hands like this one, that saves about NUMBER points?.")
    def _(self, card, other, points):
        return self.discard(card) and points == round(self.gain(card, other)) > 0

    @says("Discard CARD: that should do about as well as discarding CARD.")
    def _(self, card, other):
        return self.discard(card) and abs(self.gain(card, other)) <= evaluator.NOISE

    # These sentences argue against a discard.

    @says("Discarding CARD misses the chance to go out.")
    def _(self, card):
        return card == self.worse and self.points(self.without(card)) > self.points(self.kept) == 0

    @says("Discarding CARD gives away a wild.")
    def _(self, card):
        return card == self.worse and is_wild(card, self.wild)

    @says("Discarding CARD leaves fewer cards to hope for.")
    def _(self, card):
        return card == self.worse and self.chance_for(self.without(card)) < self.chance_for(self.kept)

    @says("After discarding CARD, your hand scores NUMBER.")
    def _(self, card, score):
        return card == self.worse and score == self.score(self.without(card)) > self.score(self.kept)

    @says("Discarding CARD leaves more points outside your melds.")
    def _(self, card):
        return card == self.worse and self.points(self.without(card)) > self.points(self.kept)

    @says("Discarding CARD may help the next player.")
    def _(self, card):
        both_go_out = not self.points(self.without(card))
        return card == self.worse and (
            both_go_out or any(self.one_short(card, c) for c in self.taken_by_next)
        )

    @says("Discarding CARD splits up those two.")
    def _(self, card):
        return card == self.worse and card in self.pair

    @says("Discarding CARD looks fine for now, but is likely to cost more later.")
    def _(self, card):
        looks_fine = self.score(self.without(card)) <= self.score(self.kept)
        return looks_fine and self.gain(self.discarded, card) > evaluator.NOISE

    # These sentences argue for taking the top discard.

    @says("Take CARD, then discard CARD to go out.")
    def _(self, top, card):
        may_miss = self.chance(lambda drawn: self.points_with(drawn, self.hand))
        return self.take(top) and self.discard(card) and not self.points(self.kept) and may_miss

    @says("Take CARD, then discard CARD to score NUMBER.")
    def _(self, top, card, score):
        best = self.score_with(top, self.hand)
        return self.take(top) and self.discard(card) and score == self.score(self.kept) == best < self.average

    @says("With the draw pile, expect about NUMBER.")
    def _(self, average):
        return abs(average - self.average) <= 0.5 and self.score(self.kept) < average

    @says("Take CARD: it melds with LIST.")
    def _(self, top, partners):
        mates = [parse_card(said.split()[-1]) for said in partners]
        return self.take(top) and less(self.kept, *mates) and is_meld((top, *mates), self.wild)

    @says("Take CARD: it's wild, so it can stand for any card.")
    def _(self, top):
        return self.take(top) and is_wild(top, self.wild)

    @says("Take CARD: with CARD it's one card short of a meld.")
    def _(self, top, other):
        self.pair = top, other
        return self.take(top) and other in self.hand and self.one_short(top, other)

    @says("Take CARD: it counts for less than CARD.")
    def _(self, top, other):
        return self.take(top) and other in self.hand and cost([top], self.wild) < cost([other], self.wild)

    @says("Take CARD.")
    def _(self, top):
        return self.take(top)

    @says("Then discard CARD, and your score drops from NUMBER to NUMBER.")
    def _(self, card, before, score):
        return self.discard(card) and self.score(self.hand) == before > score == self.score(self.kept)

    @says("Then discard CARD, and your hand scores NUMBER.")
    def _(self, card, score):
        return self.discard(card) and score == self.score(self.kept)

    # These sentences argue for the draw pile, or for either pile.

    @says("Use the draw pile: CARD is no use to you.")
    def _(self, top):
        alone = not is_wild(top, self.wild) and not any(self.one_short(top, card) for card in self.hand)
        return self.draw(top) and alone and self.points_with(top, self.hand) == self.points(self.hand)

    @says("Use the draw pile: CARD wouldn't lower your score.")
    def _(self, top):
        return self.draw(top) and self.score_with(top, self.hand) == self.score(self.hand)

    @says("Use the draw pile: taking CARD and discarding CARD would still leave NUMBER.")
    def _(self, top, card, score):
        keeps_wilds = self.table.last_turn or not is_wild(card, self.wild)
        left = self.score(less((top, *self.hand), card))
        return self.draw(top) and keeps_wilds and 0 < score == left < self.score(self.hand)

    @says("Use the draw pile: CARD saves points only if you give up a wild.")
    def _(self, top):
        taken = (top, *self.hand)
        saving = [card for card in taken if self.score(less(taken, card)) < self.score(self.hand)]
        return self.draw(top) and saving and all(is_wild(card, self.wild) for card in saving)

    @says("Use the draw pile: expect to score about NUMBER, where CARD would score NUMBER.")
    def _(self, average, top, score):
        return (
            self.draw(top)
            and abs(average - self.average) <= 0.5
            and average < score == self.score_with(top, self.hand)
        )

    @says("Either pile lets you go out.")
    def _(self):
        return not self.table.last_turn and all(
            self.goes_out(c, self.hand) for c in (self.top, *self.drawable)
        )

    @says("It makes no difference: with either pile you score NUMBER.")
    def _(self, score):
        return self.table.last_turn and {
            self.score_with(c, self.hand) for c in (self.top, *self.drawable)
        } == {score}

    @says("It makes little difference: with either pile, expect to score about NUMBER.")
    def _(self, score):
        return (
            self.table.last_turn
            and score == self.score_with(self.top, self.hand)
            and abs(score - self.average) <= 0.5
        )

    # These sentences argue against a pile.

    @says("Taking CARD gives up that chance.")
    def _(self, top):
        return top == self.top and self.hoped

    @says("Taking CARD gives up a fresh card.")
    def _(self, top):
        return top == self.top

    @says("Using the draw pile passes up CARD.")
    def _(self, top):
        return top == self.top and not self.drew

    @says("With the draw pile, you may miss the chance to go out.")
    def _(self):
        return not self.points(self.kept) and self.chance(lambda card: self.points_with(card, self.hand))

    @says("With the draw pile, you might not score 0.")
    def _(self):
        return not self.points(self.kept) and self.chance(lambda card: self.points_with(card, self.hand))

    @says("No card from the draw pile would score less than NUMBER.")
    def _(self, score):
        return 0 < score == self.score(self.kept) and not self.chance(
            lambda c: self.score_with(c, self.hand) < score
        )

    @says("With the draw pile, the chance to score less than NUMBER is only about ODDS.")
    def _(self, score, odds):
        chance = self.chance(lambda card: self.score_with(card, self.hand) < score)
        return score == self.score(self.kept) and chance < 0.5 and is_about(odds, chance)

    # These sentences name hopes. One for the draw pile must promise more than the top discard gives.

    def _goes_out(self, card):
        return self.goes_out(card, self.kept) and not (self.drew and self.goes_out(self.top, self.kept))

    def _melds(self, card):
        beats = not self.drew or self.points_with(card, self.kept) < self.points_with(self.top, self.kept)
        return beats and self.melds_to_gain(card, self.kept) and not self.table.last_turn

    def _scores_less(self, card):
        return self.score_with(card, self.kept) < self.score_with(self.top, self.kept)

    @says("To go out, hope for LIST.")
    def _(self, cards):
        return self.hope(cards, self._goes_out, whole=True) and not self.table.last_turn

    @says("Many cards would let you go out, such as LIST.")
    def _(self, cards):
        return self.hope(cards, self._goes_out, whole=False) and not self.table.last_turn

    @says("To make or grow a meld, hope for LIST.")
    def _(self, cards):
        return self.hope(cards, self._melds, whole=True)

    @says("Many cards would make or grow a meld, such as LIST.")
    def _(self, cards):
        return self.hope(cards, self._melds, whole=False)

    @says("To score less, hope for LIST.")
    def _(self, cards):
        return self.hope(cards, self._scores_less, whole=True)

    @says("Many cards would score less, such as LIST.")
    def _(self, cards):
        return self.hope(cards, self._scores_less, whole=False)

    @says("The chance is about ODDS.")
    def _(self, odds):
        return is_about(odds, self.hoped)

    @says("Any card from the draw pile will do.")
    def _(self):
        return self.hoped == 1
