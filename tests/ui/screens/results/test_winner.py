from unittest.mock import patch

import pytest
from msgspec.structs import replace

from fivecrowns.commands import Gamepad
from fivecrowns.game.players import Level, Player
from fivecrowns.ui.render import glyphs
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.screens.results.place import Place
from fivecrowns.ui.screens.results.play_again import play_again
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.ui.toolkit.static import Paragraph
from tests.game.sheets import sheet_of

FRAME = 1 / 60
# Ben leads before the last round, and Ann wins: the totals are 10, 12, 35 and 61.
OVERTAKING = sheet_of((10, 0, 30, 40), (0, 12, 5, 21))
CROWD = replace(
    sheet_of(tuple(range(14)), tuple(range(0, 42, 3))),
    players=tuple(Player(f"Alexandrina Montgomery {letter}") for letter in "ABCDEFGHIJKLMN"),
)


def show(user, sheet):
    """Returns the sounds played, and the games started with Play again. Both lists grow."""
    app, sounds, started = user.app, [], []
    user.watches_the_reveal, user.drawing, app.sound = True, False, sounds.append
    app.go(Winner(app, sheet, lambda: [play_again(app, sheet, lambda *game: started.append(game))]))
    return sounds, started


def watch(user):
    """Yields the scene in each tenth of a second before the crowning."""
    for _ in range(100):
        if " wins!" in user.hears() or "share the win" in user.hears():
            return
        yield user.app.scene
        user.send(seconds=0.1)
    raise AssertionError("nobody was crowned")


def test_places_come_from_the_last_and_the_top_two_wait_for_the_crowning(user):
    sounds, _ = show(user, OVERTAKING)
    places, frames = [], []
    for scene in watch(user):
        places += [each.place for each in scene.widgets if isinstance(each, Place)]
        frames.append(user.hears().split(" | "))
        assert not scene.controls
    assert list(dict.fromkeys(places)) == [4, 3]
    assert "Ann wins!" in user.hears()
    for before, gain, after in ("40", "+21", "61"), ("0", "+12", "12"):
        first_seen = [
            next(at for at, said in enumerate(frames) if text in said) for text in (before, gain, after)
        ]
        assert first_seen[0] <= first_seen[1] < first_seen[2]
    assert list(dict.fromkeys(sounds)) == ["places", "build-up", "count", "crown"]


def test_the_key_for_the_scores_works_once_the_winner_is_known(user):
    show(user, OVERTAKING)
    user.key("p")
    assert isinstance(user.app.scene, Winner)
    user.wait(5)
    user.key("p")
    assert isinstance(user.app.scene, ScoreSheet)


def test_a_controllers_select_opens_the_scores_as_at_the_table(user, sofa):
    show(user, OVERTAKING)
    user.wait(5)
    sofa.press(Gamepad.SELECT)
    assert isinstance(user.app.scene, ScoreSheet)


def test_a_tiebreak_counts_its_own_points_and_leaves_the_totals(user):
    show(user, sheet_of((9, 0, 20), (0, 9, 9), tiebreaks=[(7, 0, None)]))
    *_, last = (user.hears() for _ in watch(user))
    assert "Ann | 7 | +7" in last and "Ben | 0 | +0" in last
    user.wait(1)
    assert "Ben wins!" in user.hears() and "Place 2 | Portrait of Ann | Ann | 9" in user.hears()


@pytest.mark.parametrize(("sheet", "seconds"), [(OVERTAKING, 5), (CROWD, 7)])
def test_the_reveal_is_short(user, sheet, seconds):
    show(user, sheet)
    user.wait(seconds)
    shown = user.hears()
    user.wait(10)
    assert " wins!" in shown and shown == user.hears()


