"""These tests play the real page by touch, on emulated phones. Run them with --browser."""

import re
import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import permutations

import pytest
from playwright.sync_api import expect, sync_playwright

from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Player, Setup
from fivecrowns.play import seating
from fivecrowns.preferences import DisplayPreferences
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.ui.theme import LARGE_INDEX_STRIP
from fivecrowns.words.devices.phones import ARE_YOU, CLOSED, LONG_LOST, LOST, NOT_ME, SENDING, THAT_IS_ME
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
VISIBLE_AREAS = (320, 454), (360, 560), (375, 553), (430, 740), (454, 320), (568, 320), (640, 280), (740, 430)
# Returns each button that is off the screen, cuts its text, or has no 44 px square that is its own to touch.
OUT_OF_REACH = """() =>
  [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')]
  .filter((button) => button.checkVisibility())
  .filter((button) => {
    const box = button.getBoundingClientRect();
    const top = button.matches('.label') ? box.bottom - 44 : box.top;
    const spots = [[5, 5], [43, 22], [22, 43], [1, 22], [22, 1]];
    const at = ([x, y]) => document.elementFromPoint(box.left + x, top + y)?.closest('button');
    const text = button.querySelector('span');
    return spots.some((spot) => at(spot) !== button) || box.right > innerWidth || box.bottom > innerHeight
      || text?.offsetWidth > box.width + 5 || text?.scrollHeight > box.height;
  })
  .map((button) => button.ariaLabel ?? button.innerText)"""


@pytest.fixture(scope="module", autouse=True)
def browser():
    """Playwright keeps to the thread that started it, while the game runs on the test's own."""
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    how = {"executable_path": shutil.which("chromium"), "args": [rules, "--no-proxy-server"]}
    with ThreadPoolExecutor(1) as thread, pytest.MonkeyPatch.context() as patch:
        patch.setattr("tests.phones.phone._waiting", thread)
        playwright = thread.submit(sync_playwright().start).result()
        phones.browser = thread.submit(playwright.chromium.launch, **how).result()
        yield
        thread.submit(playwright.stop).result()


@contextmanager
def phones(phone_table, sizes=SIZES, motion="reduce"):
    """Without motion, no tap waits for a card to come to rest."""
    phone_table.server.host = f"{HOST}:{phone_table.server.port}"
    with ExitStack() as contexts:
        pages, errors = [], []
        for width, height in sizes:
            viewport = {"width": width, "height": height}
            context = phones.browser.new_context(
                viewport=viewport, has_touch=True, is_mobile=True, reduced_motion=motion
            )
            page = contexts.enter_context(context).new_page()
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
    page.wait_for_timeout(600)


def sit(page, name):
    """A click without a finger needs no pause after it."""
    for label in name, THAT_IS_ME():
        button(page, label).dispatch_event("click")
    cards(page).first.wait_for()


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
    moving = "document.querySelector('.lifted') || hand.getAnimations({ subtree: true }).length"
    page.wait_for_function(f"() => !({moving})")


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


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


def on_a_phone(user, hand, size, play, language=None, text_size=None, name="Ann"):
    """Seats Ann with this hand, and calls `play` with her page and a function that writes out her hand."""
    user.drawing = False
    players = Player(name, comfort=DisplayPreferences(language=language, text_size=text_size)), Player("Ben")
    match = user.sit(prepared(ungrouped(hand), stock="7H"), players, hand).match
    phone_table = with_phones(user)

    def run():
        with phones(phone_table, [size]) as (page,):
            sit(page, name)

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
        settle(page)
        drag(page, marked, button(page, DISCARD_PILE))
    else:
        marked.tap(position={"x": 10, "y": 20})
        page.locator("[data-do='discard']").tap()
    expect(page.locator(".card.marked")).to_have_count(0)


