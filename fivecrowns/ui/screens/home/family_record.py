"""The family's faces and their finished games."""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import partial
from itertools import dropwhile
from typing import NamedTuple

from msgspec import structs

from fivecrowns.commands import Command, Item
from fivecrowns.game.players import Player
from fivecrowns.play.pad.pad import Pad
from fivecrowns.storage.games.stored_game import TableGame
from fivecrowns.storage.statistics.family import Statistics
from fivecrowns.storage.statistics.results import Result
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import named_portrait, portrait
from fivecrowns.ui.screens.home.game_row import game_row
from fivecrowns.ui.screens.home.person_page import PersonPage
from fivecrowns.ui.screens.home.transfer import Transfer
from fivecrowns.ui.screens.home.unreadable_files import UnreadableFiles
from fivecrowns.ui.screens.pad.board import PadSheet
from fivecrowns.ui.screens.review.review import review_of
from fivecrowns.ui.screens.scores.score_sheet import ScoreSheet
from fivecrowns.words.coach.review import REVIEW
from fivecrowns.words.descriptions import CAPTIONED
from fivecrowns.words.home import record as words
from fivecrowns.words.home.export import ANOTHER_COMPUTER, BRING_BACK
from fivecrowns.words.home.title import DELETE, FAMILY_RECORD
from fivecrowns.words.match.results import SCORE_SHEET
from fivecrowns.words.match.seat import UNDO
from fivecrowns.words.pad import CORRECT_A_SCORE
from fivecrowns.words.text import Text, facts, verbatim

_MOST_LARGE_FACES = 6  # The rest of a larger family are in a list of their own.
_Tab = Enum("_Tab", "GAMES PEOPLE DELETED")
_Do = Enum("_Do", "CHOOSE_TAB PERSON OPEN REVIEW CORRECT DELETE BRING_BACK TRANSFER")


class _Member(NamedTuple):
    key: str
    player: Player
    games: int
    wins: int


