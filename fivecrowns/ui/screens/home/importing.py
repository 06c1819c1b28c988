"""The steps of an import. The file is checked and all questions are answered before anything is written."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from pathlib import Path

from fivecrowns.commands import Command, do_nothing
from fivecrowns.game.players import Player
from fivecrowns.storage.files.problems import BadExport
from fivecrowns.storage.transfer.importer import Importer
from fivecrowns.storage.transfer.incoming_games import Gain
from fivecrowns.storage.transfer.incoming_people import Namesakes
from fivecrowns.storage.transfer.jobs import Job
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.players import portrait
from fivecrowns.ui.screens.working import Working
from fivecrowns.words.home import export as words
from fivecrowns.words.home.menus import FAILURE_AT
from fivecrowns.words.home.record import GAMES_OF_A_KIND
from fivecrowns.words.lists import listed
from fivecrowns.words.text import Text, facts, lines, verbatim

Do = Enum("Do", "IMPORT RESTORE LEAVE_OUT SAME DIFFERENT")
_MOST_NAMES = 3


def offer_import(app: ui.Host, path: Path) -> None:
    """Asks about a file that was dropped on the window, or opened by a double click."""
    answers = ui.cancel(app.refresh), Command(Do.IMPORT, words.IMPORT(), partial(start_import, app, path))
    app.open(ui.Question(app, words.ASK_TITLE(), words.ASK_TEXT(name=path.name), answers, art=ui.Icon.IMPORT))


def start_import(app: ui.Host, path: Path) -> None:
    app.open(Working(app, words.CHECKING(), _check(app, path)))


def _check(app: ui.Host, path: Path) -> Job[ui.Scene]:
    try:
        importer = yield from Importer.open(path, app.store)
    except BadExport as bad:
        return ui.notice(app, words.NOT_IMPORTED(), lines(words.refusal(bad), words.NOTHING_CHANGED()))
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
        ui.cancel(do_nothing),
        Command(Do.LEAVE_OUT, words.LEAVE_OUT(), partial(answer, restore=False)),
        Command(Do.RESTORE, words.BRING_BACK(), partial(answer, restore=True)),
    )
    return ui.Question(
        app, words.RESTORE_TITLE(), words.deleted_here(people, games), answers, art=ui.Icon.IMPORT
    )


def _ask_about_namesakes(app: ui.Host, importer: Importer) -> ui.Scene:
    """Returns the first question about namesakes, or the progress dialog if there is none.

    If the file's person is already stored here, an earlier import asked about them, so they are skipped.
    """
    people = importer.people
    pairs = (pair for pair in people.namesakes() if pair.theirs not in people.ours.people)

    def next_scene() -> ui.Scene:
        if pair := next(pairs, None):
            return SamePerson(app, importer, pair, next_scene)
        return Working(app, words.IMPORTING(), _write(app, importer))

    return next_scene()


def _write(app: ui.Host, importer: Importer) -> Job[ui.Scene]:
    try:
        added = yield from importer.write()
    except OSError as error:
        reason = FAILURE_AT(reason=error.strerror, path=app.store.folder)
        return ui.notice(app, words.CUT_SHORT(), lines(reason, words.IMPORT_AGAIN()))
    app.change_settings()  # The import may have changed the settings, so apply them again.
    return ui.notice(app, words.IMPORTED(), words.news(added))


class SamePerson(ui.Dialog):
    """Shows someone here beside someone in the file. Enter keeps them apart, which is the safe answer."""

    def __init__(
        self, app: ui.Host, importer: Importer, pair: Namesakes, then: Callable[[], ui.Scene]
    ) -> None:
        super().__init__(app)
        self._importer, self._pair, self._then = importer, pair, then

    def title(self) -> Text:
        return words.SAME_TITLE()

    def body(self) -> ui.Node:
        return ui.column(ui.row(self._ours(), self._theirs()), ui.text(words.SAME_TEXT()))

    def buttons(self) -> Sequence[Command]:
        return [
            ui.cancel(self.close),
            Command(Do.SAME, words.SAME_PERSON(), partial(self._answer, same=True)),
            Command(Do.DIFFERENT, words.DIFFERENT_PEOPLE(), partial(self._answer, same=False)),
        ]

    def _ours(self) -> ui.Node:
        key, tracker = self._pair.ours, self.app.progress.tracker
        person_record, people = tracker.statistics.person_records[key], self.app.store.people
        rivals = (each.person for each in person_record.rivalries() if each.person)
        opponents = [person.name for rival in rivals if (person := people.read(rival))]
        player = self._importer.people.ours.people[key].seated(key)
        return _person(words.ON_THIS_COMPUTER(), player, len(person_record.games), opponents)

    def _theirs(self) -> ui.Node:
        key, importer = self._pair.theirs, self._importer
        opponents = [name for name, _ in importer.games.played_with[key].most_common()]
        player = importer.people.theirs.people[key].seated(key)
        return _person(words.IN_THE_FILE(), player, importer.played(key), opponents)

    def _answer(self, *, same: bool) -> None:
        if same:
            self._importer.join(self._pair)
        self.close()
        self.app.open(self._then())


def _person(where: Text, player: Player, games: int, opponents: list[str]) -> ui.Node:
    """Returns a person's panel. It lists whom they play with, as two people may share a name and a face."""
    details = ui.column(
        portrait(player, ui.Size.LARGE),
        ui.text(verbatim(player.name), ui.SUBHEADING),
        ui.text(facts([where, GAMES_OF_A_KIND(games)])),
        ui.text(words.PLAYS_WITH(names=listed(opponents[:_MOST_NAMES]))) if opponents else None,
        gap=ui.Gap.TIGHT,
    )
    return ui.read_as_one(ui.panel(details))
