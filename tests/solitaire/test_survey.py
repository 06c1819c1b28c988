import pytest

from fivecrowns.solitaire.survey import survey
from tests.solitaire.layouts import position


@pytest.mark.parametrize(
    ("stock", "helped"),
    [
        ("9D 5C", (3,)),
        ("QD 5C", (4,)),
        ("JK 5C", (3, 4)),
        ("3T 5C", (3,)),
        ("5D 5C", ()),
        ("5D", (3, 4)),
        ("KC", ()),
    ],
)
def test_the_turned_card_helps_the_piles_that_it_brings_nearer_or_at_the_last_lowers(stock, helped):
    found = survey(position(stock, "9H 9S KD", "QH 8T 10S 6C"))
    assert (found.short, found.helped) == ({3: 1, 4: 3}, helped)
