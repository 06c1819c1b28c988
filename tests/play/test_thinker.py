import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from fivecrowns.play import worker
from fivecrowns.play.thinker import PendingAnswer, Thinker

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGSTOP")


def answer_of(pending):
    deadline = time.monotonic() + 60
    while (answer := pending.answer()) is None:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return answer


def test_thinking_happens_in_another_process_which_is_replaced_if_it_dies():
    with closing(Thinker()) as thinker:
        first = answer_of(PendingAnswer(thinker, os.getpid))
        (child,) = multiprocessing.active_children()
        child.kill()
        second = answer_of(PendingAnswer(thinker, os.getpid))
    assert len({os.getpid(), first, second}) == 3
    assert not multiprocessing.active_children()


def in_a_worker(statement):
    """A question that only a worker stumbles over. Its answer is the process that gave it."""
    modules = "(os := __import__('os')), (time := __import__('time'))"
    return partial(eval, f"({modules}, os.getpid() == {os.getpid()} or {statement}, os.getpid())[-1]", {})


@posix_only
def test_a_stopped_worker_is_replaced_even_if_the_question_is_too_long_to_send_and_is_no_bar_to_closing():
    with closing(Thinker()) as thinker:
        first = answer_of(PendingAnswer(thinker, os.getpid))
        os.kill(first, signal.SIGSTOP)
        second = answer_of(PendingAnswer(thinker, in_a_worker(repr("long" * 500_000))))
        assert len({os.getpid(), first, second}) == 3
        os.kill(second, signal.SIGSTOP)
        PendingAnswer(thinker, os.getpid)
    assert not multiprocessing.active_children()


def test_a_question_that_kills_every_worker_is_still_answered():
    with closing(Thinker()) as thinker:
        assert answer_of(PendingAnswer(thinker, in_a_worker("os._exit(1)"))) == os.getpid()


def test_questions_are_answered_when_no_worker_can_start_and_it_is_not_tried_for_each(monkeypatch):
    tries = []

    def refuse(process):
        tries.append(process)
        raise BlockingIOError("Resource temporarily unavailable")

    monkeypatch.setattr(multiprocessing.process.BaseProcess, "start", refuse)
    with closing(Thinker()) as thinker:
        assert [answer_of(PendingAnswer(thinker, partial(abs, -n))) for n in (1, 2, 3)] == [1, 2, 3]
    assert len(tries) == 2


def test_a_slow_answer_is_left_to_finish(monkeypatch):
    with closing(Thinker()) as thinker:
        first = answer_of(PendingAnswer(thinker, os.getpid))
        monkeypatch.setattr(worker, "SILENCE", 1.5)
        assert answer_of(PendingAnswer(thinker, in_a_worker("time.sleep(2)"))) == first


def test_what_a_question_raises_reaches_the_asker():
    with closing(Thinker()) as thinker, pytest.raises(FileNotFoundError):
        answer_of(PendingAnswer(thinker, partial(os.stat, "no such file")))


def test_no_process_outlives_a_killed_game():
    program = (
        "import functools, os, time; from fivecrowns.play.thinker import Thinker; thinker = Thinker();"
        "thinker.submit(os.getpid).result(); thinker.submit(functools.partial(time.sleep, 600));"
        "print('thinking', flush=True); time.sleep(600)"
    )
    game = subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert game.stdout.readline().strip() == b"thinking"
    game.kill()
    # The pipe closes only when every process that inherited it has gone.
    game.communicate(timeout=60)
