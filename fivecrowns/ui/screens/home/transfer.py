"""The page for exporting everything to a file and for choosing a file to import."""

from enum import Enum
from functools import partial
from pathlib import Path

from fivecrowns.commands import Command, Item
from fivecrowns.storage.files.problems import BadExport
from fivecrowns.storage.transfer import user_folders
from fivecrowns.storage.transfer.archive import pack
from fivecrowns.storage.transfer.jobs import Job
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.screens.home.importing import start_import
from fivecrowns.ui.screens.working import Working
from fivecrowns.words.home import export as words
from fivecrowns.words.home.menus import FAILURE_AT
from fivecrowns.words.lists import listed, one_of
from fivecrowns.words.text import Text, lines, sentences, verbatim

_Do = Enum("_Do", "EXPORT LOOK IMPORT")
_SECONDS_BETWEEN_LOOKS = 2.0


class Transfer(ui.Page):
    def __init__(self, app: ui.Host) -> None:
        super().__init__(app)
        self._found: user_folders.Exports | None = None  # It stays None until the player asks to import.
        self._looked_at = app.now

    def update(self, seconds: float) -> bool:
        """Searches for files again now and then, since one may be downloaded while the page is open."""
        if self._found and self.app.now > self._looked_at + _SECONDS_BETWEEN_LOOKS:
            self._look()
        return False

    def title(self) -> Text:
        return words.TITLE()

    def body(self) -> ui.Node:
        app = self.app
        export = Command(
            _Do.EXPORT, words.EXPORT(), lambda: app.open(Working(app, words.PACKING(), _export(app)))
        )
        out = ui.panel(_picture(ui.Icon.EXPORT), ui.text(words.TAKE_OUT_TEXT()), ui.button(export))
        return ui.row(*(ui.at_least(ui.Size.HUGE, half, times=2) for half in (out, self._importing())))

    def _importing(self) -> ui.Node:
        if not self._found:
            look = Command(_Do.LOOK, words.IMPORT_A_FILE(), self._look)
            return ui.panel(_picture(ui.Icon.IMPORT), ui.text(words.BRING_IN_TEXT()), ui.button(look))
        refused = [folder.name for folder in self._found.refused]
        said = words.NOT_ALLOWED(len(refused), folders=listed(refused)) if refused else words.BRING_IN_TEXT()
        if self._found.files:
            files = ui.long_list(self._found.files, self._file)
        else:
            files = ui.text(words.NONE_FOUND(folders=one_of(user_folders.export_folders())), ui.WARNING)
        return ui.panel(_picture(ui.Icon.IMPORT), ui.text(said), files)

    def _file(self, path: Path) -> ui.Node:
        label, folder = words.IMPORT_FILE(name=path.stem), verbatim(path.parent.name)
        face = ui.column(
            ui.text(label, ui.STRONG, lines=2), ui.text(folder, ui.NOTE, lines=1), gap=ui.Gap.NONE
        )
        command = Command(Item(_Do.IMPORT, path), label, partial(start_import, self.app, path))
        return ui.tile(command, face, reading=folder)

    def _look(self) -> None:
        before, self._found, self._looked_at = self._found, user_folders.exports(), self.app.now
        if self._found != before:
            self.app.refresh()


def _picture(icon: ui.Icon) -> ui.Node:
    return ui.art(icon, ui.Size.MEDIUM, up_to=ui.Size.GIANT)


def _export(app: ui.Host) -> Job[ui.Scene]:
    try:
        packed = yield from pack(app.store)
        path = user_folders.save_export(packed.content)
    except BadExport as bad:
        return ui.notice(app, words.NOT_EXPORTED(), words.refusal(bad))
    except OSError as error:
        return ui.notice(app, words.NOT_EXPORTED(), FAILURE_AT(reason=error.strerror, path=error.filename))
    said = sentences(words.where(path), words.left_out(packed.left_out))
    return ui.notice(app, words.EXPORTED(), lines(said, verbatim(path.parent)))
