"""The page that lists the unfinished games."""

from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Item
from fivecrowns.play.pad.pad import Pad
from fivecrowns.storage.games.stored_game import TableGame
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import faces_in_a_row
from fivecrowns.ui.screens.game.table import resume_match
from fivecrowns.ui.screens.home.latest_game import players_of, progress_of, unfinished
from fivecrowns.ui.screens.home.unreadable_files import UnreadableFiles
from fivecrowns.ui.screens.pad.board import show_pad
from fivecrowns.ui.screens.solitaire.page import resume_solitaire
from fivecrowns.words import common, dates
from fivecrowns.words.challenges.daily import SEEN_COUNTS_AS_HELP
from fivecrowns.words.home import title as words
from fivecrowns.words.lists import listed
from fivecrowns.words.text import NOTHING, Text, facts, lines, sentences

_Do = Enum("_Do", "CONTINUE DELETE")


def resume_game(app: ui.Host, key: str) -> None:
    if key in app.store.solitaire.unfinished():
        resume_solitaire(app, key)
    elif pad := Pad.resume(key, app.store):
        show_pad(app, pad)
    else:
        resume_match(app, key)
        if app.store.is_unreadable(key):
            app.go(UnreadableFiles(app))


class SavedGames(ui.Dialog):
    def __init__(self, app: ui.Host) -> None:
        super().__init__(app)
        self._games = unfinished(app.store)

    def title(self) -> Text:
        return words.SAVED_GAMES()

    def body(self) -> ui.Node:
        return ui.long_list(list(self._games), self._row)

    def _row(self, key: str) -> ui.Node:
        said = self._about(key)
        styles = ui.NAME, ui.SIDE_TEXT, ui.SIDE_NOTE
        texts = (ui.text(each, style, lines=1) for each, style in zip(said, styles, strict=True))
        about = ui.at_least(ui.Size.LARGE, ui.column(*texts, gap=ui.Gap.NONE), times=2)
        faces = faces_in_a_row(players_of(self.app.store, self._games[key]))
        carry_on = Command(Item(_Do.CONTINUE, key), common.CONTINUE(), partial(resume_game, self.app, key))
        tile = ui.tile(carry_on, ui.either(ui.line(faces, about), about), reading=facts(filter(None, said)))
        ask = Command(Item(_Do.DELETE, key), words.DELETE(), partial(self._ask_to_delete, key))
        delete = ui.snug(ui.button(ask))
        # Under its game, the button needs a frame that shows which game that is.
        framed = ui.unstretched(ui.panel(tile, delete, edge=theme.GOLD_DEEP))
        return ui.read_as_one(ui.either(ui.line(tile, delete, gap=ui.Gap.TIGHT), framed))

    def _about(self, key: str) -> tuple[Text, Text, Text]:
        """Returns how far the game has come, who plays it, and when it was saved."""
        game = self._games[key]
        names = [each.name for each in players_of(self.app.store, game)]
        return progress_of(game), listed(names) if names else NOTHING, dates.when(dates.local(game.saved))

    def _ask_to_delete(self, key: str) -> None:
        game = self._games[key]
        is_daily = isinstance(game, TableGame) and game.sheet.daily
        warning = sentences(words.DELETE_TEXT(), SEEN_COUNTS_AS_HELP() if is_daily else NOTHING)
        text = lines(facts(filter(None, self._about(key))), warning)
        answers = Command(_Do.DELETE, words.DELETE(), partial(self._delete, key)), ui.keep()
        self.app.open(ui.Question(self.app, words.DELETE_TITLE(), text, answers, art=ui.Icon.BIN))

    def _delete(self, key: str) -> None:
        store, game = self.app.store, self._games[key]
        if isinstance(game, TableGame):
            (store.pads if game.sheet.real_cards else store.games).delete(key)
        else:
            store.solitaire.put_away(key, game)
        if store.is_unreadable(key):
            self.app.open(UnreadableFiles(self.app))
        self._games = unfinished(store)
        if not self._games:
            self.close()
