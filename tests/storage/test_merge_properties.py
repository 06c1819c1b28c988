"""Three computers play on, correct, delete, rename and share at random. Their files meet in any order."""

import random
import shutil
from collections import defaultdict
from itertools import permutations

import pytest

from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.state import Phase
from fivecrowns.play.pad.pad import Pad
from fivecrowns.play.solitaire.game import SolitaireGame
from fivecrowns.solitaire.record import new_record
from fivecrowns.solitaire.state import Move
from fivecrowns.storage.files.copies import origin
from fivecrowns.storage.store import Store
from fivecrowns.storage.transfer.importer import Added
from tests.storage.saving import act, begin, finish, resume
from tests.storage.scoring import scored, tracked, write
from tests.storage.transfers import export, import_file, send

SEEDS = range(12)


class Family:
    """It notes all that was played, apart from the store, so that a loss would show."""

    def __init__(self, folder, seed):
        self.chance = random.Random(seed)
        self.computers = [Store(folder / name) for name in ("desk", "laptop", "attic")]
        self.corrections, self.names, self.volume = {}, {}, None
        self.deleted = {}  # By game, this is how many rounds it had when deleted, or None once it is back.
        first = self.computers[0]
        act(begin(first, last_round=2, deal=seed + 1), 2)
        scored(first, (0, 9), last_round=3)
        scored(first, (0, 9), (12, 0))
        self.play_solitaire(first, SolitaireGame.begin(first.solitaire, new_record(seed + 1)))
        for other in self.computers[1:]:
            send(first, other)
        steps = (
            self.move,
            self.end_game,
            self.score,
            self.correct,
            self.play_solitaire,
            self.rename,
            self.delete_or_bring_back,
            self.share,
        )
        for _ in range(28):
            self.chance.choice(steps)(self.chance.choice(self.computers))

    def pick(self, keys):
        return self.chance.choice(list(keys)) if keys else None

    def move(self, store):
        if key := self.pick(store.games.unfinished()):
            match = resume(store, key)
            if match.table.phase is Phase.DRAW:
                match.play(Draw(match.table.turn, self.chance.choice(list(Pile))))
            for _ in range(self.chance.randrange(12)):
                act(match, not match.table.over)
            match.settle()

    def end_game(self, store):
        if key := self.pick(store.games.unfinished()):
            match = resume(store, key)
            match.finish_now() if match.table.scores and not match.table.over else finish(match)

    def score(self, store):
        if key := self.pick(store.pads.unfinished()):
            pad = Pad.resume(key, store)
            pad.finish_now() if self.chance.random() < 0.3 else write(pad, (0, self.chance.randrange(3, 9)))

    def correct(self, store):
        (key, saved), line = self.pick(self.two_round_pads(store).items()), self.chance.randrange(2)
        points = [0, 0]
        points[1 - line] = self.corrections[line] = 20 + self.chance.randrange(900)
        Pad.resume(key, store).write(line, dict(enumerate(points)), saved.scores[line].out)

    def two_round_pads(self, store):
        return {key: pad for key, pad in store.pads.finished().items() if pad.rules.last_round == 2}

    def play_solitaire(self, store, game=None):
        if not game and (key := self.pick(store.solitaire.unfinished())):
            game = SolitaireGame.resume(store.solitaire, key)
        if game:
            game.play(Move(self.pick(game.state.open_piles), game.state.turned))
            if self.chance.random() < 0.2:
                game.give_up()

    def rename(self, store):
        key = self.pick(store.people.all())
        store.people.change(key, name=(name := f"Name {self.chance.randrange(10**9)}"))
        self.names[key] = name
        self.volume = self.chance.choice([each for each in range(60) if each != store.settings.value.volume])
        store.settings.change(volume=self.volume)

    def delete_or_bring_back(self, store):
        tracker = tracked(store)
        game = self.pick(tracker.statistics.games + tracker.deleted)
        is_deleted = game in tracker.deleted
        (tracker.bring_back if is_deleted else tracker.delete)(game)
        self.deleted[origin(game.key)] = None if is_deleted else game.rounds

    def share(self, store):
        send(store, self.chance.choice(self.computers))


def histories(store, *, shown):
    """Returns, by game, the history of every file or of what the players are shown."""
    found = defaultdict(list)
    for kind in store.games, store.pads, store.solitaire:
        for game, files in kind.files_by_game().items():
            copies = kind.read(files)
            versions = kind.versions(copies)
            found[game] += (
                [*versions.unfinished.values(), *versions.endings.values()] if shown else copies.values()
            )
    return found


def endings(store):
    """Returns each finished game once, whether or not it is deleted."""
    tracker = tracked(store)
    return tracker.statistics.games + tracker.deleted


def seen(store):
    games = {
        game: {(each.play, each.cut_short) for each in copies}
        for game, copies in histories(store, shown=True).items()
    }
    tracker = tracked(store)
    lists = tracker.statistics.games, tracker.deleted
    record = [[(origin(game.key), game.outcomes) for game in each] for each in lists]
    return games, record, {key: person.values for key, person in store.people.all().items()}


def through_a_cloud(computers, folder):
    for number, store in enumerate(computers):
        store.settle()
        for path in store.folder.rglob("*.json"):
            target = folder / path.relative_to(store.folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, target.with_stem(f"{path.stem} (copy {number})") if target.exists() else target)
    return Store(folder)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.slow
def test_copies_lose_no_play_count_once_and_merge_alike_in_any_order(tmp_path, seed):
    family = Family(tmp_path, seed)
    exports = [export(store) for store in family.computers]
    cloud = through_a_cloud(family.computers, tmp_path / "cloud")
    expected = seen(cloud)
    for number, order in enumerate(permutations(exports)):
        new = Store(tmp_path / f"new {number}")
        for path in order:
            import_file(path, new)
        assert seen(new) == expected
    assert [import_file(path, new) for path in exports] == [Added()] * 3
    assert seen(new) == expected

    kept, shown = histories(new, shown=False), histories(new, shown=True)
    for store in family.computers:
        for game, copies in histories(store, shown=True).items():
            for copy in copies:
                in_files = frozenset().union(*(each.history for each in kept[game]))
                assert copy.history <= in_files
                assert copy.cut_short or any(copy.history <= each.history for each in shown[game])

    counted = [origin(game.key) for game in endings(new)]
    ever_finished = {origin(game.key) for store in family.computers for game in endings(store)}
    assert sorted(counted) == sorted(ever_finished)
    whole = {origin(g.key) for store in family.computers for g in endings(store) if not g.ended_early}
    assert {origin(game.key) for game in endings(new) if not game.ended_early} == whole
    hidden = {
        origin(game.key)
        for game in endings(new)
        if game.rounds <= (family.deleted.get(origin(game.key)) or 0)
    }
    assert {origin(game.key) for game in tracked(new).deleted} == hidden
    assert len(new.solitaire.endings_of(None)) <= 1

    (pad,) = family.two_round_pads(new).values()
    assert {line: pad.scores[line].points[1 - line] for line in family.corrections} == family.corrections
    assert {key: new.people.read(key).name for key in family.names} == family.names
    assert family.volume in (None, cloud.settings.value.volume)
