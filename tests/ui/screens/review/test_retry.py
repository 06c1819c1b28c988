import pytest

from fivecrowns.core.cards import Card
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.state import Phase
from fivecrowns.ui.screens.results.winner import Winner
from fivecrowns.ui.screens.review.retry import Retry
from fivecrowns.words.coach.retry import ANSWER, HERE_IS_YOUR_MOVE, SEE_ALL_HANDS, TRY_ONCE_MORE
from fivecrowns.words.coach.review import REVIEW, SEE_WHY
from fivecrowns.words.common import TRY_AGAIN
from fivecrowns.words.match.seat import DISCARD_ANYWAY
from fivecrowns.words.match.table import DISCARD_PILE, DRAW_PILE
from tests.seating import played, prepared
from tests.ui.user import cards_shown, held


def try_again(user, hand, pile, discarded, button=TRY_AGAIN, **piles):
    """Retries the costliest move of a game of one round, which began with this turn."""
    game = prepared(hand, rules=Rules(last_round=1), **piles).play(Draw(0, pile))
    game = game.play(Discard(0, Card(discarded)))
    user.sit(played(game, lambda table: table.phase is Phase.OVER))
    user.play_until(lambda: isinstance(user.app.scene, Winner))
    user.click(REVIEW)
    user.wait(3)
    user.click(button)
    user.table = user.app.scene


@pytest.fixture
def discarded_a_joker(user):
    try_again(user, "8H 9H JK", Pile.STOCK, "JK", top="QS", stock="KC")


@pytest.fixture
def passed_up_going_out(user):
    try_again(user, "8H 9H KC", Pile.STOCK, "KC", top="7H", stock="4S")


def discard(user, card):
    user.drag(user.at(held(user.hand.split().index(card))), user.at(DISCARD_PILE))
    user.send()
    if user.offers(DISCARD_ANYWAY):
        user.click(DISCARD_ANYWAY)
    user.wait(6)


def test_the_answer_comes_only_after_a_try(user, discarded_a_joker):
    assert ("Discard the" in user.reads(), user.table.marked()) == (False, [])
    discard(user, "KC")
    for words in "Yes, that is better!", "Discard the K♣", "Your old move costs":
        assert words in user.reads()
    user.click(SEE_ALL_HANDS)
    assert "Ann discarded a joker" in user.reads()


def test_a_third_move_is_graded_with_the_cards_in_view(user, discarded_a_joker):
    before = user.hand
    discard(user, "9H")
    for words in "This try costs about", "Discarding the 9♥ misses the chance to go out.", "Discard the K♣":
        assert words in user.reads()
    table, layout = user.app.scene, user.table.cards.layout
    assert (table, user.hand, table.marked()) == (user.table, before, [held(3)])
    cards = [layout.hand, layout.stock, layout.discard]
    assert [aside.rect.collidelist(cards) for aside in table.side_panels()] == [-1, -1]


def test_each_further_try_is_graded_too(user, discarded_a_joker):
    for card, title in ("KC", "Yes, that is better!"), ("JK", "That's what you played"), ("8H", "This try"):
        discard(user, card)
        assert title in user.reads()


def test_a_draw_is_graded_with_the_card_back_on_its_pile(user, passed_up_going_out):
    for pile, title in (DISCARD_PILE, "Yes, that is better!"), (DRAW_PILE, "That's what you played"):
        user.click(pile)
        user.wait(3)
        assert title in user.reads()
        assert (user.hand, user.table.match.table.top, user.table.marked()) == (
            "8H 9H KC",
            "7H",
            [Pile.DISCARD],
        )


def test_trying_once_more_hides_the_answer_and_enter_leaves(user, discarded_a_joker):
    user.click(ANSWER)
    user.click(TRY_ONCE_MORE)
    assert "Discard the" not in user.reads()
    user.click(ANSWER)
    user.key("return")
    assert not isinstance(user.app.scene, Retry)


def test_putting_the_card_back_in_a_retry_of_a_discard_is_refused(user):
    try_again(user, "8H 9H KC", Pile.DISCARD, "JK", top="JK")
    user.key("u")
    user.wait(1.5)
    assert "This time, choose a card to discard" in user.reads()
    assert "JK" in cards_shown(user.app.scene)


def test_a_good_move_is_explained_first_and_can_then_be_tried_again(user):
    try_again(user, "8H 9H KC", Pile.DISCARD, "KC", SEE_WHY, top="7H")
    assert HERE_IS_YOUR_MOVE() in user.reads() and "Why it's a good choice" in user.reads()
    for pile, title in (DRAW_PILE, "This try costs about"), (DISCARD_PILE, "Yes, you found it again!"):
        user.click(pile)
        user.wait(3)
        assert title in user.reads()
    user.key("return")
    assert "Good move! | You took the 7♥." in user.reads()


def test_once_the_answer_shows_any_card_can_be_compared_with_it(user, discarded_a_joker):
    user.move(user.at(held(0)))
    assert "If you discard" not in user.reads()
    user.click(ANSWER)
    user.move(user.at(held(user.hand.split().index("8H"))))
    assert "If you discard the 8♥ | Your hand scores 72 points." in user.reads()
