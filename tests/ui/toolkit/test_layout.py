import random
from enum import Enum
from functools import partial
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from fivecrowns.commands import Command, Item
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.speech.lines import context_of, lines_of
from fivecrowns.ui.toolkit.layout.node import Metrics
from fivecrowns.ui.toolkit.static import Paragraph

Do = Enum("Do", "ROW SPEED")
WORDS = ["a", "wild", "joker", "makes", "every", "meld", "possible", "Nachziehstapel"]


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def placed(node, width, growth=1):
    metrics = Metrics(1, growth, FRect(0, 0, width, 9999))
    rect = FRect(0, 0, width, node.height(metrics, width))
    return rect, list(node.place(metrics, rect))


def random_node(generator, depth):
    if not depth or generator.random() < 0.2:
        said = " ".join(generator.choices(WORDS, k=generator.randint(1, 9)))
        return generator.choice([ui.text(said), ui.button(Command(Do.ROW, said, print))])
    children = [random_node(generator, depth - 1) for _ in range(generator.randint(1, 4))]
    spread = generator.choice([ui.row, ui.column, ui.panel, None])
    return spread(*children) if spread else generator.choice([ui.flow, ui.grid])(children)


@pytest.mark.parametrize("seed", range(40))
def test_in_any_tree_at_any_width_every_text_is_whole_inside_and_clear_of_the_others(seed):
    generator = random.Random(seed)
    area, widgets = placed(random_node(generator, 3), generator.randint(600, 1300), generator.choice([1, 2]))
    texts = [each for each in widgets if isinstance(each, Paragraph)]
    assert all(area.inflate(1, 1).contains(each.rect) for each in widgets)
    assert all(" ".join(each.lines) == each.text for each in texts)
    assert not any(a.rect.inflate(-1, -1).colliderect(b.rect) for a, b in combinations(texts, 2))


@pytest.mark.parametrize(("width", "growth", "lines"), [(600, 1, 1), (600, 2, 3), (400, 1, 3)])
def test_a_row_stacks_when_the_room_runs_out(width, growth, lines):
    _, widgets = placed(
        ui.row(*(ui.text("every meld is possible with a joker") for _ in range(3))), width, growth
    )
    assert len({round(each.rect.centery) for each in widgets}) == lines


def test_a_grid_evens_out_its_lines():
    _, widgets = placed(ui.grid([ui.art(ui.Icon.CUP, ui.Size.LARGE) for _ in range(6)]), 620)
    assert [each.rect.y for each in widgets] == [0, 0, 0, 120, 120, 120]


@pytest.mark.parametrize("width", [900, 200])
def test_a_table_is_spoken_the_same_whether_or_not_its_columns_fit(width):
    table = ui.table(["Games played", "Games won"], [(ui.text("Ann"), (3, 1)), (ui.text("Ben"), (2, 0))])
    said = [line for line, _ in lines_of(placed(table, width)[1])]
    assert said == ["Ann, Games played: 3, Games won: 1", "Ben, Games played: 2, Games won: 0"]


def test_a_choice_is_spoken_with_its_label_and_its_own_note():
    speeds = ui.choices(Do.SPEED, {1: "Slow", 2: "Fast"}, 1, print, {1: "Calm", 2: "Brisk"})
    said = [line for line, _ in lines_of(placed(ui.fields([("Speed", speeds)]), 600)[1])]
    assert said == ["Speed: Slow, button, chosen, Calm", "Speed: Fast, button, Brisk"]


def test_buttons_with_one_label_are_told_apart_by_their_lines():
    lines = (ui.line(ui.text(name), ui.button(Command(Item(Do.ROW, name), "Delete", print))) for name in "AB")
    widgets = placed(ui.column(*map(ui.read_as_one, lines)), 600)[1]
    assert [context_of(each, widgets) for each in widgets if each.id] == [["A"], ["B"]]


class Rows(ui.Page):
    def __init__(self, app, count=500):
        super().__init__(app)
        self.count, self.used, self.made = count, [], set()

    def title(self):
        return "Rows"

    def body(self):
        return ui.long_list(range(self.count), self.row)

    def row(self, number):
        self.made.add(number)
        return ui.button(Command(Item(Do.ROW, number), f"Row {number}", partial(self.used.append, number)))

    @property
    def first_shown(self):
        return min(
            id_.which for id_, each in self.controls.items() if each.clip and each.clip.contains(each.rect)
        )


