"""Five prepared hands that teach the game."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from fivecrowns.core.cards import Card, parse_cards, without
from fivecrowns.core.melds import Kind
from fivecrowns.core.rules import Rules, deck_for, hand_size
from fivecrowns.core.shuffle import shuffled
from fivecrowns.core.solver import Arrangement
from fivecrowns.game.actions import Deal, Pile
from fivecrowns.game.record import Game
from fivecrowns.game.state import RoundScore

PUPIL, TEACHER = 0, 1


@dataclass(frozen=True, kw_only=True)
class Lesson:
    title: str
    idea: str
    hand: str
    piles: str  # the top discard, then the top of the stock
    pile: Pile  # to draw from
    wanted: Card  # the card that this brings
    spare: Card  # to discard
    draw: str
    gather: str = ""  # said while the meld's cards are not side by side
    discard: str
    learnt: Callable[[Arrangement], bool]  # by the hand after the discard
    praise: str  # may use {points}
    teacher: str = ""  # a hand for the teacher, who then plays first

    def game(self) -> Game:
        """The real engine, just after this deal."""
        mine, theirs, piles = (parse_cards(cards) for cards in (self.hand, self.teacher, self.piles))
        rest = shuffled(without(deck_for(2), *mine, *theirs, *piles), 1, self.title)
        theirs, rest = (theirs, rest) if theirs else (rest[: len(mine)], rest[len(mine) :])
        first, second = (theirs, mine) if self.teacher else (mine, theirs)
        game = Game.new(Rules(), 2, 1)
        # The rounds before this one are skipped with no points. The deal then passes to the second player.
        skipped = tuple(RoundScore(round_, 0, 0, (0, 0)) for round_ in range(1, len(mine) - hand_size(0)))
        table = replace(game.table, scores=skipped, dealer=TEACHER if self.teacher else PUPIL)
        dealt = (card for pair in zip(first, second, strict=True) for card in pair)
        return replace(game, state=replace(game.state, table=table)).after(Deal((*dealt, *piles, *rest)))


def _has(kind: Kind) -> Callable[[Arrangement], bool]:
    return lambda hand: any(meld.kind is kind for meld in hand.melds)


LESSONS = (
    Lesson(
        title="Make a book",
        idea="On your turn, take one card and then discard one. Try to make melds. "
        "One kind of meld is a book: three or more cards of the same rank.",
        hand="KD 5C 8H 8S",
        piles="8C JS",
        pile=Pile.DISCARD,
        wanted=Card("8C"),
        spare=Card("KD"),
        draw="You have two 8s. Click the 8♣ on the discard pile to take it",
        gather="Drag the three 8s side by side, or click Arrange",
        discard="That is a book! Now drag the K♦ to the discard pile",
        learnt=_has(Kind.BOOK),
        praise="You kept a book of 8s. Cards in a meld cost no points, and the lowest score wins.",
    ),
    Lesson(
        title="Make a run",
        idea="The other kind of meld is a run: three or more cards in a row, all of one suit. "
        "You can move your cards about whenever you like.",
        hand="5H 6H QS 9C",
        piles="KD 7H",
        pile=Pile.STOCK,
        wanted=Card("7H"),
        spare=Card("QS"),
        draw="The K♦ is no use to you. Click the draw pile for a new card",
        gather="The 7♥! Drag it next to the 6♥, or click Arrange",
        discard="That is a run! Now discard the Q♠, your costliest loose card",
        learnt=_has(Kind.RUN),
        praise="5, 6 and 7 of hearts make a run. It could grow at either end, with a 4♥ or an 8♥.",
    ),
    Lesson(
        title="Use a wild",
        idea="A wild stands for any card, and wears a crown. Jokers are always wild. "
        "So is one rank each round: with five cards in hand, the 5s.",
        hand="KC 7S 3H 9D JD",
        piles="5S 4C",
        pile=Pile.DISCARD,
        wanted=Card("5S"),
        spare=Card("KC"),
        draw="Your 9♦ and J♦ need a 10♦. Take the wild 5♠ to stand for it",
        gather="Put the wild beside the 9♦ and J♦, or click Arrange",
        discard="The wild completes the run. Now discard the K♣",
        learnt=_has(Kind.RUN),
        praise="The 5♠ stands for the 10♦. Do use your wilds: one left over costs 20 points, and a joker 50.",
    ),
    Lesson(
        title="Go out",
        idea="When every card is in a meld after your discard, you go out. "
        "You score 0, and everyone else gets just one more turn.",
        hand="3C 4C 5C 9D QH QS",
        piles="QT 7H",
        pile=Pile.DISCARD,
        wanted=Card("QT"),
        spare=Card("9D"),
        draw="You have a run and two Queens. Take the Q★",
        discard="Only the 9♦ is loose. Discard it, or click Go out",
        learnt=lambda hand: not hand.penalty,
        praise="You went out and scored 0. Going out always ends with a discard.",
    ),
    Lesson(
        title="Take a last turn",
        idea="When someone else goes out, you get one last turn. "
        "Then each card that is not in a meld counts against you.",
        hand="KC 7D 10H 10S",
        teacher="5T 6T 7T 10D",
        piles="8T JS",
        pile=Pile.DISCARD,
        wanted=Card("10D"),
        spare=Card("KC"),
        draw="Last turn! Take the 10♦ to make a book of 10s",
        discard="Last turn! A King costs 13 points and a 7 only 7, so discard the K♣",
        learnt=lambda hand: bool(hand.melds),
        praise="Your book is free, and your leftover card scored {points}. "
        "After eleven rounds, the lowest total wins. That is the whole game!",
    ),
)
