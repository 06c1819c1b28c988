import pytest

from fivecrowns.words.lists import commas, listed


@pytest.mark.parametrize(
    ("items", "with_and", "without"),
    [
        ([], "", ""),
        (["Ann"], "Ann", "Ann"),
        (["Ann", "Ben"], "Ann and Ben", "Ann, Ben"),
        (["{next}", "Ben", "Cleo"], "{next}, Ben and Cleo", "{next}, Ben, Cleo"),
    ],
)
def test_a_list_of_any_length_is_joined(items, with_and, without):
    assert (listed(items), commas(items)) == (with_and, without)
