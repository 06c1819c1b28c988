import random
import re

import pygame
import pytest

from fivecrowns.bots.characters import character
from fivecrowns.coach.review import moves_in
from fivecrowns.core.cards import JOKER, parse_cards
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.players import Help, Level, Player, Setup
from fivecrowns.ui.screens.game.passing import Passing
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.screens.solitaire.page import play_deal
from fivecrowns.ui.table.hoped_for import Hoping
from fivecrowns.words.coach.review import PLAY_AND_LUCK
from fivecrowns.words.common import DONE
from fivecrowns.words.devices.speech import HAND_THEM_OVER, HOW_TO_HEAR_LAID_HANDS, MODES, ONLY_FOR, SECRET
from fivecrowns.words.home.menus import SETTINGS
from fivecrowns.words.home.setup import HELP_NAMES
from fivecrowns.words.lessons import LEARN
from tests.seating import prepared, seated
from tests.stress.screens import clicking, pad_of, reviewing
from tests.ui.screens.solitaire.test_help import choose
from tests.ui.speech.player import CARD, BlindPlayer, cards_in, words_in
from tests.ui.user import key_event


@pytest.mark.parametrize("people", [["Ann"], ["Ann", "Ben"]])
def test_those_who_know_only_what_is_said_make_groups_and_finish_a_game(user, ear, long, people):
    """Two people share the laptop, and hand the headphones over."""
    players = *map(Player, people), character(Level.BEGINNER, [])
    rules = Rules() if long else Rules(first_round=4, last_round=6)
    user.key("f2")
    match = start_game(user.app, Setup(players, rules, deal=4)).match
    player = BlindPlayer(ear.press, ear.wait, moves_cards=True)
    heard = player.play("")
    assert f"{match.names[match.table.leaders[0]]} wins!" in heard
    draws = ((place, move.seat) for place, move in moves_in(match.record) if isinstance(move, Draw))
    views = [place.state.view(seat) for place, seat in draws if seat < len(people)]
    knew = [(turn.wild, turn.hand, turn.top) for turn in player.turns]
    assert knew == [(view.table.wild, sorted(view.hand), view.table.top) for view in views]
    assert player.groups_made
    assert not re.search(r"[★♥♣♦♠]|\ds\b|[Cc]lick|[Dd]rag", " ".join(ear.voice.said))


def test_an_ordinary_turn_in_round_11_at_four_seats_takes_at_most_60_words(user, ear, long):
    """That counts the other seats' moves, and the arrows to the discard."""
    user.key("f2")
    counts = []
    for deal in range(1, 61 if long else 6):
        start_game(user.app, Setup(seated(4), Rules(first_round=11), deal=deal))
        player = BlindPlayer(ear.press, ear.wait)
        player.play("")
        counts += [words_in(turn.heard) for turn in player.turns[1:] if "last turn" not in turn.heard]
    assert len(counts) >= 5
    assert max(counts) <= 60


@pytest.mark.parametrize("text_size", [100, 200])
def test_a_newcomer_passes_the_lessons_by_doing_as_they_are_told_and_sets_up_a_game(user, ear, text_size):
    user.app.change_settings(text_size=text_size)
    ear.press("f2")
    assert "Five short hands" in ear.go_to(LEARN())
    for _ in range(5):
        heard = ear.press("return")
        heard = heard if "Press" in heard else ear.wait_for("Press")
        while "Well done" not in heard:
            if key := re.search(r"Press ([A-Z]) ", heard):
                heard = ear.press(key[1].lower())
            else:
                ear.go_to(CARD.search(heard.split("Choose")[1])[0], "right")
                heard = ear.press("return")
    assert "What's your name?" in ear.press("return") + ear.wait()
    user.type("Ax")
    assert ear.hears() == "Ax"
    assert ear.press("backspace") == "Erased x"
    assert re.fullmatch(r"Play the computer\. A, Puddle, Clover\..* \| Deal, button", ear.press("return"))
    assert "Your hand" in ear.press("return")


