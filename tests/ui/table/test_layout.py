"""Nothing on the table overlaps or leaves the window, at any size and with any number of seats."""

from itertools import combinations, pairwise, product
from types import SimpleNamespace

import pygame
import pytest

from fivecrowns.core.cards import Card, parse_cards
from fivecrowns.core.solver import arrange
from fivecrowns.play.match.landing import Landing, landed
from fivecrowns.storage.settings import Settings
from fivecrowns.ui import theme
from fivecrowns.ui.art.room import RAIL_WIDTH
from fivecrowns.ui.cards.slots import laid_out
from fivecrowns.ui.cards.tags import tags_on
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.render.geometry import card_rect
from fivecrowns.ui.table import laid_areas
from fivecrowns.ui.table.arc import Arc
from fivecrowns.ui.table.hand_widgets import InHand
from fivecrowns.ui.table.layout import table_layout
from fivecrowns.ui.table.seats import bubble
from fivecrowns.words.match import seat as seat_words
from fivecrowns.words.match.seat import GO_OUT
from fivecrowns.words.match.table import DRAW_PILE
from tests.rows import row_of
from tests.ui.user import held

# Windows of one shape are laid out alike, so each shape is here once.
WINDOWS = [
    (1024, 640), (800, 480), (1024, 768), (1280, 1024), (1920, 1080), (1080, 1920), (1024, 2160),
    (2560, 1080), (3840, 640),
]  # fmt: skip
SEATS = range(2, 15)
GROWTHS = 1, 1.5, 2
# These have the most groups that 13 cards can make, and the longest run.
HANDS = ["3H 3S JK 5C 6C 7C 9D 9S 9T QH QS JK 4T", "3H 4H 5H 6H 7H 8H 9H 10H JH QH JK 5S 8C"]
LAID = {
    count: [arrange(parse_cards(hand)[:count], None) for hand in HANDS[: 1 + (count > 10)]]
    for count in range(3, 14)
}


@pytest.fixture(params=WINDOWS, ids=str)
def window(request):
    return Canvas(pygame.Surface(request.param, depth=8), Settings()).rect


def layouts(window):
    """Yields every layout of this window, after a few words that name it."""
    for seats, growth, kind in product(SEATS, GROWTHS, ("alone", "shared", "big screen")):
        if growth > 1 or kind != "big screen":  # The big screen always has larger text.
            how = {"is_shared": kind == "shared", "is_big_screen": kind == "big screen"}
            yield f"{seats} seats, text x{growth}, {kind}", table_layout(window.size, seats, growth, **how)


def overlaps(ones, others=None):
    """Returns the names of the rectangles that overlap. Edges may touch, to within rounding."""
    pairs = combinations(ones.items(), 2) if others is None else product(ones.items(), others.items())
    return [(a, b) for (a, one), (b, other) in pairs if one.inflate(-0.2, -0.2).colliderect(other)]


def outside(rects, area):
    area = area.inflate(0.1, 0.1)
    return [name for name, rect in rects.items() if min(rect.size) <= 0 or not area.contains(rect)]


def assert_apart_within(rects, area):
    numbered = dict(enumerate(rects))
    assert outside(numbered, area) + overlaps(numbered) == []


def assert_none(faults):
    assert {name: found for name, found in faults.items() if found} == {}


def parts_of(place, number, names=("face", "plate", "backs", "news", "move")):
    return {f"{name} {number}": part for name in names if (part := getattr(place, name))}


def far_seats(at, *names):
    return {k: v for n, place in enumerate(at.far_places) for k, v in parts_of(place, n, *names).items()}


def wall(at):
    return {"sign": at.sign, "menus": at.menus} | ({"notes": at.notes} if at.notes else {})


def piles(at):
    return {"stock": at.stock, "discard": at.discard, "count": at.captions[0], "see all": at.captions[1]}


def furniture(at):
    """Returns all that is neither a far seat nor the free felt."""
    if at.is_big_screen:
        return wall(at) | piles(at) | {"prompt": at.prompt}
    hand = at.hand.union(at.hand.move(0, -theme.SELECTED_RISE))
    near = {"line": at.line, "go out": at.go_out, "hand": hand, "bands": at.bands, "score": at.score}
    return wall(at) | piles(at) | near | {"toolbar": at.toolbar, "own seat": at.own.whole}


