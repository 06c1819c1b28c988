from datetime import date
from itertools import combinations

import pygame
import pytest

from fivecrowns.core.arranging import arrangement_shown
from fivecrowns.core.cards import Card, parse_cards
from fivecrowns.core.solver import arrange
from fivecrowns.play.match.pace import LOOK_AT_MELDS
from fivecrowns.solitaire.record import SolitaireSetup, deal_of_the_day
from fivecrowns.solitaire.state import PILES
from fivecrowns.solitaire.winnable import played_by_adviser
from fivecrowns.ui import theme
from fivecrowns.ui.app import App
from fivecrowns.ui.cards.slots import laid_out
from fivecrowns.ui.launch import open_game, opened
from fivecrowns.ui.screens.solitaire.commands import Do, Place
from fivecrowns.ui.screens.solitaire.layout import solitaire_layout
from fivecrowns.words.common import BACK, CONTINUE, DEAL_NUMBER, MAIN_MENU, MENU, SAVE_AND_LEAVE, TRY_AGAIN
from fivecrowns.words.home.title import FILES_UNREAD
from fivecrowns.words.match.rule_book import RULES
from fivecrowns.words.match.seat import DISCARD_ANYWAY, HINT, KEEP_IT, UNDO
from fivecrowns.words.match.table import DISCARD_PILE
from fivecrowns.words.solitaire import table as solitaire_words
from fivecrowns.words.solitaire.table import (
    CLOSE_THE_PILE,
    CLOSE_UP,
    DEAL_OF_THE_DAY,
    DISCARD_TURNED,
    GIVE_IT_UP,
    NEW_DEAL,
    REDO,
    RESTART,
    SOLITAIRE,
    WINNABLE_ONLY,
    YOUR_CARD,
)
from tests.seating import EndlessWorker, InstantWorker
from tests.solitaire.layouts import LOST_DEAL, WON_DEAL
from tests.stress.monkey import Monkey
from tests.ui.user import User, in_close_up, pile_of

CLOSED = pile_of(3)  # WON_DEAL begins with this pile closed.


def deal(user, number=WON_DEAL, worker=None):
    user.drawing, user.app.worker = False, EndlessWorker()
    user.click(SOLITAIRE)
    user.app.worker = worker or user.app.worker  # The table gets this worker, but the page's search does not.
    user.click(DEAL_NUMBER)
    user.type(str(number))
    user.key("return")
    return user.app.scene


def test_a_game_is_won_by_dragging_and_goes_into_the_record(user):
    table = deal(user)
    user.play_until(lambda: user.app.scene is not table)
    assert "You won! | Every pile closed, with 5 cards to spare" in user.reads()
    user.click(MAIN_MENU)
    assert not user.offers(CONTINUE)
    user.click(SOLITAIRE)
    assert "1 | Games won" in user.reads()


def test_a_game_is_lost_and_can_be_tried_again(user):
    table = deal(user, LOST_DEAL)
    start = table.game.state
    for _ in range(28):
        user.click(DISCARD_TURNED)
    user.wait(LOOK_AT_MELDS + 0.2)
    assert f"Out of cards | {start.score} points left over" in user.reads()
    user.click(TRY_AGAIN)
    assert (user.app.scene, table.game.state) == (table, start)


def test_the_keyboard_alone_wins_a_game_by_its_hints(user):
    table = deal(user, worker=InstantWorker())
    while table.game.state.turned:
        user.key("h")
        user.key("return")
    user.wait(LOOK_AT_MELDS + 0.2)
    assert "You won!" in user.reads()
    assert "Help used: hint" in user.reads()


def test_arrows_choose_a_pile_and_then_its_discard(user):
    table = deal(user)
    for key in ("right", "return", "right"):
        user.key(key)
    first = table.cards.close_up.places[0].card
    user.key("return")
    assert [(move.pile, move.discard) for move in table.game.saved.record.moves] == [(5, first)]


