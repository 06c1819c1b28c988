"""A seat needs no window to see its hand, make moves and be asked questions."""

import pytest
from msgspec.structs import replace

from fivecrowns.bots.casual import choose
from fivecrowns.commands import Refused
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.players import Help, Sorting
from fivecrowns.game.record import Game
from fivecrowns.game.state import Phase
from fivecrowns.play.match.landing import Landing
from fivecrowns.play.match.match import Match
from fivecrowns.play.match.prompts import hinted, prompt, recap
from fivecrowns.play.match.seat_commands import Play, commands
from fivecrowns.words.match import seat as words
from fivecrowns.words.match.hand import HOW_TO_MOVE
from tests.rows import group, ungrouped, written
from tests.seating import InstantWorker, prepared, seated

FAMILY = seated(3, ["Ann", "Ben", "Cleo"])


def sit(hand, help_=Help.STANDARD, **how):
    players = (replace(FAMILY[0], help=help_), *FAMILY[1:])
    seat = Match(players, prepared(ungrouped(hand), seats=3, **how), InstantWorker()).seats[0]
    group(seat, hand)
    return seat


def cards(seat):
    return written(seat.hand.row)


def enabled(seat):
    return {id_ for id_, command in commands(seat).items() if command.enabled}


def answer(seat, label):
    next(each for each in seat.question.answers if each.label == label).run()


def all_that_is_shown(seat):
    offered = list(commands(seat).values())
    return (
        seat.view,
        cards(seat),
        written(seat.arranged),
        prompt(seat, False),
        offered,
        recap(seat.match, seat.number),
        seat.match.log,
    )


def test_three_people_play_a_whole_game_by_their_seats_alone():
    match = Match(FAMILY, Game.new(Rules(last_round=3), 3, 4), InstantWorker())
    while match.table.phase is not Phase.OVER:
        if not match.table.in_play:
            match.deal_round()
        (seat,) = (each for each in match.seats if Play.DRAW in enabled(each))
        commands(seat)[Play.DRAW if choose(seat.view).pile is Pile.STOCK else Play.TAKE].run()
        seat.hand.click_card(*seat.hand.find([choose(seat.view).card]))
        commands(seat)[Play.DISCARD].run()
        if seat.question:
            answer(seat, "Discard it")
    assert len(match.table.scores) == 3


def test_every_seat_has_its_own_prompt_order_and_selection_at_once():
    ann = sit("4H 9S QD")
    ben = ann.match.seats[1]
    before = ben.hand.cards
    ben.hand.click_card(ben.hand.order[2])
    commands(ben)[Play.MOVE_LEFT].run()
    assert (prompt(ann, False), prompt(ben, False)) == (
        "Your turn. Draw a card or take the discard",
        HOW_TO_MOVE(),
    )
    assert Play.MOVE_LEFT not in commands(ann)
    ann.draw(Pile.STOCK)
    assert (ben.hand.cards, ben.hand.selected.card) == ((before[0], before[2], before[1]), before[2])


def test_nothing_that_a_seat_is_shown_depends_on_hidden_cards():
    one, other = (sit("5H KD 6H", Help.GUIDED, top="7H", deal=deal) for deal in (1, 2))
    assert one.match.seats[1].hand.cards != other.match.seats[1].hand.cards
    assert all_that_is_shown(one) == all_that_is_shown(other)


def test_the_enabled_commands_follow_the_turn():
    seat = sit("5H KD 6H", top="7H")
    always = {Play.SORT, Play.BY_RANK, Play.BY_SUIT, Play.ARRANGE, Play.HINT}
    assert enabled(seat) == always | {Play.DRAW, Play.TAKE}
    commands(seat)[Play.TAKE].run()
    assert enabled(seat) == always | {Play.PUT_BACK, Play.GO_OUT, Play.UNDO}
    commands(seat)[Play.GO_OUT].run()
    assert (enabled(seat), seat.match.table.top) == ({Play.HINT, Play.UNDO}, "KD")


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (Play.DRAW, "isn't your turn"),
        (Play.GO_OUT, "To go out"),
        (Play.HINT, "own turn"),
        (Play.DISCARD, "First"),
    ],
)
def test_a_command_out_of_turn_says_why_and_changes_nothing(command, why):
    waiting = sit("4H 9S QD").match.seats[1]
    before = all_that_is_shown(waiting)
    with pytest.raises(Refused, match=why):
        commands(waiting)[command].run()
    assert all_that_is_shown(waiting) == before