def test_three_phones_play_a_short_game(user):
    user.drawing = False
    match = start_game(user.app, Setup(seated(4, FAMILY), Rules(last_round=2), deal=7)).match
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
    assert len(match.table.scores) == 2 and turns >= 6
    assert verdict.startswith(f"{match.names[match.table.leaders[0]]} wins!")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_fourteen_cards_are_in_reach_are_dragged_and_survive_a_reload_and_a_lost_connection(user, size):
    user.drawing, name = False, "<b>Ann</b> & {0}"
    match = user.sit(prepared(ungrouped(FOURTEEN), stock="8D"), (Player(name), Player("Ben")), FOURTEEN).match
    phone_table = with_phones(user)

    def play():
        with phones(phone_table, [size], motion="no-preference") as (page,):
            sit(page, name)
            button(page, DRAW_PILE).tap()
            expect(cards(page)).to_have_count(14)
            expect(page.get_by_role("heading", level=1)).to_contain_text(name)
            expect(cards(page).first).to_have_accessible_name("three of hearts, in a run")
            settle(page)
            assert page.evaluate(OUT_OF_REACH) == []
            drag(page, cards(page).last, cards(page).nth(1))
            expect(cards(page).nth(3)).to_have_attribute("data-tag", "cost")
            page.reload()
            expect(cards(page).nth(3)).to_have_accessible_name("eight of diamonds, in a group, New")
            page.context.set_offline(True)
            expect(page.get_by_role("status")).to_have_text(LOST())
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
            slow = {"offline": False, "latency": 1500, "downloadThroughput": -1, "uploadThroughput": -1}
            page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", slow)
            asked, spot = requests_of(page), center(page.locator("[data-do='discard']"))
            page.touchscreen.tap(*spot)
            # These look in every frame. A locator looks so seldom that it could miss the moment.
            page.wait_for_function(
                "text => document.querySelector('#sending').innerText === text", arg=SENDING()
            )
            page.wait_for_function("() => !document.querySelector('#sending').innerText")
            assert button(page, UNDO).count()
            page.touchscreen.tap(*spot)
            pause(page)
            return asked

    assert meanwhile(user, play) == ["discard"]
    assert (match.table.top, match.seats[0].hand.cards) == ("9S", ("JK", "QD", "7C"))


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_at_largest_in_round_11_everything_is_in_reach_and_no_tap_moves_the_hand(user, language):
    def places(page):
        settle(page)
        return boxes(page.locator("#hand li, #piles, #prompt, #toolbar"))

    def check_every_size(page):
        for width, height in (*VISIBLE_AREAS[1:], VISIBLE_AREAS[0]):
            resize(page, width, height)
            assert page.evaluate(OUT_OF_REACH) == [], (width, height)

    def play(page, _):
        page.locator("[data-do='pile']").tap()
        page.locator("[data-do='undo']").wait_for()
        check_every_size(page)
        before = places(page)
        page.locator("[data-do='hint']").tap()
        page.locator(".card.marked").wait_for()
        card(page, "6S").tap()
        expect(page.locator("[data-do='discard']")).to_contain_text("6♠")
        expect(page.locator(".card.marked")).to_have_count(1)
        assert places(page) == before
        check_every_size(page)

    on_a_phone(user, FOURTEEN, VISIBLE_AREAS[0], play, language, text_size=200)


def test_long_names_and_a_question_fit_the_smallest_phone_at_largest(user):
    def play(page, _):
        page.locator("[data-do='draw']").tap()
        expect(cards(page)).to_have_count(4)
        drag(page, card(page, "7S"), page.locator("[data-do='pile']"))
        page.locator("[data-do='dismiss']").wait_for()
        for size in (640, 280), (320, 454):
            resize(page, *size)
            assert page.evaluate(OUT_OF_REACH) == []
        page.locator("[data-do='dismiss']").tap()
        page.locator("[data-do='go-out']").tap()
        expect(page.locator("#moment .out")).to_be_visible()
        page.locator("[data-do='scores']").tap()
        assert max(box["right"] for box in boxes(page.locator("#seats span, #log li"))) < 320

    on_a_phone(user, "7S 7C KD", (320, 454), play, "de", text_size=200, name="W" * 24)


