"""The table shows the other players, the discards, the score and the big moments."""

from unittest.mock import patch

import pytest
from msgspec.structs import replace

from fivecrowns.commands import Item
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Pile
from fivecrowns.game.players import Help, Setup
from fivecrowns.game.record import Game
from fivecrowns.game.reseating import Reseating
from fivecrowns.ui import theme
from fivecrowns.ui.render import typeset
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.table.discards import fanned
from fivecrowns.ui.table.laid_hands import Hands, Owner
from fivecrowns.ui.table.layout import table_layout
from fivecrowns.ui.table.plate import AtTable, Plate
from fivecrowns.ui.table.seats import Taken
from fivecrowns.words.common import BACK
from fivecrowns.words.descriptions import laid_down
from fivecrowns.words.match.seat import GO_OUT
from fivecrowns.words.match.table import DISCARD_PILE, DRAW_PILE, SEE_ALL, sitting_out
from tests.game.positions import position, turn
from tests.seating import EndlessWorker, played, seated
from tests.ui.user import held


def a_lap_on():
    return turn(turn(position("4H 9S QD", "5S 9T KC", stock="7C 8D")), "KC", Pile.DISCARD)


def test_an_opponents_move_stays_on_view_and_the_discards_fan_open_clear_of_the_hand(user):
    table = user.sit(turn(turn(a_lap_on())))
    assert "Took: seven of clubs" in user.hears()
    user.click(SEE_ALL(size=4))
    assert "eight of diamonds, king of clubs, ten of stars" in user.hears()
    assert all(widget.rect.bottom < table.cards.layout.hand.top for widget in user.app.scene.widgets)
    user.drag(*[table.cards.layout.stock.center] * 2)
    assert (user.app.scene, user.hand) == (table, "4H 9S QD")


def test_with_no_help_the_table_remembers_nothing(user):
    ann, computer = seated(2)
    table = user.sit(a_lap_on(), (replace(ann, help=Help.NONE), computer))
    user.key("v")
    assert user.app.scene is table
    assert not any(words in user.hears() for words in ("Took", "Discarded", "See all"))


@pytest.mark.parametrize("count", [2, 30, 100, 200])
def test_every_discard_shows_its_index(count):
    area = table_layout(theme.STAGE, 14).field
    slots = fanned(area, count, 100)
    indices = [slot.move_to(w=slot.w * theme.LARGE_INDEX_STRIP) for slot in slots]
    assert all(area.inflate(1, 1).contains(slot) and slot.w >= 33 for slot in slots)
    assert [len(index.collidelistall(indices)) for index in indices] == [1] * count


def test_a_taken_card_sticks_out_of_its_owners_fan_until_it_is_discarded(user):
    table = user.sit(a_lap_on())
    (taken,) = (each for each in table.widgets if isinstance(each, Taken))
    assert taken.cards == ("7C",)
    assert taken.rect == table.cards.place_of(1).backs
    table = user.sit(turn(turn(a_lap_on()), "7C"))
    assert not any(isinstance(each, Taken) for each in table.widgets)


def test_a_card_from_the_draw_pile_never_sticks_out(user):
    table = user.sit(turn(turn(position("4H 9S QD", "5S 9T KC", stock="7C 8D")), "KC"))
    assert not any(isinstance(each, Taken) for each in table.widgets)
    assert "eight of diamonds" not in user.hears()


def on_the_last_turn_of(user, seats):
    user.app.worker = EndlessWorker()
    game = played(Game.new(Rules(), seats, 3), lambda table: table.last_turn and len(table.laid) == seats - 1)
    players = seated(seats)
    return user.sit(game, players[-game.table.turn :] + players[: -game.table.turn])


@pytest.mark.parametrize("seats", [3, 4, 5, 14])
def test_a_laid_down_hand_lies_beside_its_owners_name_and_every_one_is_described(user, seats):
    user.drawing = False
    table = on_the_last_turn_of(user, seats)
    cards, now = table.cards, table.match.table
    assert now.out in cards.laid_areas
    assert len(cards.laid_areas) >= 2
    for seat, area in cards.laid_areas.items():
        assert all(area.cards.collidepoint(pose[:2]) for pose in cards.spreads[seat].poses.values())
        assert Owner(area.owner, table.match.players[seat]) in table.widgets
        assert user.reads().split(" | ").count(table.match.names[seat]) == 2
    assert all(laid_down(hand, now.wild) in user.hears() for _, hand in now.laid)


def test_at_the_largest_text_three_short_hands_fit_on_the_felt(user):
    user.app.change_settings(text_size=200)
    table = on_the_last_turn_of(user, 4)
    assert len(table.cards.laid_areas) == 3
    assert not user.find(Hands.SEE_ALL)


