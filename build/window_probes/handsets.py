"""Phones for the benchmark, in a process of their own. Each prints when it sends a move.

python -m window_probes.handsets LINK PHONES FLOODERS

Play and the flood start at the first line of input, and all end at the second.
"""

import json
import random
import secrets
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from threading import Event, Thread
from typing import Any

from window_probes.thinking import THINKING


class Handset:
    def __init__(self, link: str) -> None:
        host, _, key = link.removeprefix("http://").partition("/")
        self._connection = HTTPConnection(host)
        self._headers = {"X-Key": key, "X-Token": secrets.token_hex(16)}
        self._fetched: set[str] = set()
        self._view: Any = None

    def play(self, number: int, start: Event) -> None:
        """Plays each turn by drawing a card and discarding it."""
        self.poll()
        self._ask(self._view["names"][number]["do"])
        while not start.is_set():
            self.poll()
        while True:
            if self._view["question"]:
                self._move("answer-discard")
            elif self._view["urgency"] == "calm":
                self.poll()
            else:
                has_drawn = not self._view["piles"][0]["enabled"]
                self._move(self._view["hand"][-1]["discard"] if has_drawn else "draw")

    def flood(self) -> None:
        while True:
            with suppress(OSError, HTTPException):
                self._connection.request("GET", "/view", headers=self._headers)
                self._connection.getresponse().read()
                continue
            self._connection.close()

    def poll(self) -> None:
        self._call("GET", "/view")

    def _move(self, do: str) -> None:
        time.sleep(random.uniform(*THINKING))
        print(time.monotonic(), flush=True)
        self._ask(do)

    def _ask(self, do: str) -> None:
        self._call("POST", "/do", json.dumps({"do": do, "seen": self._view["seen"]}))

    def _call(self, method: str, path: str, body: str | None = None) -> None:
        self._connection.request(method, path, body, self._headers)
        response = self._connection.getresponse()
        if content := response.read():
            self._view, self._headers["X-Shown"] = json.loads(content), response.headers["X-Shown"]
        pictures = {held["small"] for held in self._view["hand"]} | {
            each["picture"] for each in self._view["seats"]
        }
        for picture in pictures - self._fetched:
            self._connection.request("GET", picture)
            self._connection.getresponse().read()
        self._fetched |= pictures


if __name__ == "__main__":
    link, phones, flooders = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    start = Event()
    for number in range(phones):
        Thread(target=Handset(link).play, args=(number, start), daemon=True).start()
    sys.stdin.readline()
    start.set()
    for _ in range(flooders):
        Thread(target=Handset(link).flood, daemon=True).start()
    sys.stdin.readline()