def test_a_player_may_change_their_mind_until_the_discard(user):
    table = deal(user)
    start = table.game.state
    user.clicks(YOUR_CARD, pile_of(5), UNDO, pile_of(9), pile_of(12))
    assert (table.game.state, table.game.saved.aids) == (start, ())
    card = table.cards.close_up.places[0].card
    user.drag(user.at(in_close_up(0)), user.at(DISCARD_PILE))
    moved = table.game.state
    assert (moved.discards, moved.pile(9), moved.pile(12)[-1]) == ((card,), start.pile(9), start.turned)
    user.click(UNDO)
    assert table.game.state == start
    user.click(REDO)
    assert table.game.state == moved


def test_undo_and_redo_show_only_when_they_apply_and_no_button_moves(user):
    table, places = deal(user), set()

    def tools():
        drawn = user.reads().split(" | ")
        shown = [name for name in (REDO, UNDO, HINT, MENU, RESTART, RULES) if name() in drawn]
        places.update((name, tuple(user.at(name))) for name in shown)
        return shown

    assert tools() == [HINT, MENU]
    user.clicks(DISCARD_TURNED, DISCARD_TURNED)
    assert tools() == [UNDO, HINT, MENU]
    user.key("u")
    assert tools() == [REDO, UNDO, HINT, MENU]
    table.focus = Do.UNDO
    user.key("return")
    assert tools() == [REDO, HINT, MENU] and table.focus in table.controls
    assert len(places) == 4


def test_the_menu_has_the_rules_and_restarts_a_game_that_has_begun(user):
    table = deal(user)
    start = table.game.state
    user.click(MENU)
    assert user.offers(RULES) and not user.offers(RESTART)
    user.key("escape")
    user.clicks(DISCARD_TURNED, DISCARD_TURNED, MENU, RESTART)
    assert (user.app.scene, table.game.state) == (table, start)


def test_the_pile_under_the_pointer_is_enlarged(user):
    cards = deal(user).cards
    user.move(user.at(pile_of(13)))
    large, small = cards.close_up.places, cards.views[13].places
    assert [laid.card for laid in large] == [laid.card for laid in small]
    assert large[0].rect.w > 1.4 * small[0].rect.w


def test_a_refused_move_says_why_and_changes_nothing(user):
    table = deal(user)
    start = table.game.state
    user.drag(user.at(YOUR_CARD), user.at(CLOSED))
    assert "This pile is closed" in user.reads()
    user.click(DISCARD_PILE)
    assert "gone for good" in user.reads()
    user.key("u")
    assert "haven't made a move yet" in user.reads()
    assert (table.game.state, table.cards.placed) == (start, None)


