from itertools import accumulate

import pytest

from fivecrowns.game.story import Feat, highlights
from fivecrowns.words.story import told
from tests.game.sheets import NAMES, random_sheet, sheet_of


def is_true(highlight, sheet):
    """Worked out afresh from the points."""
    seat, count, round_ = highlight.seat, highlight.count, highlight.round
    lines = [score.points for score in sheet.scores if not score.tiebreak]
    races = list(accumulate(lines, lambda before, line: tuple(map(sum, zip(before, line, strict=True)))))
    ahead = [min(race[:seat] + race[seat + 1 :]) - race[seat] for race in races]
    outs, won = [score.out for score in sheet.scores], sheet.leaders == (seat,)
    run = "".join("x" if out == seat else " " for out in outs)
    return {
        Feat.CAME_BACK: lambda: won and ahead[round_ - 1] == -count == min(ahead),
        Feat.LED_THROUGHOUT: lambda: won and min(ahead) > 0 and len(lines) > 1,
        Feat.TOOK_THE_LEAD: lambda: won and round_ > 1 and ahead[round_ - 2] <= 0 < min(ahead[round_ - 1 :]),
        Feat.WON_AT_THE_LAST: lambda: won and ahead[-2] <= 0 < ahead[-1],
        Feat.WON_THE_TIEBREAK: lambda: won and ahead[-1] == 0,
        Feat.CAME_CLOSE: lambda: ahead[-1] == -count < 0,
        Feat.OUT_IN_A_ROW: lambda: "x" * count in run,
        Feat.OUT_MOST: lambda: (
            outs.count(seat) == count and all(outs.count(o) < count for o in {*outs} - {seat})
        ),
        Feat.HELD_THE_LEAD: lambda: sum(margin > 0 for margin in ahead) == count,
        Feat.MELDED_ALL: lambda: sum(score.points[seat] == 0 for score in sheet.scores) == count,
        Feat.WON_BY: lambda: won and ahead[-1] == count,
        Feat.WENT_OUT: lambda: outs[round_ - 1] == seat,
    }[highlight.feat]()


def test_every_game_has_two_or_three_highlights_and_all_are_true():
    seen = set()
    for seed in range(250):
        story = highlights(sheet := random_sheet(seed))
        assert len(set(story)) == len(story) in (2, 3), seed
        assert [each for each in story if not is_true(each, sheet)] == [], seed
        seen |= {each.feat for each in story if told(each, [player.name for player in sheet.players])}
    assert seen == set(Feat)


@pytest.mark.parametrize(
    ("sheet", "story"),
    [
        (sheet_of((0, 30)), ["Ann went out in round 1.", "Ann won by 30 points."]),
        (sheet_of((0, 0)), ["Ben once melded every card.", "Ann went out in round 1."]),
        (
            sheet_of((0, 0), tiebreaks=[(7, 0)]),
            [
                "Ben tied for the lead, and then won the tiebreak.",
                "Ben melded every card in 2 of the rounds.",
            ],
        ),
        (
            sheet_of((9, 0, 20), (16, 0, 9), (9, 9, 0), (9, 9, 0), (9, 9, 0), (0, 26, 50)),
            [
                "Ann came back from 25 points behind after round 5.",
                "Ben finished only 1 point behind.",
                "Cleo went out 3 times in a row.",
            ],
        ),
    ],
    ids=["one round", "a shared win", "a tiebreak", "something for everyone"],
)
def test_the_story(sheet, story):
    assert [told(each, NAMES) for each in highlights(sheet)] == story
