"""These tests play the real page by touch, on emulated phones. Run them with --browser."""

import re
import shutil
from concurrent.futures import Future
from contextlib import contextmanager
from itertools import permutations

import pytest
from playwright.sync_api import expect, sync_playwright

from fivecrowns.game.players import Player, Setup
from fivecrowns.play import seating
from fivecrowns.preferences import DisplayPreferences
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.theme import LARGE_INDEX_STRIP
from fivecrowns.words.devices.phones import ARE_YOU, NOT_ME, THAT_IS_ME
from fivecrowns.words.match.seat import DISCARD_IT, HINT, IS_WILD, KEEP_IT, MOVE_RIGHT, UNDO
from fivecrowns.words.match.table import DISCARD_PILE, DRAW_PILE
from fivecrowns.words.phrase import Phrase
from tests.phones.phone import FAMILY, meanwhile, with_phones
from tests.rows import ungrouped, written
from tests.seating import prepared, seated

# A browser trusts 127.0.0.1 with features that a phone on the Wi-Fi does not get.
HOST = "phones.test"
SIZES = (360, 640), (640, 360), (820, 1180)
FOURTEEN = "[3H 4H 5H] [9C 9D 9S] JT QT KS JK 7D 10C 6S"
ALL_IN_ONE_GROUP = "[3H 3S 5D 6C 7T 8H 9S 10D JC QT 8D 8C JK]"


@contextmanager
def phones(phone_table, sizes=SIZES):
    phone_table.server.host = f"{HOST}:{phone_table.server.port}"
    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[rules, "--no-proxy-server"]
        )
        pages, errors = [], []
        for width, height in sizes:
            viewport = {"width": width, "height": height}
            page = browser.new_context(
                viewport=viewport, has_touch=True, is_mobile=True, device_scale_factor=2
            ).new_page()
            page.set_default_timeout(15_000)
            page.on("pageerror", errors.append)
            page.goto(phone_table.link)
            pages.append(page)
        yield pages
        assert not errors


def button(page, name):
    return page.get_by_role("button", name=name() if isinstance(name, Phrase) else name)


def pause(page):
    """Waits as long as a person takes to see what a tap has done."""
    page.wait_for_timeout(700)


def sit(page, name):
    button(page, name).tap()
    pause(page)
    button(page, THAT_IS_ME()).tap()
    cards(page).first.wait_for()
    pause(page)


def double_tap(page, element, gap=200):
    x, y = center(element)
    page.touchscreen.tap(x, y)
    page.wait_for_timeout(gap)
    page.touchscreen.tap(x + 4, y - 3)
    pause(page)


def requests_of(page):
    """Returns a list that gains each request that the page makes of the game."""
    asked = []
    page.on("request", lambda request: request.post_data and asked.append(request.post_data_json["do"]))
    return asked


def cards(page):
    return page.locator(".card")


def center(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def card(page, name):
    return page.locator(f"[data-card='{name}']")


def settle(page):
    page.wait_for_function("() => !document.querySelector('.lifted') && !document.getAnimations().length")


def boxes(elements):
    return elements.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")


@contextmanager
def carrying(page, start, to):
    """Drags a finger from an element to a point, and lets go at the end of the block."""
    (x, y), (to_x, to_y), touch = center(start), to, page.context.new_cdp_session(page)
    for step in range(7):
        point = {"x": x + (to_x - x) * step / 6, "y": y + (to_y - y) * step / 6}
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if step else "touchStart", "touchPoints": [point]},
        )
    yield
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def drag(page, start, end):
    with carrying(page, start, center(end)):
        pass


def on_a_phone(user, hand, size, play, language=None):
    """Seats Ann with this hand, and calls `play` with her page and a function that writes out her hand."""
    user.drawing = False
    players = Player("Ann", comfort=DisplayPreferences(language=language)), Player("Ben")
    match = user.sit(prepared(ungrouped(hand), stock="7H"), players, hand).match
    phone_table = with_phones(user)

    def run():
        with phones(phone_table, [size]) as (page,):
            sit(page, "Ann")

            def groups():
                settle(page)
                return written(match.seats[0].hand.row)

            play(page, groups)

    meanwhile(user, run)


