"""Five prepared hands that teach the game."""

from dataclasses import dataclass

from msgspec.structs import replace

from fivecrowns.core.cards import Card, parse_cards, without
from fivecrowns.core.rules import Rules, deck_for, hand_size
from fivecrowns.core.shuffle import shuffled
from fivecrowns.game.actions import Deal, Pile
from fivecrowns.game.record import Game
from fivecrowns.game.tally import RoundScore
from fivecrowns.play.lessons.topics import Topic
from fivecrowns.words import lessons as words

STUDENT, TEACHER = 0, 1


@dataclass(frozen=True, kw_only=True)
class Lesson:
    script: words.Script
    hand: str
    piles: str  # These are the top discard, then the top of the draw pile.
    pile: Pile  # The person should draw from this pile.
    wanted: Card  # That draw brings this card.
    spare: Card  # The person should discard this card.
    melds: int = 1  # The lesson is passed with this many melds after the discard.
    teacher: str = ""  # A teacher who is given a hand here plays first.
    pair: str = ""  # These cards are dealt apart, for the person to group.
    hidden: Topic = Topic.NONE

    def game(self) -> Game:
        """Returns a real game, just after this lesson's deal."""
        mine, theirs, piles = (parse_cards(cards) for cards in (self.hand, self.teacher, self.piles))
        rest = shuffled(without(deck_for(2), *mine, *theirs, *piles), 1, self.hand)
        theirs, rest = (theirs, rest) if theirs else (rest[: len(mine)], rest[len(mine) :])
        first, second = (theirs, mine) if self.teacher else (mine, theirs)
        game = Game.new(Rules(), 2, 1)
        # The rounds before this one are skipped with no points. The deal then passes to the second player.
        skipped = tuple(RoundScore(round_, 0, 0, (0, 0)) for round_ in range(1, len(mine) - hand_size(0)))
        table = replace(game.table, scores=skipped, dealer=TEACHER if self.teacher else STUDENT)
        dealt = (card for pair in zip(first, second, strict=True) for card in pair)
        return replace(game, state=replace(game.state, table=table)).after(Deal((*dealt, *piles, *rest)))


LESSONS = (
    Lesson(
        script=words.MAKE_A_BOOK,
        hand="KD 5T 8H 8S",
        piles="8C JS",
        pile=Pile.DISCARD,
        wanted=Card("8C"),
        spare=Card("KD"),
        hidden=Topic.WILD | Topic.POINTS | Topic.DEALER,
    ),
    Lesson(
        script=words.MAKE_A_RUN,
        hand="5H QS 9C 6H",
        piles="KD 7H",
        pile=Pile.STOCK,
        wanted=Card("7H"),
        spare=Card("QS"),
        pair="5H 6H",
        hidden=Topic.WILD | Topic.POINTS | Topic.DEALER,
    ),
    Lesson(
        script=words.USE_A_WILD,
        hand="KC 7S 3H 8D 9D",
        piles="5S 4C",
        pile=Pile.DISCARD,
        wanted=Card("5S"),
        spare=Card("KC"),
        hidden=Topic.POINTS | Topic.DEALER,
    ),
    Lesson(
        script=words.GO_OUT,
        hand="3C 4C 5C 9D QH QS",
        piles="QT 7H",
        pile=Pile.DISCARD,
        wanted=Card("QT"),
        spare=Card("9D"),
        melds=2,
        hidden=Topic.DEALER,
    ),
    Lesson(
        script=words.TAKE_A_LAST_TURN,
        hand="KC 7D 10H 10S",
        teacher="5T 6T 7T 10D",
        piles="8T JS",
        pile=Pile.DISCARD,
        wanted=Card("10D"),
        spare=Card("KC"),
    ),
)
