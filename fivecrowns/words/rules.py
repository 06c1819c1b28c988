"""The house rules of a game, in brief."""

from fivecrowns.core.rules import ROUNDS, Rules
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text

_SHORT_GAME = Phrase("Ends after round {round}")
_ONLY_JOKERS = Phrase("Only jokers wild")
_CAP = Plural("At most {count} a round", "At most {count} a round")
_TIEBREAK = Phrase("Ties are played off")


def in_force(rules: Rules) -> list[Text]:
    """A few words for each house rule that is on."""
    said = (
        _SHORT_GAME(round=rules.last_round) if rules.last_round < ROUNDS else NOTHING,
        _ONLY_JOKERS() if rules.only_jokers else NOTHING,
        _CAP(rules.cap) if rules.cap else NOTHING,
        _TIEBREAK() if rules.tiebreak else NOTHING,
    )
    return list(filter(None, said))
