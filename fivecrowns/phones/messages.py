"""The messages between the game and a phone's page. page/messages.js has the same shapes."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fivecrowns.core.cards import Card
from fivecrowns.core.solver import LARGEST_HAND
from fivecrowns.words.match.tags import Tag
from fivecrowns.words.text import NOTHING, Text

Urgency = Literal["calm", "turn", "last-turn", "answer"]
_Short = Annotated[str, Meta(max_length=64)]
_Place = Annotated[int, Meta(ge=0, le=LARGEST_HAND)]  # Places in a hand count from 0, at the left.


class Seen(Struct, frozen=True):
    """A view's version. A request sends it back, so that a repeated or stale request does nothing."""

    hand: _Short = ""  # This changes with each of this seat's requests.
    table: _Short = ""  # This changes with anyone's move.
    row: _Short = ""  # This changes with the order of the seat's cards, and with their groups.
    selected: _Place | None = None  # This is the card that the Discard button named.


class Drop(Struct, frozen=True):
    """Where a drag ended. Its places are those of the hand as the phone saw it."""

    carried: Annotated[tuple[_Place, ...], Meta(min_length=1, max_length=LARGEST_HAND)]
    before: _Place  # This many of the hand's cards lay before the finger.
    onto: _Place | None = None  # This is a card of the group or the loose card that was hit. A gap has none.


class Request(Struct, frozen=True):
    do: _Short
    seen: Seen = Seen()
    drop: Drop | None = None
    lifted: _Place | None = None  # This asks for a preview of that card.


class Button(Struct, frozen=True):
    do: str
    label: Text
    caption: Text = NOTHING  # This is shown in place of the label.
    enabled: bool = True
    lit: bool = False
    picture: str = ""
    repeats: bool = False  # If true, a double tap counts twice.
    columns: tuple[int, ...] = ()  # These are its columns in the toolbar, from 1.
    card: Text = NOTHING  # A pile shows its top card's name until the picture has come.


class Targets(Struct, frozen=True):
    """The groups and loose cards that a card or a group can be dropped on, by the places where they start."""

    joins: tuple[int, ...] = ()
    fits: tuple[int, ...] = ()  # These also take a drop that narrowly misses them.


class Closing(Struct, frozen=True):
    """A gap in which the carried card would close up with its neighbors into a group."""

    before: int  # This many of the hand's cards lie before the gap.
    neighbors: tuple[int, ...]


class Preview(Struct, frozen=True):
    """What the card that a finger has lifted would do in the gaps. It is too slow to find for every card."""

    carried: int
    closings: tuple[Closing, ...]


class HeldCard(Struct, frozen=True, kw_only=True):
    card: Card
    name: Text  # This is shown until the picture has come.
    label: Text
    small: str  # These two are the picture paths for a phone and for a tablet.
    large: str
    tag: Tag | None
    select: str = ""  # These two are requests. They are empty once the hand is laid down.
    discard: str = ""
    selected: bool = False
    marked: bool = False
    targets: Targets = Targets()


class Group(Struct, frozen=True, kw_only=True):
    first: int  # This is the place of its first card in the hand.
    size: int
    caption: Text  # If this is empty, the page shows a plain handle.
    label: Text  # A screen reader gets this in place of the caption.
    meld: str  # This is the kind of meld, or empty.
    select: str = ""
    selected: bool = False
    offers: bool = False  # If true, a tap adds the card that the caption names.
    targets: Targets = Targets()


class SeatLine(Struct, frozen=True, kw_only=True):
    seat: int
    place: int | None
    picture: str
    name: Text
    news: Text
    total: Text
    laid: Text
    rounds: Text


class Moment(Struct, frozen=True):
    """News that the page announces with a flourish."""

    kind: Literal["out", "result", "suspense", "winner"]
    title: Text
    portraits: tuple[str, ...] = ()
    confetti: bool = False


class Question(Struct, frozen=True):
    title: Text
    text: Text
    answers: tuple[Button, ...]


class Name(Button, frozen=True):
    """A name's button. The page asks `question`, and requests the seat only if the answer is yes."""

    question: Question | None = None


class Owner(Struct, frozen=True):
    """The line that says whose seat the phone has, with the button that gives the seat up."""

    text: Text
    leave: Button


class Words(Struct, frozen=True):
    """The page's fixed labels, which the game sends because the page has no text of its own."""

    title: Text
    lost: Text
    long_lost: Text
    sending: Text
    read_more: Text
    hand: Text
    table: Text
    close: Text


class Look(Struct, frozen=True):
    room: str
    text_size: float
    language: str


class View(Struct, frozen=True, kw_only=True):
    words: Words
    look: Look
    heading: Text
    name: Text = NOTHING
    seat: int | None = None
    prompt: Text
    spoken: Text  # A screen reader gets this in place of the prompt.
    urgency: Urgency = "calm"
    seen: Seen = Seen()
    names: tuple[Name, ...] = ()  # A phone that has no seat chooses from these.
    note: Text = NOTHING  # This is shown under the names.
    owner: Owner | None = None
    piles: tuple[Button, ...] = ()
    hand: tuple[HeldCard, ...] = ()
    groups: tuple[Group, ...] = ()
    most_cards: int = 0  # The hand is laid out for this many cards, so it keeps its shape through a turn.
    score: tuple[Text, ...] = ()
    preview: Preview | None = None
    toolbar: tuple[Button, ...] = ()
    moment: Moment | None = None
    question: Question | None = None
    seats: tuple[SeatLine, ...] = ()
    log: tuple[Text, ...] = ()  # The latest turn comes first.
    is_last: bool = False  # If true, the server is stopping, so its silence is no fault of the Wi-Fi.
