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


SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("character", ["👨‍👩‍👧‍👦", "👍🏽", "🇫🇷", SCOTLAND, "कि", "q\u0308"])
def test_the_length_of_a_name_is_counted_as_a_person_would(character):
    assert Player(checked_name(character * 24, [])).name == character * 24
    with pytest.raises(BadName, match="TOO_LONG"):
        checked_name(character * 25, [])


def test_accents_cannot_be_heaped_without_end_and_tags_are_kept_only_in_a_flag():
    assert checked_name("q" + "\u0308" * 23, [])
    with pytest.raises(BadName, match="TOO_LONG"):
        checked_name("q" + "\u0308" * 240, [])
    assert checked_name("Ann" + SCOTLAND[1:], []) == "Ann"
