import random
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fivecrowns.core.cards import NotationError, parse_cards, parse_wild
from fivecrowns.ui.launch import opened
from fivecrowns.words.challenges.hub import CHALLENGES
from fivecrowns.words.challenges.puzzles import PUZZLES
from fivecrowns.words.coach.review import REVIEW
from fivecrowns.words.common import BACK, CANCEL, CONTINUE, DAILY_GAME, DONE, LADDER, MENU
from fivecrowns.words.home.record import RECORD_OF
from fivecrowns.words.home.setup import CHANGE, DEAL, PLAY_THE_COMPUTER, PLAY_TOGETHER, WITH_REAL_CARDS
from fivecrowns.words.home.title import FAMILY_RECORD, SAVED_GAMES
from fivecrowns.words.match.results import SCORE_SHEET, SHOW_THE_RACE
from fivecrowns.words.match.seat import HINT, UNDO
from fivecrowns.words.match.seating import WHO_IS_PLAYING
from fivecrowns.words.match.table import SCORES_BUTTON, SHOW_MY_CARDS
from fivecrowns.words.pad import ENTER_SCORES
from fivecrowns.words.solitaire.table import GIVE_IT_UP, NEW_DEAL, REDO, SOLITAIRE
from tests.seating import InstantWorker
from tests.stress.damage import damaged
from tests.stress.screens import Perhaps, clicking
from tests.ui.user import User

STORED = Path(__file__).parents[1] / "storage"
PICKING_UP = [SHOW_MY_CARDS] * 5  # The first presses come too soon to count.
TOURS = [
    (
        PLAY_TOGETHER,
        WITH_REAL_CARDS,
        BACK,
        BACK,
        CONTINUE,
        ENTER_SCORES,
        BACK,
        SCORE_SHEET,
        DONE,
        MENU,
        WHO_IS_PLAYING,
    ),
    (CONTINUE, *PICKING_UP, SCORES_BUTTON, SHOW_THE_RACE),
    (SAVED_GAMES, CONTINUE, *PICKING_UP, SCORES_BUTTON),
    (SOLITAIRE, CONTINUE, UNDO, REDO, HINT),
    (SOLITAIRE, NEW_DEAL, GIVE_IT_UP),
    (CHALLENGES, "Ann", LADDER, BACK, DAILY_GAME, BACK, PUZZLES),
    (PLAY_THE_COMPUTER, CHANGE, CANCEL, DEAL),
    (FAMILY_RECORD, RECORD_OF(name="Ann"), BACK, SCORE_SHEET, SHOW_THE_RACE, REVIEW),
]


@pytest.mark.slow
def test_any_text_is_cards_or_is_refused_in_words(long):
    @settings(max_examples=20_000 if long else 300, derandomize=True, database=None, deadline=None)
    @given(st.text() | st.text("0123456789JQKTHCDSjkoer*★♥️ ,;\ufeff"))
    def check(text):
        for parse in (parse_cards, parse_wild):
            try:
                found = parse(text)
            except NotationError as error:
                assert " is not a " in str(error)
            else:
                assert parse(" ".join(found) if parse is parse_cards else str(found)) == found

    check()


@pytest.mark.slow
def test_no_damage_to_a_stored_file_stops_any_screen_or_changes_the_file_if_it_is_refused(
    tmp_path, long, count
):
    files, refused = sorted(path.relative_to(STORED) for path in STORED.glob("format-*/**/*.json")), 0
    for seed in range(150 if long else 8):
        chance = random.Random(seed)
        format_, *inside = chance.choice(files).parts
        home = shutil.copytree(STORED / format_, tmp_path / str(seed))
        path = home.joinpath(*inside)
        path.write_bytes(content := damaged(path.read_bytes(), chance))
        with opened(home) as app:
            app.worker, user = InstantWorker(), User(app)
            user.drawing = False
            app.draw()
            app.change_settings(language="en", speech="off")  # The tours expect these settings.
            for tour in TOURS:
                for name in tour:
                    clicking(Perhaps(name))(user, seed)
                    app.draw()
                app.go_home()
        if path in app.store.unreadable():
            refused += 1
            assert path.read_bytes() == content
        shutil.rmtree(home)
        count["damaged files"] += 1
    assert refused
