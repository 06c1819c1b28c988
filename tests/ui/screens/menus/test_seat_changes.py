import pytest

from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Setup
from fivecrowns.game.record import Game
from fivecrowns.game.state import Phase
from fivecrowns.play import seating
from fivecrowns.play.pad.pad import Pad
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.pad.board import show_pad
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.words.coach.review import MOVES_OF, REVIEW, STEP_THROUGH
from fivecrowns.words.common import BACK_TO_THE_GAME, DONE, MENU
from fivecrowns.words.home.menus import PLAY_ON
from fivecrowns.words.match.results import PLAY_AGAIN, SCORE_SHEET
from fivecrowns.words.match.seating import (
    AFTER,
    COMPUTER_PLAYS,
    COST_OF_SITTING_OUT,
    DEAL_THEM_IN,
    FINISH_EARLY,
    FINISH_NOW,
    LAST_ROUND,
    LEAVE_OF,
    PLAY_ON_TO,
    SIT_OUT,
    SOMEONE_JOINS,
    TAKE_OVER_FROM,
    WHERE_TO_SIT,
    WHO_IS_PLAYING,
)
from fivecrowns.words.match.table import PICK_UP, SHOW_MY_CARDS
from tests.phones.phone import Phone, with_phones
from tests.seating import played, seated
from tests.storage.saving import reopened, resume


def sit(user, seats, people, **rules):
    user.drawing = False
    match = start_game(user.app, Setup(seated(seats, people), Rules(**rules), deal=3)).match
    user.wait(3)
    return match


def change(user, *names, typing=None):
    for name in MENU, WHO_IS_PLAYING, *names:
        user.click(name)
        if name == SOMEONE_JOINS:
            user.type(typing)
            user.key("return")


def play_on(user, until):
    while user.offers(DONE) or user.offers(BACK_TO_THE_GAME):
        user.key("escape")
    user.play_until(until)
    user.wait(3)


def test_a_latecomer_takes_over_a_computers_cards_and_total_at_once(user):
    match = sit(user, 3, ["Ann"])
    play_on(user, lambda: match.table.round == 2 and match.seats[0].view.must_draw)
    before = match.table.totals, match.seats[1].hand.cards
    change(user, SOMEONE_JOINS, TAKE_OVER_FROM(name="Barnaby"), typing="Ben")
    assert (match.names[1], match.table.totals, match.seats[1].hand.cards) == ("Ben", *before)
    assert {match.record.actions[at].seat for at in match.record.minded} == {1}
    play_on(user, lambda: match.table.turn == 1)
    assert PICK_UP(name="Ben") in user.reads()


def test_a_new_seat_waits_for_the_next_deal_even_through_a_restart(user):
    match = sit(user, 7, ["Ann"])
    change(user, SOMEONE_JOINS, AFTER(name="Ann"), typing="Ben")
    assert "Joins for round 2" in user.reads() and match.table.seats == 7
    assert [each.name for each in resume(reopened(user.app.store)).seat_changes.joining] == ["Ben"]
    user.clicks(DONE, BACK_TO_THE_GAME)
    assert "Ben joins next round" in user.reads()
    play_on(user, lambda: match.table.round == 2)
    assert "joins next" not in user.reads()
    assert (match.names[7], len(match.seats[7].hand.cards)) == ("Ben", 4)
    assert match.table.seated[:3] == (0, 7, 1)
    assert match.table.totals[7] == max(match.table.totals[:7]) > 0


def test_a_name_that_is_already_at_the_table_is_refused(user):
    match = sit(user, 3, ["Ann"])
    change(user, SOMEONE_JOINS, AFTER(name="Ann"), typing="marmalade")
    assert "already a player called marmalade" in user.reads() and not match.seat_changes.joining


def test_the_computer_plays_out_a_leavers_hand_and_play_again_asks_about_them(user):
    match = sit(user, 3, ["Ann", "Ben"], last_round=2, head_starts=(200, 0, 0))
    user.click(SHOW_MY_CARDS)
    change(user, LEAVE_OF(name="Ann"), SIT_OUT)
    play_on(user, lambda: match.table.round == 2)
    assert match.table.scores[0].points[0] is not None
    assert "Ann" not in user.hears().replace("Ann is sitting out", "") and match.alone
    play_on(user, lambda: isinstance(user.app.scene, Winner))
    assert "Ann | sits out" in user.reads() and "Ann wins" not in user.reads()
    user.click(PLAY_AGAIN)
    assert "Is Ann playing this time?" in user.reads()
    user.click(DEAL_THEM_IN)
    again = user.app.scenes[1].match
    assert (again.names[0], again.is_present(0), again.table.totals[0]) == ("Ann", True, -200)