def test_the_parts_of_the_table_keep_apart_inside_the_window(window):
    faults = {}
    for name, at in layouts(window):
        fixed = furniture(at) | {"left": at.sides[0], "right": at.sides[1]}
        seated = far_seats(at, ("face", "plate", "backs", "move"))
        faults[name] = outside(fixed | far_seats(at), window) + overlaps(fixed) + overlaps(seated, fixed)
        faults[name] += overlaps(far_seats(at, ["news"]), furniture(at))
    assert_none(faults)


def test_no_two_seats_overlap(window):
    faults = {}
    for name, at in layouts(window):
        seats = [parts_of(place, number) for number, place in enumerate(at.places)]
        faults[name] = [pair for one, other in combinations(seats, 2) for pair in overlaps(one, other)]
    assert_none(faults)


def test_everyone_has_a_seat_and_the_seats_go_clockwise(window):
    for name, at in layouts(window):
        middle = pygame.Vector2(at.rail.middle, at.prompt.bottom)
        bearings = [((place.plate.center - middle).as_polar()[1] - 90) % 360 for place in at.far_places]
        assert bearings == sorted(set(bearings)), name
        assert name.startswith(f"{len(at.places)} seats")


def test_larger_text_never_shrinks_the_hand(window):
    for seats in SEATS:
        heights = [table_layout(window.size, seats, growth).hand.h for growth in GROWTHS]
        assert heights == sorted(set(heights))


def test_larger_text_never_shrinks_the_discard(window):
    faults = {}
    for name, at in layouts(window):
        normal = table_layout(window.size, len(at.places), is_shared=at.is_shared)
        faults[name] = (
            at.strip and at.discard.w < normal.discard.w - 0.01 and (at.discard.w, normal.discard.w)
        )
    assert_none(faults)


def cards_in(at, area, arrangement):
    widest, align = laid_areas.widest_card(at), 0 if area.owner else 0.5
    return [each.rect for each in laid_out(arrangement, None, area.cards, widest, align)]


def faults_of_laid_hands(at, areas, arrangement, in_use, window):
    lying = {seat: cards_in(at, area, arrangement) for seat, area in areas.items()}
    hands = {f"hand {seat}": cards[0].unionall(cards) for seat, cards in lying.items()}
    hands |= {f"owner {seat}": area.owner for seat, area in areas.items() if area.owner}
    on_the_rail = [
        f"hand {seat} is off the felt"
        for seat, cards in lying.items()
        if any(card.y < at.rail.y_at(card.centerx) + RAIL_WIDTH / 2 for card in cards)
    ]
    return on_the_rail + outside(hands, window) + overlaps(hands) + overlaps(hands, in_use)


def in_last_turns(at, first, count, cards=13):
    order = [(first + step) % len(at.places) for step in range(count)]
    return laid_areas.in_last_turns(at, {seat: at.places[seat] for seat in order}, cards)


def at_the_end(at, cards):
    foot = (at.prompt if at.is_big_screen else at.score).y - 4
    return laid_areas.at_the_end(at, dict(enumerate(at.places)), cards, foot)


def test_in_the_last_turns_hands_lie_on_the_felt_clear_of_everything(window):
    faults = {}
    for name, at in layouts(window):
        seats, in_use = len(at.places), furniture(at) | far_seats(at)
        for first, count, cards in (1, 1, 3), (1, seats - 1, 13), (seats - 1, seats, 8):
            areas = in_last_turns(at, first, count, cards)
            clear_of = {key: rect for key, rect in in_use.items() if key != "hand" or 0 not in areas}
            if len(areas) < count < seats and not at.is_big_screen:
                button = {"more hands": laid_areas.more_hands(at)}
                faults[name, count, "button"] = outside(button, window) + overlaps(button, in_use)
                clear_of |= button
            faults[name, count] = faults_of_laid_hands(at, areas, LAID[cards][-1], clear_of, window)
            assert areas
    assert_none(faults)


def test_a_hand_that_is_laid_down_keeps_to_its_side_as_more_are_laid(window):
    at = table_layout(window.size, 14, is_big_screen=True)
    sides = {}
    for count in range(1, 14):
        areas = in_last_turns(at, 1, count)
        assert {1, count} <= set(areas)
        for seat, area in areas.items():
            assert sides.setdefault(seat, area.cards.x < window.centerx) == (area.cards.x < window.centerx)


def test_at_the_end_every_hand_lies_on_the_felt_clear_of_everything(window):
    faults = {}
    for number, (name, at) in enumerate(layouts(window)):
        bar = {"bar": at.prompt if at.is_big_screen else at.own.whole.union(at.toolbar)}
        in_use = wall(at) | bar | far_seats(at, ("face", "plate", "news", "move"))
        for cards in 3 + number % 5, 8 + number % 5, 13:
            areas = at_the_end(at, cards)
            assert len(areas) == len(at.places)
            faults[name, cards] = faults_of_laid_hands(at, areas, LAID[cards][-1], in_use, window)
    assert_none(faults)


