"""Telling one thing from its copies, which cloud folders and file managers leave beside it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

# Whatever a copy's name adds, as in "KEY (conflicted copy)", "KEY-LAPTOP" or "Copy of KEY", it keeps the key.
_KEY = re.compile(r"[0-9a-f]{16,}")

History = Sequence[object]
"""All that has been done in a game. An earlier copy's history is the start of a later one's."""


def origin(key: str) -> str:
    """The key under which this thing was first stored."""
    found = _KEY.search(key)
    return found[0] if found else key


def by_origin(keys: Iterable[str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key in keys:
        groups[origin(key)].append(key)
    return dict(groups)


def leads_to(history: History, later: History) -> bool:
    return later[: len(history)] == history


def furthest(histories: Mapping[str, History], ended: Iterable[History] = ()) -> list[str]:
    """Of one game's files, those that hold play which no other holds. Of equal ones, the first."""
    known, kept = list(ended), []
    for key, history in sorted(histories.items(), key=lambda item: -len(item[1])):
        if not any(leads_to(history, other) for other in known):
            known.append(history)
            kept.append(key)
    return kept
