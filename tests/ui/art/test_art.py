"""The cards can be told apart, and the art draws as its files say."""

import os
import wave
from array import array
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from fivecrowns.bots.characters import CHARACTERS, ON_RUNG
from fivecrowns.core.cards import JOKER, Card, Suit
from fivecrowns.play.match.expressions import Expression
from fivecrowns.ui import theme
from fivecrowns.ui.art import cards, faces, felt, pictures, poster
from fivecrowns.ui.resources import ASSETS, PORTRAITS

DECKS = [theme.BRIGHT_DECK, theme.COLOR_SAFE_DECK]
ANIMALS = {face for group in CHARACTERS.values() for face in group.values()}
ANIMALS |= {player.portrait for player in ON_RUNG.values()}
# Each kind of face has a smallest width, and a share of it that shows in a fanned hand.
FACES = [(False, 90, 0.26), (True, 34, 0.48)]


@pytest.fixture(autouse=True, scope="module")
def _fonts() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.font.init()


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")


def contrast(one: str | pygame.Color, other: str | pygame.Color) -> float:
    def luminance(color: str | pygame.Color) -> float:
        shares = pygame.Color(color).normalize()[:3]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted([luminance(one), luminance(other)])
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize(("large_print", "width", "strip"), FACES)
def test_every_card_is_known_by_its_strip(
    deck: theme.Deck, large_print: bool, width: int, strip: float
) -> None:
    faces = [cards.face(card, width, deck, wild=False, large_print=large_print) for card in Card]
    assert {face.size for face in faces} == {(width, round(width * theme.CARD_ASPECT))}
    assert len({pixels(face.subsurface(0, 0, int(width * strip), width)) for face in faces}) == len(Card)


@pytest.mark.parametrize(("large_print", "width", "strip"), FACES)
def test_only_wilds_wear_gold_in_the_strip(large_print: bool, width: int, strip: float) -> None:
    def crowned(card: Card, wild: bool) -> bool:
        face = cards.face(card, width, theme.BRIGHT_DECK, wild=wild, large_print=large_print)
        # This lies inside the gold frame, and above both a court's sash and a small wild's tag.
        inside = pygame.Rect(
            width * 0.06, width * 0.06, width * (strip - 0.08), width * (1 if large_print else 0.53)
        )
        gold = pygame.mask.from_threshold(face.subsurface(inside), theme.BRIGHT_DECK.star_fill, (40, 40, 50))
        return gold.count() > width / 10

    assert crowned(JOKER, wild=False)
    for card in (Card("3S"), Card("10H"), Card("QD")):
        assert crowned(card, wild=True)
        assert not crowned(card, wild=False)


def test_a_large_print_joker_shows_the_jester_of_the_full_card() -> None:
    full = cards.face(JOKER, 400, theme.BRIGHT_DECK, wild=True, large_print=False)
    large = cards.face(JOKER, 530, theme.BRIGHT_DECK, wild=True, large_print=True)  # Its jester is as big.
    jester, copy = full.subsurface(130, 150, 160, 360), large.subsurface(300, 247, 160, 360)
    assert pygame.mask.from_threshold(jester, 0, (40, 40, 40, 255), copy).count() > 0.9 * 160 * 360


@pytest.mark.parametrize("deck", DECKS)
def test_inks_are_readable_on_ivory(deck: theme.Deck) -> None:
    assert all(contrast(deck.ink(suit), theme.IVORY) >= 4.5 for suit in [*Suit, None])


@pytest.mark.parametrize("colors", theme.COLOR_THEMES.values(), ids=theme.COLOR_THEMES)
def test_cloth_is_opaque_and_ivory_is_readable_on_it(colors: theme.ColorTheme) -> None:
    for cloth in (felt.felt(colors, (320, 90)), felt.felt(colors, (90, 160))):
        assert not cloth.get_flags() & pygame.SRCALPHA
        middle = cloth.width // 2
        assert all(contrast(cloth.get_at((middle, y)), theme.IVORY) >= 4.5 for y in range(cloth.height))


@pytest.mark.parametrize("colors", theme.COLOR_THEMES.values(), ids=theme.COLOR_THEMES)
def test_each_color_theme_has_a_back_and_a_poster(colors: theme.ColorTheme) -> None:
    assert cards.back(colors.name, 101).size == (101, 141)
    assert poster.poster(561, theme.BRIGHT_DECK, colors).size == (561, 533)


@pytest.mark.parametrize("size", [14, 150])
def test_the_five_crowns_differ_without_their_colors_and_an_unearned_one_is_faint(size):
    unearned = [pictures.suit_crown(suit, False, size) for suit in Suit]
    assert len(set(map(pixels, unearned))) == len(Suit)
    for suit, faint in zip(Suit, unearned, strict=True):
        middle = size // 2, size // 2
        assert faint.get_at(middle).a < 128 < pictures.suit_crown(suit, True, size).get_at(middle).a


def test_every_courtier_has_a_round_portrait_of_their_own() -> None:
    portraits = [
        pictures.portrait_on_backdrop(name, 0, 37) for name in ANIMALS | set(pictures.PEOPLE_PORTRAITS)
    ]
    assert len({pixels(portrait) for portrait in portraits}) == 42
    for portrait in portraits:
        assert portrait.size == (37, 37)
        assert (portrait.get_at((2, 2)).a, portrait.get_at((18, 18)).a) == (0, 255)


def test_svgs_use_only_what_the_renderer_draws() -> None:
    gradients = {"linearGradient", "radialGradient"}
    drawn = {"svg", "defs", "g", "path", "rect", "circle", "ellipse", "stop"} | gradients
    paths = [path for path in ASSETS.rglob("*.svg") if ASSETS / "portraits" not in path.parents]
    texts = {path: path.read_text("utf-8") for path in paths}
    for name in PORTRAITS:
        texts[name] = faces.without_face(name)
        texts |= {(name, expression): faces.face_alone(name, expression) for expression in Expression}
    for path, text in texts.items():
        for element in ElementTree.fromstring(text).iter():
            tag = element.tag.split("}")[1]
            assert tag in drawn, path
            assert not {"clip-path", "mask", "filter", "style"} & element.attrib.keys(), path
            assert tag not in gradients or element.get("gradientUnits") == "userSpaceOnUse", path


@pytest.mark.parametrize("path", sorted(ASSETS.glob("sounds/*.wav")), ids=lambda path: path.stem)
def test_sounds_are_soft_and_start_and_end_in_silence(path: Path) -> None:
    with wave.open(str(path)) as file:
        samples = array("h", file.readframes(file.getnframes()))
    assert 3000 < max(map(abs, samples)) < 16384
    assert abs(samples[0]) < 30
    assert abs(samples[-1]) < 30