def test_questions_are_answered_without_moving_the_focus_and_are_in_the_key_list(user, ear):
    user.key("f2")
    table = user.hold("[8H 8C 8S] KC 9D", top="5S")
    ear.hears()
    ear.go_to("king of clubs")
    focus = table.focus
    assert ear.press("c").startswith(
        "Your hand: On their own: king of clubs, nine of diamonds. A book: eight of hearts, eight of clubs"
    )
    assert ear.press("f") == "Top discard: wild five of spades."
    assert ear.press("w") == "fives and jokers are wild."
    assert f"Ann: {table.match.table.totals[0]} point" in ear.press("o")
    assert "dealt 5 cards and turned up the five of spades" in ear.press("e")
    assert f"Draw pile: {table.match.table.stock_size} cards" in ear.press("f9")
    assert table.focus == focus
    assert ear.press("g") == ear.press("g") != ""
    assert "five of spades" in ear.press("h")
    user.key("/", pygame.KMOD_SHIFT)
    assert "C, Hear your cards" in ear.hears()


def test_what_was_said_can_be_stopped_repeated_and_gone_back_over(user, ear):
    user.key("f2")
    user.hold("8H KC 8S")
    wild, top = ear.hears() and ear.press("w"), ear.press("f")
    assert [ear.press(key) for key in ("f4", "f5", "f4", "f6", "f6")] == [
        top,
        wild,
        wild,
        top,
        "That's all.",
    ]
    assert [ear.press(key) for key in ("f8", "f8", "f7")] == ["Round 1 of 11", wild[:-1], "Round 1 of 11"]
    stops = ear.voice.stops
    assert (ear.press("left ctrl"), ear.voice.stops) == ("", stops + 1)


@pytest.mark.parametrize("busy", [True, None])
def test_computers_wait_for_the_voice_but_not_for_ever(user, ear, busy):
    user.key("f2")
    table = user.hold("8H KC 9S", stock="4D", seats=3)
    user.key("d")
    ear.voice.busy = busy
    user.key("return")
    user.key("f3")
    user.wait(15)
    assert len(table.match.table.history) == 1
    user.send(seconds=200)
    assert "discarded" in ear.wait_for("Barnaby")


def secrets_heard(user, ear, hand, stock):
    user.app.go_home()
    ear.hears()
    user.sit(prepared(hand, stock=stock), seated(2, ["Ann", "Ben"]))
    ear.wait_to_pick_up()
    keys = ["return", *"cha", "d", *"chars", "right", "left", "f3", "f9", "f8", "f8", "f8", "f4", "f5", "e"]
    return [ear.press(key) for key in keys]


def test_without_headphones_what_is_said_does_not_depend_on_the_hand(user, ear):
    user.key("f2")
    heard = secrets_heard(user, ear, "8H 8S 8C", "JK")
    assert "If you have headphones on, or the others can't hear, press Y" in heard[0]
    assert [at for at in range(13) if "press Y" in heard[at]] == [0, 1, 5]  # C asks for the reason again.
    assert heard[3] == heard[10] == SECRET()  # These are Arrange and an arrow.
    user.key("f2")
    user.key("f2")
    other = secrets_heard(user, ear, "4D 9C QH", "6S")
    assert heard == other
    assert {match[0] for match in CARD.finditer(" ".join(heard + other))} == {"king of spades"}


def test_all_the_cards_to_hope_for_are_read_only_to_the_one_with_the_headphones(user, ear):
    user.key("f2")
    user.sit(prepared("5H JK 9S JK KD 3C 7T 8T QS 4D", top="QD"), seated(2, ["Ann", "Ben"]))
    ear.wait_to_pick_up()
    for key in "return", "h":
        ear.press(key)
    ear.wait()
    user.click(Hoping.SEE_ALL)
    assert user.table.seat  # The hand is still up.
    heard = ear.hears() + "".join(ear.press(key) for key in ("f9", "f8", "tab"))
    assert not CARD.search(heard) and "chance" not in heard
    assert "chance" in ear.press("y")


