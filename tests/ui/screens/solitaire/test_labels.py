"""Solitaire's piles are labeled and spoken as a hand is."""

from itertools import pairwise

import pytest

from fivecrowns.game.players import Help
from fivecrowns.ui import theme
from fivecrowns.ui.screens.solitaire.labels import labels
from fivecrowns.words.home.setup import HELP_NAMES
from fivecrowns.words.match.seat import HINT
from tests.seating import InstantWorker
from tests.ui.render.test_larger_text import drawn_sizes
from tests.ui.screens.solitaire.test_help import choose
from tests.ui.screens.solitaire.test_solitaire import deal
from tests.ui.user import in_close_up, pile_of

FIVE_PAIRS = 143  # With the first card added, this deal's pile of 13 has a run and five pairs.


def point_at(user, size):
    user.move(user.at(pile_of(size)))
    user.wait(2)


def test_leftover_pairs_lie_together_and_say_what_they_need(user):
    cards = deal(user).cards
    point_at(user, 12)
    for view in cards.close_up, cards.views[12]:
        assert " ".join(laid.card for laid in view.places) == "8S 9S 10S 4T 4H JC JD 5T 7T 6S 9T KC"
    assert "Run | needs a third 4 | needs a third J | needs 6★ | Leftover" in user.reads()


def test_a_wild_says_what_it_stands_for_and_whether_it_can_be_spared(user):
    deal(user)
    point_at(user, 5)
    assert "=J | =K | +4 | Run, spare wild | Leftover" in user.reads()
    user.click(pile_of(13))
    assert "in a book, standing for three" in user.app.scene.controls[in_close_up(2)].describe().holds


def test_without_help_a_pile_shows_only_which_cards_are_together(user):
    deal(user)
    choose(user, HELP_NAMES[Help.NONE])
    user.click(pile_of(12))
    user.wait(2)
    told = user.reads() + user.hears()
    assert "eight of spades, in a group" in told
    assert [
        word for word in ("=", "Run", "a run", "a book", "spare", "needs", "standing") if word in told
    ] == []
    choose(user, HELP_NAMES[Help.STANDARD])
    assert "needs a third 4" in user.reads()


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_labels_of_a_crowded_pile_do_not_overlap_at_the_largest_text(user, language):
    cards = deal(user, FIVE_PAIRS).cards
    user.app.change_settings(language=language, text_size=200)
    user.click(pile_of(13))
    rects = [rect for _, rect in labels(cards.close_up, cards.layout.labels)]
    assert len(rects) == 7
    assert all(map(cards.layout.close_up.union(cards.layout.labels).inflate(1, 1).contains, rects))
    assert not any(one.colliderect(other) for one, other in pairwise(rects))


@pytest.mark.parametrize("text_size", [100, 200])
def test_the_tags_on_the_cards_can_be_read_in_the_smallest_window(user, text_size):
    deal(user, worker=InstantWorker())
    user.click(HINT)  # At the largest text, a hint takes room from the piles.
    user.resize(800, 480)
    user.app.change_settings(text_size=text_size)
    user.wait(2)
    tags = {text: size for text, size in drawn_sizes(user, text_size).items() if text.startswith(("+", "="))}
    assert min(tags.values()) >= theme.TEXT_SMALLEST, tags
