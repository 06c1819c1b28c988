import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import closing

from fivecrowns.play.thinker import Thinker, Thought


def answer_of(thought):
    while (answer := thought.answer()) is None:
        time.sleep(0.01)
    return answer


def test_thinking_happens_in_another_process_which_is_replaced_if_it_dies():
    with closing(Thinker()) as thinker:
        first = answer_of(Thought(thinker, os.getpid))
        (worker,) = multiprocessing.active_children()
        worker.kill()
        second = answer_of(Thought(thinker, os.getpid))
    assert len({os.getpid(), first, second}) == 3
    assert not multiprocessing.active_children()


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