def test_a_minded_seat_says_so_and_the_last_two_cannot_drop_out(user):
    match = sit(user, 2, ["Ann", "Ben"])
    change(user, LEAVE_OF(name="Ben"))
    assert not user.offers(SIT_OUT)
    user.click(COMPUTER_PLAYS)
    play_on(user, lambda: user.app.scene is user.app.scenes[1] and match.seats[0].view.must_draw)
    user.click(SHOW_MY_CARDS)
    assert "Ben | 0 | computer" in user.reads()


def test_finishing_now_needs_a_round_and_files_the_game_as_it_stood(user):
    match = sit(user, 3, ["Ann", "Ben"])
    user.clicks(MENU, FINISH_EARLY)
    assert "No round is complete" in user.reads()
    user.click(PLAY_ON)
    play_on(user, lambda: match.table.round == 2 and match.table.phase is Phase.DISCARD)
    totals = match.table.totals
    user.clicks(MENU, FINISH_EARLY)
    assert "won't count" in user.reads()
    user.click(FINISH_NOW)
    user.wait(1)
    assert f"with {min(totals)} points" in user.reads() and "Finished early" in user.reads()
    games = reopened(user.app.store).games
    ((key, game),) = games.finished().items()
    assert (game.sheet.totals, games.unfinished(), games.record_of(key)) == (totals, {}, match.record)
    user.clicks(REVIEW, MOVES_OF(name="Ann"))
    user.wait(3)
    assert user.offers(STEP_THROUGH)


def test_playing_on_returns_to_the_game(user):
    user.sit(played(Game.new(Rules(), 2, 1), lambda table: table.round == 2 and table.in_play))
    user.clicks(MENU, FINISH_EARLY, PLAY_ON)
    assert user.app.scene is user.table and not user.table.match.table.over


def test_finishing_now_ranks_those_who_played_the_last_completed_round(user):
    match = sit(user, 3, ["Ann", "Ben"], head_starts=(200, 0, 0))
    user.click(SHOW_MY_CARDS)
    change(user, SOMEONE_JOINS, AFTER(name="Barnaby"), typing="Cleo")
    user.click(LEAVE_OF(name="Ann"))
    assert "the computer plays the rest of this round" in user.reads()
    user.click(SIT_OUT)
    play_on(user, lambda: match.table.round == 2)
    assert match.sheet.minded == {(0, 0)}
    user.clicks(MENU, FINISH_EARLY)
    assert "Ann played the last complete round, and so still gets a place" in user.reads()
    user.click(FINISH_NOW)
    user.wait(5)
    assert isinstance(user.app.scene, Winner)
    assert match.table.totals[0] == match.table.scores[0].points[0] - 18
    assert match.table.ranking == (2, 0, 1) and "Barnaby wins!" in user.reads()
    assert user.reads().count("Cleo") == 1 and "Cleo jumped right in" in user.reads()
    assert "sits out" not in user.reads()
    user.click(SCORE_SHEET)
    assert "-18" in user.reads() and "Cleo" not in user.reads() and "sits out" not in user.reads()