def take_a_turn(page, by_dragging):
    """Follows the hints."""
    hint, prompt = button(page, HINT).last, page.get_by_role("status")
    hint.tap()
    page.locator("#piles .lit").first.tap()
    expect(prompt).to_contain_text("Your new card")
    hint.tap()
    marked = page.locator(".card.marked")
    if by_dragging:
        marked.wait_for()
        page.wait_for_function("() => !document.getAnimations().length")
        drag(page, marked, button(page, DISCARD_PILE))
    else:
        marked.tap(position={"x": 10, "y": 20})
        page.locator("[data-do='discard']").tap()
    expect(page.locator(".card.marked")).to_have_count(0)


def test_three_phones_play_a_whole_game(user):
    user.drawing = False
    match = start_game(user.app, Setup(seated(4, FAMILY), deal=7)).match
    phone_table = with_phones(user)

    def play():
        with phones(phone_table) as pages:
            for page, name in zip(pages, FAMILY, strict=True):
                sit(page, name)
            turns = 0
            while not re.search("wins?!", pages[2].get_by_role("status").inner_text()):
                for page in pages:
                    if page.locator("body[data-urgency$='turn']").count():
                        take_a_turn(page, by_dragging=turns % 3 == 0)
                        turns += 1
                    elif page is pages[match.table.round % 3] and page.locator("[data-do='go-on']").count():
                        page.locator("[data-do='go-on']").tap()
                        expect(page.locator("[data-do='go-on']")).to_have_count(0)
            return turns, pages[2].get_by_role("status").inner_text()

    turns, verdict = meanwhile(user, play, seconds=0.1)
    assert len(match.table.scores) == 11 and turns >= 33
    assert verdict.startswith(f"{match.names[match.table.leaders[0]]} wins!")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_fourteen_cards_are_in_reach_are_dragged_and_survive_a_reload_and_a_lost_connection(user, size):
    user.drawing, name = False, "<b>Ann</b> & {0}"
    match = user.sit(prepared(ungrouped(FOURTEEN), stock="8D"), (Player(name), Player("Ben")), FOURTEEN).match
    phone_table = with_phones(user)

    def play():
        with phones(phone_table, [size]) as (page,):
            sit(page, name)
            button(page, DRAW_PILE).tap()
            expect(cards(page)).to_have_count(14)
            expect(page.get_by_role("heading", level=1)).to_contain_text(name)
            expect(cards(page).first).to_have_accessible_name("three of hearts, in a run")
            page.wait_for_function("() => !document.getAnimations().length")
            for control in page.locator("main button:visible:not(.label)").all():
                box = control.bounding_box()
                assert min(box["width"], box["height"]) >= 44
                assert 0 <= box["x"] <= size[0] - box["width"] and 0 <= box["y"] <= size[1] - box["height"]
            drag(page, cards(page).last, cards(page).nth(1))
            expect(cards(page).nth(3)).to_have_attribute("data-tag", "misfit")
            page.reload()
            expect(cards(page).nth(3)).to_have_accessible_name("eight of diamonds, in a group, New")
            page.context.set_offline(True)
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            expect(page.get_by_role("alert")).to_contain_text("Looking for the table")
            page.context.set_offline(False)
            drag(page, card(page, "JK"), button(page, DISCARD_PILE))
            button(page.get_by_role("dialog", name=IS_WILD()), DISCARD_IT).tap()
            expect(cards(page)).to_have_count(13)
            expect(page.get_by_role("alert")).to_be_hidden()

    meanwhile(user, play)
    assert (match.seats[0].hand.cards[3], match.table.top) == ("8D", "JK")


