"""One person's page of the family record."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from fivecrowns.commands import Command
from fivecrowns.game.players import Player, told_apart
from fivecrowns.storage.statistics.family import Statistics
from fivecrowns.storage.statistics.solitaire import tally
from fivecrowns.ui import theme
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import named_portrait, portrait
from fivecrowns.ui.screens.home.joining_people import joined_people, offer_to_join
from fivecrowns.ui.screens.people.editor import PersonEditor
from fivecrowns.words.home import record as words
from fivecrowns.words.text import Text, verbatim

_Do = Enum("_Do", "CHANGE NEXT_KIND")
_MOST_RIVALS = 10
_LARGE_FIGURE = replace(ui.FIGURE, size=theme.HEADLINE, color=theme.GOLD_LIGHT)


class PersonPage(ui.Page):
    def __init__(self, app: ui.Host, key: str, player: Player) -> None:
        super().__init__(app)
        self._key, self._player, self._tracker = key, player, app.progress.tracker
        self._statistics: Statistics | None = None
        self._kind_number = 0

    def follow(self) -> None:
        store, tracker = self.app.store, self._tracker
        tracker.catch_up()
        (self._player,) = store.up_to_date([self._player])
        self._key = store.people.key_of(self._key)  # They may just have been joined to someone.
        if tracker.statistics is self._statistics:
            return
        self._statistics = tracker.statistics
        self._record = record = tracker.statistics.person_records[self._key]
        self._solitaire = tally(store.solitaire.endings_of(self._key))
        self._kinds = list(record.kinds)
        met = [
            (each, game) for each in record.rivalries()[:_MOST_RIVALS] if (game := tracker.game(each.game))
        ]
        rivals = told_apart(store.up_to_date(game.players[each.seat] for each, game in met))
        self._rivals = [(rival, each) for rival, (each, _) in zip(rivals, met, strict=True)]

    def update(self, seconds: float) -> bool:
        if not self.app.store.people.read(self._key):  # The person has just been removed.
            self.close()
        elif self._tracker.unread:
            self._tracker.catch_up()
        if self._tracker.statistics is not self._statistics:
            self.app.refresh()
        return False

    def title(self) -> Text:
        return verbatim(self._player.name)

    def body(self) -> ui.Node:
        figures = ui.row(ui.column(self._all_games(), self._one_kind()), self._head_to_head())
        joined = list(joined_people(self.app, self._key))
        return ui.column(*joined, ui.stretched(figures)) if joined else figures

    def buttons(self) -> Sequence[Command]:
        app = self.app
        change = Command(_Do.CHANGE, words.CHANGE(), lambda: app.open(PersonEditor(app, self._key)))
        return [change, *offer_to_join(app, self._key, self._record), *super().buttons()]

    def _all_games(self) -> ui.Node:
        record, alone = self._record, self._solitaire
        games, wins = len(record.games), record.wins
        top = ui.line(
            portrait(self._player, ui.Size.LARGE, up_to=ui.Size.HUGE),
            ui.figure(wins, words.WINS(wins), _LARGE_FIGURE),
            ui.figure(games, words.GAMES(games), _LARGE_FIGURE),
        )
        figures = (
            ui.figure(record.streak, words.STREAK()),
            ui.figure(record.longest_streak, words.LONGEST_STREAK()),
            ui.figure(record.outs, words.OUT_FIRST()),
            ui.figure(record.worst_round, words.WORST_ROUND()),
        )
        solitaire = ui.text(words.SOLITAIRE(alone.played, won=alone.won)) if alone.played else None
        return ui.panel(top, ui.grid(figures, ui.Gap.TIGHT, most=2), solitaire)

    def _one_kind(self) -> ui.Node | None:
        """Totals compare only within one kind of game, so these figures are shown for one at a time."""
        if not self._kinds:
            return None
        kind = self._kinds[self._kind_number % len(self._kinds)]
        average, best = self._record.average_and_best(kind)
        turn = partial(setattr, self, "_kind_number", self._kind_number + 1)
        other = ui.button(Command(_Do.NEXT_KIND, words.OTHER_KINDS(), turn, repeats=True))
        paper = ui.paper(
            ui.text(words.kind_name(kind), ui.SUBHEADING),
            ui.line(ui.figure(average, words.AVERAGE()), ui.figure(best, words.BEST_GAME())),
            ui.text(words.WHAT_COUNTS(), ui.NOTE),
        )
        return ui.column(paper, other if self._kinds[1:] else None, gap=ui.Gap.TIGHT)

    def _head_to_head(self) -> ui.Node:
        if not self._rivals:
            cup = ui.art(ui.Icon.CUP, ui.Size.LARGE, up_to=ui.Size.HUGE)
            return ui.panel(cup, ui.text(words.NO_GAME_YET()), title=words.HEAD_TO_HEAD())
        size = ui.Size.MEDIUM if 2 * len(self._rivals) <= _MOST_RIVALS else ui.Size.SMALL
        rows = (
            (named_portrait(rival, size=size), (each.ahead, each.behind, each.level))
            for rival, each in self._rivals
        )
        return ui.panel(
            ui.table([name() for name in words.RIVALRY_COLUMNS], rows), title=words.HEAD_TO_HEAD()
        )