def test_a_pad_follows_a_table_that_changes(user):
    user.drawing = False
    pad = Pad.begin(Setup(seated(3, ["Ann", "Ben", "Cleo"]), Rules(), deal=3), user.app.store)
    pad.write(0, {0: -10, 1: 19, 2: 30}, out=0)
    show_pad(user.app, pad)
    change(user, SOMEONE_JOINS, AFTER(name="Ann"), "Dev: −10", LEAVE_OF(name="Ben"), typing="Dev")
    assert COST_OF_SITTING_OUT() in user.reads()
    user.clicks(WHERE_TO_SIT(name="Cleo"), AFTER(name="Ann"), DONE, BACK_TO_THE_GAME)
    assert "Ben | sits out" in user.reads()
    pad.write(1, {0: 4, 2: 7, 3: 5}, out=None)
    change(user, SOMEONE_JOINS, typing="ben")
    assert "26 points" in user.reads() and pad.seat_changes.returning == (1,)
    user.clicks(DONE, FINISH_EARLY, LAST_ROUND)
    assert "Round 3, the last" in user.reads()
    user.clicks(MENU, FINISH_EARLY, PLAY_ON_TO(round=11))
    assert "Round 3 of 11" in user.reads()
    user.clicks(MENU, FINISH_EARLY, LAST_ROUND, SCORE_SHEET)
    assert all(each in user.reads() for each in ("-10 | -10", "joins | 20", "(+7) | 26"))
    user.key("escape")
    pad.write(2, {0: 0, 1: 3, 2: 3, 3: 3}, out=0)
    user.wait(9)
    assert "Dev (joined late)" in user.reads() and "Ben (joined late)" not in user.reads()
    user.click(PLAY_ON_TO(round=11))
    assert "Round 4 of 11" in user.reads()
    user.clicks(MENU, FINISH_EARLY)
    assert "sat out the last" not in user.reads()
    user.click(FINISH_NOW)
    user.wait(9)
    user.click(PLAY_AGAIN)
    assert user.app.scene.pad.sheet.names == ["Ann", "Cleo", "Dev", "Ben"]


def test_changes_count_for_a_deal_that_nobody_has_looked_at_and_show_no_hand(user):
    match = sit(user, 2, ["Ann", "Ben"])
    change(user, SOMEONE_JOINS, AFTER(name="Ann"), typing="Cleo")
    assert "Joins for round 1" in user.reads()
    user.clicks(DONE, BACK_TO_THE_GAME)
    user.wait(3)
    assert (match.table.round, match.table.playing) == (1, (0, 2, 1))
    assert user.app.flow.hands.on_screen is None and user.offers(SHOW_MY_CARDS)


@pytest.mark.parametrize("is_joining", [True, False], ids=["Ben joins", "Ben sits out"])
def test_the_only_hand_in_play_waits_for_its_owner_when_somebody_else_had_the_laptop(user, is_joining):
    match = sit(user, 3, ["Ann"] if is_joining else ["Ann", "Ben"])
    buttons = (SOMEONE_JOINS, AFTER(name="Ann")) if is_joining else (LEAVE_OF(name="Ben"), SIT_OUT)
    change(user, *buttons, typing="Ben")
    user.clicks(DONE, BACK_TO_THE_GAME)
    user.wait(10)
    assert match.people == [0] and user.app.flow.hands.on_screen is None
    user.click(SHOW_MY_CARDS)
    assert user.app.flow.hands.on_screen.number == 0
    play_on(user, lambda: match.table.round == 3)


def test_a_phone_comes_back_from_sitting_out_and_plays_on(user):
    match = sit(user, 3, ["Ann", "Ben"])
    phone = Phone(user, with_phones(user).link).tap("Ben")
    change(user, LEAVE_OF(name="Ben"), SIT_OUT)
    play_on(user, lambda: match.table.round == 2)
    assert (phone.view["prompt"], phone.view["hand"]) == (COST_OF_SITTING_OUT(), [])
    user.clicks(MENU, FINISH_EARLY, LAST_ROUND)
    user.wait(0.3)
    assert "Round 2, the last" in phone.view["heading"]
    play_on(user, lambda: isinstance(user.app.scene, Winner))
    user.click(PLAY_ON_TO(round=11))
    user.wait(1)
    assert "Round 3 of 11" in phone.view["heading"]
    phone.ask("come-back")
    play_on(user, lambda: match.table.round == 4)
    assert len(phone.view["hand"]) >= 6 and match.is_present(1)
    assert match.table.missed(2).keys() == {1}


def test_finishing_now_names_anyone_who_would_lose_their_place_by_it(user):
    pad = Pad.begin(Setup(seated(3, ["Ann", "Ben", "Cleo"])), user.app.store)
    pad.write(0, {0: 0, 1: 30, 2: 30}, out=0)
    seating.sit_out(pad, 0)
    pad.write(1, {1: 0, 2: 3}, out=1)
    show_pad(user.app, pad)
    user.clicks(MENU, FINISH_EARLY)
    assert "Ann sat out the last complete round, and so can't win" in user.reads()


def test_who_is_playing_opens_in_the_last_round(user):
    user.hold("4H 9S QD", rules=Rules(last_round=1))
    user.clicks(MENU, WHO_IS_PLAYING)
    assert user.app.scene.title() == WHO_IS_PLAYING()