@pytest.mark.parametrize("size", [(320, 454), (390, 740)], ids=str)
@pytest.mark.parametrize("ending", ["discard", "go-out"])
def test_a_double_tap_is_one_action(user, size, ending):
    user.drawing = False
    match = user.sit(prepared("5H 6H JK", top="KC"), seated(2, FAMILY[:2])).match
    phone_table = with_phones(user)

    def play():
        with phones(phone_table, [size]) as (page,):
            asked, question = requests_of(page), page.get_by_role("dialog")
            double_tap(page, button(page, "Ann"))
            assert not asked and question.is_visible()
            double_tap(page, button(page, THAT_IS_ME()))
            double_tap(page, button(page, DISCARD_PILE))
            double_tap(page, card(page, "JK"))
            double_tap(page, button(page, DISCARD_PILE))
            assert question.is_visible()
            page.keyboard.press("Escape")
            if ending == "discard":
                double_tap(page, button(page, "king of clubs"))
            double_tap(page, page.locator(f"[data-do='{ending}']"))
            return [do.split("-")[0] if do.startswith(("sit", "card")) else do for do in asked]

    last = ["card", "discard"] if ending == "discard" else ["go-out"]
    assert meanwhile(user, play) == ["sit", "pile", "card", "pile", "dismiss", *last]
    assert (match.table.top, match.table.out) == ("KC", 0)


def test_a_second_tap_is_ignored_after_a_slow_answer_but_quick_deliberate_taps_all_count(user):
    user.drawing = False
    match = user.sit(prepared("JK 9S QD", stock="7C"), seated(2, FAMILY[:2])).match
    phone_table = with_phones(user)

    def play():
        with phones(phone_table, [(320, 454)]) as (page,):
            sit(page, "Ann")
            button(page, DRAW_PILE).tap()
            card(page, "JK").tap()
            page.locator("[data-do='discard']").tap()
            pause(page)
            double_tap(page, button(page, KEEP_IT()))
            button(page, "nine of spades").tap()
            double_tap(page, button(page, MOVE_RIGHT))
            expect(cards(page).last).to_have_accessible_name("nine of spades")
            slow = {"offline": False, "latency": 700, "downloadThroughput": -1, "uploadThroughput": -1}
            page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", slow)
            asked, spot = requests_of(page), center(page.locator("[data-do='discard']"))
            page.touchscreen.tap(*spot)
            button(page, UNDO).wait_for()
            page.touchscreen.tap(*spot)
            pause(page)
            return asked

    assert meanwhile(user, play) == ["discard"]
    assert (match.table.top, match.seats[0].hand.cards) == ("9S", ("JK", "QD", "7C"))


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_the_tools_keep_their_places_and_fit_the_smallest_phone(user, language):
    def play(page, _):
        page.evaluate("document.body.style.setProperty('--text', 2)")
        tools, undo = page.locator("#tools button"), page.locator("[data-do='undo']")
        before = boxes(tools)
        page.locator("[data-do='pile']").tap()
        undo.wait_for()
        assert boxes(tools.filter(has_not_text=undo.inner_text())) == before and len(before) == 3
        for tool, text in zip(boxes(tools), boxes(tools.locator("span")), strict=True):
            assert text["width"] <= tool["width"] - 2 and tool["width"] >= 44

    on_a_phone(user, "5H KS 6H 9C 7H", (320, 568), play, language)


def test_a_name_is_confirmed_before_any_card_is_sent_and_no_name_moves(user):
    user.drawing, long = False, "Maximiliane Wolkenbruch"
    match = user.sit(prepared("4H 9S QD", seats=3), seated(3, [long, "Ben"])).match
    seating.join(match, Player("Dev"))
    seating.join(match, Player("Eve"))
    phone_table = with_phones(user)

    def play():
        with phones(phone_table, [(320, 454)] * 2) as (page, other):
            asked, before = requests_of(page), button(page, "Eve").bounding_box()
            sit(other, long)
            phone_table.server.jobs.put((lambda: seating.cancel_joining(match, len(match.players)), Future()))
            expect(button(page, "Dev")).to_be_hidden()
            expect(button(page, long)).to_be_disabled()
            assert button(page, "Eve").bounding_box() == before
            button(page, "Ben").tap()
            question = page.get_by_role("dialog", name=ARE_YOU(name="Ben"))
            pause(page)
            assert question.is_visible() and not asked
            button(page, NOT_ME()).tap()
            expect(question).to_be_hidden()
            assert user.app.flow.hands.on_phones == {0}
            pause(page)
            sit(page, "Ben")
            button(page, NOT_ME()).tap()
            expect(cards(page)).to_have_count(0)

    meanwhile(user, play)
    assert user.app.flow.hands.on_phones == {0}


