"""A person who was added separately on two computers has a key on each. Here they keep this computer's."""

import re
from collections.abc import Collection, Mapping

import msgspec

from fivecrowns.game.players import same_name
from fivecrowns.storage.copies import origin
from fivecrowns.storage.json_folder import Stored

_PERSON = re.compile(rb'("person"\s*:\s*)"([^"\\]*)"')


class Namesake(Stored, frozen=True):
    """Stored under a key from another computer, so that it still leads here when either is renamed."""

    person: str


class Household(msgspec.Struct, frozen=True):
    """The people of one computer."""

    names: Mapping[str, str]  # by key
    removed: Collection[str]
    namesakes: Mapping[str, str]  # other computers' keys, and this one's for each


def keys_here(theirs: Household, ours: Household) -> dict[str, str]:
    """For every key that they know, ours for the same person, or their own for a stranger."""
    known = {**ours.namesakes, **{key: key for key in (*ours.names, *ours.removed)}}
    aliases = {key: [key] for key in (*theirs.names, *theirs.removed)}
    for alias, key in theirs.namesakes.items():
        aliases.get(key, []).append(alias)
    met = {key: known[alias] for key, keys in aliases.items() for alias in keys[::-1] if alias in known}
    # Someone whom they know by another name is not the one whom they call by this.
    called = {**ours.names, **{met[key]: name for key, name in theirs.names.items() if key in met}}
    for key, name in theirs.names.items():
        for own, own_name in ours.names.items():
            if same_name(name, own_name) and same_name(name, called[own]):
                met.setdefault(key, own)
    return {alias: known.get(alias, met.get(key, key)) for key, keys in aliases.items() for alias in keys}


def rekeyed(content: bytes, keys: Mapping[str, str]) -> bytes:
    """A stored file, with every `person` in it under our key.

    It is not decoded, because unknown fields stay, and one may hold what cannot be, such as 1e999.
    """

    def ours(found: re.Match[bytes]) -> bytes:
        key = keys.get(origin(found[2].decode()))
        return found[1] + msgspec.json.encode(key) if key else found[0]

    return _PERSON.sub(ours, content)
