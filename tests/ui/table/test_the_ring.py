"""The focus ring on the cards of a hand."""

from pygame import Rect, image


def test_the_ring_is_still_on_the_hinted_card_after_a_pause(user):
    table = user.hold("[7H 7S] 4D KC 9S", stock="7C")
    for key in "d", "h", "escape", "escape":
        user.key(key)
    assert table.focus == user.card("KC")


def test_the_ring_does_not_strike_through_a_groups_label(user):
    fan = user.hold("KC [8H 8C 8S] 9D").cards.fan

    def label_with_the_ring_on(card):
        user.app.scene.focus = user.card(card)
        user.key("tab")
        user.key("left")
        user.wait(1)
        user.app.draw()
        rect = fan.arc.label(fan.row.groups[0], fan.slots).rect
        middle = Rect([side * user.app.canvas.scale for side in rect.scale_by(0.5, 0.4)])
        return user.app.display.surface.subsurface(middle)

    assert image.tobytes(label_with_the_ring_on("8C"), "RGB") == image.tobytes(
        label_with_the_ring_on("KC"), "RGB"
    )
