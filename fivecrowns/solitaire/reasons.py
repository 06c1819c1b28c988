"""The adviser's move in a sentence, with the numbers that decided it."""

from fivecrowns.core.cards import rank_plural
from fivecrowns.core.words import counted
from fivecrowns.solitaire.adviser import Advice
from fivecrowns.solitaire.state import State


def reason(advice: Advice, state: State) -> str:
    move, before, after, left = advice.move, advice.before, advice.after, len(state.to_come)
    if move.discard is state.turned:
        why = "it brings no pile nearer to closing" if left else "it lowers no pile's points"
        return f"Throw the {move.discard.label} away: {why}."
    if not after.short:
        why = "every card melds, and the pile closes"
    elif left and after.short < before.short:
        why = f"it needs {counted(after.short, 'more card')} to close, not {before.short}"
    elif after.helpers > before.helpers and left == 1:
        why = "the last card would help it"
    elif after.helpers > before.helpers:
        why = f"{after.helpers} of the {left} cards to come would help it, not {before.helpers}"
    else:
        why = f"it has {after.points} points left over, not {before.points}"
    add = f"Add the {state.stock[0].label} to the {rank_plural(move.pile)} pile"
    return f"{add} and discard the {move.discard.label}. Then {why}."
