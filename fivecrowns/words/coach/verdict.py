"""Why a game was won or lost, and how a round was played."""

from collections.abc import Container, Sequence

from fivecrowns.coach.margin import Ending, Margin, Play
from fivecrowns.coach.review import Decision, RoundReview
from fivecrowns.game.actions import Discard, Draw, Move, Pile
from fivecrowns.words.cards import named
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text, sentences

_EVEN = 2  # Luck within this many points is called even, so any other luck is plural.
_UNLUCKY = -10  # A round's luck of this many points or worse is mentioned.

# Each pair has a sentence said to the player, then one said about them.
_PLAYED = {
    Play.BETTER: (Phrase("You played better than {rival}."), Phrase("{name} played better than {rival}.")),
    Play.AS_WELL: (Phrase("You played as well as {rival}."), Phrase("{name} played as well as {rival}.")),
    Play.NEARLY_AS_WELL: (
        Phrase("You played nearly as well as {rival}."),
        Phrase("{name} played nearly as well as {rival}."),
    ),
    Play.WORSE: (  # The gap is at least two points, so no singular is needed.
        Phrase("{rival} played better than you, by {points} points."),
        Phrase("{rival} played better than {name}, by {points} points."),
    ),
    Play.NOT_ALL_THEIRS: (Phrase("The computer stood in for one of the players, so play can't be compared."),)
    * 2,
}
_LUCKIER = (
    Phrase("You were luckier than {rival}, by {points} points."),
    Phrase("{name} was luckier than {rival}, by {points} points."),
)
_RIVAL_LUCKIER = Phrase("{rival} was luckier than you, by {points} points.")
_CARDS_EVEN = Phrase("The luck was even.")

# The keys are fields of Margin. Each pair has a name and a note.
_PARTS = {
    "start": (Phrase("Not from the cards"), Phrase("A head start, or rounds that one missed")),
    "play": (Phrase("Play", "how well someone played"), Phrase("Gained from the other's mistakes")),
    "deals": (Phrase("Luck of the deals"), Phrase("The hands that each started with")),
    "draws": (Phrase("Luck of the draws"), Phrase("The cards from the draw pile")),
    "upcards": (Phrase("Turned-up cards"), Phrase("The first card on each discard pile")),
    "rest": (Phrase("Not explained"), Phrase("Such as what others happened to discard")),
}
GOOD_FOR = Plural("{count} point better for {name}", "{count} points better for {name}")
EVEN = Phrase("Even", "better for neither player")
_AHEAD = Plural(
    "{name} finished {count} point ahead of {rival}", "{name} finished {count} points ahead of {rival}"
)
_LEVEL = Phrase("{name} and {rival} finished tied")
_WON_THE_TIEBREAK = Phrase("{name} tied with {rival}, and then won the tiebreak")
_AHEAD_WHILE_BOTH_PLAYED = Plural(
    "In the rounds that both played, {name} did {count} point better than {rival}",
    "In the rounds that both played, {name} did {count} points better than {rival}",
)
_LEVEL_WHILE_BOTH_PLAYED = Phrase("In the rounds that both played, {name} and {rival} scored the same")

_DISCARDING = Plural(
    "Discarding {card} cost about {count} point", "Discarding {card} cost about {count} points"
)
_DRAWING = {
    Pile.DISCARD: Plural("Taking {card} cost about {count} point", "Taking {card} cost about {count} points"),
    Pile.STOCK: Plural(
        "Not taking {card} cost about {count} point", "Not taking {card} cost about {count} points"
    ),
}
_HARDER_TO_WIN = {
    Pile.DISCARD: Phrase("Taking {card} made it harder to win"),
    Pile.STOCK: Phrase("Not taking {card} made it harder to win"),
}
_WELL_PLAYED = Phrase("Well played, {name}!")
_UNLUCKY_CARDS = Phrase("The cards were against you.")
_TO_WHOM = Phrase("{name}: {sentence}.")
_BETTER = {
    Pile.DISCARD: Phrase("It was better to take it."),
    Pile.STOCK: Phrase("The draw pile was the better choice."),
}
_BETTER_DISCARD = Phrase("It was better to discard {card}.")


def verdict(margin: Margin, names: Sequence[str], *, to_them: bool) -> Text:
    who = {"name": names[margin.seat], "rival": names[margin.rival]}
    return sentences(
        _PLAYED[margin.verdict][not to_them](points=-margin.play, **who),
        _luck(margin.luck, **who, to_them=to_them),
    )


def _luck(points: int, name: str, rival: str, *, to_them: bool) -> Text:
    if abs(points) <= _EVEN:
        return _CARDS_EVEN()
    if points > 0:
        return _LUCKIER[not to_them](points=points, name=name, rival=rival)
    if to_them:
        return _RIVAL_LUCKIER(points=-points, rival=rival)
    return _LUCKIER[True](points=-points, name=rival, rival=name)


def parts(margin: Margin) -> list[tuple[Text, Text, int]]:
    """Returns the name, note and points of each part of the margin."""
    shown = (item for item in _PARTS.items() if item[0] != "start" or margin.start)
    return [(name(), note(), getattr(margin, part)) for part, (name, note) in shown]


def outcome(margin: Margin, names: Sequence[str]) -> Text:
    better, worse = names[margin.seat], names[margin.rival]
    if margin.lead < 0 or margin.ending is Ending.LOST_THE_TIEBREAK:
        better, worse = worse, better
    match margin.ending:
        case Ending.ON_POINTS:
            ahead, level = _AHEAD, _LEVEL
        case Ending.ONE_LEFT:
            ahead, level = _AHEAD_WHILE_BOTH_PLAYED, _LEVEL_WHILE_BOTH_PLAYED
        case Ending.WON_THE_TIEBREAK | Ending.LOST_THE_TIEBREAK:
            return _WON_THE_TIEBREAK(name=better, rival=worse)
    return (
        ahead(abs(margin.lead), name=better, rival=worse) if margin.lead else level(name=better, rival=worse)
    )


def feedback(round_: RoundReview, seat: int, name: str, helped: Container[int]) -> Text:
    """Comments on the seat's costliest mistake in the round, or praises the seat if it made none."""
    if not (mistakes := round_.mistakes(seat)):
        unlucky = round_.luck[seat].points <= _UNLUCKY
        praise = _WELL_PLAYED(name=name) if round_.good_moves(seat, helped) else NOTHING
        return sentences(praise, _UNLUCKY_CARDS() if unlucky else NOTHING)
    worst = max(mistakes, key=lambda each: each.grade.lost)
    assert worst.grade.why
    better = better_move(worst.grade.why.better_move)
    return sentences(_TO_WHOM(name=name, sentence=cost(worst)), better)


def better_move(move: Move) -> Text:
    """Names the better move in words that suit any player, where the coach's reasons say "you"."""
    if isinstance(move, Discard):
        return _BETTER_DISCARD(card=named(move.card))
    assert isinstance(move, Draw)
    return _BETTER[move.pile]()


def cost(mistake: Decision) -> Text:
    if mistake.grade.to_win and isinstance(mistake.move, Draw):
        return _HARDER_TO_WIN[mistake.move.pile](card=named(mistake.card))
    said = _DISCARDING if isinstance(mistake.move, Discard) else _DRAWING[mistake.move.pile]
    return said(round(mistake.grade.lost), card=named(mistake.card))
