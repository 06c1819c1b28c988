"""`fivecrowns solve`: a hand's best melds, leftover and discard."""

from argparse import Namespace

from msgspec import Struct

from fivecrowns.cli.errors import BadInput
from fivecrowns.cli.hands import Written, check_copies, read_hand
from fivecrowns.cli.json_lines import send, serve
from fivecrowns.cli.output import say
from fivecrowns.core.cards import Card, parse_wild
from fivecrowns.core.melds import SMALLEST_MELD
from fivecrowns.core.solver import LARGEST_HAND, Arrangement, arrange, best_discard


class Question(Struct):
    wild: str | int | None
    cards: Written

    def solved(self) -> tuple[Arrangement, Card, int]:
        """Returns the best arrangement, the best discard, and the points that it leaves."""
        wild, cards = parse_wild("none" if self.wild is None else str(self.wild)), read_hand(self.cards)
        if not SMALLEST_MELD <= len(cards) <= LARGEST_HAND:
            raise BadInput(f"a hand has {SMALLEST_MELD} to {LARGEST_HAND} cards, not {len(cards)}")
        check_copies(cards)
        return arrange(cards, wild), *best_discard(cards, wild)


def run(args: Namespace) -> int:
    if args.json and not args.cards and args.wild is None:
        return serve(Question, _as_data)
    if args.wild is None:
        raise BadInput("say which rank is wild, as in: fivecrowns solve --wild 8 9H QS 8C (or --wild none)")
    question = Question(args.wild, args.cards)
    if args.json:
        send(_as_data(question))
    else:
        say(_in_words(question))
    return 0


def _as_data(question: Question) -> dict[str, object]:
    best, discard, after = question.solved()
    return {
        "penalty": best.penalty,
        "melds": [meld.cards for meld in best.melds],
        "leftover": best.leftover,
        "discard": discard,
        "after_discard": after,
    }


def _in_words(question: Question) -> str:
    best, discard, after = question.solved()
    melds = [f"{meld.kind}: {' '.join(meld.cards)}" for meld in best.melds] or ["No melds"]
    leftover = f"Leftover: {' '.join(best.leftover) or 'none'} ({best.penalty} points)"
    outcome = f"leaves {after} points" if after else "goes out"
    return "\n".join([*melds, leftover, f"Best discard: {discard}, which {outcome}"])
