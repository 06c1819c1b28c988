"""The house rules of a game, in brief."""

from fivecrowns.core.rules import PRINTED_VALUES, ROUNDS, CardValues, Rules
from fivecrowns.game.sheet import Sheet
from fivecrowns.words.common import DAILY_GAME, LADDER
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.match.house_rules import BY_FIELD
from fivecrowns.words.match.results import HEAD_START
from fivecrowns.words.match.seating import FINISHED_EARLY
from fivecrowns.words.match.table import AIDED
from fivecrowns.words.pad import VALUE_NAMES
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text

_ONE_ROUND = Phrase("Round {round} only")
_ROUNDS = Phrase("Rounds {first} to {last}")
_ALL_ODD_ROUNDS = Phrase("Odd rounds")
_ODD_ROUNDS = Phrase("Odd rounds, {first} to {last}")
CAP = Plural("At most {count} a round", "At most {count} a round")
_TIEBREAK = Phrase("Ties get a tiebreak")
REAL_CARDS = Phrase("Real cards")


def in_force(rules: Rules) -> list[Text]:
    """Returns a few words for each house rule that is on."""
    head_start = HEAD_START() if any(rules.head_starts) else NOTHING
    said = _rounds(rules), *of_play(rules), *_own_values(rules.values), head_start
    return list(filter(None, said))


def of_play(rules: Rules) -> list[Text]:
    """Names the house rules that the round's number and the totals do not already show."""
    said = (
        BY_FIELD["shuffled_rounds"].name() if rules.shuffled_rounds else NOTHING,
        BY_FIELD["only_jokers"].name() if rules.only_jokers else NOTHING,
        CAP(rules.cap) if rules.cap else NOTHING,
        _TIEBREAK() if rules.tiebreak else NOTHING,
        BY_FIELD["open_hands"].name() if rules.open_hands else NOTHING,
    )
    return list(filter(None, said))


def marks(sheet: Sheet) -> list[Text]:
    """Returns labels for what sets this game apart, besides its rules."""
    early = FINISHED_EARLY(len(sheet.counted))
    said = (
        (DAILY_GAME(), sheet.daily),
        (LADDER(), sheet.rung),
        (REAL_CARDS(), sheet.real_cards),
        (early, sheet.ended_early or (sheet.over and sheet.rules.ends_after)),
        (AIDED(), sheet.aided),
    )
    return [text for text, true in said if true]


def _own_values(values: CardValues) -> list[Text]:
    return [
        CAPTIONED(caption=name(), cards=getattr(values, field))
        for field, name in VALUE_NAMES.items()
        if getattr(values, field) != getattr(PRINTED_VALUES, field)
    ]


def _rounds(rules: Rules) -> Text:
    first, last = rules.chosen_rounds[0], rules.chosen_rounds[-1]
    if first == last:
        return _ONE_ROUND(round=first)
    if rules.odd_rounds:
        return _ALL_ODD_ROUNDS() if (first, last) == (1, ROUNDS) else _ODD_ROUNDS(first=first, last=last)
    return NOTHING if (first, last) == (1, ROUNDS) else _ROUNDS(first=first, last=last)