def test_a_picture_that_fails_shows_its_name_and_is_fetched_again(user):
    def play(page, _):
        failing, face = "**/art/7H*", card(page, "7H").locator(".face")
        page.route(failing, lambda route: route.abort())
        page.locator("[data-do='draw']").tap()
        expect(face.locator("img")).to_be_hidden()
        assert face.evaluate("face => getComputedStyle(face, '::before').content") == '"7♥"'
        page.unroute(failing)
        expect(face.locator("img")).to_be_visible()

    on_a_phone(user, "4H 9S QD", (320, 454), play)


def test_a_drag_made_offline_is_kept_and_a_second_tab_opens_at_once(user):
    def play(page, groups):
        page.context.set_offline(True)
        expect(page.get_by_role("status")).to_have_text(LOST())
        drag(page, card(page, "4H"), card(page, "9S"))
        expect(page.get_by_role("alert")).to_have_text(SENDING())
        page.context.set_offline(False)
        assert groups() == "QD [9S 4H 9C]"
        tab = page.context.new_page()
        tab.goto(f"{page.url}/")
        expect(cards(tab)).to_have_count(4, timeout=3000)  # The first tab's poll waits for five seconds.

    on_a_phone(user, "4H QD [9S 9C]", (360, 560), play)


def test_a_phone_that_finds_no_table_for_long_says_that_the_game_may_have_ended(user):
    def play(page, groups):
        before = page.get_by_role("status").inner_text()
        page.clock.install()
        page.context.set_offline(True)
        expect(page.get_by_role("status")).to_have_text(LOST())
        for _ in range(20):
            page.clock.run_for(1000)
            page.wait_for_timeout(20)
        expect(page.get_by_role("status")).to_have_text(LONG_LOST())
        page.context.set_offline(False)
        expect(page.get_by_role("status")).to_have_text(before)

    on_a_phone(user, "4H QD 9S", (360, 560), play)


def test_a_stopped_server_is_not_taken_for_a_fault_of_the_wifi(user):
    user.drawing = False
    user.sit(prepared("4H 9S QD"), seated(2, FAMILY[:2]))
    phone_table = with_phones(user)

    def play():
        with phones(phone_table, [(360, 560)]) as (page,):
            sit(page, "Ann")
            phone_table.server.jobs.put((user.app.go_home, Future()))
            for _ in range(3):
                page.wait_for_event("requestfailed")
            expect(page.get_by_role("status")).to_have_text(CLOSED())
            expect(cards(page)).to_have_count(0)

    meanwhile(user, play)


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


def test_a_card_in_a_gap_lights_the_cards_that_it_would_close_up_with(user):
    def play(page, groups):
        (box,) = boxes(card(page, "9H"))
        with carrying(page, card(page, "9S"), (box["left"] - 2, box["y"] + 30)):
            expect(page.locator("#hand.gap-shown .target .card")).to_have_attribute("data-card", "9H")
        assert groups() == "KD [9S 9H] 3C"

    on_a_phone(user, "KD 9H 3C 9S", (640, 280), play)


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
        for width, height in (320, 454), (640, 280):
            resize(page, width, height)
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

    on_a_phone(user, hand, (320, 454), play, language="de")


def test_a_pile_that_is_dragged_to_the_hand_is_drawn_from(user):
    def play(page, groups):
        drag(page, button(page, DRAW_PILE), card(page, "9S"))
        card(page, "7H").wait_for()
        assert groups() == "4H 9S QD 7H"

    on_a_phone(user, "4H 9S QD", (360, 560), play)


def test_a_discard_that_is_dragged_onto_a_group_joins_it(user):
    def play(page, groups):
        drag(page, button(page, DISCARD_PILE), card(page, "6T"))
        pause(page)
        settle(page)
        assert groups().count("[") == 1 and groups().endswith("] 9S")

    on_a_phone(user, "[6T 6H] 9S", (360, 640), play)