@pytest.mark.parametrize(("name", "discards"), [(DISCARD_TURNED, 1), (CLOSE_UP, 0)])
def test_a_double_click_costs_no_second_card(user, name, discards):
    table, kinds = deal(user), (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    user.send(*[user.mouse(kind, user.at(name)) for kind in kinds * 2], seconds=1)
    assert len(table.game.state.discards) == discards


def test_a_game_in_progress_is_continued_or_given_up_only_when_asked(user):
    table = deal(user)
    user.clicks(
        DISCARD_TURNED, MENU, SAVE_AND_LEAVE, SOLITAIRE, DEAL_OF_THE_DAY, solitaire_words.KEEP_IT, CONTINUE
    )
    assert user.app.scene.game.state == table.game.state
    user.clicks(MENU, SAVE_AND_LEAVE, SOLITAIRE, DEAL_OF_THE_DAY, GIVE_IT_UP)
    assert f"Deal {deal_of_the_day(date.today())}" in user.reads()
    assert [game.score for game in user.app.store.solitaire.endings_of(None)] == [None]


def test_a_bad_deal_number_is_explained(user):
    deal(user, "soon")
    assert "A deal number is a whole number" in user.reads()


def test_a_winnable_deal_is_waited_for_without_holding_up_the_window(user):
    user.app.worker = EndlessWorker()
    user.clicks(SOLITAIRE, WINNABLE_ONLY, NEW_DEAL)
    assert "Looking for a deal" in user.reads()
    user.app.store.solitaire.dealing.change(spare=played_by_adviser(WON_DEAL))
    user.send()
    assert f"Winnable deal {WON_DEAL}" in user.reads()


def test_solitaire_resumes_after_an_unexpected_error(monkeypatch):
    deals = []

    def fail(app):
        deals.append(app.scene.game.saved.record.deal)
        raise RuntimeError("a fault")

    monkeypatch.setattr(App, "run", fail)
    monkeypatch.setattr(pygame.display, "message_box", lambda *_, **__: None)
    open_game(SolitaireSetup(9))
    open_game(None)
    assert deals == [9, 9]


def test_after_random_input_the_cards_on_view_are_those_of_the_game(user):
    table, monkey, moves = deal(user), Monkey(user, 1), set()
    for step in range(400):
        if step % 40 == 0:
            user.app.draw()
        if user.app.scene is not table:
            user.app.go(table)
        monkey.act()
        moves |= set(table.game.saved.record.moves)
        for size, view in table.cards.views.items():
            state = table.game.state
            cards = state.with_turned(size) if size == table.cards.placed else state.pile(size)
            assert sorted(laid.card for laid in view.places) == sorted(cards)
    assert len(moves) > 5


@pytest.mark.parametrize("size", [(1024, 640), (1024, 768), (1138, 640), (1024, 1820), (1529, 640)])
def test_nothing_overlaps_and_every_pile_is_readable(size):
    at = solitaire_layout(size)
    parts = [
        at.header,
        *at.trays.values(),
        at.prompt,
        at.close_up,
        at.labels,
        at.stock,
        at.turned,
        at.discard,
        *at.captions,
    ]
    assert all(pygame.FRect((0, 0), size).contains(part) for part in parts)
    assert [pair for pair in combinations(parts, 2) if pair[0].inflate(-1, -1).colliderect(pair[1])] == []
    most_groups = parse_cards("3H 3S 3C 5C 6C 7C 9D 9S 9T QH QS QD 4T KS")
    for pile in PILES:
        area = at.cards_in(at.trays[pile])
        for laid in laid_out(arrange(most_groups[: pile + 1], None), None, area, theme.SMALL_CARD):
            assert area.inflate(1, 1).contains(laid.rect)
            assert laid.rect.w >= 44


def test_finished_games_are_not_read_until_the_solitaire_page_opens(home):
    (home / "solitaire" / "finished").mkdir(parents=True)
    (home / "solitaire" / "finished" / "cut.json").touch()
    with opened(home) as app:
        app.worker, user = EndlessWorker(), User(app)
        assert not app.store.unreadable()
        user.clicks(SOLITAIRE, BACK, FILES_UNREAD(1))
        assert "cut.json | It is empty." in user.reads()


def about_to_close_the_sevens(user):
    """The pile holds 3♣ 5♣ 9♠ and wilds, and only discarding the 9♠ closes it."""
    table = deal(user, 20261229)
    user.click(pile_of(12))
    user.click(in_close_up(table.cards.close_up.place_of(Card("5S"))))
    user.click(pile_of(7))
    return table


def test_the_melds_shown_are_those_that_a_hinted_discard_leaves():
    cards = parse_cards("3C 5C JK 9S 9H")
    assert arrangement_shown(cards, 4, 4).leftover == ("3C", "5C")
    assert arrangement_shown(cards, 4, 4, Card("9H")).leftover == ("9S", "9H")


def test_with_a_discard_due_a_pile_shows_the_melds_that_the_best_discard_leaves(user):
    cards = about_to_close_the_sevens(user).cards
    for view in cards.close_up, cards.views[7]:
        assert [laid.card for laid in view.places if laid.leftover] == ["9S"]
    assert "three of clubs, in a run" in user.hears() and "nine of spades, in a" not in user.hears()


@pytest.mark.parametrize(("answer", "discard"), [(DISCARD_ANYWAY, "7H"), (CLOSE_THE_PILE, "9S")])
def test_a_discard_that_misses_a_close_is_asked_about_however_it_is_made(user, answer, discard):
    table = about_to_close_the_sevens(user)
    three = in_close_up(table.cards.close_up.place_of(Card("3C")))
    user.click(three)
    user.click(KEEP_IT())
    user.drag(user.at(three), user.at(Place.DISCARDS))
    user.click(KEEP_IT())
    user.key("d")
    assert table.game.state.discards == ("5S",)
    user.click(answer())
    assert table.game.state.discards == ("5S", discard)
    assert (7 in table.game.state.open_piles) == (discard != "9S")
