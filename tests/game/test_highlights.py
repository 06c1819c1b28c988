import pytest
from msgspec.structs import replace

from fivecrowns.game.highlights import Feat, highlights
from fivecrowns.game.players import Level, Player
from fivecrowns.game.reseating import Change
from fivecrowns.words.match.highlights import told
from tests.game.sheets import random_sheet, sheet_of


def is_true(highlight, sheet, notebook):
    """Checks against the notebook. A person gets no credit for the rounds before they took over."""
    seat, count, races, final = highlight.seat, highlight.count, notebook.races(), notebook.totals()
    line, first = highlight.round - sheet.rules.first_round, sheet.players[seat].took_over or 0

    def lead(race):
        return min(total for other, total in race.items() if other != seat) - race[seat]

    leads = [lead(race) if seat in race and at >= first else -999 for at, race in enumerate(races)]
    outs = [None if at < first and score.out == seat else score.out for at, score in enumerate(sheet.scores)]
    own_points = [points.get(seat) for points in notebook.rounds[first:]]
    won, places = notebook.winners() == [seat], notebook.places()
    points = notebook.rounds[line] if highlight.round and line >= first else {}
    opening, closing = sorted(notebook.rounds[0]), sorted([*notebook.rounds, *notebook.tiebreaks][-1])
    from_the_start = seat in opening and sheet.players[seat].took_over is None

    def next_after(other, playing):
        return playing[(playing.index(other) + 1) % len(playing)]

    return {
        Feat.CAME_BACK: lambda: (
            won
            and first <= line < len(races) - 1
            and lead({other: total for other, total in races[line].items() if other in final}) == -count < 0
        ),
        Feat.LED_THROUGHOUT: lambda: won and min(leads) > 0 and len(races) > 1,
        Feat.TOOK_THE_LEAD: lambda: won and line > 0 and leads[line - 1] <= 0 < min(leads[line:]),
        Feat.WON_AT_THE_LAST: lambda: won and leads[-2] <= 0 < leads[-1],
        Feat.FORCED_A_TIEBREAK: lambda: not won and leads[-1] == 0 and notebook.tiebreaks,
        Feat.CAME_CLOSE: lambda: lead(final) == -count < 0,
        Feat.OUT_IN_A_ROW: lambda: "x" * count in "".join("x" if out == seat else " " for out in outs),
        Feat.OUT_MOST: lambda: (
            outs.count(seat) == count and all(outs.count(other) < count for other in {*outs} - {seat})
        ),
        Feat.HELD_THE_LEAD: lambda: sum(each > 0 for each in leads) == count,
        Feat.CLIMBED: lambda: (
            1 + sum(total < races[line][seat] for total in races[line].values()) - notebook.places()[seat]
            == count
        ),
        Feat.MELDED_OFTEN: lambda: own_points.count(0) == count,
        Feat.MELDED_A_BIG_HAND: lambda: own_points[line] == 0 and count == highlight.round + 2,
        Feat.SCORED_LITTLE: lambda: sum(own_points[line + later] for later in range(3)) == count,
        Feat.WENT_OUT: lambda: points[seat] == 0 and outs[line] == seat,
        Feat.MELDED_A_HAND: lambda: points[seat] == 0 and count == highlight.round + 2,
        Feat.TOP_THREE: lambda: not first and places[seat] <= 3,
        Feat.LITTLE_LEFT: lambda: 0 < points[seat] == count <= 10,
        Feat.BEAT_COMPUTERS: lambda: (
            not first
            and 0
            < count
            == sum(bool(sheet.players[other].level) and places[other] > places[seat] for other in places)
        ),
        Feat.IMPROVED: lambda: line > first and notebook.rounds[line - 1][seat] - points[seat] == count > 0,
        Feat.BEAT_THE_AVERAGE: lambda: points[seat] * len(points) < sum(points.values()),
        Feat.WENT_FIRST: lambda: from_the_start and next_after(sheet.scores[0].dealer, opening) == seat,
        Feat.HAD_THE_LAST_TURN: lambda: next_after(seat, closing) == sheet.scores[-1].out,
        Feat.DEALT: lambda: seat in points and sheet.scores[line].dealer == seat,
        Feat.JOINED_IN: lambda: not from_the_start,
        Feat.STAYED: lambda: from_the_start and seat in final,
        Feat.PLAYED: lambda: from_the_start and seat not in sheet.seated,
    }[highlight.feat]()


