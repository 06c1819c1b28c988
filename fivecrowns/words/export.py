"""Taking the games to another computer."""

from collections import Counter
from pathlib import Path

from fivecrowns.storage.export import LARGEST_EXPORT, LARGEST_UNPACKED, MOST_FILES
from fivecrowns.storage.merge import Added, Gain
from fivecrowns.storage.problems import BadExport, ExportFault
from fivecrowns.words.lists import listed
from fivecrowns.words.phrase import Phrase, Plural
from fivecrowns.words.storage import unreadable
from fivecrowns.words.text import NOTHING, Text, lines, sentences

ANOTHER_COMPUTER = Phrase("Export or import")
TITLE = Phrase("Take your games to another computer")
TAKE_OUT = Phrase("From this computer")
TAKE_OUT_TEXT = Phrase(
    "Put all the people and games in one file. Send it to the other computer, or keep it as a backup."
)
EXPORT = Phrase("Export to a file")
BRING_IN = Phrase("To this computer")
BRING_IN_TEXT = Phrase(
    "Drag such a file onto this window.\nNothing here is lost, and nothing is counted twice."
)
NONE_FOUND = Phrase("Or put it in your {folders} folder,\nand it will appear here.")
IMPORT_FILE = Phrase("Import {name}")
IMPORT = Phrase("Import")
ASK_TITLE = Phrase("Add the games from this file?")
ASK_TEXT = Phrase("{name}\nNothing here is lost, and nothing is counted twice.")
PACKING = Phrase("Packing the games…")
CHECKING = Phrase("Checking the file…")
EXPORTED = Phrase("Everything is in one file")
NOT_EXPORTED = Phrase("The file could not be made")
IMPORTED = Phrase("Import finished")
NOT_IMPORTED = Phrase("That file cannot be imported")
NOTHING_CHANGED = Phrase("Nothing has been changed.")
_WHERE = Phrase("It is called “{name}”, in your {folder} folder.")
_LEFT_OUT = Plural(
    "{count} saved file could not be read, and is left out.",
    "{count} saved files could not be read, and are left out.",
)

_MOST_NAMES = 5
_PEOPLE = Phrase("Added {names}."), Plural("Added {count} person.", "Added {count} people.")
_RECOGNISED = (
    Phrase("The records of {names} from both computers are joined."),
    Plural(
        "The records of {count} person from both computers are joined.",
        "The records of {count} people from both computers are joined.",
    ),
)
_GAINS = {
    Gain.FINISHED: Plural("Added {count} finished game.", "Added {count} finished games."),
    Gain.UNFINISHED: Plural("Added {count} unfinished game.", "Added {count} unfinished games."),
    Gain.SOLITAIRE: Plural("Added {count} game of solitaire.", "Added {count} games of solitaire."),
    Gain.FURTHER_ON: Plural(
        "Added later play to {count} game that was here.", "Added later play to {count} games that were here."
    ),
}
_ATTEMPTS = Plural("Added {count} answer to a puzzle.", "Added {count} answers to puzzles.")
_SETTINGS = Phrase("Added the settings, since this computer had none.")
_NOTHING_NEW = Phrase("It holds nothing that is new to this computer.")

_LONGEST_NAME, _LONGEST_REASON = 60, 240  # a wrong file may hold anything
_FAULTS = {
    ExportFault.WILL_NOT_OPEN: Phrase("It could not be opened: {detail}."),
    ExportFault.NOT_AN_EXPORT: Phrase("It is not a file that Five Crowns exported."),
    ExportFault.DAMAGED: Phrase("It is damaged or cut short. Copy it again from the other computer."),
    ExportFault.NEWER_FORMAT: Phrase("It was made by a newer version of the game. Update this one first."),
    ExportFault.TOO_LARGE: Phrase("It is larger than the limit of {packed} MB."),
    ExportFault.UNPACKS_TOO_LARGE: Phrase("Unpacked, it is larger than the limit of {unpacked} MB."),
    ExportFault.TOO_MANY_FILES: Phrase("It holds more files than the limit of {files}."),
    ExportFault.STRANGE_FILE: Phrase("It holds “{detail}”, which is not one of this game's files."),
    ExportFault.UNREADABLE_FILE: Phrase("It holds “{detail}”, which cannot be read."),
}


def where(path: Path) -> Text:
    return _WHERE(name=path.name, folder=path.parent.name)


def left_out(files: int) -> Text:
    return _LEFT_OUT(files) if files else NOTHING


def refusal(bad: BadExport) -> Text:
    limits = {"packed": LARGEST_EXPORT // 10**6, "unpacked": LARGEST_UNPACKED // 10**6, "files": MOST_FILES}
    cause = Text(unreadable(bad.problem)[:_LONGEST_REASON]) if bad.problem else NOTHING
    return sentences(_FAULTS[bad.fault](detail=bad.detail[:_LONGEST_NAME], **limits), cause)


def news(added: Added) -> Text:
    games = Counter(added.games.values())
    said = [
        by_name(names=listed(sorted(names))) if len(names) <= _MOST_NAMES else by_number(len(names))
        for names, (by_name, by_number) in ((added.people, _PEOPLE), (added.recognised, _RECOGNISED))
        if names
    ]
    said += [phrase(games[gain]) for gain, phrase in _GAINS.items() if games[gain]]
    said += [_ATTEMPTS(added.attempts)] * bool(added.attempts)
    said += [_SETTINGS()] * added.settings
    return lines(*said) or _NOTHING_NEW()
