"""`fivecrowns export` and `fivecrowns import`: all the data, to and from one file."""

import errno
from argparse import Namespace
from pathlib import Path

from fivecrowns.cli.errors import BadInput, Failure
from fivecrowns.cli.output import say
from fivecrowns.core.printable import printable
from fivecrowns.storage.files.problems import BadExport
from fivecrowns.storage.store import Store, data_folder
from fivecrowns.storage.transfer.archive import Archive, pack
from fivecrowns.storage.transfer.importer import Importer
from fivecrowns.storage.transfer.incoming_games import Gain
from fivecrowns.storage.transfer.jobs import finish
from fivecrowns.storage.transfer.user_folders import save_as
from fivecrowns.words.home import export as words
from fivecrowns.words.home import storage


def run(args: Namespace) -> int:
    if args.command == "export":
        return export_to(args.file, force=args.force)
    return _import_from(args.file, join_names=args.join_names)


def export_to(path: Path, *, force: bool = False) -> int:
    store = Store(data_folder())
    try:
        if not force and (loss := _loss_from_replacing(path, store)):
            raise BadInput(f"will not replace {path}: {loss}, or use --force")
        packed = finish(pack(store))
        save_as(path, packed.content)
    except BadExport as bad:
        raise Failure(f"cannot export to {path}. {words.refusal(bad)}") from None
    except OSError as error:
        kind = Failure if error.errno == errno.ENOSPC else BadInput
        raise kind(f"cannot export to {path}: {error.strerror}") from None
    say(f"Exported to {path}. {words.left_out(packed.left_out)}".strip())
    return 0


def _loss_from_replacing(path: Path, store: Store) -> str | None:
    """Returns what replacing the file would lose, with advice, or None.

    What was deleted here on purpose is no loss, or one deletion would stop a nightly backup for good.
    """
    if not (path.is_file() and path.stat().st_size):
        return None
    try:
        importer = Importer(Archive(path, store), store)
        finish(importer.games.compare())
    except BadExport:
        return "it is not an export that this version can read. Choose another name"
    added = importer.added
    has_games = any(gain is not Gain.RESTORED for gain in added.games)
    if has_games or added.people or added.updated or added.attempts or added.settings:
        return "it holds games, people or settings that this computer lacks. Import it first"
    return None


def _import_from(path: Path, *, join_names: bool) -> int:
    store = Store(data_folder())
    try:
        importer = finish(Importer.open(path, store))
        for pair in importer.people.namesakes() if join_names else ():
            importer.join(pair)
        added = finish(importer.write())
    except BadExport as bad:
        raise BadInput(f"cannot import {path}. {printable(words.refusal(bad))}") from None
    except OSError as error:
        raise _cut_short(path, str(error.strerror)) from None
    if failure := store.settle():
        raise _cut_short(path, storage.failure(failure))
    say(words.news(added))
    if added.kept_apart:
        say("If they are the same people, import it again with --join-names.")
    return 0


def _cut_short(path: Path, reason: str) -> Failure:
    return Failure(f"cannot save all of {path}: {reason}. Import it again to finish.")