def test_a_drag_shows_its_target_while_the_hand_holds_still_and_may_miss_by_half_a_card(user):
    def beside(page, name, widths):
        (box,) = boxes(card(page, name))
        return box["right"] + widths * box["width"], box["y"] + box["height"] / 2

    def play(page, groups):
        labels, target = page.locator(".label"), page.locator(".target")
        others = page.locator("#hand li:not(:has([data-card='5C']))")
        before = boxes(others)
        with carrying(page, card(page, "5C"), beside(page, "4C", 0.45)):
            expect(target.locator(".label")).to_have_text(labels.first.inner_text())
            assert boxes(others) == before
        assert groups() == "[3C 4C 5C] KD [9H 9S] QS"
        with carrying(page, card(page, "QS"), beside(page, "5C", 0.15)):
            expect(page.locator("#hand")).to_have_class("gap-shown")
            expect(target).to_have_count(0)
        assert groups() == "[3C 4C 5C] QS KD [9H 9S]"
        drag(page, labels.last, card(page, "3C"))
        assert groups() == "[9H 9S] [3C 4C 5C] QS KD"
        drag(page, card(page, "KD"), card(page, "4C"))
        assert groups() == "[9H 9S] [3C 4C 5C KD] QS"
        drag(page, card(page, "QS"), page.locator("#prompt"))
        assert groups() == "[9H 9S] [3C 4C 5C KD] QS"
        card(page, "KD").tap()
        expect(card(page, "KD")).to_have_attribute("aria-pressed", "true")
        pause(page)
        labels.first.tap()
        expect(labels.last).to_have_attribute("data-look", "run")
        assert groups() == "[9H 9S KD] [3C 4C 5C] QS"

    on_a_phone(user, "[3C 4C] KD [9H 9S] QS 5C", (640, 360), play)


@pytest.mark.parametrize(
    "hand",
    [
        "[8H 8S JK] [4C 5C 6C QD] [10H QH] [9S 10S KS JK]",
        "[3H 5H] [4S 5S] [6D 7D] [8C 9C] [10T JT] [QS QD] JK",
        "[3H 4H 5H 6H 7H 8H 9H 10H JH] 4S 6D 8C 10T",
        ALL_IN_ONE_GROUP,
    ],
)
def test_on_the_smallest_phone_no_index_is_covered_and_no_label_is_cut(user, hand):
    def play(page, _):
        page.locator("[data-do='draw']").tap()
        expect(page.locator(".card")).to_have_count(14)
        for width, height in (320, 568), (568, 320):
            page.set_viewport_size({"width": width, "height": height})
            pause(page)
            shown = boxes(page.locator(".card"))
            for one, other in permutations(shown, 2):
                assert (
                    abs(one["y"] - other["y"]) > one["height"]
                    or abs(one["x"] - other["x"]) > LARGE_INDEX_STRIP * one["width"]
                )
            for box in boxes(page.locator("main button:visible")):
                assert 0 <= box["left"] < box["right"] <= width and 0 <= box["top"] < box["bottom"] <= height
            labels = boxes(page.locator(".label"))
            for label, text in zip(labels, boxes(page.locator(".label span")), strict=True):
                assert text["width"] <= label["width"] and text["height"] <= label["height"] + 4
            if hand != ALL_IN_ONE_GROUP:
                assert len(labels) == hand.count("["), "a group is split"

    on_a_phone(user, hand, (320, 568), play, language="de")


def test_selecting_a_hinted_card_leaves_the_hand_where_it_is(user):
    def play(page, _):
        page.locator("[data-do='draw']").tap()
        expect(cards(page)).to_have_count(4)
        page.locator("[data-do='hint']").tap()
        page.locator(".card.marked").wait_for()
        pause(page)
        before = boxes(page.locator("#hand li"))
        page.locator(".card.marked").tap()
        page.locator("[data-do='discard']").wait_for()
        pause(page)
        assert boxes(page.locator("#hand li")) == before

    on_a_phone(user, "[5C 6C] KD", (320, 568), play, language="de")
