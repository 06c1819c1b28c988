"""The names and faces of the computer players."""

from collections.abc import Collection

from fivecrowns.game.players import Level, Player, same_name

CHARACTERS = {
    Level.CASUAL: {"Barnaby": "dog", "Marmalade": "cat", "Fergus": "frog", "Bruna": "bear"},
}
_REGNAL = ("", " II", " III", " IV")


def character(level: Level, taken: Collection[str]) -> Player:
    """The level's first character whose name is free. Past the fourth they are numbered like kings."""
    return next(
        Player(name + number, portrait, level)
        for number in _REGNAL
        for name, portrait in CHARACTERS[level].items()
        if not any(same_name(name + number, other) for other in taken)
    )
