"""Opening the game's window, and tidying up after it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from fivecrowns.game.players import Setup
from fivecrowns.play.thinker import Thinker
from fivecrowns.ui.app import App
from fivecrowns.ui.display import Display, NoDisplay
from fivecrowns.ui.scenes.table import start_game
from fivecrowns.ui.scenes.title import Title

__all__ = ["NoDisplay", "open_game", "opened"]


@contextmanager
def opened() -> Iterator[App]:
    """The app, at its title screen."""
    with closing(Display()) as display, closing(Thinker()) as thinker:
        app = App(display, thinker)
        app.open(Title(app))
        yield app


def open_game(setup: Setup | None) -> int:
    """Runs the game until its window is closed, and returns the exit status."""
    with opened() as app:
        if setup:
            start_game(app, setup)
        app.run()
    return 0
