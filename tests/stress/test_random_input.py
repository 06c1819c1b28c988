import pytest

from fivecrowns.game.players import Setup
from fivecrowns.ui.screens.game.table import start_game
from tests.seating import seated
from tests.stress.monkey import Monkey
from tests.stress.screens import SCREENS, furnish

VISIT = 100  # random acts, each of up to four events
LONG_RUN = 200_000  # events


@pytest.mark.parametrize("screen", SCREENS)
def test_random_input_breaks_no_screen_and_each_can_be_left(user, home, long, screen):
    user.drawing = False
    furnish(user, home)
    random_events = seed = 0
    while random_events < (LONG_RUN / len(SCREENS) if long else 1):
        seed += 1
        monkey = Monkey(user, f"{screen} {seed}")
        SCREENS[screen](user, seed)
        before = user.events_sent
        for _ in range(VISIT):
            monkey.act()
        random_events += user.events_sent - before
        monkey.go_home()
    assert not user.app.store.writer.failure
    assert set(user.app.store.unreadable()) <= {home / "people" / "torn.json"}


@pytest.mark.parametrize(("seats", "people"), [(2, 1), (4, 2)])
def test_random_input_between_real_moves_loses_no_card(user, long, seats, people):
    user.drawing = False
    monkey, turns, table = Monkey(user, seats), set(), None
    for step in range(5000 if long else 800):
        if table not in user.app.scenes:
            table = start_game(user.app, Setup(seated(seats, ["Ann", "Ben"][:people]), deal=step + 1))
        monkey.act()
        if step % 3 == 0:
            user.play_on()
        turns |= {turn for turn in table.match.table.history if turn.seat < people}
    assert len(turns) > 3
