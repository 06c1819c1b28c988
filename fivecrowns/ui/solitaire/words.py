"""What the solitaire table says."""

from fivecrowns.core.cards import Card, without
from fivecrowns.core.solver import penalty
from fivecrowns.solitaire.state import PILES, State
from fivecrowns.storage.solitaire import SavedSolitaire
from fivecrowns.words.cards import label

KEY_LIST = {
    "3 to 9, 0": "Add the card to that pile (0 is 10)",
    "J, Q, K": "Add it to one of those three piles",
    "← →": "Choose a discard",
    "Enter": "Use the ringed pile, or discard",
    "Backspace": "Take the card back from a pile",
    "D": "Throw the card away",
    "H": "Hint",
    "U, R": "Undo, or redo",
}


def progress(state: State) -> str:
    return f"{len(PILES) - len(state.open_piles)} of {len(PILES)} piles closed"


def deal_name(saved: SavedSolitaire) -> str:
    return f"{'Winnable deal' if saved.winnable else 'Deal'} {saved.record.deal}"


def prompt(state: State, by_keyboard: bool) -> str:
    if not state.turned:
        return "Every pile is closed!" if state.won else f"No cards are left. Your score is {state.score}"
    how = "choose one and press Enter" if by_keyboard else "click one, or drag the card there"
    return f"{'' if state.to_come else 'Last card! '}Add the {label(state.turned)} to an open pile: {how}"


def discard_prompt(state: State, size: int, card: Card | None) -> str:
    """`card` is the one that the player is about to discard."""
    if not card:
        return "Now discard: click one of the big cards below. Or try another pile"
    points = penalty(without(state.with_turned(size), card), size)
    result = f"{points} points are left over" if points else "the pile closes!"
    return f"Discard the {label(card)}, and {result}"
