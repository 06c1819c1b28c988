import pytest


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("--top 7H 5H 6H QS", "Round 1, 3s wild.\nTake the 7♥: then you can go out.\n"),
        ("5h,6h,q♠,7h", "Round 1, 3s wild.\nThrow the Q♠: all your other cards meld, so you go out.\n"),
        ("--last-turn 3H 9S QD 4C", "Round 1, 3s wild.\nThrow the 3♥: you score 25 for this round.\n"),
        (
            "--last-turn --wild none 3H 9S QD 4C",
            "Round 1, only jokers wild.\nThrow the Q♦: you score 16 for this round.\n",
        ),
    ],
)
def test_a_hand_from_a_real_table_gets_a_move_and_a_reason(command, words, answer):
    assert command("advise", *words.split()).out == answer


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("5H 6H", "not 2"),
        ("--wild 4 5H 6H 7H 8H", "give --top"),
        ("--wild 9 5H 6H 7H 8H", "in round 7 a hand has 9 cards"),
        ("5H 6H 7H 2H", "'2H' is not a card"),
        ("--players 2" + " JK" * 8, "one set, which holds only 6"),
        ("--json 5H 6H 7H", "standard input"),
    ],
)
def test_a_hand_that_cannot_be_gets_the_cause(command, words, cause):
    result = command("advise", *words.split())
    assert (result.status, cause in result.err) == (2, True)
