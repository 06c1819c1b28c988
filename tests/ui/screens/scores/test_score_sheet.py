import pytest

from fivecrowns.ui.screens.scores.cells import star
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.ui.toolkit.static import Paragraph
from fivecrowns.words.match.results import TOTAL
from tests.game.sheets import sheet_of

SIX = sheet_of((0, 11, 12, 13, 14, 15), (21, 0, 23, 24, 25, 26))


@pytest.mark.parametrize(
    ("size", "text_size", "is_split"), [((1024, 640), 100, False), ((480, 800), 200, True)]
)
def test_columns_that_do_not_fit_go_into_further_blocks(user, size, text_size, is_split):
    user.resize(*size)
    user.app.change_settings(text_size=text_size)
    user.app.open(ScoreSheet(user.app, SIX))
    user.wait(0.1)
    texts = [each.text for each in user.app.scene.widgets if isinstance(each, Paragraph)]
    assert (texts.count(TOTAL()) > 1) == is_split
    assert all(texts.count(f"+{points}") == 1 for score in SIX.scores for points in score.points if points)


def test_going_out_earns_a_star(user):
    user.app.open(ScoreSheet(user.app, SIX))
    user.wait(0.1)
    stars = [each for each in user.app.scene.widgets if getattr(each, "paint", None) is star]
    assert len(stars) == len(SIX.scores) + 1  # One is in the key.