@pytest.mark.parametrize(("seats", "text_size"), [(14, 100), (6, 200)])
def test_the_hands_that_the_felt_has_no_room_for_are_a_click_away(user, seats, text_size):
    user.drawing = False
    user.app.change_settings(text_size=text_size)
    table = on_the_last_turn_of(user, seats)
    now = table.match.table
    user.click(Hands.SEE_ALL)
    for seat, hand in now.laid:
        assert f"{table.match.names[seat]} | {laid_down(hand, now.wild)}" in user.hears()
    user.click(BACK)
    assert user.app.scene is table


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("out", [(1,), (1, 2), (1, 2, 4)])
def test_the_table_says_who_is_sitting_out(user, out, text_size):
    user.app.change_settings(text_size=text_size)
    game = played(Game.new(Rules(), 5, 1), lambda table: table.scores)
    table = user.sit(game.deal_round(Reseating(sitting_out=out)))
    said = sitting_out(table.match.table, table.match.names)
    assert said in user.reads()
    assert (table.match.names[out[0]] if len(out) < 3 else "3") in said


@pytest.mark.parametrize("text_size", [100, 200])
def test_my_own_long_name_is_whole_and_no_smaller_than_usual_text(user, text_size):
    name = "Maximiliana Wolkenstein"
    user.app.change_settings(text_size=text_size)
    with patch.object(typeset, "paragraph", wraps=typeset.paragraph) as paragraph:
        user.sit(a_lap_on(), seated(2, [name]))
        user.pixels()
    sizes = [call.args[2] for call in paragraph.call_args_list if " ".join(call.args[0]) == name]
    assert min(sizes) >= theme.TEXT * user.app.canvas.scale


def test_going_out_puts_my_own_cards_on_the_felt(user):
    table = user.hold("4H 4S 4D", stock="9C")
    user.clicks(DRAW_PILE, GO_OUT)
    user.wait(1)
    with patch("fivecrowns.ui.cards.spread.draw_card") as draw:
        user.pixels()
    drawn = {call.args[1]: call.args[2] for call in draw.call_args_list}
    assert set(drawn) == {"4H", "4S", "4D"}
    assert all(table.cards.layout.hand.collidepoint(pose[:2]) for pose in drawn.values())


def test_pointing_at_a_small_seat_shows_it_close_up(user):
    table = on_the_last_turn_of(user, 14)
    seat = next(seat for seat, _ in table.match.table.laid if seat not in table.cards.laid_areas)
    name = table.match.names[seat]
    user.move(user.at(Item(AtTable.SEAT, seat)))
    assert user.reads().split(" | ").count(name) == 2
    user.move(user.at(held(0)))
    assert user.reads().split(" | ").count(name) == 1
    assert not user.sees_a_stale_picture()


@pytest.mark.parametrize("seats", [2, 5, 14])
def test_every_seat_has_one_design_and_a_name_and_a_face_of_its_own(user, seats):
    user.drawing = False
    table = user.hold("4H 9S QD", seats=seats)
    plates = [each for each in table.widgets if isinstance(each, Plate)]
    assert len({each.player.portrait for each in plates}) == seats
    assert not any(each.player.name.endswith(" II") for each in plates)
    assert len({tuple(map(round, each.place.plate.size)) for each in plates if each.seat}) == 1


def test_a_card_held_over_the_pile_shows_the_score_without_it(user):
    user.hold("7H 7S 7C KD", stock="5C")
    user.click(DRAW_PILE)
    user.wait(0.5)
    assert "Left over at best | 5 points" in user.reads()
    assert user.reads().count("New") == 1
    user.grab(user.at(held(0)))
    user.move(user.at(held(1)))
    user.move(user.at(DISCARD_PILE))
    assert "Without" in user.reads() and "32 points" in user.reads()
    user.move(user.at(held(1)))
    assert "Left over at best | 5 points" in user.reads()


def test_a_round_opens_with_its_wild_and_a_click_hurries_the_deal(user):
    table = start_game(user.app, Setup(seated(2), deal=7))
    user.send(seconds=0.1)
    assert "Round 1: 3s are wild" in user.reads()
    assert "Deal" not in user.reads()
    user.click_again((30, 200), after=0)
    assert "Round 1: 3s" not in user.reads()
    assert not any(sprite.moving for sprite in table.cards.fan.sprites.values())


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_going_out_has_a_banner_in_place_of_the_prompt(user, reduced_motion):
    user.app.change_settings(reduced_motion=reduced_motion)
    user.hold("4H 4S 4D", stock="9C")
    user.click(DRAW_PILE)
    user.click(GO_OUT)
    user.wait(0.3)
    assert "You go out!" in user.reads()
    assert "Waiting for" not in user.reads()
    user.wait(1.8)
    assert "You go out!" not in user.reads()
    assert "Wait for the round to end" in user.reads()


@pytest.mark.parametrize("remarks", [True, False])
def test_a_first_turn_that_is_the_last_is_explained_and_a_remark_can_be_turned_off(user, remarks):
    user.app.change_settings(remarks=remarks)
    table = user.sit(position("4S 4D 4H", "5S 9T KC", stock="7C"), seated(2)[::-1])
    user.play_until(lambda: table.match.table.laid)
    user.wait(0.3)
    assert "Barnaby goes out!" in user.reads()
    assert ("I'm going out!" in user.reads()) == remarks
    user.wait(3)
    assert "Barnaby went out before your first turn" in user.reads()
    assert "I'm going out!" not in user.reads()
