"""`fivecrowns export` and `fivecrowns import`: all the data, to and from one file."""

import errno
from pathlib import Path

from fivecrowns.cli.errors import BadInput, Failure
from fivecrowns.cli.output import say
from fivecrowns.core.printable import printable
from fivecrowns.storage.export import finish, pack, unpack
from fivecrowns.storage.merge import merge
from fivecrowns.storage.places import save_as
from fivecrowns.storage.problems import BadExport
from fivecrowns.storage.store import Store, data_folder
from fivecrowns.words import export as words
from fivecrowns.words import storage


def export_to(path: Path) -> int:
    try:
        packed = finish(pack(Store(data_folder())))
        save_as(path, packed.content)
    except BadExport as bad:
        raise Failure(f"cannot export to {path}. {words.refusal(bad)}") from None
    except OSError as error:
        kind = Failure if error.errno == errno.ENOSPC else BadInput
        raise kind(f"cannot export to {path}: {error.strerror}") from None
    say(f"Exported to {path}. {words.left_out(packed.left_out)}".strip())
    return 0


def import_from(path: Path) -> int:
    store = Store(data_folder())
    try:
        added = merge(finish(unpack(path, store)), store)
    except BadExport as bad:
        raise BadInput(f"cannot import {path}. {printable(words.refusal(bad))}") from None
    # Thousands of files may take longer than one wait.
    waiting = len(store.writer.pending())
    while failure := store.settle():
        if waiting == (waiting := len(store.writer.pending())):
            raise Failure(
                f"cannot save all of {path}: {storage.failure(failure)}. Import it again to finish."
            )
    say(words.news(added))
    return 0