def test_headphones_are_one_persons_and_their_secrets_cannot_be_replayed(user, ear):
    user.key("f2")
    user.sit(prepared("8H 9S QC", stock="JK"), seated(2, ["Ann", "Ben"]))
    ear.wait_to_pick_up()
    user.key("return")
    ear.hears()
    assert not CARD.search("".join(ear.press(key) for key in ("d", "return", "f9", "tab", "left")))
    assert "That card is wild" in ear.press("y")
    user.key("escape")
    assert "eight of hearts" in ear.press("c")
    ear.go_to("queen of clubs", "right")
    heard = ear.press("return") + ear.wait_to_pick_up()
    heard += "".join(ear.press(key) for key in (*["f5"] * 5, "return", "c"))
    assert ONLY_FOR(name="Ben", wearer="Ann") in heard
    assert not re.search("eight of hearts|nine of spades|a joker|Your hand", heard)


def after_anns_turn_with_headphones(user, ear, hand):
    user.key("f2")
    table = user.sit(prepared(hand, stock="4D"), seated(2, ["Ann", "Ben"]))
    ear.wait_to_pick_up()
    user.key("return")
    assert "Your turn, Ann." in ear.press("y")
    user.key("d")
    user.key("return")
    return table, ear.wait_to_pick_up() + ear.press("return")


def test_the_headphones_change_hands_only_after_a_warning_and_a_second_press(user, ear):
    table, heard = after_anns_turn_with_headphones(user, ear, "8H 9S QC")
    assert "press Y" not in heard + ear.press("c") + ear.press("f9")
    warning = HAND_THEM_OVER(wearer="Ann", name="Ben", key="Y")
    assert [ear.press(key) for key in "yry"] == [warning, SECRET(), warning]
    assert "Your hand" in ear.press("y")
    table.seat.draw(Pile.STOCK)
    table.seat.discard(table.seat.hand.drawn)
    ear.wait_to_pick_up()
    assert ear.press("return") == ONLY_FOR(name="Ann", wearer="Ben")


def test_a_last_turn_is_read_to_everyone_and_the_key_for_laid_hands_is_told_once(user, ear):
    table, heard = after_anns_turn_with_headphones(user, ear, "8H 8S 8C")
    how = HOW_TO_HEAR_LAID_HANDS(key="F9")
    assert how in heard and "Your turn, Ben." in heard
    assert "Ben's hand: " in heard and "Your hand" not in heard  # Ann still has the headphones.
    assert "A book: eight" in ear.press("f9")
    table.seat.draw(Pile.STOCK)
    table.seat.discard(table.seat.hand.drawn)
    assert how not in ear.wait_for("laid down")


@pytest.mark.parametrize("key", ["escape", "l"])
def test_back_from_a_menu_a_listener_is_asked_to_pick_up_and_one_press_does_it(user, ear, key):
    table, _ = after_anns_turn_with_headphones(user, ear, "8H 9S QC")
    ear.press(key)
    user.key("escape", after=0.3)
    user.send(seconds=0.05)
    assert ear.hears().startswith("Ben, pick up your cards.")
    user.key("return", after=0.1)
    assert table.seat


def test_a_repeat_in_the_same_frame_as_hiding_a_hand_does_not_read_it(user, ear):
    user.key("f2")
    user.sit(prepared("8H 9S QC"), seated(2, ["Ann", "Ben"]))
    ear.wait_to_pick_up()
    user.key("return")
    assert "eight of hearts" in ear.press("y")
    user.send(*(key_event(pygame.KEYDOWN, key) for key in ("x", "f4")), seconds=0.5)
    assert "eight of hearts" not in ear.hears()


