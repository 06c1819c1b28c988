import math
from itertools import combinations
from unittest.mock import patch

import pygame
import pytest

from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Player
from fivecrowns.play.match.expressions import Expression
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.match.match import Match
from fivecrowns.ui.art import cards, pictures
from fivecrowns.ui.cards.players import Portrait
from fivecrowns.ui.render import glyphs
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.screens.game.table import TableScene
from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.table.laid_areas import widest_card
from fivecrowns.ui.table.layout import table_layout
from fivecrowns.ui.table.plate import Plate
from fivecrowns.words.coach.review import REVIEW, STEP_THROUGH
from fivecrowns.words.common import BACK, MENU, SAVE_AND_LEAVE
from fivecrowns.words.home.title import FAMILY_RECORD, SAVED_GAMES
from fivecrowns.words.match.results import SAVE_A_PICTURE, SCORE_SHEET, SEE_WHO_WON, SHOW_THE_RACE
from tests.game.positions import before_round, position, turns
from tests.seating import played, seated
from tests.storage.saving import act, begin, finish

FRAME = 1 / 60
DEAL = 4711


def overtaking(**rules):
    """Ann goes out in round 2 and passes Ben, who is left with 39 points."""
    hands = "5C 6C 7C 8C", "5H KS QD 9T"
    return turns(position(*hands, rules=Rules(**rules), totals=(8, 0), stock="3H KH", deal=DEAL), 2)


def one_round(round_, seats):
    game = before_round(round_, seats, Rules(last_round=round_, cap=20), totals=tuple(range(seats, 0, -1)))
    return played(game, lambda table: len(table.scores) == round_)


def show(user, screen, game, players=None):
    app = user.app
    match = Match(players or seated(game.table.seats, ["Ann", "Ben"]), game, app.worker)
    (flow := Flow(match)).update(0)
    if screen is Winner:
        app.go(Winner(app, match.sheet, tuple))
    else:
        app.go(TableScene(app, flow))
        user.send()
        user.send()
    assert isinstance(app.scene, screen)


def sit_through(user):
    user.send(seconds=10)


def described(user):
    return [widget.describe() for widget in user.app.scene.widgets]


def totals(user):
    return [each.total for each in user.app.scene.widgets if isinstance(each, Plate)]


def places(user):
    return [(each.holds, each.state) for each in described(user) if each.holds.startswith("Place")]


def test_the_leftovers_are_counted_into_each_total_and_then_the_places_change(user):
    user.drawing = False
    show(user, RoundResult, overtaking())
    assert "Round 2: Ann went out" in user.hears()
    counted = []
    while not places(user) and len(counted) < 600:
        counted.append(totals(user))
        user.send(seconds=FRAME)
    assert counted[0] == [8, 0] and counted == sorted(counted) and len({ben for _, ben in counted}) > 5
    assert totals(user) == [8, 39]
    assert places(user) == [("Place 1", "up 1 place"), ("Place 2", "down 1 place")]
    assert "Ann takes the lead!" in user.reads()


def test_every_hand_lies_face_up_on_the_felt(user):
    show(user, RoundResult, overtaking())
    sit_through(user)
    with patch("fivecrowns.ui.cards.spread.draw_card") as draw:
        user.pixels()
    assert sorted(call.args[1] for call in draw.call_args_list) == sorted(
        ["5C", "6C", "7C", "8C", "5H", "KS", "QD", "9T"]
    )


@pytest.mark.parametrize(
    ("before", "said"), [((0, 0), "Ann is in the lead"), ((39, 0), "Ann and Ben share the lead")]
)
def test_a_lead_that_is_kept_or_shared_is_told_as_such(user, before, said):
    game = position("5C 6C 7C 8C", "5H KS QD 9T", totals=before, stock="3H KH")
    show(user, RoundResult, turns(game, 2))
    sit_through(user)
    assert said in user.reads()


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_after_the_last_round_nothing_gives_the_winner_away(user, reduced_motion):
    user.app.change_settings(reduced_motion=reduced_motion)
    show(user, RoundResult, overtaking(last_round=2))
    sit_through(user)
    assert (totals(user), places(user)) == ([None, None], [])
    assert "lead" not in user.reads() + user.hears()
    assert "total" not in " ".join(user.app.scene.in_words()).lower()
    assert user.offers(SEE_WHO_WON) and not user.offers(SCORE_SHEET)


@pytest.mark.parametrize(("cap", "said"), [(38, "Ben | 38 | +38 (cap) |"), (39, "Ben | 39 | +39 |")])
def test_a_score_is_called_capped_only_if_the_cap_lowered_it(user, cap, said):
    show(user, RoundResult, overtaking(cap=cap))
    sit_through(user)
    assert said in user.reads()


def test_the_replay_caps_its_scores_too_and_has_one_design_of_card(user):
    finish(begin(user.app.store, last_round=1, cap=1))
    user.clicks(FAMILY_RECORD, SCORE_SHEET, REVIEW)
    user.wait(2)
    with patch.object(cards, "face", side_effect=cards.face) as face:
        user.click(STEP_THROUGH)
    assert "1 point (the cap)" in user.reads()
    assert {call.kwargs["large_print"] for call in face.call_args_list} == {False}


def test_the_result_has_a_menu_that_works_at_once(user):
    show(user, RoundResult, overtaking())
    user.send(*(user.mouse(kind, user.at(MENU)) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))
    assert user.offers(SAVE_AND_LEAVE)


