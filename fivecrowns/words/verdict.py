"""Why a game was won or lost, and how a round was played."""

from collections.abc import Sequence

from fivecrowns.coach.margin import Margin, Play
from fivecrowns.coach.review import Decision, RoundReview
from fivecrowns.game.actions import Discard, Pile
from fivecrowns.words.cards import named
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import Text, sentences

_EVEN = 2  # points of luck, or fewer; so any other luck is plural
_UNLUCKY = -10  # in one round

# Each is said to the player, and of them.
_PLAYED = {
    Play.BETTER: (Phrase("You played better than {rival}."), Phrase("{name} played better than {rival}.")),
    Play.AS_WELL: (Phrase("You played as well as {rival}."), Phrase("{name} played as well as {rival}.")),
    Play.NEARLY_AS_WELL: (
        Phrase("You played nearly as well as {rival}."),
        Phrase("{name} played nearly as well as {rival}."),
    ),
    Play.WORSE: (  # by two points or more
        Phrase("{rival} gained {points} points on you by better play."),
        Phrase("{rival} gained {points} points on {name} by better play."),
    ),
}
_CARDS_COST = Phrase("The cards cost you {points} points."), Phrase("The cards cost {name} {points} points.")
_CARDS_FAVOURED = (
    Phrase("The cards favoured you by {points} points."),
    Phrase("The cards favoured {name} by {points} points."),
)
_CARDS_EVEN = Phrase("The luck was even.")

# By their names in Margin, each with its note.
_PARTS = {
    "play": (Phrase("Play"), Phrase("Judged only by what each could see")),
    "deals": (Phrase("Luck of the deals"), Phrase("The hands that each started with")),
    "draws": (Phrase("Luck of the draws"), Phrase("The cards from the draw pile")),
    "upcards": (Phrase("Turned-up cards"), Phrase("The first card on each discard pile")),
    "rest": (Phrase("Not explained"), Phrase("Such as what others happened to throw")),
}
GOOD_FOR = Phrase("Good for {name}")
_AHEAD = Plural(
    "{name} finished {count} point ahead of {rival}", "{name} finished {count} points ahead of {rival}"
)
_LEVEL = Phrase("{name} and {rival} finished level")

_THROWING = Plural("Throwing {card} cost about {count} point", "Throwing {card} cost about {count} points")
_DRAWING = {
    Pile.DISCARD: Plural("Taking {card} cost about {count} point", "Taking {card} cost about {count} points"),
    Pile.STOCK: Plural(
        "Not taking {card} cost about {count} point", "Not taking {card} cost about {count} points"
    ),
}
_WELL_PLAYED = Phrase("Well played")
_WELL_PLAYED_UNLUCKY = Phrase("Well played, with unlucky cards")


def verdict(margin: Margin, names: Sequence[str], *, to_them: bool) -> Text:
    who = {"name": names[margin.seat], "rival": names[margin.rival]}
    cards = (_CARDS_FAVOURED if margin.luck > 0 else _CARDS_COST)[not to_them]
    return sentences(
        _PLAYED[margin.verdict][not to_them](points=-margin.play, **who),
        cards(points=abs(margin.luck), **who) if abs(margin.luck) > _EVEN else _CARDS_EVEN(),
    )


def parts(margin: Margin) -> list[tuple[Text, Text, int]]:
    """A name, a note and the points of each."""
    return [(name(), note(), getattr(margin, part)) for part, (name, note) in _PARTS.items()]


def outcome(margin: Margin, names: Sequence[str]) -> Text:
    name, rival = (names[seat] for seat in (margin.seat, margin.rival)[:: -1 if margin.lead < 0 else 1])
    return _AHEAD(abs(margin.lead), name=name, rival=rival) if margin.lead else _LEVEL(name=name, rival=rival)


def feedback(round_: RoundReview, seat: int) -> Text:
    """On their costliest move, if they made one."""
    if not (mistakes := round_.mistakes(seat)):
        return _WELL_PLAYED_UNLUCKY() if round_.luck[seat].points <= _UNLUCKY else _WELL_PLAYED()
    return cost(max(mistakes, key=lambda each: each.grade.lost))


def cost(mistake: Decision) -> Text:
    said = _THROWING if isinstance(mistake.move, Discard) else _DRAWING[mistake.move.pile]
    return said(round(mistake.grade.lost), card=named(mistake.card))
