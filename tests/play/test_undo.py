"""Anyone may take back a discard, and a lone person may undo more."""

import random
import shutil
from contextlib import closing

import pytest

from fivecrowns.commands import Refused
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Sorting
from fivecrowns.game.record import replay
from fivecrowns.game.state import Phase
from fivecrowns.play.match.hands import Hands
from fivecrowns.play.match.match import Match
from fivecrowns.play.match.seat import Answer
from fivecrowns.play.match.seat_commands import take_back
from tests.seating import InstantWorker, prepared, seated
from tests.storage.saving import act, begin, reopened, resume


def after_a_discard(people=("Ann",), place=1):
    match = Match(seated(3, people), prepared("4H 9S QD", stock="7C", seats=3), InstantWorker())
    ann = match.seats[0]
    ann.draw(Pile.STOCK)
    ann.discard(ann.hand.order[place])
    return match, ann


def answer(seat, id_):
    next(each for each in seat.question.answers if each.id is id_).run()


@pytest.mark.parametrize("people", [("Ann",), ("Ann", "Ben")])
def test_a_discard_comes_back_to_its_place_without_a_mark(people):
    match, ann = after_a_discard(people)
    take_back(match).run()
    assert (ann.hand.cards, ann.hand.drawn.card) == (("4H", "9S", "QD", "7C"), "7C")
    assert (ann.view.must_discard, match.table.top, match.aided, take_back(match)) == (
        True,
        "KS",
        False,
        None,
    )


def test_it_stands_once_the_next_person_has_seen_their_cards():
    match, ann = after_a_discard(("Ann", "Ben"))
    Hands(match).pick_up()
    assert not take_back(match)
    with pytest.raises(Refused):
        ann.undo()


def test_a_computers_discard_is_not_offered_back():
    assert not take_back(act(after_a_discard()[0], 2))


def test_a_lone_person_is_asked_once_and_can_then_go_back_to_the_deal_and_no_further():
    match, ann = after_a_discard()
    act(match, 3)
    assert not take_back(match)
    ann.undo()
    answer(ann, Answer.KEEP)
    assert (match.aided, len(match.table.history)) == (False, 2)
    ann.undo()
    answer(ann, Answer.UNDO)
    assert (match.aided, ann.hand.cards) == (True, ("4H", "9S", "QD", "7C"))
    ann.undo()
    assert (ann.hand.cards, ann.view.must_draw, ann.can_undo) == (("4H", "9S", "QD"), True, False)


def test_sorting_and_arranging_are_undone_one_at_a_time_and_before_any_move():
    match, ann = after_a_discard()
    orders = [ann.hand.cards]
    for change in (
        lambda: ann.sort(Sorting.BY_RANK),
        lambda: ann.hand.step(ann.hand.order[:1], 2),
        lambda: ann.sort(Sorting.ARRANGED),
    ):
        change()
        orders.append(ann.hand.cards)
    for order in orders[-2::-1]:
        ann.undo()
        assert (ann.hand.cards, match.table.top) == (order, "9S")


@pytest.mark.parametrize("seed", range(4))
def test_after_any_undoing_the_saved_game_opens_as_it_stood_and_earlier_copies_are_not_offered(store, seed):
    chance, match = random.Random(seed), act(begin(store, seats=3, deal=seed + 1, last_round=2))
    while match.table.phase is not Phase.OVER and len(match.undone) < 6:
        store.settle()
        (file,) = (store.folder / "games").glob(f"{match.key}.json")
        shutil.copy(file, file.with_stem(f"{match.key} ({chance.random()})"))
        if match.can_undo(0) and chance.random() < 0.3:
            match.undo(0)
        elif match.table.taken and match.table.turn == 0 and chance.random() < 0.3:
            match.seats[0].put_back()
        else:
            act(match)
        hands = replay(match.record).state.hands
        assert [sorted(seat.hand.cards) for seat in match.seats] == list(map(sorted, hands))
    assert match.undone
    with closing(reopened(store)) as later:
        assert list(later.games.unfinished()) == [match.key] * bool(match.table.in_play or match.open_discard)
        if later.games.unfinished():
            again = resume(later)
            assert (again.record, again.aided) == (match.record, match.aided)


def test_the_last_discard_of_a_game_can_be_taken_back_until_the_scores_are_up(store):
    match = begin(store, ("Ann", "Ben"), last_round=1)
    while match.table.phase is not Phase.OVER:
        act(match)
    assert not store.games.finished()
    take_back(match).run()
    act(match).settle()
    assert (len(store.games.finished()), len(store.games.unfinished()), take_back(match)) == (1, 0, None)
