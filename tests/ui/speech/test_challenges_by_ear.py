import re

import pytest

from fivecrowns.coach.puzzles import Ask
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.players import Help
from fivecrowns.words.cards import spoken
from fivecrowns.words.challenges.puzzles import NAMES
from fivecrowns.words.descriptions import held
from tests.play.challenging import person
from tests.puzzling import await_a_puzzle, open_puzzles
from tests.stress.screens import SCREENS, furnish
from tests.ui.speech.player import CARD, cards_in

HELP = re.compile(r"(A|in a) (book|run)|Left over|score:|scores:|would meld|Go out|Press G|The best move")


def arrive(user, home, ear, screen):
    furnish(user, home)
    SCREENS[screen](user, 0)
    return ear.press("f2")


@pytest.mark.parametrize("right", [True, False])
@pytest.mark.parametrize("kind", [NAMES[Ask.DISCARD], NAMES[Ask.PILE], NAMES[Ask.GO_OUT]])
def test_a_puzzle_is_heard_whole_and_its_answer_only_afterwards(user, ear, kind, right):
    ann = person(user.app.store, "Ann")
    user.app.store.people.change(ann.person, help=Help.GUIDED)
    open_puzzles(user, *user.app.store.up_to_date([ann]))
    assert not CARD.search(ear.press("f2"))
    ear.go_to(kind)
    for _ in range(2):
        user.key("return")
        puzzle, heard = await_a_puzzle(user), ear.hears()
        top = puzzle.view.table.top
        assert f"Top discard: {held(top, puzzle.view.table.wild, None) if top else 'empty'}" in heard
        assert sorted(cards_in(heard.split("Your hand")[1])) == sorted(puzzle.view.hand)
        assert kind()[:-1] in heard.split("Your hand")[1]
        assert not HELP.search(heard + "".join(map(ear.press, (*"cfweagh", "f3", "f9"))))
        assert ("Press Y for yes" in heard) == (kind == NAMES[Ask.GO_OUT])
        assert kind()[:-1] in (how := ear.press("f3")) and "On your turn" not in how
        match next(each for each, verdict in puzzle.verdicts.items() if verdict.right == right):
            case Draw(pile=pile):
                heard = ear.press("d" if pile is Pile.STOCK else "t")
            case Discard(card=card):
                ear.go_to(spoken(card), "right")
                heard = ear.press("return")
            case said:
                heard = ear.press("y" if said else "n")
        assert heard.startswith("That's right!" if right else "Not this time.")
        assert re.search(r"(it's right|you chose|go out): \w+.* \| Next, button$", heard)


def test_the_ladder_says_whose_every_figure_is(user, home, ear):
    heard = arrive(user, home, ear, "ladder")
    assert re.search(r"Minerva\W+Rung 16 of 16, rated \d+\. Minerva.s habit\. Watches", heard)
    assert "Rung 2 of 16, rated" in ear.go_to("Buttercup")
    assert re.match(r"Buttercup\W+Rung 2 of 16.*Takes every Jack", ear.press("return"))


@pytest.mark.parametrize("screen", ["challenges", "daily game", "pad"])
def test_pictures_that_mean_nothing_are_not_read(user, home, ear, screen):
    heard = arrive(user, home, ear, screen) + ear.press("f9")
    assert not CARD.search(heard.replace("jokers", ""))
    assert not re.search("Portrait|face down|Tue", heard)


def test_a_step_of_the_replay_starts_with_its_move(user, home, ear):
    arrive(user, home, ear, "replay")
    assert ear.press("right").startswith("Ann drew the king of clubs")
    assert re.match(
        "Ann discarded a joker, a mistake that costs about.*Top discard: joker", ear.press("right")
    )


def test_the_score_pad_names_the_courts_in_full(user, home, ear):
    arrive(user, home, ear, "pad entry")
    assert not re.search(r"Leftover \w\b", ear.press("f9"))
