"""Opens the game's window, and cleans up after it closes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from fivecrowns.game.players import Setup
from fivecrowns.solitaire.record import SolitaireSetup
from fivecrowns.storage.files.error_log import log_error, take_resume_note
from fivecrowns.storage.store import Store, data_folder
from fivecrowns.ui.platform import heap
from fivecrowns.ui.platform.display import Display, NoDisplay
from fivecrowns.ui.platform.system_language import preferred_languages
from fivecrowns.ui.render.canvas import Canvas
from fivecrowns.ui.screens.home import title_art
from fivecrowns.words import common, language
from fivecrowns.words.home import storage
from fivecrowns.words.home.menus import CRASHED

if TYPE_CHECKING:
    from socket import socket

    from fivecrowns.ui.app import App

__all__ = ["NoDisplay", "Phones", "open_game", "opened", "run_until_closed"]

# Each call to pygame may hand the interpreter lock to a painting thread, which would keep it for 5 ms.
_SWITCH_SECONDS = 0.0002


class Phones(NamedTuple):
    listener: "socket"
    announce: Callable[[str], object]  # This is called with the link that phones open.


@contextmanager
def opened(folder: Path) -> Iterator["App"]:
    """Yields the app at its title screen, with its data in `folder`."""
    heap.share_among_threads()
    sys.setswitchinterval(_SWITCH_SECONDS)
    with closing(Store(folder)) as store:
        settings = store.settings.value
        with closing(Display(settings.window, settings.full_screen)) as display:
            app = _at_the_title(display, store)
            with closing(app.worker), closing(app.audio), ExitStack() as stack:
                stack.callback(language.set_language, language.ENGLISH)
                stack.callback(app.stop_service)
                stack.callback(app.stop_speech)
                yield app


def _at_the_title(display: Display, store: Store) -> "App":
    canvas = Canvas(display.surface, store.settings.value.suiting(()))
    language.set_language(language.first_known(canvas.settings.language, *preferred_languages()))
    # The screens are the slowest import, so the window opens first.
    with heap.collector_paused(), title_art.painted_meanwhile(canvas):
        from fivecrowns.play.worker.worker import Worker
        from fivecrowns.ui.app import App
        from fivecrowns.ui.screens.home.title import Title

    heap.return_large_blocks()  # Any sooner, this would slow the poster by a fifth.
    app = App(display, canvas, store, Worker())
    app.open(Title(app))
    return app


def open_game(
    setup: Setup | SolitaireSetup | Path | None, phones: Phones | None = None, *, speak: bool = False
) -> int:
    """Runs the game until its window is closed, and returns the exit status."""
    folder = data_folder()
    with opened(folder) as app:
        from fivecrowns.ui.screens.home import opening

        if speak:
            app.change_settings(speech="full")
        resuming = take_resume_note(folder) and not setup
        try:
            run_until_closed(app, setup, phones, resuming=resuming)
        except Exception as error:
            # A game that fails again as soon as it is resumed must not keep the title screen out of reach.
            playing = opening.destinations(app).is_playing()
            _report_crash(log_error(folder, error, resume=playing and not resuming) or repr(error))
            return 1
        finally:
            language.set_language(language.ENGLISH)
            if failure := app.store.settle():  # Ctrl-C and errors skip the question about unsaved moves.
                print(
                    f"fivecrowns: the latest moves are not saved: {storage.failure(failure)}", file=sys.stderr
                )
    return 0


def run_until_closed(
    app: "App",
    setup: Setup | SolitaireSetup | Path | None = None,
    phones: Phones | None = None,
    *,
    resuming: bool = False,
) -> None:
    """Opens the first screen and runs the main loop, for players and the self-test alike."""
    from fivecrowns.ui.screens.home import opening

    opening.begin(app, setup, phones, resuming=resuming)
    app.run()


def _report_crash(details: Path | str) -> None:
    text = CRASHED(details=details)
    print(text, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box(common.FIVE_CROWNS(), text, message_type="error")
