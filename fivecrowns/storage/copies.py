"""Telling one thing from its copies, which cloud folders and file managers leave beside it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

# Whatever a copy's name adds, as in "KEY (conflicted copy)", "KEY-LAPTOP" or "Copy of KEY", it keeps the key.
_KEY = re.compile(r"[0-9a-f]{16,}")

Trail = Sequence[object]
"""All that has been done in a game. An earlier copy's trail is the start of a later one's."""


def origin(key: str) -> str:
    """The key under which this thing was first stored."""
    found = _KEY.search(key)
    return found[0] if found else key


def by_origin(keys: Iterable[str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key in keys:
        groups[origin(key)].append(key)
    return dict(groups)


def leads_to(trail: Trail, later: Trail) -> bool:
    return later[: len(trail)] == trail


def furthest(trails: Mapping[str, Trail], ended: Iterable[Trail] = ()) -> list[str]:
    """Of one game's files, those that hold play which no other holds. Of equal ones, the first."""
    known, kept = list(ended), []
    for key, trail in sorted(trails.items(), key=lambda item: -len(item[1])):
        if not any(leads_to(trail, other) for other in known):
            known.append(trail)
            kept.append(key)
    return kept
