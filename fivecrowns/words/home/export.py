"""The words of export and import, which take the games to another computer."""

from pathlib import Path

from fivecrowns.storage.files.problems import BadExport, ExportFault
from fivecrowns.storage.transfer import archive
from fivecrowns.storage.transfer.importer import Added
from fivecrowns.storage.transfer.incoming_games import Gain
from fivecrowns.words.home.storage import unreadable
from fivecrowns.words.lists import commas, listed
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.text import NOTHING, Text, lines, sentences, verbatim

ANOTHER_COMPUTER = Phrase("Export or import")
TITLE = Phrase("Take your games to another computer")
TAKE_OUT_TEXT = Phrase(
    "Put all the people and games in one file. Send it to the other computer, or keep it as a backup."
)
EXPORT = Phrase("Export to a file")
BRING_IN_TEXT = Phrase(
    "Add the games from such a file. You can drag it onto this window.\n"
    "Nothing here is lost, and nothing is counted twice."
)
NONE_FOUND = Phrase("Put the file in your {folders} folder,\nand it will appear here.")
NOT_ALLOWED = Plural(
    "Five Crowns wasn't allowed to look in your {folders} folder. "
    "If the file is there, drag it onto this window.",
    "Five Crowns wasn't allowed to look in your {folders} folders. "
    "If the file is there, drag it onto this window.",
)
IMPORT_A_FILE = Phrase("Import a file")
IMPORT_FILE = Phrase("Import {name}")
IMPORT = Phrase("Import")
ASK_TITLE = Phrase("Add the games from this file?")
ASK_TEXT = Phrase("{name}\nNothing here is lost, and nothing is counted twice.")
PACKING = Phrase("Packing the games…")
CHECKING = Phrase("Checking the file…")
IMPORTING = Phrase("Adding the games…")
EXPORTED = Phrase("Everything is in one file")
NOT_EXPORTED = Phrase("The file couldn't be made")
IMPORTED = Phrase("Import finished")
NOT_IMPORTED = Phrase("That file can't be imported")
NOTHING_CHANGED = Phrase("Nothing has been changed.")
CUT_SHORT = Phrase("The import didn't finish")
IMPORT_AGAIN = Phrase("Nothing is lost. Import the file again to finish.")
RESTORE_TITLE = Phrase("Bring them back?")
BRING_BACK = Phrase("Bring back")
LEAVE_OUT = Phrase("Leave out")
SAME_TITLE = Phrase("Is this the same person?")
SAME_TEXT = Phrase("If so, their games count together. You can change this later in the family record.")
ON_THIS_COMPUTER = Phrase("On this computer")
IN_THE_FILE = Phrase("In the file")
PLAYS_WITH = Phrase("Plays with {names}")
SAME_PERSON = Phrase("Same person")
DIFFERENT_PEOPLE = Phrase("Different people")
_WHERE = Phrase("It's called “{name}”, in your {folder} folder.")
_LEFT_OUT = Plural(
    "{count} saved file couldn't be read, and is left out.",
    "{count} saved files couldn't be read, and are left out.",
)

_MOST_NAMES = 12
_PEOPLE = Phrase("Added {names}.")
_RESTORED = Phrase("Brought back {names}.")
_UPDATED = Phrase("Updated {names}.")
_JOINED = Phrase("The records of {names} from both computers are joined.")
_KEPT_APART = Phrase("Kept {names} apart from the people who were here.")
_REMOVED_HERE = Phrase("This file has {names}, removed from this computer earlier.")
_DELETED_HERE = Plural(
    "This file has {count} game that was deleted from this computer.",
    "This file has {count} games that were deleted from this computer.",
)
_GAINS = {
    Gain.FINISHED: Plural("Added {count} finished game.", "Added {count} finished games."),
    Gain.UNFINISHED: Plural("Added {count} unfinished game.", "Added {count} unfinished games."),
    Gain.SOLITAIRE: Plural("Added {count} game of solitaire.", "Added {count} games of solitaire."),
    Gain.UPDATED: Plural("Updated {count} game that was here.", "Updated {count} games that were here."),
    Gain.RESTORED: Plural("Brought back {count} deleted game.", "Brought back {count} deleted games."),
    Gain.DELETED: Plural(
        "{count} game was deleted on the other computer. It's under “Deleted games.”",
        "{count} games were deleted on the other computer. They're under “Deleted games.”",
    ),
}
_ATTEMPTS = Plural("Added {count} answer to a puzzle.", "Added {count} answers to puzzles.")
_SETTINGS = Phrase("Added the settings, since nobody has played here yet.")
_NOTHING_NEW = Phrase("It has nothing that's new to this computer.")

