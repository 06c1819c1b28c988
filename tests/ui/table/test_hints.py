import pytest
from msgspec.structs import replace

from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Help
from fivecrowns.ui.table.hoped_for import Hoping
from fivecrowns.words.coach.hopes import name_of
from fivecrowns.words.common import BACK, MENU
from fivecrowns.words.match.seat import ARRANGE, CLOSE_HINT, HINT
from fivecrowns.words.match.seating import COMPUTER_PLAYS, LEAVE_OF, WHO_IS_PLAYING
from fivecrowns.words.match.table import DISCARD_PILE, DRAW_PILE
from tests.game.positions import position, turn
from tests.seating import prepared, seated
from tests.ui.user import held


def test_a_hint_points_at_a_pile_then_a_card_and_says_why(user):
    table = user.hold("5H KD 6H", top="7H")
    user.key("h")
    assert table.marked() == [Pile.DISCARD]
    assert "Take the 7♥, then discard the K♦ to go out." in user.reads()
    user.click(DISCARD_PILE)
    assert table.marked() == []
    user.click(HINT)
    assert table.marked() == [held(1)]


def test_a_hint_shows_the_cards_to_hope_for_and_their_chance(user):
    user.hold("8H 8S KC", top="QD")
    user.key("h")
    assert (
        "Hope for one of these, to go out | any | wild | any | 8 | The chance is about 1 in 5."
        in user.reads()
    )
    assert "hope for a wild or any 8" in user.hears()
    assert not user.find(Hoping.SEE_ALL)


@pytest.mark.parametrize("text_size", [100, 200])
def test_and_more_opens_all_the_cards_to_hope_for(user, text_size):
    user.app.change_settings(text_size=text_size)
    table = user.hold("5H JK 9S JK KD 3C 7T 8T QS 4D", top="QD", seats=4)
    user.clicks(HINT, Hoping.SEE_ALL)
    hint = table.seat.hint
    assert " | ".join(map(name_of, hint.reason.hope.wanted)) in user.hears()
    user.click(BACK)
    assert user.app.scene is table and table.seat.hint is hint


def test_a_hint_shows_melds_that_the_groups_do_not_show_and_leaves_the_hand(user):
    user.hold("9S 4D 9H 9C QD", top="KT", stock="JC")
    user.key("d")
    user.key("h")
    assert user.groups == "9S 4D 9H 9C QD JC"
    assert "The melds to keep: A book: nine of" in user.hears()
    user.click(ARRANGE)
    assert user.groups == "[9H 9C 9S] 4D JC QD"
    assert "The melds to keep" not in user.reads()


def test_a_hint_can_be_closed(user):
    user.hold("9S 4D 9H 9C QD", top="KT", seats=4)
    before = user.reads()
    user.click(HINT)
    user.click(CLOSE_HINT)
    assert user.reads() == before


def test_guided_help_gets_the_move_and_the_cards_without_figures(user):
    ann, other = seated(2)
    user.sit(prepared("8H 8S KC", top="QD"), (replace(ann, help=Help.GUIDED), other))
    user.key("h")
    assert "Use the draw pile. |" in user.reads()
    assert "any | 8" in user.reads()
    assert "chance" not in user.reads()


def test_both_piles_are_marked_if_either_goes_out(user):
    table = user.hold("JK 7T 7D", top="6D")
    user.key("h")
    assert set(table.marked()) == set(Pile)


@pytest.mark.parametrize("text_size", [100, 150, 200])
@pytest.mark.parametrize("seats", [2, 4, 7, 14])
def test_a_hint_covers_no_seat_and_no_card(user, seats, text_size):
    user.drawing = False
    user.app.change_settings(text_size=text_size)
    table = user.hold("9S 4D 9H 9C QD", top="KT", seats=seats)
    user.click(HINT)
    for size in (1024, 640), (1024, 1580), (1900, 900):
        user.resize(*size)
        layout, panels = table.cards.layout, [each.rect for each in table.side_panels()]
        in_use = [layout.hand, layout.prompt, layout.stock, layout.discard, *layout.captions]
        in_use += [part for place in layout.places for part in place if part]
        assert panels
        assert [panel.collidelistall(in_use) for panel in panels] == [[]] * len(panels)


@pytest.mark.parametrize("first", [(), (DRAW_PILE,)], ids=["for a draw", "for a discard"])
def test_a_hint_goes_with_the_hand_when_the_computer_takes_the_seat(user, first):
    table = user.hold("5H KD 6H", top="7H", stock="9C")
    user.clicks(*first, HINT, MENU, WHO_IS_PLAYING, LEAVE_OF(name="Ann"), COMPUTER_PLAYS)
    assert table.marked() == []
    assert "Take the" not in user.reads()


def test_after_a_hint_any_card_shows_what_discarding_it_would_leave(user):
    user.hold("8H 8S KC", top="QD", stock="4D")
    user.click(DRAW_PILE)
    user.move(user.at(held(0)))
    assert "If you discard" not in user.reads()
    user.click(HINT)
    assert (
        "the K♣ | Your hand scores 20 points.\nOf the 111 unseen cards, 24 would let you go out."
        in user.reads()
    )
    user.move(user.at(held(0)))
    assert (
        "If you discard the 8♥ | Your hand scores 25 points.\nOf the 111 unseen cards, 0 would"
        in user.reads()
    )
    user.click(held(1))
    user.move((500, 10))
    assert "If you discard the 8♠ | Your hand scores 25 points." in user.reads()
    assert "If you discard the K♣ | Your hand scores 20 points." in user.reads()


def test_on_the_last_turn_of_a_game_a_hint_says_what_it_takes_to_win(user):
    ending = position("JK JK 10T 10C", "9H 9S 9D KC", stock="3C", rules=Rules(2), totals=(12, 10))
    user.sit(turn(ending), seated(2)[::-1])
    user.key("h")
    assert "You need 1 or less to win. Use the draw pile: your chance of winning is then" in user.reads()
