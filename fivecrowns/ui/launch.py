"""Opening the game's window, and tidying up after it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fivecrowns.game.players import Setup
from fivecrowns.play.thinker import Thinker
from fivecrowns.storage.store import Store, data_folder
from fivecrowns.ui.app import App
from fivecrowns.ui.display import Display, NoDisplay
from fivecrowns.ui.scenes.table import start_game
from fivecrowns.ui.scenes.title import Title

__all__ = ["NoDisplay", "open_game", "opened"]


@contextmanager
def opened(folder: Path) -> Iterator[App]:
    """The app, at its title screen, with its data in `folder`."""
    with closing(Display()) as display, closing(Store(folder)) as store, closing(Thinker()) as thinker:
        app = App(display, store, thinker)
        app.open(Title(app))
        yield app


def open_game(setup: Setup | None) -> int:
    """Runs the game until its window is closed, and returns the exit status."""
    with opened(data_folder()) as app:
        if setup:
            start_game(app, setup)
        app.run()
    return 0
