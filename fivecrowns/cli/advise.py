"""`fivecrowns advise`: a computer player's move for each position."""

from fivecrowns.bots.levels import choose
from fivecrowns.cli.json_lines import serve
from fivecrowns.cli.position import Position, view_of
from fivecrowns.game.actions import Discard, Draw
from fivecrowns.game.players import Level


def run(level: Level) -> int:
    def answer(position: Position) -> dict[str, str]:
        move = choose(level, view_of(position))
        if isinstance(move, Draw):
            return {"draw": move.pile}
        assert isinstance(move, Discard)  # a computer never puts a card back
        return {"discard": move.card}

    return serve(Position, answer)
