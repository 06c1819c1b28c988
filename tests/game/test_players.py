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
    ("typed", "reason"), [(" \u200d", "type a name"), ("x" * 25, "up to 24"), ("ANN", "already a player")]
)
def test_an_empty_long_or_taken_name_is_refused(typed, reason):
    with pytest.raises(BadName, match=reason):
        checked_name(typed, ["Ann"])


def test_a_stored_name_may_have_loose_accents_but_no_control_characters():
    assert msgspec.convert({"name": "Zoe\u0308"}, Player).name == "Zoe\u0308"
    with pytest.raises(msgspec.ValidationError, match="control characters"):
        msgspec.convert({"name": "Zo\x00e"}, Player)
