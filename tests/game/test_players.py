import msgspec
import pytest

from fivecrowns.game.players import BadName, Player, checked_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Mary \t Ann\r\n", "Mary Ann"), ("\ufeffJose\u0301 李", "José 李"), ("a\u200cb", "a\u200cb")],
)
def test_a_name_is_tidied_and_keeps_its_spelling(typed, name):
    assert checked_name(typed, []) == name


@pytest.mark.parametrize(
    ("typed", "reason"), [(" \u200d", "BLANK"), ("x" * 25, "TOO_LONG"), ("ANN", "TAKEN")]
)
def test_an_empty_long_or_taken_name_is_refused(typed, reason):
    with pytest.raises(BadName, match=reason):
        checked_name(typed, ["Ann"])


@pytest.mark.parametrize(
    "blank", [*"\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159", "\u2800 \u3164\u200d\ufe0f"]
)
def test_what_draws_nothing_is_no_name_and_tells_no_two_apart(blank):
    with pytest.raises(BadName, match="BLANK"):
        checked_name(blank, [])
    with pytest.raises(BadName, match="TAKEN"):
        checked_name(f"Ann{blank[0]}", ["Ann"])


def test_a_stored_name_may_have_loose_accents_but_no_control_characters():
    assert msgspec.convert({"name": "Zoe\u0308"}, Player).name == "Zoe\u0308"
    with pytest.raises(msgspec.ValidationError, match="CONTROL_CHARACTERS"):
        msgspec.convert({"name": "Zo\x00e"}, Player)
