"""The steps of an import. The file is checked and all questions are answered before anything is written."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial
from pathlib import Path

from pygame import FRect

from fivecrowns.commands import Command, do_nothing
from fivecrowns.game.players import Player
from fivecrowns.storage.files.problems import BadExport
from fivecrowns.storage.transfer.importer import Importer
from fivecrowns.storage.transfer.incoming_games import Gain
from fivecrowns.storage.transfer.incoming_people import Namesakes
from fivecrowns.storage.transfer.jobs import Job
from fivecrowns.ui.cards.players import portrait_of
from fivecrowns.ui.render.geometry import column, row
from fivecrowns.ui.screens.home.working import Working, report
from fivecrowns.ui.toolkit.common import cancel
from fivecrowns.ui.toolkit.dialog import Dialog
from fivecrowns.ui.toolkit.icons import Icon
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.static import Label, Panel
from fivecrowns.ui.toolkit.styles import BODY, PARAGRAPH, SUBHEADING
from fivecrowns.ui.toolkit.widget import Widget
from fivecrowns.words.home import export as words
from fivecrowns.words.home.menus import FAILURE_AT
from fivecrowns.words.home.record import GAMES_OF_A_KIND
from fivecrowns.words.lists import listed
from fivecrowns.words.text import Text, facts, lines, verbatim

Do = Enum("Do", "IMPORT RESTORE LEAVE_OUT SAME DIFFERENT")
_MOST_NAMES = 3


def offer_import(app: Host, path: Path) -> None:
    """Asks about a file that was dropped on the window, or opened by a double click."""
    answers = cancel(app.refresh), Command(Do.IMPORT, words.IMPORT(), partial(start_import, app, path))
    app.open(Question(app, words.ASK_TITLE(), words.ASK_TEXT(name=path.name), answers, art=Icon.IMPORT))


def start_import(app: Host, path: Path) -> None:
    app.open(Working(app, words.CHECKING(), _check(app, path)))


def _check(app: Host, path: Path) -> Job[Scene]:
    try:
        importer = yield from Importer.open(path, app.store)
    except BadExport as bad:
        return report(app, words.NOT_IMPORTED(), lines(words.refusal(bad), words.NOTHING_CHANGED()))
    tracker = app.progress.tracker  # The question about namesakes shows how many games each has played.
    tracker.catch_up()
    while tracker.unread:
        yield 1
        tracker.catch_up()
    people, games = importer.people.restored, importer.games.gains[Gain.RESTORED]
    if not (people or games):
        return _ask_about_namesakes(app, importer)

    def answer(*, restore: bool) -> None:
        if not restore:
            importer.leave_deleted()
        app.open(_ask_about_namesakes(app, importer))

    answers = (
        cancel(do_nothing),
        Command(Do.LEAVE_OUT, words.LEAVE_OUT(), partial(answer, restore=False)),
        Command(Do.RESTORE, words.BRING_BACK(), partial(answer, restore=True)),
    )
    return Question(app, words.RESTORE_TITLE(), words.deleted_here(people, games), answers, art=Icon.IMPORT)


def _ask_about_namesakes(app: Host, importer: Importer) -> Scene:
    """Returns the first question about namesakes, or the progress dialog if there is none.

    If the file's person is already stored here, an earlier import asked about them, so they are skipped.
    """
    people = importer.people
    pairs = (pair for pair in people.namesakes() if pair.theirs not in people.ours.people)

    def next_scene() -> Scene:
        if pair := next(pairs, None):
            return SamePerson(app, importer, pair, next_scene)
        return Working(app, words.IMPORTING(), _write(app, importer))

    return next_scene()


def _write(app: Host, importer: Importer) -> Job[Scene]:
    try:
        added = yield from importer.write()
    except OSError as error:
        reason = FAILURE_AT(reason=error.strerror, path=app.store.folder)
        return report(app, words.CUT_SHORT(), lines(reason, words.IMPORT_AGAIN()))
    app.change_settings()  # The import may have changed the settings, so apply them again.
    return report(app, words.IMPORTED(), words.news(added))


class SamePerson(Dialog):
    """Shows someone here beside someone in the file. Enter keeps them apart, which is the safe answer."""

    size = (760, 520)

    def __init__(self, app: Host, importer: Importer, pair: Namesakes, then: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._importer, self._pair, self._then = importer, pair, then

    def title(self) -> Text:
        return words.SAME_TITLE()

    def body(self, area: FRect) -> Iterator[Widget]:
        both, note = column(area, [0, 56])
        here, there = row(both, [0, 0])
        yield from self._ours(here)
        yield from self._theirs(there)
        yield Label(note, words.SAME_TEXT(), PARAGRAPH)

    def buttons(self) -> Sequence[Command]:
        return [
            cancel(self.close),
            Command(Do.SAME, words.SAME_PERSON(), partial(self._answer, same=True)),
            Command(Do.DIFFERENT, words.DIFFERENT_PEOPLE(), partial(self._answer, same=False)),
        ]

    def _ours(self, area: FRect) -> Iterator[Widget]:
        key, tracker = self._pair.ours, self.app.progress.tracker
        person_record, people = tracker.statistics.person_records[key], self.app.store.people
        rivals = (each.person for each in person_record.rivalries() if each.person)
        opponents = [person.name for rival in rivals if (person := people.read(rival))]
        player = self._importer.people.ours.people[key].seated(key)
        return _person(area, words.ON_THIS_COMPUTER(), player, len(person_record.games), opponents)

    def _theirs(self, area: FRect) -> Iterator[Widget]:
        key, importer = self._pair.theirs, self._importer
        opponents = [name for name, _ in importer.games.played_with[key].most_common()]
        player = importer.people.theirs.people[key].seated(key)
        return _person(area, words.IN_THE_FILE(), player, importer.played(key), opponents)

    def _answer(self, *, same: bool) -> None:
        if same:
            self._importer.join(self._pair)
        self.close()
        self.app.open(self._then())


def _person(area: FRect, where: Text, player: Player, games: int, opponents: list[str]) -> Iterator[Widget]:
    """Yields a person's panel. It lists whom they play with, as two people may share a name and a face."""
    face, name, about, others = column(area.inflate(-24, -20), [0, 36, 28, 50], gap=4)
    yield Panel(area)
    yield portrait_of(player, face)
    yield Label(name, verbatim(player.name), SUBHEADING)
    yield Label(about, facts([where, GAMES_OF_A_KIND(games)]), BODY)
    if opponents:
        yield Label(others, words.PLAYS_WITH(names=listed(opponents[:_MOST_NAMES])), PARAGRAPH)