@pytest.mark.parametrize("hand", LAID[13], ids=["most groups", "longest run"])
def test_up_to_seven_seats_laid_down_cards_can_be_read_at_a_glance(window, hand):
    small = {}
    for name, at in layouts(window):
        if (seats := len(at.places)) <= 7:
            for when, areas in ("last turns", in_last_turns(at, 1, seats - 1)), ("end", at_the_end(at, 13)):
                least = min(card.w for area in areas.values() for card in cards_in(at, area, hand))
                small[name, when] = least < 31 and least
    assert_none(small)


@pytest.mark.parametrize("cards", [3, 7, 13])
def test_the_largest_text_has_large_cards_and_tags_in_the_last_turns(window, cards):
    pygame.font.init()
    for seats in SEATS:
        at = table_layout(window.size, seats, 2)
        for area in in_last_turns(at, 1, seats - 1, cards).values():
            hand = laid_out(LAID[cards][0], None, area.cards, laid_areas.widest_card(at))
            assert hand[0].rect.w >= (50 if seats <= 7 else 40), seats
            assert min(tag.rect.h for tag in tags_on(hand, None, at.growth)) >= 17, seats


@pytest.mark.parametrize("has_laid_down", [False, True])
def test_a_speech_bubble_covers_nothing(window, has_laid_down):
    faults = {}
    for name, at in layouts(window):
        for number, place in enumerate(at.far_places):
            areas = laid_areas.in_last_turns(at, {number: place} if has_laid_down else {}, 13)
            cards = SimpleNamespace(
                layout=at,
                laid_areas=areas,
                place_of=at.far_places.__getitem__,
                held_by=lambda _: not has_laid_down,
            )
            in_use = furniture(at) | far_seats(at, ("face", "plate", "backs", "move"))
            if has_laid_down:
                in_use |= {"news": place.news, "laid": areas[number].cards, "owner": areas[number].owner}
                in_use.pop(f"backs {number}", None)
            said = dict(enumerate(each.rect for each in bubble(cards, number, "Hello")))
            faults[name, number] = outside(said, window) + overlaps(said, in_use)
            is_small = len(at.places) <= 4 and len(at.far_places) <= (3 if has_laid_down else 4)
            if at.growth == 1 and is_small and not said:
                faults[name, number] = ["a small table has no room for a remark"]
    assert_none(faults)


@pytest.mark.parametrize("strip", [theme.INDEX_STRIP, theme.LARGE_INDEX_STRIP])
def test_every_card_in_the_hand_shows_its_index(window, strip):
    layout = table_layout(window.size, 2)
    cards = "3H 3S 3C 5C 6C 7C 9D 9S 9T QH QS QC 4T KD"
    for count in range(4, 15):
        arc = Arc(layout.hand, layout.bands.h, count - 1, strip)
        loose = row_of(" ".join(cards.split()[:count]))
        for size in 1, 2, 3, 4, 14:
            row = loose.with_blocks(loose.order[at : at + size] for at in range(0, count, size))
            poses, carried = arc.poses(row), row.order[-1:]
            parted = arc.parted(poses, landed(row, carried, Landing(0)), carried)
            for lying in [*poses.values()], [parted[each] for each in row.order[:-1]]:
                assert min(b.x - a.x for a, b in pairwise(lying)) >= strip * arc.card_width - 0.1
                assert all(window.contains(card_rect(pose[:2], pose.width)) for pose in lying)


def test_the_controls_of_a_crowded_table_keep_apart(user):
    user.drawing = False
    table = user.hold("[3H 3S 3C] [5C 6C 7C] [9D 9S 9T] [QH QS QC QT]", stock="4D", seats=14)
    user.click(DRAW_PILE)
    user.click(held(0))
    assert all(map(user.offers, (GO_OUT, seat_words.discard(Card("3H")))))
    for size in (1024, 640), (1024, 1800), (2560, 1080):
        user.resize(*size)
        kinds = {id_: getattr(id_, "kind", None) for id_ in table.controls}
        # Labels and gap marks lie over the bottom of the cards.
        for shown in InHand:
            rects = [
                table.controls[id_].rect for id_, kind in kinds.items() if kind not in {*InHand} - {shown}
            ]
            assert_apart_within(rects, user.app.canvas.rect)
        assert all(table.control_at(widget.rect.center) == id_ for id_, widget in table.controls.items())