class FamilyRecord(ui.Page):
    def __init__(self, app: ui.Host) -> None:
        super().__init__(app)
        self.tracker, self._tab = app.progress.tracker, _Tab.GAMES
        self._statistics: Statistics | None = None
        self._family: list[_Member] = []
        self._games: list[Result] = []
        self._deleted: list[Result] = []

    def follow(self) -> None:
        tracker = self.tracker
        if not tracker.unread:  # Otherwise `update` reads on, and once a frame is enough.
            tracker.catch_up()
        if tracker.statistics is self._statistics:
            return
        self._statistics, records = tracker.statistics, tracker.statistics.person_records
        family = (
            _Member(key, person.seated(key), len(records[key].games), records[key].wins)
            for key, person in self.app.store.people.all().items()
        )
        self._family = sorted(family, key=lambda each: (-each.wins, -each.games, each.player.name))
        # The first row sets the height of all, so its game must be one that can be read.
        self._games, self._deleted = (
            list(dropwhile(lambda each: not tracker.game(each), games))
            for games in (tracker.all_endings, tracker.deleted)
        )
        if self._tab not in self._tabs():
            self._tab = _Tab.GAMES

    def update(self, seconds: float) -> bool:
        if self.tracker.unread:
            self.tracker.catch_up()
            if self.tracker.statistics is not self._statistics or self._is_adding_up():
                self.app.refresh()
        return False

    def title(self) -> Text:
        return FAMILY_RECORD()

    def body(self) -> ui.Node:
        if self._is_adding_up():
            return _notice(words.ADDING_UP(self.tracker.unread))
        faces = ui.grid(map(self._face, self._family[:_MOST_LARGE_FACES]))
        names = self._tabs()
        tabs = ui.choices(_Do.CHOOSE_TAB, names, self._tab, partial(setattr, self, "_tab"))
        if self._tab is _Tab.PEOPLE:
            below = ui.long_list(self._family[_MOST_LARGE_FACES:], self._person_row)
        elif self._tab is _Tab.DELETED:
            below = ui.long_list(self._deleted, self._game)
        else:
            below = ui.long_list(self._games, self._game) if self._games else _notice(words.NO_GAME_YET())
        heading = tabs if len(names) > 1 else ui.text(words.LATEST_GAMES(), ui.SUBHEADING)
        return ui.column(faces, heading, ui.stretched(below))

    def buttons(self) -> Sequence[Command]:
        app = self.app
        transfer = Command(_Do.TRANSFER, ANOTHER_COMPUTER(), lambda: app.open(Transfer(app)))
        return [transfer, *super().buttons()]

    def _is_adding_up(self) -> bool:
        """A single change takes only a few frames, so the list stays in view meanwhile."""
        return self.tracker.unread > (1 if self._games or self._deleted else 0)

    def _tabs(self) -> dict[_Tab, Text]:
        names = {_Tab.GAMES: words.LATEST_GAMES()}
        if self._family[_MOST_LARGE_FACES:]:
            names[_Tab.PEOPLE] = words.MORE_PEOPLE()
        if self._deleted:
            names[_Tab.DELETED] = words.DELETED_GAMES()
        return names

    def _face(self, member: _Member) -> ui.Node:
        figures = ui.line(
            ui.figure(member.wins, words.WINS(member.wins)),
            ui.figure(member.games, words.GAMES(member.games)),
        )
        name = ui.text(verbatim(member.player.name), ui.STRONG)
        face = ui.column(
            portrait(member.player, ui.Size.LARGE, up_to=ui.Size.HUGE), name, figures, gap=ui.Gap.NONE
        )
        return ui.Resized(self._person(member, face), _as_a_card)

    def _person_row(self, member: _Member) -> ui.Node:
        return self._person(member, named_portrait(member.player, _wins_and_games(member), lines=1))

    def _person(self, member: _Member, face: ui.Node) -> ui.Node:
        app, label = self.app, words.RECORD_OF(name=member.player.name)
        command = Command(
            Item(_Do.PERSON, member.key), label, lambda: app.open(PersonPage(app, member.key, member.player))
        )
        return ui.tile(command, face, reading=_wins_and_games(member))

    def _game(self, result: Result) -> ui.Node:
        if not (game := self.tracker.game(result)):
            return ui.column()
        command = Command(Item(_Do.OPEN, result.key), SCORE_SHEET(), partial(self._open_game, result, game))
        return game_row(command, game, counts=result not in self.tracker.other_endings)

    def _open_game(self, result: Result, game: TableGame) -> None:
        sheet = structs.replace(game.sheet, ended=game.saved)
        self.app.open(ScoreSheet(self.app, sheet, *self._commands_for(result, game)))

    def _commands_for(self, result: Result, game: TableGame) -> Iterator[Command]:
        if result in self._deleted:
            yield Command(_Do.BRING_BACK, BRING_BACK(), partial(self._bring_back, result))
            return
        if result.real_cards:
            yield Command(_Do.CORRECT, CORRECT_A_SCORE(), partial(self._correct, result.key))
        else:
            yield Command(_Do.REVIEW, REVIEW(), partial(self._review, result.key))
        # First tries, badges and crowns rest on challenges. A second ending goes with the one that counts.
        if not (game.sheet.is_a_challenge or result in self.tracker.other_endings):
            yield Command(_Do.DELETE, DELETE(), partial(self._delete, result))

    def _delete(self, result: Result) -> None:
        app = self.app
        self.tracker.delete(result)
        answers = Command(_Do.BRING_BACK, UNDO(), partial(self._undo, result)), ui.ok()
        notice = ui.Question(app, words.GAME_DELETED(), words.NO_LONGER_COUNTS(), answers, art=ui.Icon.BIN)
        app.replace(app.scene, notice)

    def _undo(self, result: Result) -> None:
        self.tracker.bring_back(result)
        self._tab = _Tab.GAMES
        self.app.refresh()

    def _bring_back(self, result: Result) -> None:
        self._undo(result)
        self.app.close(self.app.scene)

    def _correct(self, key: str) -> None:
        app, pad = self.app, Pad.resume(key, self.app.store)
        app.open(PadSheet(app, pad) if pad else UnreadableFiles(app))

    def _review(self, key: str) -> None:
        self.app.open(review_of(self.app, key) or UnreadableFiles(self.app))


def _as_a_card(widths: ui.Widths, metrics: ui.Metrics) -> ui.Widths:
    """Lets six faces stand side by side, and keeps a lone one from filling the page."""
    return ui.Widths(
        ui.Size.LARGE * metrics.growth + ui.Size.TINY, widths.natural, ui.Size.GIANT * metrics.growth
    )


def _wins_and_games(member: _Member) -> Text:
    figures = (words.WINS, member.wins), (words.GAMES, member.games)
    return facts([CAPTIONED(caption=name(count), cards=count) for name, count in figures])


def _notice(said: Text) -> ui.Node:
    return ui.column(ui.art(ui.Icon.CUP, ui.Size.LARGE, up_to=ui.Size.HUGE), ui.text(said))
