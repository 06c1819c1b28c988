"""Colors, durations and shared sizes. Sizes are in layout units, the pixels of a 1024x640 window."""

from dataclasses import dataclass

from fivecrowns.core.cards import Suit
from fivecrowns.play.match import pace

Color = str

IVORY = "#FBF7EC"
PAPER = "#F6EFDC"
PAPER_SHADE = "#EADFC2"
PAPER_RULE = "#C9B98F"
INK = "#221D26"
INK_SOFT = "#5C5247"
INK_RED = "#A3172B"
GOLD = "#E3BE68"
GOLD_BRIGHT = "#F5D27A"
GOLD_LIGHT = "#F8E4A8"
GOLD_DEEP = "#A87C24"
GOLD_INK = "#6E4E08"
MUTED = "#E0DBCB"
ALERT = "#A8202F"
FOCUS = "#8FE3FF"
RUN = "#BFE8CF"
BOOK = "#F8E4A8"
UNFINISHED = "#3A3342"  # This fills the label of a group that is not a meld.
OPENING = "#C9EFFFB3"  # This marks where dragged cards will land.
WOOD = "#84502A"
LAMPLIGHT = "#FFC07A"
NAME_PLATE = "#1E151B"
BLACK = "#000000"
WHITE = "#FFFFFF"
SHADE = "#00000059"
SHADE_DEEP = "#0000008C"
SHADE_FAINT = "#0000002E"
VEIL = "#55555C"  # This multiplies whatever is under a dialog.
CLOSED_PILE_OPACITY = "80"  # This is the hex alpha of the panel color over a closed solitaire pile.
UNEARNED = "#E4ECF078"  # This multiplies the grayscale picture of an unearned crown.
DISABLED = "#93A09A"
HOVER_FILL = "#FFFFFF1A"
SHEEN = "#E8D09E"  # This multiplies the bottom of a gold box.
CHIP_EDGE = "#221D2666"  # This outlines a card named in a sentence, so that it shows on ivory too.
HAIRLINE = "#E3BE6866"
INLAY = "#E3BE6873"
INLAY_FAINT = "#E3BE6833"
CLEAR = "#00000000"
CHART_LINES = ("#B3202C", "#1B4FC4", "#1B7A43", "#8F6704", "#7A2E9E", "#0B7480", "#221D26")
CLIMB = "#8FE8A8"
FALL = "#F2B08C"
# These tell apart seats with the same portrait. The first few are unlike any portrait's own background.
BACKDROPS = (
    "#1226B8", "#F4D41C", "#8A1FC8", "#0C7A2E", "#E0101E", "#1A1822", "#F27A00",
    "#10C4D4", "#F560B8", "#FBF7EC", "#86D02C", "#6B3A14", "#2A86FF",
)  # fmt: skip


@dataclass(frozen=True, eq=False)  # Pictures are looked up by deck, and identity is the quickest key.
class Deck:
    """The inks that the cards are printed in."""

    stars: Color
    hearts: Color
    clubs: Color
    diamonds: Color
    spades: Color
    star_fill: Color  # Stars are filled with gold, which is too pale for their outline or the rank.
    joker: Color

    def ink(self, suit: Suit | None) -> Color:
        color: Color = getattr(self, suit.name.lower()) if suit else self.joker
        return color


BRIGHT_DECK = Deck("#8A5E00", "#C8172D", "#147A3E", "#1554CC", "#1A1822", "#F4B81C", "#6E2A9A")
COLOR_SAFE_DECK = Deck("#8F6704", "#8D102E", "#2D776A", "#041BAC", "#12111C", "#8F6704", "#12111C")


@dataclass(frozen=True)
class ColorTheme:
    """The colors of a table and its card backs."""

    name: str
    felt: Color  # This is the color at the center of the table.
    felt_edge: Color
    panel: Color
    back: Color
    wall: Color


COLOR_THEMES = {
    "emerald": ColorTheme("emerald", "#156145", "#06261C", "#0C2A21", "#7C1626", "#46222A"),
    "sapphire": ColorTheme("sapphire", "#22508A", "#08162E", "#0E1F3A", "#14213F", "#43291E"),
    "ruby": ColorTheme("ruby", "#7A2336", "#260811", "#2E0F18", "#3B1D5A", "#22332E"),
}

STAGE = (1024, 640)  # Every screen is designed to fit this size, and is scaled to the window.
CARD_ASPECT = 1.4  # This is height divided by width.
CARD_CORNER = 0.07  # This is the corner radius divided by the width.
SMALL_CARD = 72  # Narrower cards always get the large-print face.
INDEX_STRIP = 0.28  # This fraction of a card's width is enough to read it by.
LARGE_INDEX_STRIP = 0.46
MELD_HOP = 9
HOVER_RISE = 7
SELECTED_RISE = 12
DRAG_START = 4
SHAKY_CLICK = 14  # A click may drift this far, even off the control that it pressed.
CORNER = 9
GAP = 10
LIST_GAP = 6
MARGIN = 14
BUTTON_HEIGHT = 40
TOUCH_TARGET = 44
BUTTON_WIDTH = 190
HINT_BAR = 34  # This is the height of the controller's hint bar.

TEXT_SMALLEST = 12
TEXT_SMALL = 14
TEXT_COMPACT = 15
TEXT = 17
TEXT_PROMPT = 19
TEXT_LARGE = 21
TEXT_LARGER = 24
HEADING = 30
HEADLINE = 40
TEXT_HUGE = 60
MOST_TEXT_GROWTH = 1.3

# These durations are in seconds at normal speed.
MOVE, TRAVEL, DEAL = pace.MOVE, pace.TRAVEL, pace.DEAL
MELD_FLASH = 0.42
BANNER = 1.7
FAN_STEP = 0.035
REMARK = 2.6
ENTRANCE = 0.6
COUNT_UP = 0.8
CROWNING = 0.9
CONFETTI = 5.0
REVEAL_OPENING = 0.5
REVEAL_PLACE = 0.7
REVEAL_ALL_PLACES = 3.2  # At a large table, the places before the finalists share this time.
REVEAL_BEAT = 0.9  # The finalists wait this long for their points.
REVEAL_PAUSE = 0.35  # Their totals stand this long before the crowning.
# These durations are in seconds at any speed.
REFUSAL = 4.0
DOUBLE_PRESS = 0.3  # For a click, this runs from the release to the next press.
UNSEEN_SCREEN = 0.4
KEY_BOUNCE = 0.11  # Two presses this close are never intended, even of a key that repeats.
NOTCH_GAP = 0.12  # Wheel turns closer together than this count as one.
SWIPE_GAP = 0.35  # Trackpad scrolls closer together than this count as one.
NOBODY_JOINS = 40.0  # If no phone has joined by then, advice appears beside the code to scan.
SILENT_PHONE = 20.0  # If the phone on turn is silent this long, the table asks what to do.
KEY_REPEAT = (0.4, 0.06)  # These are the first delay and the interval after it.
CONTROLLER_REPEAT = (0.4, 0.12)
RESIZE_REST = 0.15  # The old layout is stretched until the window has kept its size this long.
WINDOW_REST = 0.3  # A move or resize is over after this long without events.
STAY_BUSY = 0.5  # The higher frame rate continues this long after the last change.

BUSY_FPS = 60
IDLE_FPS = 30
# The picture cache holds this many windows' worth of pixels, but at least CACHED_PIXELS and all on screen.
CACHED_WINDOWS = 3.5
CACHED_WINDOWS_WITH_PHONES = 2  # The server needs the memory, and few hands are drawn on the screen.
CACHED_PIXELS = 3_000_000
