"""Two entries of the family record are joined only if they can be one person."""

import pytest

from fivecrowns.ui.screens.home.joining_people import Do
from fivecrowns.words.home.export import DIFFERENT_PEOPLE
from fivecrowns.words.home.record import RECORD_OF, SAME_AS
from fivecrowns.words.home.title import FAMILY_RECORD
from tests.storage.saving import begin, finish
from tests.storage.scoring import people


@pytest.mark.parametrize(("other", "has_met"), [("Ben", True), ("Cleo", False)])
def test_two_who_have_played_each_other_are_not_joined(user, other, has_met):
    store = user.app.store
    finish(begin(store, ["Ann", "Ben"], last_round=1))
    people(store, "Cleo")
    user.app.refresh()
    for control in FAMILY_RECORD, RECORD_OF(name="Ann"), SAME_AS, other:
        user.wait(0.5)
        user.click(control)
    assert (DIFFERENT_PEOPLE() in user.hears(), Do.JOIN in user.app.scene.controls) == (has_met, not has_met)