def test_no_way_through_the_screens_reads_a_hand_without_headphones(user, ear, long):
    """The random keys can neither discard nor say yes."""
    keys = *"cfweoahrsdlpvx", "tab", "left", "right", "up", "escape", *(f"f{n}" for n in range(3, 10))
    dice, visited = random.Random(1), set()
    user.key("f2")
    table = user.sit(prepared("8H 8S QC", stock="7T"), seated(2, ["Ann", "Ben"]))
    secrets = {*parse_cards("8H 8S QC 7T"), *table.match.seats[1].hand.cards} - {JOKER}
    ear.wait_to_pick_up()
    user.key("return")
    user.key("d")
    for _ in range(3000 if long else 150):
        scene = user.app.scene
        picks_up = scene is table and table.awaited is not None and scene.focus is Passing.PICK_UP
        picks_up = picks_up and dice.random() < 0.5
        assert not secrets & set(cards_in(ear.press("return" if picks_up else dice.choice(keys))))
        visited.add(type(scene))
    assert len(visited) > 3


def test_a_room_hears_the_moves_and_nothing_else(user, ear):
    clicking(SETTINGS, MODES["room"], DONE)(user, 0)
    assert ear.hears() == "Moves will be read aloud."
    user.hold("8H KC 9S", stock="4D")
    stops = ear.hears() and ear.voice.stops
    assert "".join(map(ear.press, ("c", "tab", "h", "d"))) == "Ann drew from the draw pile."
    assert ear.press("return") == "Ann discarded the four of diamonds."
    assert re.fullmatch(r"Barnaby .*discarded.*\. Ann to play\.", ear.wait_for("Barnaby"))
    assert ear.voice.stops == stops


def test_a_room_hears_who_won_at_the_crowning(user, ear):
    user.app.change_settings(speech="room")
    user.watches_the_reveal = True
    start_game(user.app, Setup(seated(2), Rules(last_round=1), deal=1))
    user.play_until(lambda: isinstance(user.app.scene, Winner))
    user.wait(1)
    assert " win" not in ear.hears()
    user.wait(9)
    heard = ear.hears()
    assert heard.count(" win") == 1 and heard.endswith("Ann went out in round 1.")


def test_solitaire_by_its_hints(user, ear):
    user.key("f2")
    play_deal(user.app, None, 1)
    user.wait(1)
    assert "to an open pile. Each pile has its key" in ear.hears()
    assert "cards to come" in ear.press("o")
    ear.press("escape")
    assert CARD.search(ear.press("escape"))
    assert re.match(r"\w+ pile.*(Left over|A book|A run)", ear.press("right"))
    hint = ""
    while "discard the" not in hint:
        hint = ear.press("h")
        assert hint and "to an open pile" not in hint
        heard = ear.press("return")
    assert CARD.search(hint.split("discard the")[1])[0] in heard
    assert ear.press("return").startswith("You discarded")


def test_a_solitaire_pile_is_read_with_its_labels_unless_help_is_off(user, ear):
    user.key("f2")
    play_deal(user.app, None, 2)
    user.wait(1)
    assert "five of hearts. Run, spare wild. Left over:" in ear.press("5")
    assert re.search(r"seven of stars\. needs (the )?six of stars\. Left over:", ear.press("q"))
    choose(user, HELP_NAMES[Help.NONE])
    ear.hears()
    heard = ear.press("c")
    assert "Together: eight of spades" in heard and "needs" not in heard


def test_the_score_pad_says_whose_points_are_next_and_then_the_standings(user, ear):
    user.key("f2")
    pad_of(2)(user, 0)
    assert "Points for Ann" in ear.press("return")
    user.type("12")
    assert "Ann: 12 points. | Points for Ben" in ear.press("return")
    user.type("0")
    heard = ear.press("return")
    assert "Ann: 12 points, Ben: 0 points." in heard
    assert re.search(r"Kings and jokers are wild\. Ben deals\..*Place 1, Ben, -190. Place 2, Ann, 12.", heard)


def test_the_review_gives_its_verdict_and_says_whom_each_figure_favors(user, ear):
    user.key("f2")
    reviewing()(user, 0)
    assert re.search(r"You discarded a joker.*Your hand: ", ear.hears())
    user.click(PLAY_AND_LUCK)
    assert re.search(r"played better than you.*Play, [^|]*\d+ points better for Barnaby", ear.hears())
