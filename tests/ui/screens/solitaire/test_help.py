"""Solitaire offers counts, marks and hints."""

from concurrent.futures import Future

import pytest

from fivecrowns.game.players import Help
from fivecrowns.solitaire.state import PILES
from fivecrowns.words.common import BACK_TO_THE_GAME, DONE, MENU
from fivecrowns.words.home.menus import SETTINGS
from fivecrowns.words.home.setup import HELP_NAMES
from fivecrowns.words.match.seat import HINT, UNDO
from fivecrowns.words.solitaire.table import DISCARD_TURNED, RESTART
from tests.seating import InstantWorker
from tests.ui.screens.solitaire.test_solitaire import deal
from tests.ui.user import pile_of


class SlowWorker(InstantWorker):
    def __init__(self):
        self._asked = []

    def submit(self, question):
        self._asked.append((question, future := Future()))
        return future

    def answer(self):
        while self._asked:
            question, future = self._asked.pop(0)
            future.set_result(question())


def standings(user):
    return {size: user.app.scene.controls[pile_of(size)].describe().state for size in PILES}


def choose(user, level):
    user.clicks(MENU, SETTINGS, level, DONE, BACK_TO_THE_GAME)


def test_each_level_of_help_shows_more_and_is_remembered(user):
    deal(user, worker=InstantWorker())
    assert standings(user)[12] == "Needs 3 cards"
    choose(user, HELP_NAMES[Help.NONE])
    assert set(standings(user).values()) == {"", "Closed"}
    assert "left over" not in user.reads()
    choose(user, HELP_NAMES[Help.GUIDED])
    assert [standings(user)[size] for size in (9, 12, 13)] == [
        "Needs 2 cards",
        "Needs 3 cards · Helps",
        "Needs 1 card · Helps",
    ]
    assert user.reads().count("Helps") == 7
    assert user.app.store.settings.value.solitaire_help == "guided"


def test_counts_and_marks_come_from_the_worker_and_are_never_of_an_earlier_position(user):
    deal(user, worker=(worker := SlowWorker()))
    choose(user, HELP_NAMES[Help.GUIDED])
    assert "Needs" not in user.reads()
    worker.answer()
    user.send()
    before = standings(user)
    for key in ("q", "left", "return"):
        user.key(key)
    counts = {size: standing.partition(" · ")[0] for size, standing in before.items()}
    assert standings(user) == counts | {12: ""}


def test_a_hint_moves_nothing_and_then_says_the_next_step(user):
    table = deal(user, worker=InstantWorker())
    user.click(HINT)
    assert "to the Queens pile and discard the K♣. Then" in user.reads()
    assert (table.cards.placed, standings(user)[12].endswith("Hint")) == (None, True)
    user.click(pile_of(12))
    assert "Now discard the K♣. Then" in user.reads()
    user.click(pile_of(13))
    assert "the K♣. Then" not in user.reads()


@pytest.mark.parametrize("meanwhile", [[], [DISCARD_TURNED], [UNDO], [MENU, RESTART], [DISCARD_TURNED, UNDO]])
def test_a_hint_that_comes_after_a_move_is_dropped_and_not_counted(user, meanwhile):
    table = deal(user, worker=(worker := SlowWorker()))
    user.clicks(DISCARD_TURNED, HINT, *meanwhile)
    assert "hint" not in table.game.saved.aids
    worker.answer()
    user.send()
    shown = any("Then" in widget.describe().holds for widget in table.widgets)
    assert shown == ("hint" in table.game.saved.aids) == (not meanwhile)
