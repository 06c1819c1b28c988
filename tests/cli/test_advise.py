import msgspec
import pytest

from fivecrowns.bots import casual
from fivecrowns.cli.position import Position, view_of
from fivecrowns.core.rules import Rules
from fivecrowns.game.record import Game
from tests.game.positions import careless, playthrough

DRAWING = {"round": 1, "hand": ["5H", "6H", "QS"], "top": "7H"}


def test_round_hand_and_top_are_enough(ask):
    discarding = {"round": 1, "hand": "5h 6h qs 7h"}
    assert ask("advise", DRAWING, DRAWING | {"top": "KC"}, discarding) == [
        {"draw": "discard"},
        {"draw": "stock"},
        {"discard": "QS"},
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"round": 12}, "round"),
        ({"round": 3}, "5 cards, or 6 to discard, not 3"),
        ({"top": None}, "give `top`"),
        ({"top": "1H"}, "'1H' is not a card"),
        ({"round": 2, "hand": ["7H"] * 4}, "two sets hold only 4"),
        ({"players": 7, "hand": ["7H", "7H", "QS"]}, "one set, which holds only 2"),
        ({"totals": [0, 0], "round": 5, "hand": ["JK"] * 7}, "one set, which holds only 6"),
        ({"players": 2, "seat": 2}, "seats 0 to 1, not 2"),
        ({"players": 3, "totals": [0, 0]}, "need 3 `totals`"),
        ({"hand": "5H 6H QS 7H", "took": "8H"}, "not in `hand`"),
    ],
)
def test_an_impossible_position_gets_its_cause(ask, change, cause):
    assert cause in ask("advise", DRAWING | change)[0]["error"]


@pytest.mark.parametrize(
    "position",
    [
        DRAWING | {"hand": "7H 7H 7H"},
        DRAWING | {"hand": "7H 7H 7H", "players": 8},
        DRAWING | {"hand": "7H 7H 5S 9C", "took": "7H", "players": 2},
    ],
)
def test_copies_are_accepted_if_the_table_may_have_them(ask, position):
    assert "error" not in ask("advise", position)[0]


def test_a_full_position_gives_the_view_that_the_seat_has_at_the_table():
    reshuffles = 0
    for game in playthrough(Game.new(Rules(), 7, deal=7), careless(casual.choose, 0)):
        table, view = game.table, game.state.view(game.table.turn)
        if table.in_play:
            request = {
                "round": table.round,
                "players": table.seats,
                "seat": view.seat,
                "totals": table.totals,
                "upcard": game.events[0].upcard,
                "hand": view.hand,
                "top": table.top,
                "took": table.taken,
                "last_turn": table.last_turn,
                "history": table.history,
            }
            built = view_of(msgspec.json.decode(msgspec.json.encode(request), type=Position))
            # A position does not give the hands laid down, so the game's last turns go by points.
            assert built.table.totals == ((0,) * 7 if table.last_turn and table.round == 11 else table.totals)
            assert built.table.last_turn == table.last_turn
            assert msgspec.structs.replace(built.table, scores=table.scores, laid=table.laid) == table
            assert (built.seat, built.hand) == (view.seat, view.hand)
            reshuffles += table.reshuffled
    assert reshuffles


def test_all_lists_every_move_with_the_advised_one_first(command):
    ending = {"round": 11, "hand": "3H 4H 5H 6S 6C 6D 9T 9C 9D JS JH JD 8C", "top": "3C", "last_turn": True}
    lines = {"round": 1, "hand": "8H 8S 8S KC"}, {"round": 1, "hand": "8H 8S 4D KC"}, ending
    sent = b"\n".join(map(msgspec.json.encode, (*lines, ending | {"totals": [100, 102]})))
    answers = command("advise", "--json", "--all", stdin=sent).out.splitlines()
    twins, pair, for_points, to_win = map(msgspec.json.decode, answers)
    assert sorted(move["discard"] for move in twins["moves"]) == ["8H", "8S", "KC"]
    # The outs are 16 wilds and the 8 other eights.
    assert pair["moves"][0] == {"discard": pair["discard"], "cost": 0, "score": 20, "outs": 24}
    assert [move["draw"] for move in for_points["moves"]] == ["discard", "stock"]
    assert [(move["draw"], move["win"] > 0) for move in to_win["moves"]] == [
        ("stock", True),
        ("discard", False),
    ]
    assert "K♣          20    24    0.0" in command("advise", "--all", "8H", "8S", "4D", "KC").out
