"""The command that turns on phones for a game, and the reconnection when that game is resumed."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from threading import Thread

from fivecrowns.commands import Command, do_nothing
from fivecrowns.phones.addresses import CannotListen, listen_at_home
from fivecrowns.play.match.flow import Flow
from fivecrowns.storage.files.copies import origin
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.screens.phones.joining import PhonesPage, explain
from fivecrowns.ui.screens.phones.session import load_phones, open_phone_table, phone_table_of
from fivecrowns.words.devices import phones as words
from fivecrowns.words.text import NOTHING, lines

_Do = Enum("_Do", "PHONES")


class _Notice(ui.Question):
    """Loads the server while it is being read, so that the page with the QR code opens at once."""

    _frames_shown = 0

    def update(self, seconds: float) -> bool:
        self._frames_shown += not self.app.canvas.unfinished
        if self._frames_shown == 2:  # Any sooner, the loading would slow the frames that paint the notice.
            self._frames_shown += 1
            Thread(target=load_phones, name="loading phones").start()
        return super().update(seconds)


def phones_command(app: ui.Host, game: Callable[[], Flow], check: Callable[[], None] = do_nothing) -> Command:
    """Returns the command that sets up phones, or that shows the QR code if they are already in use.

    `game` returns to the match or starts it, and is called only once there is a network. `check` runs first
    and may raise Refused.
    """
    if phones := phone_table_of(app):

        def show_the_code() -> None:
            game()
            app.open(PhonesPage(app, phones))

        return Command(_Do.PHONES, words.PHONES(), show_the_code)

    def warn() -> None:
        check()
        kept = app.store.phones.value
        # Reuse the address that worked before, unless only this computer could reach it.
        where = ("", None) if kept.address.startswith("127.") else (kept.address, kept.port)
        answers = ui.cancel(do_nothing), ui.carry_on(partial(_start, app, game, where, show_the_code=True))
        about = lines(words.ABOUT(), NOTHING, words.FIREWALL())
        app.open(_Notice(app, words.USE_PHONES(), about, answers, art=ui.Icon.PHONE))

    return Command(_Do.PHONES, words.USE_PHONES(), warn)


def resume_phones(app: ui.Host, flow: Flow) -> None:
    if (kept := app.store.phones.value).game == origin(flow.match.key):
        _start(app, lambda: flow, (kept.address, kept.port), show_the_code=False)


def _start(
    app: ui.Host, game: Callable[[], Flow], where: tuple[str, int | None], *, show_the_code: bool
) -> None:
    try:
        listener = listen_at_home(*where)
    except CannotListen as error:
        explain(app, error)
        return
    phones = open_phone_table(app, game(), listener)
    if show_the_code or phones.has_moved:
        app.open(PhonesPage(app, phones))
