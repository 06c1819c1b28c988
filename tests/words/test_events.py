import pytest

from fivecrowns.core.cards import Card
from fivecrowns.game.actions import Discard, Draw, Pile, PutBack
from fivecrowns.game.events import GameEnded, actor, by_turn
from fivecrowns.words.match.events import sentence, told
from tests.game.positions import position, turn


def test_each_event_is_told_by_name_without_its_secrets():
    game = position("7C 7D 7H", "5S 9T KC", up="JK", stock="6H")
    game = turn(game.play(Draw(0, Pile.DISCARD)).play(PutBack(0)))
    game = game.play(Draw(1, Pile.DISCARD)).play(Discard(1, Card("KC")))
    assert [sentence(event, ["Ann", "Bo"]) for event in game.events] == [
        "Bo dealt 3 cards and turned up a joker",
        "Ann took a joker",
        "Ann put back a joker",
        "Ann drew from the draw pile",
        "Ann discarded the 6♥",
        "Ann went out",
        "Bo took the 6♥",
        "Bo discarded the K♣",
        "Bo laid down and scored 20",
        "The round is over",
    ]


@pytest.mark.parametrize(
    ("winners", "told"), [((1,), "Bo wins"), ((0, 1, 2), "Ann, Bo and Cy share the win")]
)
def test_the_winners_are_told_by_name(winners, told):
    assert sentence(GameEnded(winners), ["Ann", "Bo", "Cy"]) == told


def turns(events, names):
    return [told(each, names) for each in by_turn(events)]


def test_a_turn_is_one_line_that_names_its_player_once_in_each_sentence():
    game = position("7C 7D KH", "5S 9T KC", "4S 4D QC", up="JK", stock="6H 8S 9D")
    game = turn(game.play(Draw(0, Pile.DISCARD)).play(PutBack(0)))
    game = turn(turn(game, "KC", Pile.DISCARD)).play(Draw(0, Pile.STOCK))
    assert turns(game.events, ["Ann", "Bo", "Cy"]) == [
        "Cy dealt 3 cards and turned up a joker.",
        "Ann took a joker and put it back. Ann drew from the draw pile and discarded the 6♥.",
        "Bo took the 6♥ and discarded the K♣.",
        "Cy drew from the draw pile and discarded the 8♠.",
        "Ann drew from the draw pile.",
    ]


@pytest.mark.parametrize(
    ("pile", "out", "laid"),
    [
        (
            Pile.STOCK,
            "drew from the draw pile, discarded the 6♥",
            "drew from the draw pile, discarded the 8♠",
        ),
        (Pile.DISCARD, "took the 10★, discarded the 10★", "took the 10★, discarded the 10★"),
    ],
)
def test_a_last_turn_ends_with_going_out_or_a_score(pile, out, laid):
    game = turn(turn(position("7C 7D 7H", "5S 9T KC", stock="6H 8S"), pile=pile), pile=pile)
    assert turns(game.events[1:], ["Ann", "Bo"]) == [
        f"Ann {out} and went out.",
        f"Bo {laid}, laid down and scored 27.",
        "The round is over.",
    ]


def test_two_turns_of_one_player_are_two_lines():
    game = turn(turn(turn(position("7C 7D KH", "5S 9T KC", stock="6H 8S 9D"))))
    assert len(turns([event for event in game.events if actor(event) == 0], ["Ann", "Bo"])) == 2
