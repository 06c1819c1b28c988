"""The way back to whichever unfinished game was played last, at a table or alone."""

from functools import partial
from typing import TYPE_CHECKING

from fivecrowns.ui.scenes.saved_games import resume_game
from fivecrowns.ui.scenes.solitaire_page import resume_solitaire
from fivecrowns.ui.widgets.buttons import Action

if TYPE_CHECKING:
    from fivecrowns.ui.app import App


def latest_game(app: "App") -> Action | None:
    """What resumes it, if there is one."""
    tables, alone = app.store.games.unfinished(), app.store.solitaire.unfinished()
    ways = [(game.recency, partial(resume_game, app, key)) for key, game in tables.items()]
    ways += [(game.recency, partial(resume_solitaire, app, key)) for key, game in alone.items()]
    return max(ways, key=lambda way: way[0])[1] if ways else None