_LONGEST_NAME, _LONGEST_REASON = 60, 240  # A wrong file may hold text of any length.
_FAULTS = {
    ExportFault.FOLDER_WILL_NOT_OPEN: Phrase("Everything in {detail} would be missing from it."),
    ExportFault.WILL_NOT_OPEN: Phrase("It could not be opened: {detail}."),
    ExportFault.NOT_AN_EXPORT: Phrase("It is not a file that Five Crowns exported."),
    ExportFault.DAMAGED: Phrase("It is damaged or cut short. Copy it again from the other computer."),
    ExportFault.NEWER_FORMAT: Phrase("It was made by a newer version of the game. Update this one first."),
    ExportFault.TOO_LARGE: Phrase("It is larger than the limit of {packed} MB."),
    ExportFault.UNPACKS_TOO_LARGE: Phrase("Unpacked, it is larger than the limit of {unpacked} MB."),
    ExportFault.TOO_LARGE_WITHOUT_GAMES: Phrase(
        "Apart from its finished games, it is larger than the limit of {rest} MB."
    ),
    ExportFault.TOO_MANY_FILES: Phrase("It holds more files than the limit of {files}."),
    ExportFault.STRANGE_FILE: Phrase("It holds “{detail}”, which is not one of this game's files."),
    ExportFault.UNREADABLE_FILE: Phrase("It holds “{detail}”, which cannot be read."),
}


def where(path: Path) -> Text:
    return _WHERE(name=path.name, folder=path.parent.name)


def left_out(files: int) -> Text:
    return _LEFT_OUT(files) if files else NOTHING


def refusal(bad: BadExport) -> Text:
    limits = {
        "packed": archive.LARGEST_EXPORT // 10**6,
        "unpacked": archive.LARGEST_UNPACKED // 10**6,
        "rest": archive.LARGEST_WITHOUT_GAMES // 10**6,
        "files": archive.MOST_FILES,
    }
    is_our_folder = bad.fault is ExportFault.FOLDER_WILL_NOT_OPEN
    detail = bad.detail if is_our_folder else bad.detail[:_LONGEST_NAME]
    cause = Text(unreadable(bad.problem)[:_LONGEST_REASON]) if bad.problem else NOTHING
    return sentences(_FAULTS[bad.fault](detail=detail, **limits), cause)


def deleted_here(people: list[str], games: int) -> Text:
    return sentences(_about(people, _REMOVED_HERE), _DELETED_HERE(games) if games else NOTHING)


def news(added: Added) -> Text:
    said = [
        _about(added.people, _PEOPLE),
        _about(added.restored, _RESTORED),
        _about(added.updated, _UPDATED),
        _about(added.joined, _JOINED),
        *(phrase(added.games[gain]) for gain, phrase in _GAINS.items() if added.games[gain]),
        _ATTEMPTS(added.attempts) if added.attempts else NOTHING,
        _SETTINGS() if added.settings else NOTHING,
    ]
    said = [*filter(None, said)] or [_NOTHING_NEW()]
    return lines(*filter(None, (*said, _about(added.kept_apart, _KEPT_APART))))


def _about(names: list[str], phrase: Phrase) -> Text:
    """Names the first few people, and counts the rest."""
    shown, more = sorted(names)[:_MOST_NAMES], len(names) - _MOST_NAMES
    if more > 0:
        return phrase(names=verbatim(f"{commas(map(verbatim, shown))} (+{more})"))
    return phrase(names=listed(shown)) if names else NOTHING
