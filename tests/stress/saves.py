"""Makes every kind of save in steps, and reads all of a data folder but its random keys and times."""

from collections import defaultdict
from contextlib import closing
from datetime import date

from fivecrowns.cli.transfer import export_to
from fivecrowns.core.rules import Rules
from fivecrowns.game.players import Setup
from fivecrowns.play.challenges.progress import Progress
from fivecrowns.play.pad.pad import Pad
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.preferences import DisplayPreferences
from fivecrowns.solitaire.record import new_record
from fivecrowns.solitaire.state import Move
from fivecrowns.storage.store import Store
from fivecrowns.storage.transfer import user_folders
from fivecrowns.storage.transfer.archive import Archive, pack
from fivecrowns.storage.transfer.importer import Importer
from fivecrowns.storage.transfer.jobs import finish
from tests.play.challenging import caught_up, person
from tests.play.solitaire_games import resumed
from tests.seating import IdleWorker
from tests.storage.saving import act, begin, resume
from tests.storage.scoring import people, statistics, write

PICTURE = b"a picture"


def game(store):
    match = begin(store, last_round=1, deal=77)
    yield act(match)
    match = resume(store, match.key)
    while not match.table.over:
        yield act(match)
    yield match.settle()
    yield (match := act(begin(store, deal=78)))
    yield store.games.delete(match.key)


def pad(store):
    pad = Pad.begin(Setup(people(store, "Gus", "Hal"), Rules(last_round=2), 1), store)
    yield pad
    yield pad.note({0: 7})
    yield write(pad, (7, 0))
    pad = Pad.resume(next(iter(store.pads.unfinished())), store)
    yield write(pad, (0, 9))
    yield pad.write(0, {0: 12, 1: 0}, out=1)


def solitaire(store):
    yield (game := SolitaireGame.begin(store.solitaire, new_record(77)))
    yield discard(game)
    yield game.undo()
    game = resumed(store)
    while game.state.turned:
        yield discard(game)


def puzzle_attempts(store):
    yield (ann := person(store, "Ann"))
    for number in range(4):
        yield store.attempts.add(ann.person, f"puzzle {number}", 1, right=number != 2)


def someone(store):
    yield (gus := person(store, "Gus"))
    yield store.people.change(gus.person, comfort=DisplayPreferences(language="fr"))
    yield (hal := person(store, "Hal"))
    yield store.people.join(hal.person, gus.person)
    yield store.people.separate(hal.person)
    yield store.people.remove(gus.person)


def settings(store):
    for volume in 10, 20:
        yield store.settings.change(volume=volume)


def phones(store):
    for holders in {}, {"0" * 32: "Ann"}:
        yield store.phones.change(key="abcdefgh2345", address="127.0.0.1", port=5, holders=holders)


def caches(store):
    yield caught_up(Progress(store, IdleWorker))


def importing(store):
    yield finish(finish(Importer.open(store.folder.with_name("theirs.fivecrowns"), store)).write())


def exporting(store):
    yield user_folders.save_export(finish(pack(store)).content)
    yield user_folders.save_picture(PICTURE, date(2027, 1, 1))
    for _ in "a new file", "over the last":
        yield export_to(store.folder / "exports" / "by command.fivecrowns")


def migration(store):
    """Each file of format 1 is written anew when it changes."""
    yield act(resume(store))
    yield discard(resumed(store))
    yield store.settings.change(volume=10)
    yield store.last_table.change(rules=Rules(cap=9))
    yield store.solitaire.dealing.change(spare=None)
    for key in sorted(store.people.all()):
        yield store.people.change(key, feedback=True)


SAVES = (
    game,
    pad,
    solitaire,
    puzzle_attempts,
    someone,
    settings,
    phones,
    caches,
    importing,
    exporting,
    migration,
)


def discard(game):
    game.play(Move(game.state.open_piles[-1], game.state.turned))


def holdings(folder):
    """Returns each thing that one save changes, by name, as a new start finds it. Everything must open."""
    with closing(Store(folder)) as store:
        found = defaultdict(list, _values(store))
        for key in store.games.unfinished():
            saved = store.games.open_files.read(key)
            found["game", saved.record.deal].append((saved.history, saved.orders))
        for key in store.games.finished():
            saved = store.games.finished_whole(key)
            found["game", saved.record.deal].append((saved.history, saved.orders))
            found["finished game", saved.record.deal].append(saved.scores)
        for saved in *store.pads.finished().values(), *store.pads.unfinished().values():
            found["pad", saved.rules] = saved.scores, saved.draft
        endings = (each for key in (None, *store.people.all()) for each in store.solitaire.endings_of(key))
        for saved in *endings, *store.solitaire.unfinished().values():
            found["solitaire", saved.record.deal].append(saved.steps)
        for key, each in store.people.all().items():
            found["person", each.name].append(each.values)
            for attempt in store.attempts.of(key):
                found["attempt", each.name, attempt.puzzle].append(attempt.right)
        for path in folder.glob("exports/[!.]*"):
            finish((archive := Archive(path, store)).check())
            found["export", path.name] = [len(archive.keys(each)) for each in store.folders.values()]
        for path in folder.glob("pictures/[!.]*"):
            found["picture", path.name] = path.read_bytes()
        statistics(store)
        assert not store.unreadable()
    return dict(found)


def _values(store):
    tables = {
        "last table": store.last_table.value,
        "other table": store.other_table.value,
        "last pad": store.last_pad.value,
    }
    return {
        "settings": store.settings.value.values,
        "phones": store.phones.value.values,
        "dealing": store.solitaire.dealing.value.spare,
        **{name: ([each.name for each in table.players], table.rules) for name, table in tables.items()},
    }
