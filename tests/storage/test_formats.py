"""What any release stored must open whole. The folders are never regenerated."""

import shutil
from pathlib import Path

from fivecrowns.core.rules import Rules
from fivecrowns.game.record import replay
from fivecrowns.storage.settings import Settings
from fivecrowns.storage.store import Store
from tests.storage.saving import resume


def test_format_1_opens_whole(home):
    store = Store(shutil.copytree(Path(__file__).with_name("format-1"), home))
    assert store.settings.value == Settings(
        "ruby", large_print=True, speed="fast", volume=40, lessons_offered=True
    )
    assert {(each.name, each.portrait) for each in store.people.all().values()} == {
        ("Ann", "queen"),
        ("李明", "king"),
    }
    assert store.last_table.value.rules == Rules(only_jokers=True)

    ((key, finished),) = store.games.finished().items()
    assert finished.record.rules == Rules(last_round=2, cap=5, tiebreak=True)
    assert replay(store.games.record_of(key)).table.scores == finished.scores
    assert finished.scores[-1].tiebreak

    match = resume(store)
    assert [player.away for player in match.players] == [False, True, False]
    assert (
        " ".join(match.seats[match.table.turn].hand.cards),
        match.table.taken,
        match.table.stock_size,
    ) == (
        "4S 5T 5C JK",
        "5T",
        104,
    )
    assert not store.unreadable()