@pytest.fixture
def rows(user):
    user.app.open(page := Rows(user.app))
    user.send(seconds=1)
    return page


def by_finger(user, page):
    x, y = page.scroll.view.center
    user.grab((x, y + 150))
    user.move((x, y - 150))
    user.let_go((x, y - 150))


def by_the_bar(user, page):
    user.drag(*[page.scroll.bar_area.center] * 2)


def by_controller(user, page):
    for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
        user.send(
            pygame.Event(kind, instance_id=0, button=pygame.CONTROLLER_BUTTON_RIGHTSHOULDER), seconds=0.5
        )


def by_arrows(user, page):
    user.key("tab")
    for _ in range(20):
        user.key("down", after=0)


@pytest.mark.parametrize(
    "scroll",
    [
        lambda user, _: user.turn_wheel(-5),
        lambda user, _: user.key("page down"),
        by_finger,
        by_the_bar,
        by_controller,
        by_arrows,
    ],
    ids=["wheel", "page down", "finger", "bar", "controller", "arrows"],
)
def test_a_long_page_scrolls_and_no_row_is_used_on_the_way(user, rows, scroll):
    assert rows.first_shown == 0
    scroll(user, rows)
    user.wait(0.5)
    assert rows.first_shown >= 5
    assert rows.used == []
    assert len(rows.made) < 40
    assert not user.sees_a_stale_picture()


def test_the_arrows_keep_the_focus_in_view_and_skip_no_row(user, rows):
    user.key("tab")
    for number in range(30):
        assert rows.focus == Item(Do.ROW, number)
        assert rows.scroll.view.contains(rows.focused.rect)
        user.key("down", after=0)


def test_a_row_that_is_scrolled_out_of_view_cannot_be_clicked(user, rows):
    user.turn_wheel(-2)
    hidden = rows.controls[Item(Do.ROW, rows.first_shown - 2)].rect
    user.drag(hidden.center, hidden.center)
    assert rows.used == []
    user.click(Item(Do.ROW, rows.first_shown))
    assert len(rows.used) == 1


@pytest.mark.parametrize("size", [(800, 480), (480, 800), (1920, 1080)])
def test_largest_text_is_drawn_twice_as_large_and_a_page_uses_the_whole_window(user, rows, size):
    user.resize(*size)
    widths = []
    for text_size in 100, 200:
        user.app.change_settings(text_size=text_size)
        canvas, label = (
            user.app.canvas,
            next(each for each in rows.widgets if getattr(each, "text", "") == "Row 0"),
        )
        widths.append(canvas.text(label.text, label.rect, label.style, label.lines).w)
        area = rows.widgets[0].rect.unionall([each.rect for each in rows.widgets if not each.clip])
        assert min(area.w / canvas.rect.w, area.h / canvas.rect.h) > 0.95
        assert canvas.scale >= 0.75
    assert widths[1] / widths[0] == pytest.approx(2, abs=0.1)


def test_a_stretched_column_of_plain_texts_takes_spare_height_and_an_unstretched_panel_does_not():
    def height_of_panel(change):
        panel = change(ui.panel(ui.stretched(ui.column(ui.text("wild")))))
        area = FRect(0, 0, 400, 400)
        return next(ui.column(panel).place(Metrics(1, 1, area), area)).rect.h

    assert height_of_panel(ui.unstretched) < 100 < height_of_panel(ui.stretched)


@pytest.mark.parametrize("window", [(800, 480), (480, 800)])
def test_a_side_stays_where_it_is_while_the_body_scrolls(user, window):
    class WithASide(ui.Page):
        def title(self):
            return "Title"

        def body(self):
            return ui.column(*map(ui.number, range(99)))

        def side(self):
            return ui.button(Command(Do.SPEED, "Key", print))

    user.resize(*window)
    user.app.open(page := WithASide(user.app))
    user.wait(0.5)
    before = page.controls[Do.SPEED].rect
    user.turn_wheel(-9)
    assert page.scroll.offset and page.controls[Do.SPEED].rect == before
    assert user.app.canvas.rect.contains(before) and not before.colliderect(page.scroll.view)


def test_in_a_line_that_is_too_narrow_the_words_give_way_and_a_number_stays_whole():
    _, (_, number) = placed(
        ui.line(ui.text("every meld is possible with a joker"), ui.snug(ui.number(130))), 150
    )
    assert number.lines == ("130",)
