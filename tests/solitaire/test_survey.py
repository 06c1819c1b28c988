import pytest

from fivecrowns.solitaire.reasons import Gain
from fivecrowns.solitaire.survey import survey
from tests.solitaire.layouts import position


@pytest.mark.parametrize(
    ("stock", "gains"),
    [
        ("9D 5C", {3: Gain.CLOSES}),
        ("QD 5C", {4: Gain.NEARER}),
        ("JK 5C", {3: Gain.CLOSES, 4: Gain.NEARER}),
        ("6H 5C", {4: Gain.NEARER}),
        ("3T 5C", {3: Gain.CLOSES}),
        ("5D 5C", {}),
        ("5D", {3: Gain.FEWER_POINTS, 4: Gain.FEWER_POINTS}),
        ("KC", {}),
    ],
)
def test_the_turned_card_helps_the_piles_that_it_brings_nearer_or_at_the_last_lowers(stock, gains):
    found = survey(position(stock, "9H 9S KD", "QH 8T 10S 6C"))
    assert (found.short, found.gains) == ({3: 1, 4: 3}, gains)
