"""The buttons for choosing the full game or a shorter one."""

from collections.abc import Iterator
from functools import partial

from fivecrowns.commands import Command
from fivecrowns.core.rules import Rules
from fivecrowns.play.setup.length import Length, minutes
from fivecrowns.play.setup.lineup import Lineup
from fivecrowns.ui import toolkit as ui
from fivecrowns.words.challenges.ladder import ROUNDS
from fivecrowns.words.home import setup as words
from fivecrowns.words.match.rules import in_force
from fivecrowns.words.match.table import DEAL
from fivecrowns.words.text import Text, facts

_NAMES = {
    Length.FULL: words.FULL_GAME,
    Length.HALF: words.HALF_GAME,
    Length.BEDTIME: words.BEDTIME_GAME,
    Length.BIG_FINISH: words.BIG_FINISH,
}


def lengths(lineup: Lineup) -> Iterator[ui.Node]:
    for length, (name, rounds) in _NAMES.items():
        rules = length.of(lineup.rules)
        note = facts([rounds(), _time(lineup, rules)])
        choose = Command(length, name(), partial(setattr, lineup, "rules", rules))
        face = ui.column(ui.text(name(), ui.STRONG), ui.text(note, ui.NOTE), gap=ui.Gap.NONE)
        yield ui.stretched(ui.tile(choose, face, chosen=rules == lineup.rules, reading=note))


def chosen_length(lineup: Lineup) -> Text:
    return facts([ROUNDS(len(lineup.rules.rounds)), _time(lineup, lineup.rules)])


def other_rules(lineup: Lineup) -> Text:
    """Describes the chosen rules that the length buttons do not show."""
    rules, deal = lineup.setup.rules, [DEAL(number=lineup.deal)] if lineup.deal else []
    if any(length.of(rules) == rules for length in Length):
        return facts([*in_force(Length.FULL.of(rules)), *deal])
    return facts([*in_force(rules), *deal, _time(lineup, rules)])


def _time(lineup: Lineup, rules: Rules) -> Text:
    return words.ABOUT_MINUTES(minutes(rules, lineup.players, real_cards=lineup.real_cards))
