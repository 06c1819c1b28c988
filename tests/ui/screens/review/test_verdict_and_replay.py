import re
from unittest.mock import patch

from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.state import Phase
from fivecrowns.ui.render import glyphs
from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.words.coach.review import MOVE, NEXT_MISTAKE, PAUSE, PLAY, PLAY_AND_LUCK, REVIEW, STEP_THROUGH
from fivecrowns.words.common import DONE, MENU
from fivecrowns.words.home.menus import FEEDBACK, SETTINGS
from tests.seating import EndlessWorker, IdleWorker, played, prepared


def after_a_blunder(user):
    game = prepared("8H 9H JK", top="QS", stock="KC", rules=Rules(last_round=1))
    game = game.play(Draw(0, Pile.STOCK)).play(Discard(0, Card("JK")))
    user.app.worker = IdleWorker()
    return user.sit(played(game, lambda table: table.phase is Phase.OVER)).match


def reviewing(user, *controls):
    match = after_a_blunder(user)
    user.play_until(lambda: isinstance(user.app.scene, Winner))
    user.wait(1)
    match.analysis._worker = EndlessWorker()  # All the grading must have been done by now.
    user.clicks(REVIEW, *controls)
    return match


def move_of(user):
    return tuple(map(int, re.search(r"Move (\d+) of (\d+)", user.hears()).groups()))


def test_the_review_opens_at_once_with_a_verdict_and_parts_that_add_up(user):
    ann, barnaby = reviewing(user, PLAY_AND_LUCK).table.totals
    assert re.search(r"Barnaby played better than you, by \d+ points", user.reads())
    parts = re.findall(r"(\d+) points? better for (Ann|Barnaby)", user.reads())
    assert sum(int(points) * (1 if name == "Ann" else -1) for points, name in parts) == barnaby - ann
    user.key("escape")
    assert user.offers(STEP_THROUGH)


def test_the_replay_never_calls_a_computers_hand_yours(user):
    game = prepared("8H 9H KC", top="QS", stock="4S", rules=Rules(last_round=1))
    game = game.play(Draw(0, Pile.STOCK)).play(Discard(0, Card("KC")))
    game = game.play(Draw(1, Pile.DISCARD)).play(Discard(1, Card("KC")))
    user.sit(played(game, lambda table: table.phase is Phase.OVER))
    user.play_until(lambda: isinstance(user.app.scene, Winner))
    user.click(REVIEW)
    user.wait(3)
    user.click(STEP_THROUGH)
    for _ in range(3):
        user.key("right")
    assert re.search(r"Barnaby took .*, a mistake.*The draw pile was the better choice", user.reads())
    assert "you" not in user.reads().lower()


def test_only_a_person_who_asks_is_told_how_they_played_the_round(user):
    after_a_blunder(user)
    user.play_until(lambda: isinstance(user.app.scene, RoundResult))
    user.wait(4)
    assert "cost about" not in user.reads()
    user.clicks(MENU, SETTINGS, FEEDBACK, DONE)
    user.key("escape")
    with patch.object(glyphs, "shortened") as shortened:
        assert re.search(
            r"Ann: Discarding a joker cost about \d+ points. It was better to discard the K♣", user.reads()
        )
    assert not shortened.called


def test_next_mistake_goes_to_it_and_round_again(user):
    reviewing(user, STEP_THROUGH, NEXT_MISTAKE)
    assert "Ann discarded a joker, a mistake that costs about" in user.reads()
    user.key("right")
    user.key("n")
    assert "Ann took the 8★ | Use the draw pile: your chance of winning is then" in user.reads()


def test_autoplay_lingers_on_a_mistake_stops_at_the_end_and_starts_again(user):
    reviewing(user, STEP_THROUGH, PLAY)
    user.wait(5)
    assert move_of(user)[0] == 2
    user.drawing = False
    user.wait(60)
    at, last = move_of(user)
    assert at == last and user.offers(PLAY)
    user.key("p")
    assert move_of(user)[0] == 0 and user.offers(PAUSE)
    user.key("right")
    user.wait(3)
    assert move_of(user)[0] == 1


def test_the_scrubber_follows_a_click_and_a_drag_beyond_its_ends(user):
    reviewing(user, STEP_THROUGH)
    _, last = move_of(user)
    user.grab(user.at(MOVE(move=0, moves=last)))
    assert abs(move_of(user)[0] - last / 2) <= 0.5
    user.move((1020, 10))
    assert move_of(user)[0] == last
    user.move((0, 300))
    user.let_go((0, 300))
    user.move((500, 615))
    assert move_of(user)[0] == 0
