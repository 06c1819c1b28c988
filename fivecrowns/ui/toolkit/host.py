"""The interface through which scenes use the app."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from fivecrowns.commands import Command, Id
from fivecrowns.play.worker.worker import Worker
from fivecrowns.preferences import Viewer
from fivecrowns.storage.settings import Settings
from fivecrowns.storage.store import Store
from fivecrowns.ui.platform.controllers import Push
from fivecrowns.ui.platform.display import Display
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.toolkit.debouncer import Debouncer
from fivecrowns.words.text import Text

if TYPE_CHECKING:
    from fivecrowns.play.challenges.crowns import Crowns
    from fivecrowns.play.challenges.progress import Progress

Everywhere = Enum("Everywhere", "RULES MUTE FULL_SCREEN KEYS SETTINGS SPEECH")
S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)


class Service(Protocol):
    """Background work that runs behind every screen of a game, such as serving phones."""

    def update(self) -> None: ...

    def after_frame(self, drawn: bool) -> None:
        """Does work that must not delay the frame."""

    def served(self) -> set[str]:
        """Returns the names of the players who have a screen of their own."""

    def close(self) -> None: ...


class Narration(Protocol[S_contra]):
    """The narrator's interface, available while speech is on."""

    def commands(self) -> Iterable[Command]:
        """Returns the commands that control the voice on any screen."""

    def questions(self, scene: S_contra) -> Iterable[Command]:
        """Returns the commands that ask the voice about `scene`."""

    def pressed(self, push: Push) -> None:
        """Stops speaking, so as to answer this key or button."""

    def performing(self, command: Command) -> None: ...

    def refused(self, why: Text) -> None: ...


class HostOf(Protocol[S]):
    """The app as scenes see it. `S` is the scene type, a parameter because scenes refer to their host."""

    display: Display
    store: Store
    worker: Worker
    canvas: Canvas
    debouncer: Debouncer
    scenes: list[S]
    service: Service | None
    system_language: str  # This is a language code.
    now: float
    by_keyboard: bool  # True if a key was used more recently than the pointer.
    by_touch: bool  # True if the pointer is a finger.
    by_controller: bool  # True if a controller was used last, which also sets `by_keyboard`.

    @property
    def settings(self) -> Settings:
        """The stored settings. `canvas.settings` has them adjusted for the current viewers."""

    def language_of(self, viewers: Sequence[Viewer]) -> str:
        """Returns the code of the language that the screen uses for `viewers`."""

    @property
    def progress(self) -> "Progress": ...

    @property
    def crowns(self) -> "Crowns": ...

    @property
    def viewers(self) -> Sequence[Viewer]:
        """The people whose deck and text size are in use."""

    @property
    def scene(self) -> S:
        """The top scene, which gets the input."""

    @property
    def narrator(self) -> Narration[S] | None: ...

    @property
    def speaking(self) -> bool:
        """Whether the voice is speaking. Anything that advances by itself waits until it has finished."""

    def everywhere(self) -> Mapping[Id, Command]:
        """Returns the commands whose keys work in every scene."""

    def open(self, scene: S) -> None:
        """Opens a scene on top of the current one."""

    def close(self, scene: S) -> None:
        """Removes a scene, and any above it."""

    def replace(self, old: S, new: S) -> None:
        """Closes one scene and opens another, without building the scene below them twice."""

    def go(self, scene: S) -> None:
        """Closes every scene but the title screen, then opens `scene`."""

    def go_home(self) -> None: ...

    def stop_service(self) -> None: ...

    def quit(self) -> None:
        """Quits, but asks first if some of the play has not been saved yet."""

    def refresh(self) -> None:
        """Rebuilds and redraws the visible scenes. Every input event already does this."""

    def change_settings(self, **changes: Any) -> None: ...

    def use_controller(self, used: bool) -> None:
        """Shows or hides the controller's hint bar."""

    def fill_screen(self, full: bool) -> None: ...

    def window_changed(self) -> None: ...

    def sound(self, name: str) -> None: ...

    def motion(self, seconds: float) -> float:
        """Returns the time by which to advance animations. With reduced motion, that finishes them."""
