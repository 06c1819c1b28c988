from functools import cache
from itertools import count as numbers

import pytest

from fivecrowns.bots import evaluator
from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Setup
from fivecrowns.preferences import DisplayPreferences
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.phones.session import phone_table_of
from fivecrowns.words.language import ENGLISH, codes, current_code
from tests.phones.phone import with_phones
from tests.seating import InstantWorker, seated
from tests.stress.callers import Callers
from tests.stress.monkey import Monkey
from tests.stress.screens import FAMILY, SCREENS, furnish
from tests.ui.speech.listening import Notebook

VISIT = 100  # A visit has this many random acts, each of up to six events.
# The long run's events add up to 1,000,000.
ON_EVERY_SCREEN, BETWEEN_MOVES, WITH_PHONES = 760_000, 40_000, 200_000
TABLES = [(2, 1), (4, 2)]  # Each gives the number of seats and of people.
TABLES_WITH_PHONES = [(2, 1), (2, 2), (3, 3), (5, 2), (14, 3)]
EVENTS = "random input events"

pytestmark = pytest.mark.usefixtures("no_speed_limit")


class Visit:
    """Sends random input to the window, and from phones while it serves any."""

    def __init__(self, user, seed, count):
        self.user, self.count = user, count
        self.monkey, self.callers = Monkey(user, seed), Callers(user, seed)

    def act(self):
        app, monkey, count = self.user.app, self.monkey, self.count
        events, by_controller = self.user.events_sent, monkey.controller_events
        abroad, aloud = current_code() != ENGLISH, app.settings.speech != "off"
        if by_phone := bool(phone_table_of(app)) and monkey.chance.random() < 0.7:
            self.callers.call(meanwhile=monkey.act if monkey.chance.random() < 0.2 else None)
            monkey.check()
        else:
            monkey.act()
        events = self.user.events_sent - events + by_phone
        count[EVENTS] += events
        count[f"{EVENTS} from a controller"] += monkey.controller_events - by_controller
        count[f"{EVENTS} from a phone"] += by_phone
        count[f"{EVENTS} in another language"] += events * abroad
        count[f"{EVENTS} with speech on"] += events * aloud


@pytest.fixture(autouse=True)
def grading_once(monkeypatch):
    """The ways play the same games at each visit, and grading them would take a sixth of the time."""
    monkeypatch.setattr(evaluator, "_draw_costs_by_place", cache(evaluator._draw_costs_by_place))


@pytest.fixture
def voice(monkeypatch):
    monkeypatch.setattr("fivecrowns.ui.speech.speaker.Voice", lambda: notebook)
    return (notebook := Notebook())


def vary(app, number):
    """A quarter are in another language, and a fifth are spoken."""
    others = codes()[1:]
    language = others[number // 4 % len(others)] if number % 4 == 1 else ENGLISH
    speech = ("full", "full", "room")[number % 3] if number % 5 == 1 else "off"
    if (language, speech) != (app.settings.language or ENGLISH, app.settings.speech):
        app.change_settings(language=language, speech=speech)


def start_afresh(app):
    """The ways know only English, and take no account of what earlier visits chose."""
    vary(app, 0)
    app.worker = InstantWorker()
    for key, person in app.store.people.all().items():
        if person.comfort.language:
            app.store.people.change(key, comfort=DisplayPreferences())


@pytest.mark.some_screens
@pytest.mark.parametrize("screen", SCREENS)
def test_random_input_breaks_no_screen_and_each_can_be_left(user, home, long, count, request, screen):
    user.drawing = False
    if screen != "no voice":
        request.getfixturevalue("voice")
    furnish(user, home)
    for seed in numbers():
        visit = Visit(user, f"{screen} {seed}", count)
        SCREENS[screen](user, seed)
        vary(user.app, seed + sum(screen.encode()))
        for _ in range(VISIT):
            visit.act()
        visit.monkey.go_home()
        if not long or count[EVENTS] >= ON_EVERY_SCREEN / len(SCREENS):
            break
        start_afresh(user.app)
    assert not user.app.store.writer.failure
    assert set(user.app.store.unreadable()) <= {home / "people" / "torn.json"}


@pytest.mark.parametrize(("seats", "people"), TABLES)
@pytest.mark.slow
def test_random_input_between_real_moves_loses_no_card(user, long, count, seats, people):
    user.drawing = False
    visit, turns, table = Visit(user, seats, count), set(), None
    for step in numbers():
        if table not in user.app.scenes:
            table = start_game(user.app, Setup(seated(seats, FAMILY[:people]), deal=step + 1))
        visit.act()
        if step % 3 == 0:
            user.play_on()
        turns |= {turn for turn in table.match.table.history if turn.seat < people}
        if count[EVENTS] >= (BETWEEN_MOVES / len(TABLES) if long else 1500):
            break
    assert len(turns) > 3


@pytest.mark.parametrize(("seats", "people"), TABLES_WITH_PHONES)
@pytest.mark.slow
def test_phones_and_the_window_at_once_lose_no_card(user, long, count, voice, seats, people):
    user.drawing, app, turns = False, user.app, set()
    for seed in numbers(1):
        visit = Visit(user, f"{seats} {people} {seed}", count)
        table = start_game(app, Setup(seated(seats, FAMILY[:people]), Rules(last_round=2), seed))
        match = table.match
        with_phones(user)
        vary(app, seed + seats)
        for _ in range(20):
            visit.callers.call()  # The phones take their seats.
        for step in range(1000 if long else 200):
            if table not in app.scenes:
                break
            visit.act()
            if step % 10 == 0:
                user.send(seconds=1) if app.scene is table else user.key("escape")
            turns |= {turn for turn in match.table.history if turn.seat in table.flow.hands.on_phones}
        visit.monkey.go_home()
        if turns and count[EVENTS] >= (WITH_PHONES / len(TABLES_WITH_PHONES) if long else 200):
            break
    assert turns and not app.store.unreadable()
