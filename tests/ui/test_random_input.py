import pytest

from fivecrowns.game.players import Setup
from fivecrowns.ui.scenes.table import start_game
from tests.seating import seated
from tests.ui.monkey import Monkey


@pytest.mark.parametrize(("seats", "people"), [(2, 1), (3, 1), (4, 2)])
def test_random_input_during_animations_loses_no_card(user, seats, people):
    user.drawing = False
    monkey, turns = Monkey(user, seats), set()
    table = None
    for step in range(2500):
        if table not in user.app.scenes:
            table = start_game(user.app, Setup(seated(seats, ["Ann", "Ben"][:people]), deal=step + 1))
        monkey.act()
        if step % 10 == 0:
            user.play_on()
        turns |= {turn for turn in table.match.table.history if turn.seat < people}
        if step % 25 == 0:
            user.app.draw()
    assert len(turns) > 3