@pytest.mark.parametrize("how", ["click", "return", "escape", "space"])
def test_a_click_or_a_key_hurries_it_and_does_nothing_else(user, how):
    sounds, started = show(user, CROWD)
    if how == "click":
        window = user.app.canvas.rect
        user.click_again((window.centerx + 200, window.bottom - 30), after=0)
    else:
        user.key(how, after=0)
    for _ in range(12):
        user.send(seconds=FRAME)
    assert " wins!" in user.hears() and (sounds, started) == (["crown"], [])


@pytest.mark.parametrize("setting", [{"reduced_motion": True}, {"speech": "full"}])
def test_it_is_all_there_at_once_for_those_who_need_that(user, setting):
    user.app.store.settings.change(**setting)
    sounds, _ = show(user, OVERTAKING)
    assert "Ann wins!" in user.hears() and "Place 2 | Portrait of Ben | Ben | 12" in user.hears()
    assert sounds == ["crown"]


@pytest.mark.parametrize(("computer", "sound"), [(0, "good-game"), (1, "crown")])
def test_only_a_person_gets_the_confetti_and_the_fanfare(user, computer, sound):
    sheet = sheet_of((0, 9))
    players = [
        replace(each, level=Level.CASUAL) if seat == computer else each
        for seat, each in enumerate(sheet.players)
    ]
    sounds, _ = show(user, replace(sheet, players=tuple(players)))
    user.wait(4.5)
    early = user.pixels()
    user.wait(6)
    assert (early != user.pixels()) == (sound == "crown")
    assert [each for each in sounds if each in ("crown", "good-game")] == [sound]
    assert ("Good game, Ben!" in user.hears()) == (sound == "good-game")


def test_confetti_never_falls_over_words(user):
    show(user, OVERTAKING)
    list(watch(user))
    user.wait(2)
    canvas, scene = user.app.canvas, user.app.scene
    with patch.object(Canvas, "place", autospec=True) as place:
        scene.draw_backdrop(canvas)
    pieces = [call.args[2] for call in place.call_args_list]
    words = [each.rect for each in scene.widgets if isinstance(each, Paragraph)]
    assert len(pieces) > 5
    assert not any(rect.collidepoint(piece) for rect in words for piece in pieces)


def test_in_one_column_the_places_come_before_the_highlights(user):
    user.app.change_settings(text_size=200, reduced_motion=True)
    show(user, replace(OVERTAKING, deal=7))
    user.wait(1)
    widgets = user.app.scene.widgets
    last_place = max(each.rect.y for each in widgets if isinstance(each, Place))
    told = [each.rect.y for each in widgets if isinstance(each, Paragraph) and each.text.endswith(".")]
    assert told and min(told) > last_place


def test_at_the_largest_text_the_first_places_show_beside_the_winner(user):
    user.app.change_settings(text_size=200, reduced_motion=True)
    show(user, OVERTAKING)
    user.wait(1)
    places = [each for each in user.app.scene.widgets if isinstance(each, Place)]
    assert {each.place for each in places if each.clip.contains(each.rect)} >= {1, 2, 3}


def test_no_name_is_cut_short_at_a_crowded_table(user):
    show(user, CROWD)
    with patch.object(glyphs, "shortened", side_effect=glyphs.shortened) as shortened:
        for _ in range(4):
            user.pixels()
            user.wait(2.2)
    assert [call.args[0] for call in shortened.call_args_list] == []


def test_a_frame_of_the_reveal_draws_little_text_afresh(user):
    show(user, CROWD)
    user.pixels()
    user.drawing, drawn = True, []
    for _ in range(7 * 20):
        with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
            user.send(seconds=0.05)
        drawn.append(text.call_count)
    assert sum(drawn) > 60 and max(drawn) <= 10


def test_the_page_is_built_only_when_something_on_it_changes(user):
    show(user, OVERTAKING)
    with patch.object(Winner, "body", autospec=True, side_effect=Winner.body) as body:
        for _ in range(6 * 60):
            user.send(seconds=FRAME)
    assert "Ann wins!" in user.hears() and body.call_count < 40
