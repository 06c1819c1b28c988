"""Two games differ only in Ann's cards and groups, and deep in the draw pile. Only Ann can tell them apart.

Both get the same random commands through real input. The test keeps its own note of when Ann has picked up
her cards, and does not ask the game. At all other times it records every pixel, sound, word and byte.
"""

import random
from hashlib import sha256

import pytest

from fivecrowns.commands import number_in
from fivecrowns.core.cards import parse_cards, without
from fivecrowns.core.rules import Rules, deck_for
from fivecrowns.core.shuffle import shuffled
from fivecrowns.game.actions import Deal, Discard
from fivecrowns.game.record import Game
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.match import Match
from fivecrowns.play.setup.lineup import remembered
from fivecrowns.ui.launch import opened
from fivecrowns.ui.screens.game.table import TableScene, resume_match
from fivecrowns.ui.screens.menus.seat_changes import SeatChangesDialog
from fivecrowns.ui.screens.phones.session import phone_table_of
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.words.common import DONE
from fivecrowns.words.match.seat import UNDO
from fivecrowns.words.match.seating import (
    AFTER,
    COME_BACK_OF,
    FINISH_EARLY,
    LAST_ROUND,
    LEAVE_OF,
    SIT_OUT,
    SOMEONE_JOINS,
    WHERE_TO_SIT,
    WHO_IS_PLAYING,
)
from fivecrowns.words.match.table import SHOW_MY_CARDS, WATCH_AGAIN
from tests.phones.phone import Phone, with_phones
from tests.phones.test_secrets import shuffle_what_is_hidden
from tests.seating import InstantWorker, prepared, seated
from tests.stress.monkey import HAND_KEYS, modifiers
from tests.ui.speech.listening import Notebook
from tests.ui.user import User, command_key, held

ANN, BEN, CLEO, COMPUTER = range(4)
# No draw lets either hand go out, so Ann makes the same public moves with both. They group differently.
HANDS = "3H 5C 7D 9S JT QH 4S 6T 8C 10D 3S", "4H 6C 8D 10S QT JH 5S 6T 9C 3D 4C"
ELSEWHERE = "SAVE_AND_LEAVE", "FINISH_EARLY", "SETTINGS", "PHONES", "JOIN", "SAVE_A_PICTURE"
PUTTING_DOWN = ["x", "escape", "p", "l", "f1"]


def dealt(hand, seed):
    rules, hands = Rules(first_round=9, only_jokers=True), [parse_cards(each) for each in HANDS]
    games = (Game.new(rules, 4, number) for number in range(1, 99))
    game = next(game for game in games if game.record.first_dealer == COMPUTER)
    rest = iter(shuffled(without(deck_for(4), *hands[0], *hands[1]), seed, "the rest"))
    cards = [card if seat == ANN else next(rest) for card in hands[hand] for seat in range(4)]
    return game.after(Deal((*cards, *rest, *hands[1 - hand])))


def take_a_turn_on(phone):
    """Makes the next move or two of a turn."""
    view = phone.view
    wishes = ["answer-discard"] if view["question"] else [card["discard"] for card in view["hand"][-1:]]
    for wish in "draw", *wishes:
        phone.ask(wish)


