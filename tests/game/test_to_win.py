import random
from itertools import product

import pytest
from msgspec.structs import replace

from fivecrowns.core.rules import Rules
from fivecrowns.core.solver import Arrangement
from fivecrowns.game.reseating import Reseating
from fivecrowns.game.state import Phase, Table
from fivecrowns.game.tally import RoundScore
from fivecrowns.game.to_win import Goal, Target, target
from fivecrowns.words.match.results import to_win

WORST_HAND = 16  # This is more than any lead at the random tables.


def last_turn(totals, laid, **rules):
    """Returns round 2, in which the first seats have laid down these points and the next is on turn."""
    return Table(
        rules=Rules(**{"last_round": 2, **rules}),
        seats=len(totals),
        scores=(RoundScore(1, 0, 0, totals),),
        dealer=0,
        phase=Phase.DRAW,
        round=2,
        playing=tuple(range(len(totals))),
        turn=len(laid),
        laid=tuple((seat, Arrangement((), (), points)) for seat, points in enumerate(laid)),
    )


def random_table(chance):
    seats = chance.randint(2, 4)
    table = last_turn(
        tuple(chance.choices(range(5), k=seats)),
        [0],
        cap=chance.choice([None, None, 1, 3]),
        head_starts=tuple(chance.choices([0, 0, 3], k=seats)),
        tiebreak=True,
    )
    playing = table.playing
    if chance.random() < 0.2:
        scores = *table.scores, RoundScore(2, 0, 0, (0,) * seats)
        table, playing = replace(table, scores=scores, tiebreak=True), playing[: chance.randint(2, seats)]
    elif chance.random() < 0.3:
        table = table.changed(Reseating(joining=1, leaving=(0,)))
        playing = table.seated
    turn, *others = chance.sample(playing, len(playing))
    finished = others[: chance.randint(1, len(others))]
    laid = [(seat, Arrangement((), (), chance.randrange(5) * (seat != finished[0]))) for seat in finished]
    return replace(table, playing=playing, turn=turn, laid=tuple(laid))


def by_brute_force(table):
    """Scores every ending with the game's own tally."""
    seat, scores = table.turn, range(table.rules.score(WORST_HAND) + 1)
    waiting = [each for each in table.playing if each != seat and each not in dict(table.laid)]

    def winners(own):
        for theirs in product((0, 1, 5 * WORST_HAND), repeat=len(waiting)):
            hands = [
                (who, Arrangement((), (), n)) for who, n in zip((seat, *waiting), (own, *theirs), strict=True)
            ]
            line = replace(table, laid=(*table.laid, *hands)).laid_score
            yield replace(table, scores=(*table.scores, line)).leaders

    endings = {own: set(winners(own)) for own in scores}
    sure = [own for own in scores if endings[own] == {(seat,)}]
    possible = [own for own in scores if any(seat in each for each in endings[own])]
    alone = [own for own in scores if (seat,) in endings[own]]
    if sure:
        return {Goal.WIN, Goal.SURE_WIN} if sure == alone else {Goal.SURE_WIN}, sure[-1]
    if not alone and all(seat in each for each in endings[0]):
        return {Goal.TIE}, 0
    return ({Goal.CHANCE}, possible[-1]) if possible else None


def test_the_target_agrees_with_every_possible_ending():
    seen = set()
    for seed in range(400):
        table = random_table(random.Random(seed))
        found, expected = target(table, table.turn), by_brute_force(table)
        assert bool(found) == bool(expected), seed
        if found:
            goals, most = expected
            assert found.goal in goals, seed
            assert found.most == (None if most == table.rules.cap else most), seed
        seen.add(found and found.goal)
    assert seen == {*Goal, None}


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (last_turn((17, 10), [0]), "You need 6 or less to win."),
        (last_turn((11, 10), [0]), "Meld every card to win."),
        (last_turn((10, 10), [0]), "Meld every card to tie for first."),
        (last_turn((9, 10), [0]), ""),
        (last_turn((10, 10), [0], head_starts=(0, 7)), "You need 6 or less to win."),
        (last_turn((17, 10), [0], cap=6), "Nobody can catch you!"),
        (last_turn((17, 10, 14), [0]), "Score 3 or less and you win."),
        (last_turn((17, 10, 4), [0]), "You need 7 or less for a chance."),
        (last_turn((17, 10, 4), [0], cap=5), ""),
        (last_turn((17, 10), [0], last_round=3), ""),
        (last_turn((10, 17), []), ""),
    ],
)
def test_what_is_said(table, said):
    assert to_win(table, table.turn) == said


def test_only_the_seat_on_turn_has_a_target():
    table = last_turn((17, 10, 10), [0])
    assert [target(table, seat) for seat in range(3)] == [None, Target(Goal.CHANCE, 7), None]
