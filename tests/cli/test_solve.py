import json

import pytest

from fivecrowns.cli.json_lines import LONGEST_LINE

GOOD = b'{"wild":"8","cards":["9H","QS","8C"]}'
ANSWER = {"penalty": 41, "melds": [], "leftover": ["8C", "9H", "QS"], "discard": "8C", "after_discard": 21}


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        (
            "--wild 8 9H QS 8C",
            ["No melds", "Leftover: 8C 9H QS (41 points)", "Best discard: 8C, which leaves 21 points"],
        ),
        (
            "4h,5♥, 6h qc Q* joker 9s --wild none",
            [
                "Run: 4H 5H 6H",
                "Book: QT QC JK",
                "Leftover: 9S (9 points)",
                "Best discard: 9S, which goes out",
            ],
        ),
    ],
)
def test_a_hand_is_solved_in_words(command, arguments, lines):
    result = command("solve", *arguments.split())
    assert (result.status, result.out.splitlines()) == (0, lines)


def test_cards_given_as_arguments_can_be_answered_in_json(command):
    assert json.loads(command("solve", "--json", "--wild", "8", "9H QS 8C").out) == ANSWER


def test_a_null_wild_means_only_jokers(ask):
    assert ask("solve", {"wild": None, "cards": "9H QS 8C"})[0]["penalty"] == 29


@pytest.mark.parametrize(
    "line",
    [
        GOOD,
        b"\xef\xbb\xbf" + GOOD + b"\r",
        b"\r\n  \n" + GOOD + b"\n",
        '{"wild":8,"cards":["9♥","qs"," 8c"],"id":[1]}'.encode(),
        b'{"wild":8.0,"cards":"9H, QS, 8C","note":"caf\xe9"}',
        pytest.param(GOOD.ljust(LONGEST_LINE), id="longest"),
    ],
)
def test_lines_are_read_as_people_and_programs_write_them(ask, line):
    assert ask("solve", line, line) == [ANSWER, ANSWER]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"9H QS 8C", "one JSON object a line"),
        (b"[]", "Expected `object`"),
        ({"cards": "9H QS 8C"}, "`wild`"),
        ({"wild": "2", "cards": "9H QS 8C"}, "'2' is not a wild rank"),
        ({"wild": "8", "cards": ["9H", "QS", "AC"]}, "'AC' is not a card"),
        ({"wild": "8", "cards": ["9H", "QS", 8]}, "cards[2]"),
        ({"wild": "8", "cards": "9H QS"}, "3 to 14 cards, not 2"),
        ({"wild": "8", "cards": ["9H"] * 5}, "two sets hold only 4"),
        ({"wild": "8", "cards": ["JK"] * 13}, "two sets hold only 12"),
        pytest.param(b"x" * (LONGEST_LINE * 2 + 5), "up to 1,000,000 characters", id="too long"),
        pytest.param(b'{"x":' + b"[" * 100_000, "one JSON object a line", id="too deep"),
    ],
)
def test_a_bad_line_gets_its_cause_and_the_next_line_its_answer(ask, line, cause):
    refusal, answer = ask("solve", line, GOOD)
    assert cause in refusal["error"]
    assert answer == ANSWER