def test_no_help_leaves_out_melds_commands_and_questions():
    seat = sit("[5H 6H 7H]", Help.NONE, stock="JK")
    seat.draw(Pile.STOCK)
    assert not seat.hand.row.read(seat.hand.row.groups[0]).meld
    assert not {Play.ARRANGE, Play.GO_OUT} & commands(seat).keys()
    seat.discard(seat.hand.order[1])
    assert seat.match.table.top == "6H"


@pytest.mark.parametrize(
    ("hand", "title"),
    [("JK 9S 4D", words.IS_WILD), ("5H 6H 7H", words.CAN_SCORE_0), ("[9H 9S 9D] 5C", words.IS_IN_A_MELD)],
)
def test_a_slip_is_asked_about_every_time_until_it_is_confirmed(hand, title):
    seat = sit(hand, stock="KC")
    seat.draw(Pile.STOCK)
    for _ in range(3):
        seat.drop_question()
        seat.discard(seat.hand.order[0], hasty=True)
        assert (seat.question.title, cards(seat)) == (title(), f"{hand} KC")
    seat.question.answers[0].run()
    assert seat.match.table.top == ungrouped(hand)[:2]


def test_a_card_dragged_back_to_the_pile_is_still_asked_about_if_it_misses_going_out():
    seat = sit("5H 6H KC", top="7H")
    seat.draw(Pile.DISCARD)
    seat.drop_on_pile(seat.hand.drawn)
    answer(seat, words.DISCARD_IT())
    assert (seat.question.title, cards(seat)) == (words.CAN_SCORE_0(), "5H 6H KC 7H")


def test_the_discard_button_names_the_chosen_card_whatever_the_hint_says():
    seat = sit("10H 10S 4D", stock="KC")
    seat.draw(Pile.STOCK)
    seat.hand.click_card(seat.hand.order[0])
    seat.ask_for_hint()
    seat.hints.poll()
    assert (seat.hinted_card.card, commands(seat)[Play.DISCARD].label) == ("KC", "Discard 10♥")


def test_with_a_discard_due_the_card_to_go_takes_no_wild_from_the_others():
    seat = sit("3C 5C [JK JK]", stock="9S")
    seat.draw(Pile.STOCK)
    seat.hand.move((seat.hand.drawn,), Landing(2, 1))
    assert (cards(seat), seat.shows_its_best) == ("3C 5C [JK 9S JK]", False)
    seat.sort(Sorting.ARRANGED)
    assert (cards(seat), seat.shows_its_best) == ("[3C JK 5C JK] 9S", True)


def test_of_twins_the_one_that_was_taken_is_put_back():
    seat = sit("9S 4H QD", top="9S")
    seat.draw(Pile.DISCARD, Landing(2))
    seat.drop_on_pile(seat.hand.order[2])
    answer(seat, "Put it back")
    assert cards(seat) == "9S 4H QD"


def test_a_card_just_taken_is_discarded_with_no_question_if_the_hint_said_so():
    seat = sit("3H 4H 5H", top="KS")
    seat.draw(Pile.DISCARD)
    seat.ask_for_hint()
    seat.hints.poll()
    seat.drop_on_pile(seat.hand.drawn)
    assert not seat.question and seat.match.table.out == 0


def test_an_order_from_before_a_draw_is_ignored():
    seat = sit("4H 9S QD", stock="7C")
    stale = seat.hand.row.with_blocks(seat.hand.row.blocks[::-1])
    seat.draw(Pile.STOCK)
    seat.hand.hold(stale)
    assert cards(seat) == "4H 9S QD 7C"


def test_a_card_still_face_down_joins_no_group():
    seat = sit("[5H 6H 7H] KD", stock="8H")
    seat.draw(Pile.STOCK, Landing(1))
    assert cards(seat) == "[5H 6H 7H] 8H KD"


def test_a_hint_marks_its_move_until_a_move_is_made():
    seat = sit("5H KD 6H", top="7H")
    seat.ask_for_hint()
    assert seat.hints.poll()
    assert (seat.marks(), hinted(seat)) == ([Pile.DISCARD], "Take the 7♥, then discard the K♦ to go out.")
    seat.match.play(Draw(0, Pile.STOCK))
    assert (seat.marks(), hinted(seat)) == ([], "")