@pytest.mark.slow
def test_each_person_gets_one_highlight_and_it_is_true():
    seen = set()
    for seed in range(2000):
        sheet, notebook = random_sheet(seed)
        computers = range(1, sheet.seats, 3) if seed % 5 == 0 else ()
        players = (
            Player(each.name, level=Level.CASUAL) if seat in computers else each
            for seat, each in enumerate(sheet.players)
        )
        sheet = replace(sheet, players=tuple(players))
        story = highlights(sheet)
        assert {seat: sheet.places[seat] for seat in sheet.ranking} == notebook.places(), seed
        assert [each for each in story if not is_true(each, sheet, notebook)] == [], seed
        people = set(sheet.seated).union(*notebook.rounds) - set(computers)
        assert sorted(each.seat for each in story) == sorted(people), seed
        seen |= {each.feat for each in story if sheet.names[each.seat] in told(each, sheet)}
    assert seen == set(Feat)


def test_nobody_comes_back_against_a_leader_who_only_left():
    sheet = replace(sheet_of((45, 0, 50), (0, None, 9)), changes=(Change(1, 1, joins=False),))
    assert sheet.leaders == (0,)
    assert Feat.CAME_BACK not in {each.feat for each in highlights(sheet)}


FAMILY_GAME = (9, 0, 20), (16, 0, 9), (9, 9, 0), (9, 9, 0), (9, 9, 0), (0, 26, 50)


def story_of(sheet):
    return [told(each, sheet) for each in highlights(sheet)]


def test_there_is_something_for_everyone():
    assert story_of(sheet_of(*FAMILY_GAME)) == [
        "Ann came back from 25 points behind after round 5.",
        "Ben finished only 1 point behind.",
        "Cleo went out 3 times in a row.",
    ]


def test_highlights_are_about_people_even_when_a_computer_wins():
    sheet = sheet_of(*FAMILY_GAME)
    computer = replace(sheet.players[0], level=Level.EXPERT)
    assert {each.seat for each in highlights(replace(sheet, players=(computer, *sheet.players[1:])))} == {
        1,
        2,
    }


def test_the_loser_of_a_tiebreak_gets_credit_for_the_tie():
    assert story_of(sheet_of((0, 0), tiebreaks=[(7, 0)]))[1] == "Ann tied for the lead and forced a tiebreak."


def test_a_single_round_has_something_different_for_each_person():
    assert story_of(sheet_of((30, 0, 4, 45))) == [
        "Ben went out in round 1.",
        "Cleo had just 4 points left over in round 1.",
        "Ann played the very last card of the game.",
        "Dev stuck with it to the very end.",
    ]


def test_someone_who_came_too_late_to_finish_a_round_is_not_given_the_computers_feats():
    sheet = sheet_of((0, 9), (0, 9), (0, 9))
    computer = replace(sheet.players[0], level=Level.CASUAL)
    sheet = replace(sheet, players=(computer, sheet.players[1]), too_late=((0, Player("Mia", took_over=3)),))
    assert story_of(sheet)[0] == "Mia jumped right in and joined the fun."


def test_nobody_is_praised_for_a_round_that_the_computer_played_for_them():
    sheet = sheet_of((0, 9), (0, 9))
    assert "round 2" in story_of(sheet)[0]
    assert "round 1" in story_of(replace(sheet, minded=frozenset({(1, 0)})))[0]


@pytest.mark.parametrize("seats", [2, 3])
def test_going_out_more_than_anyone_else_needs_more_than_one_other(seats):
    lines = [line[:seats] for line in [(0, 9, 9), (30, 0, 9), (0, 9, 9), (30, 0, 9), (0, 9, 9)]]
    assert (Feat.OUT_MOST in {each.feat for each in highlights(sheet_of(*lines))}) == (seats == 3)
