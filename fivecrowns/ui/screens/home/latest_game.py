"""The unfinished games of every kind, and the button that continues the latest."""

from functools import partial

from fivecrowns.commands import Action
from fivecrowns.game.players import Player
from fivecrowns.storage.games.game_store import latest_first
from fivecrowns.storage.games.solitaire import SavedSolitaire
from fivecrowns.storage.games.stored_game import TableGame
from fivecrowns.storage.store import Store
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.words.dates import day
from fivecrowns.words.lists import listed
from fivecrowns.words.match.rules import marks
from fivecrowns.words.match.table import next_round_name
from fivecrowns.words.solitaire.table import SOLITAIRE
from fivecrowns.words.text import Text, facts

Unfinished = TableGame | SavedSolitaire


def unfinished(store: Store) -> dict[str, Unfinished]:
    """Returns the unfinished games, score pads and games of solitaire by key, the latest first."""
    games: dict[str, Unfinished] = {**store.games.unfinished(), **store.pads.unfinished()}
    return latest_first({**games, **store.solitaire.unfinished()})


def players_of(store: Store, game: Unfinished) -> list[Player]:
    if isinstance(game, TableGame):
        sheet = store.with_present_names(game).sheet
        return [sheet.players[seat] for seat in sheet.listed]
    key = store.solitaire.played_by(game)
    return [store.people.all()[key].seated(key)] if key else []


def progress_of(game: Unfinished) -> Text:
    """Says which round comes next, and what kind of game it is."""
    if isinstance(game, SavedSolitaire):
        return SOLITAIRE()
    return facts([next_round_name(game.sheet), *marks(game.sheet)])


def continue_button(store: Store, game: Unfinished, resume: Action) -> ui.Node:
    command, players = ui.carry_on(resume), players_of(store, game)
    whose = [listed([each.name for each in players])] if players else []
    if isinstance(game, TableGame) and (daily := game.sheet.daily):  # It may not be today's.
        whose.insert(0, day(daily))
    notes = [progress_of(game), *([facts(whose)] if whose else [])]
    picture = partial(portrait_of, players[0]) if players else ui.Icon.CARDS
    words = ui.text(command.label, ui.NAME), *(ui.text(each, ui.SIDE_NOTE, lines=1) for each in notes)
    face = ui.line(ui.art(picture, ui.Size.SMALL), ui.column(*words, gap=ui.Gap.NONE))
    return ui.tile(command, face, primary=True, reading=facts(notes))
