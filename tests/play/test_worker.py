import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from fivecrowns.play.worker import process
from fivecrowns.play.worker.worker import PendingAnswer, Worker

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs signals and /proc")


def answer_of(pending):
    deadline = time.monotonic() + 60
    while (answer := pending.answer()) is None:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return answer


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().rpartition(")")[2].split()[0] != "Z"


@linux_only
def test_thinking_happens_in_another_process_which_is_replaced_if_it_dies():
    with closing(Worker()) as worker:
        first = answer_of(PendingAnswer(worker, os.getpid))
        os.kill(first, signal.SIGTERM)
        second = answer_of(PendingAnswer(worker, os.getpid))
    assert len({os.getpid(), first, second}) == 3
    assert not is_running(second)


def in_a_worker(statement):
    """Returns a question that only a worker stumbles over. Its answer is the process that gave it."""
    modules = "(os := __import__('os')), (time := __import__('time'))"
    return partial(eval, f"({modules}, os.getpid() == {os.getpid()} or {statement}, os.getpid())[-1]", {})


@linux_only
@pytest.mark.slow
def test_a_stopped_worker_is_replaced_even_if_the_question_is_too_long_to_send_and_is_no_bar_to_closing():
    with closing(Worker()) as worker:
        first = answer_of(PendingAnswer(worker, os.getpid))
        os.kill(first, signal.SIGSTOP)
        second = answer_of(PendingAnswer(worker, in_a_worker(repr("long" * 500_000))))
        assert len({os.getpid(), first, second}) == 3
        os.kill(second, signal.SIGSTOP)
        PendingAnswer(worker, os.getpid)
    assert not is_running(second)


def test_a_question_that_kills_every_worker_is_still_answered():
    with closing(Worker()) as worker:
        assert answer_of(PendingAnswer(worker, in_a_worker("os._exit(1)"))) == os.getpid()


def test_questions_are_answered_when_no_worker_can_start_and_it_is_not_tried_for_each(monkeypatch):
    tries = []

    def refuse(command, **how):
        tries.append(command)
        raise BlockingIOError("Resource temporarily unavailable")

    monkeypatch.setattr(process, "Popen", refuse)
    with closing(Worker()) as worker:
        assert [answer_of(PendingAnswer(worker, partial(abs, -n))) for n in (1, 2, 3)] == [1, 2, 3]
    assert len(tries) == 2


@pytest.mark.slow
def test_a_slow_answer_is_left_to_finish(monkeypatch):
    with closing(Worker()) as worker:
        first = answer_of(PendingAnswer(worker, os.getpid))
        monkeypatch.setattr(process, "SILENCE", 1.5)
        assert answer_of(PendingAnswer(worker, in_a_worker("time.sleep(2)"))) == first


def test_what_a_question_raises_reaches_the_asker():
    with closing(Worker()) as worker, pytest.raises(FileNotFoundError):
        answer_of(PendingAnswer(worker, partial(os.stat, "no such file")))


def test_files_in_the_working_folder_are_not_taken_for_the_workers_modules(tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder])
    with closing(Worker()) as worker:
        assert answer_of(PendingAnswer(worker, os.getpid)) != os.getpid()


@linux_only
def test_no_process_outlives_a_killed_game():
    program = (
        "import functools, os, time; from fivecrowns.play.worker.worker import Worker; worker = Worker();"
        "pid = worker.submit(os.getpid).result(); worker.submit(functools.partial(time.sleep, 600));"
        "time.sleep(0.1); print(pid, flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as game:
        pid = int(game.stdout.readline())
        was_running = is_running(pid)
        game.kill()
    assert was_running
    deadline = time.monotonic() + 60
    while is_running(pid):
        assert time.monotonic() < deadline
        time.sleep(0.01)
