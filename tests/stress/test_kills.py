"""A child process is killed just before or just after one of its calls that change the disk."""

import io
import os
import random
import shutil
import signal
import traceback
from contextlib import closing
from itertools import count as numbers
from pathlib import Path

import pytest

from fivecrowns.play.challenges.progress import Progress
from fivecrowns.storage.store import Store
from fivecrowns.storage.transfer.archive import pack
from fivecrowns.storage.transfer.jobs import finish
from tests.play.challenging import caught_up
from tests.seating import IdleWorker
from tests.storage.scoring import person_records
from tests.stress.saves import SAVES, caches, holdings, importing, migration

STORED = Path(__file__).parents[1] / "storage"

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork and SIGKILL")


def at_each_moment(patch, moment):
    def watched(call, matters=lambda *_, **__: True):
        def calling(*args, **options):
            if not matters(*args, **options):
                return call(*args, **options)
            moment()
            result = call(*args, **options)
            moment()
            return result

        return calling

    for name in "open", "fsync", "replace", "unlink":
        patch.setattr(os, name, watched(getattr(os, name)))
    patch.setattr(io, "open", watched(io.open, lambda _, mode="r", *__, **___: "r" not in mode))


def steps(save, home):
    """Each is acknowledged once the store says that nothing is pending."""
    with closing(Store(home)) as store:
        for _ in save(store):
            assert not store.settle()
            yield


def killed(save, home, moment):
    """Returns how many steps the child had acknowledged."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            moments = numbers()
            at_each_moment(
                pytest.MonkeyPatch(), lambda: next(moments) == moment and os.kill(os.getpid(), signal.SIGKILL)
            )
            for _ in steps(save, home):
                os.write(writing, b".")
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        acknowledged = len(pipe.read())
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL, moment
    return acknowledged


def derived(home):
    with closing(Store(home)) as store:
        progress = caught_up(Progress(store, IdleWorker))
        return person_records(store), [progress.games(key) for key in sorted(store.people.all())]


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.__name__)
@pytest.mark.slow
def test_after_a_kill_everything_opens_and_nothing_acknowledged_is_lost(home, long, count, monkeypatch, save):
    def start_again():
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(STORED / ("format-1-played" if save is migration else "format-1"), home)

    theirs = shutil.copytree(STORED / "format-2-played", home.with_name("theirs"))
    theirs.with_suffix(".fivecrowns").write_bytes(finish(pack(Store(theirs))).content)

    start_again()
    held, moments = [holdings(shutil.copytree(home, home.with_name("before")))], []
    with monkeypatch.context() as patch:
        at_each_moment(patch, lambda: moments.append(None))
        for step, _ in enumerate(steps(save, home)):
            so_far = len(moments)
            held.append(holdings(shutil.copytree(home, home.with_name(f"step {step}"))))
            del moments[so_far:]  # Reading writes a cache.
    worked_out = save is caches and derived(home)

    every = range(len(moments))
    assert save is caches or any(each != held[0] for each in held)
    for moment in every if long else random.Random(1).sample(every, 1 if save is caches else 3):
        start_again()
        done = killed(save, home, moment)
        assert save is not caches or derived(home) == worked_out, moment
        found, either = holdings(home), held[done : done + 2]
        for thing in {*found, *either[0]}:
            assert found.get(thing) in [each.get(thing) for each in either], (moment, thing)
        if save is importing:
            list(steps(save, home))
            assert holdings(home) == held[-1], moment
        count["kills during a save"] += 1
