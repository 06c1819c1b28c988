"""What the table says: the round, the wild rank, and what to do now."""

from fivecrowns.core.cards import Wild
from fivecrowns.game.events import Dealt, Discarded, GameEnded, Reshuffled, RoundEnded
from fivecrowns.game.players import Help
from fivecrowns.game.state import Table
from fivecrowns.play import assist
from fivecrowns.play.match import Match
from fivecrowns.words.cards import named, ranks
from fivecrowns.words.events import sentence


def round_name(table: Table) -> str:
    return "Tiebreak" if table.tiebreak else f"Round {table.round} of {table.rules.last_round}"


def wilds(wild: Wild) -> str:
    return f"{ranks(wild)} and jokers are wild" if wild else "Only jokers are wild"


def going_out(table: Table) -> str:
    return "Lay down" if table.last_turn else "Go out"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def prompt(match: Match, by_keyboard: bool) -> str:
    table, view = match.table, match.view
    warning = f"Last turn! {match.names[table.out]} went out. " if table.out is not None else ""
    if view and view.must_draw:
        if table.top and match.help is Help.GUIDED and assist.partners_of_top(view):
            return f"{warning}Take a card: {named(table.top)} would meld with the marked cards"
        how = "a card from either pile" if table.stock_size else "the discard, or reshuffle and draw"
        return f"{warning or 'Your turn. '}Take {how}"
    if view and view.must_discard:
        if match.helped and assist.way_out(view):
            return "Last turn! You can meld every card" if warning else "You can go out!"
        how = (
            "choose a card and press Enter" if by_keyboard else "click a card, or drag it to the discard pile"
        )
        return f"{'Last turn! ' if warning else ''}Now discard: {how}"
    latest = next(e for e in reversed(match.log) if not isinstance(e, Reshuffled | RoundEnded | GameEnded))
    if isinstance(latest, Dealt) or (isinstance(latest, Discarded) and latest.seat == match.shown):
        return f"{match.names[table.turn]} is next"
    return f"{'Last turns. ' if table.last_turn else ''}{sentence(latest, match.names)}"