class Evening:
    """Ann and Ben share the laptop, and Cleo has a phone."""

    def __init__(self, app, voice, hand, seed):
        self.user, self.app, self.voice, self.chance = User(app), app, voice, random.Random(seed)
        self.film, self.anns_views, self.anns_groups = [], [], []
        self.sounds = []
        app.worker, app.sound, self.user.drawing = InstantWorker(), self.sounds.append, False
        self.user.resize(800, 500)
        app.change_settings(speech=self.chance.choice(["full", "full", "room"]), reduced_motion=seed % 2 == 1)
        self.dev, *players = remembered(seated(5, ["Dev", "Ann", "Ben", "Cleo"]), app.store, ["queen"])
        match = Match(tuple(players), dealt(hand, seed), app.worker, app.store.games)
        match.save()
        app.go(TableScene(app, Flow(match)))
        self.phone = Phone(self.user, with_phones(self.user).link).tap("Cleo")
        self.stranger = Phone(self.user, phone_table_of(app).link)

    def step(self):
        """Plays on, or else makes a few random inputs and finds the way back to the table."""
        if self.chance.random() < 0.5:
            self.play_on()
            return
        detours = [self.press, self.press, self.click, self.escape, self.come_or_go, self.wait, self.restart]
        for detour in self.chance.choices(detours, k=3):
            detour()
            self.record()
        self.go_back()

    def go_back(self):
        while not isinstance(self.app.scene, TableScene):
            self.escape()
            self.record()

    def watch(self, *seconds):
        for each in seconds:
            self.user.wait(each)
            self.record()

    def pass_in_every_way(self):
        """Ann takes back a discard, puts her hand down in every way, and watches the next lap again."""
        table = self.app.scene
        self.watch(1)
        self.pick_up("discard")
        self.watch(0, 2)
        self.user.click(UNDO)
        self.watch(0.1, 2)
        assert (table.awaited, table.match.table.history) == (ANN, ())
        for ending in *PUTTING_DOWN, "discard":
            self.pick_up(ending)
            self.record()
            self.go_back()
            self.watch(1)
        for _ in range(20):
            if table.awaited != ANN:
                self.play_on("discard")
        self.user.click(WATCH_AGAIN)
        self.watch(0.2)
        assert table.prompt().startswith("Ben")
        self.watch(0.4, 1.4, 1.8, 2)

    def play_on(self, ending=None):
        self.user.wait(0.8)
        if self.user.offers(SHOW_MY_CARDS()):
            self.record()
            self.pick_up(ending)
        elif self.app.flow.match.table.turn == CLEO:
            take_a_turn_on(self.phone)
        else:
            self.user.wait(2.5)
        self.record()

    def record(self):
        self.film.append(self.view())

    def view(self):
        said, self.voice.said = [*self.voice.said, *self.sounds], []
        self.sounds.clear()
        views = [each.view | {"seen": None, "look": None} for each in (self.phone, self.stranger)]
        for view in views:  # These hold the random keys of people, which differ from run to run.
            view["names"] = [name["label"] for name in view["names"]]
        return type(self.app.scene).__name__, sha256(self.user.pixels()).hexdigest(), said, views

    def pick_up(self, ending=None):
        """Whoever is asked for picks up, plays a little, and then stops in one of many ways."""
        user, chance, is_ann = self.user, self.chance, self.app.flow.match.table.turn == ANN
        user.click(str(SHOW_MY_CARDS()))
        for key in chance.sample(["y", "r", "a", "c", "right", "s"], 3):
            user.key(key)
        user.key("d")
        self.regroup()
        if is_ann:
            self.anns_views.append(self.view())
            self.anns_groups.append(self.app.scene.seat.hand.row.places_of_groups())
        ending = ending or chance.choice(["discard"] * 6 + PUTTING_DOWN)
        if ending == "discard":
            hand = self.app.scene.seat.hand
            self.app.flow.match.play(Discard(self.app.flow.match.table.turn, hand.drawn.card))
            user.send()
        else:
            user.key(ending)
        if sum(map(self.app.flow.match.is_present, range(4))) == 1:
            user.key("x")  # With everyone else away, a hand stays up between turns until it is put down.
        self.voice.said.clear()
        self.sounds.clear()
        user.send(seconds=0.5)

    def regroup(self):
        """Moves groups in every way, and may leave one selected. It takes as long with any hand."""
        user, chance = self.user, self.chance
        user.key("a")
        user.drag(user.at(self._last(InHand.GROUP)), (20, user.at(held(0))[1]))
        user.click(self._last(InHand.GROUP))
        user.click(self._last(InHand.GAP))
        user.click(self._last(InHand.GROUP))
        for _ in range(3):
            user.key(chance.choice(HAND_KEYS), chance.choice(modifiers()))

    def _last(self, kind):
        return [id_ for id_ in self.app.scene.controls if number_in(id_, kind) is not None][-1]

    def press(self):
        key = self.chance.choice(["l", "v", "p", "x", "c", "h", "a", "r", "y", "f4", "f5", "f9", "tab", "z"])
        self.user.key(key, command_key() * (key == "z"))

    def click(self):
        controls = self.app.scene.controls.items()
        buttons = [id_ for id_, each in controls if isinstance(each, Button) and self._is_harmless(id_, each)]
        if buttons:
            self.user.click(self.chance.choice(buttons))

    def wait(self):
        self.user.wait(self.chance.choice([0.3, 2, 6]))

    def escape(self):
        self.user.key("escape")

    def come_or_go(self):
        match = self.app.flow.match
        self.app.open(dialog := SeatChangesDialog(self.app, match))
        if match.players[COMPUTER].level and self.chance.random() < 0.3:
            dialog._arrive(self.dev)
            self.app.refresh()
        for _ in range(2):
            self.record()
            self.click()

    def restart(self):
        self.app.go_home()
        self.user.send()
        resume_match(self.app, next(iter(self.app.store.games.unfinished())))
        self.phone.host = self.stranger.host = phone_table_of(self.app).server.host

    def _is_harmless(self, id_, button):
        """Leaves out the buttons that pick a hand up, end the game, or open screens outside it."""
        name = getattr(getattr(id_, "kind", id_), "name", "")
        is_ann_leaving = (
            name == "CHANGE" and id_.which == ANN
        )  # The computer would play her hand by its cards.
        return button.describe().holds != SHOW_MY_CARDS() and name not in ELSEWHERE and not is_ann_leaving