@pytest.mark.parametrize("how", ["wait", "click", "key", "reduced motion"])
def test_the_ceremony_can_be_cut_short(user, how):
    user.drawing = False
    user.app.change_settings(reduced_motion=how == "reduced motion")
    show(user, RoundResult, overtaking())
    if how == "click":
        user.click_again((5, 5), after=0)
    elif how == "key":
        user.key("x", after=0)
    for _ in range(0 if how == "reduced motion" else 12):
        user.send(seconds=FRAME)
    early = user.pixels()
    sit_through(user)
    assert (early == user.pixels()) == (how != "wait")


def test_a_late_frame_of_a_crowded_result_paints_few_cards_and_the_rest_follow(user):
    user.drawing = False
    show(user, RoundResult, one_round(11, 14))
    sit_through(user)
    painted = []
    while len(painted) < 3 or (user.app.canvas.unfinished and len(painted) < 9):
        with patch.object(cards, "face", side_effect=cards.face) as face:
            user.app.draw(deadline=0 if len(painted) < 3 else math.inf)
        painted.append(face.call_count)
    assert max(painted[:3]) <= 6
    assert sum(painted) > 40


@pytest.mark.parametrize(("seats", "round_"), [(2, 11), (7, 1), (14, 11)])
def test_one_size_of_card_and_nothing_collides_or_is_cut_short(user, seats, round_):
    game, drawn = one_round(round_, seats), set()
    players = tuple(Player(f"Alexandrina Montgomery {letter}") for letter in "ABCDEFGHIJKLMN"[:seats])
    user.app.change_settings(text_size=200, reduced_motion=True)
    user.resize(800, 480)
    for screen in RoundResult, Winner:
        show(user, screen, game, players)
        with (
            patch("fivecrowns.ui.cards.spread.draw_card", lambda _, c, pose, *a, **k: drawn.add(pose.width)),
            patch.object(glyphs, "shortened", side_effect=glyphs.shortened) as shortened,
        ):
            user.pixels()
        assert [call.args[0] for call in shortened.call_args_list] == []
        parts = [
            each
            for each in user.app.scene.widgets
            if each.describe().kind == "text" or "Left over" in each.describe().holds
            if not each.clip or each.clip.contains(each.rect)
        ]
        assert not any(
            one.rect.inflate(-1, -1).colliderect(other.rect) for one, other in combinations(parts, 2)
        )
    own = table_layout(user.app.canvas.rect.size, seats, 2)
    smaller = drawn - {int(widest_card(own))}  # The near seat has room for the largest cards.
    assert drawn and len(smaller) == (0 if (seats, round_) == (2, 11) else 1)


def test_the_winner_has_a_wreath_a_story_and_the_deal_number(user):
    show(user, Winner, overtaking(last_round=2))
    sit_through(user)
    assert {
        "The winner's laurel wreath",
        "Ann pulled ahead in the very last round.",
        f"Deal {DEAL}",
    } <= {each.holds for each in described(user)}


@pytest.mark.parametrize("last_round", [2, 3])
def test_the_score_sheet_has_the_deal_number_only_when_the_game_is_over(user, last_round):
    show(user, Winner if last_round == 2 else RoundResult, overtaking(last_round=last_round))
    sit_through(user)
    user.click(SCORE_SHEET)
    assert (str(DEAL) in user.reads()) == (last_round == 2)


def test_before_a_tiebreak_there_is_no_deal_number_and_no_picture(user):
    show(user, RoundResult, overtaking(last_round=2, cap=8, tiebreak=True))
    user.click(SCORE_SHEET)
    assert str(DEAL) not in user.reads() and not user.offers(SAVE_A_PICTURE)


def test_lists_give_the_deal_number_only_of_a_finished_game(user):
    act(begin(user.app.store, deal=1234))
    finish(begin(user.app.store, deal=DEAL, last_round=1))
    user.app.refresh()
    user.click(SAVED_GAMES)
    assert "Round 1 of 11" in user.reads()
    assert "1234" not in user.reads() + str(described(user))
    user.clicks(BACK, FAMILY_RECORD, SCORE_SHEET)
    assert f"Deal {DEAL}" in user.reads()


def test_the_winner_is_pleased(user):
    show(user, Winner, overtaking(last_round=2))
    sit_through(user)
    faces = [each for each in user.app.scene.widgets if isinstance(each, Portrait)]
    assert max(faces, key=lambda face: face.rect.w).expression is Expression.PLEASED


@pytest.mark.parametrize("screen", [RoundResult, Winner])
def test_the_leader_has_a_rosette_and_no_crown(user, screen):
    user.app.change_settings(reduced_motion=True)
    show(user, screen, overtaking(last_round=2 if screen is Winner else 3))
    sit_through(user)
    for way_on in SCORE_SHEET, SHOW_THE_RACE, BACK:
        with patch.object(Canvas, "art", autospec=True, side_effect=Canvas.art) as art:
            user.pixels()
        sign = table_layout(user.app.canvas.rect.size, 2).sign  # The wild's crown is there.
        painters = {call.args[1] for call in art.call_args_list if not sign.contains(call.args[2])}
        assert (pictures.rosette in painters, pictures.crown in painters) == (True, False)
        user.click(way_on)