@pytest.fixture
def voice(monkeypatch):
    notebook = Notebook()
    monkeypatch.setattr("fivecrowns.ui.speech.speaker.Voice", lambda: notebook)
    monkeypatch.setattr("fivecrowns.ui.platform.display.smallest_size", lambda _: (1, 1))
    return notebook


def assert_only_ann_can_tell(tmp_path, voice, seed, play):
    evenings = []
    for hand in range(2):
        voice.said.clear()
        with opened(tmp_path / str(hand)) as app:
            evenings.append(Evening(app, voice, hand, seed))
            play(evenings[-1])
    one, other = evenings
    for step, (first, second) in enumerate(zip(one.film, other.film, strict=True)):
        assert first == second, step
    assert one.anns_groups != other.anns_groups
    assert one.anns_views and all(a[1] != b[1] for a, b in zip(one.anns_views, other.anns_views, strict=True))


@pytest.mark.parametrize("seed", range(1, 3))
@pytest.mark.slow
def test_nobody_but_its_owner_can_tell_one_hidden_hand_from_another(tmp_path, voice, long, seed):
    def play(evening):
        for _ in range(450 if long else 22):
            if not evening.app.flow.match.table.laid:  # After that, Ann's cards are soon laid down.
                evening.step()

    assert_only_ann_can_tell(tmp_path, voice, seed, play)


def test_no_part_of_passing_tells_one_hidden_hand_from_another(tmp_path, voice):
    def play(evening):
        evening.app.change_settings(speech="full")
        evening.pass_in_every_way()

    assert_only_ann_can_tell(tmp_path, voice, 4, play)


def test_no_change_of_seats_tells_one_hidden_hand_from_another(tmp_path, voice):
    def play(evening):
        evening.watch(1)
        evening.pick_up("escape")
        ben = LEAVE_OF(name="Ben"), SIT_OUT, COME_BACK_OF(name="Ben")
        ann = WHERE_TO_SIT(name="Ann"), AFTER(name="Ben")
        joining = SOMEONE_JOINS, "Dev", AFTER(name="Ann")
        for button in WHO_IS_PLAYING, *ben, *ann, *joining, DONE, FINISH_EARLY, LAST_ROUND:
            evening.user.click(button)
            evening.record()
        evening.watch(2)

    assert_only_ann_can_tell(tmp_path, voice, 4, play)


def test_open_hands_show_and_read_only_those_at_the_laptop(tmp_path, voice):
    with opened(tmp_path) as app:
        user = User(app)
        app.worker, user.drawing = InstantWorker(), False
        app.change_settings(speech="full", remarks=False)
        game = prepared("4H 9S QD KC 5T 7S", seats=4, rules=Rules(first_round=4, open_hands=True))
        table = user.sit(game, seated(4, ["Ann", "Ben", "Cleo"]))
        phone = Phone(user, with_phones(user).link).tap("Cleo")
        user.play_until(lambda: table.match.table.turn == CLEO)
        user.wait(8)
        before = user.pixels(), user.hears()
        shuffle_what_is_hidden(table.match, BEN, random.Random(1))
        app.refresh()
        assert (user.pixels(), user.hears()) == before
        shown = set()
        for _ in range(100):
            shown |= {table.seat.number, table.flow.hands.for_voice.number}
            if table.match.table.turn == CLEO:
                take_a_turn_on(phone)
            user.wait(0.1)
        assert shown == {ANN, BEN}
