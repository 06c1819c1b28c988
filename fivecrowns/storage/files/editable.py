"""People, settings and the like, whose copies are merged one value at a time."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

import msgspec
from msgspec import Meta, field
from msgspec.structs import asdict, fields, replace

from fivecrowns.preferences import DisplayPreferences
from fivecrowns.storage.files.copies import Edit, History, by_origin, latest_edits, merge, originals_first
from fivecrowns.storage.files.json_folder import CachedRead, Disk, JsonFolder, Stored, new_key
from fivecrowns.storage.files.save_clock import Time, time_after

# Subtracting this puts a time before every real one, so that the value yields to all local choices.
_LONG_AGO = 2**60
_NOT_MERGED = "format", "changed", "imported"


class Editable(Stored, frozen=True, kw_only=True):
    changed: Annotated[dict[str, Time], Meta(max_length=100)] = field(default_factory=dict)
    """When each value was last changed. A file of format 1 or 2 has no such times."""

    @property
    def history(self) -> History:
        return frozenset()

    @property
    def values(self) -> dict[str, Any]:
        """Each value by its name. The parts of `comfort` are chosen separately, so each has its own entry."""
        values = {name: value for name, value in asdict(self).items() if name not in _NOT_MERGED}
        if comfort := values.pop("comfort", None):
            values |= {f"comfort.{name}": value for name, value in asdict(comfort).items()}
        return values

    @property
    def edits(self) -> dict[str, Edit]:
        """The values that somebody has chosen."""
        defaults = _defaults(type(self))
        return {
            name: Edit(self.changed.get(name, 0), value)
            for name, value in self.values.items()
            if name in self.changed or value != defaults[name]
        }

    def updated_from(self, copies: Sequence[Self]) -> Self:
        return self.with_edits(latest_edits(copy.edits for copy in (self, *copies)))

    def edited(self, **changes: object) -> Self:
        """Returns a copy with these changes, and with the present time on each value that they alter."""
        old, now = self.values, time_after(max(self.changed.values(), default=0))
        new = replace(self, **changes).values
        return self.with_edits({name: Edit(now, value) for name, value in new.items() if value != old[name]})

    def as_imported(self, *, yielding: bool = False) -> Self:
        """Returns a copy with a time on every edit, so that the order of imports cannot break a tie.

        An edit that had no time gives way to any choice made here. If `yielding`, they all do.
        """

        def imported(time: int, value: object) -> Edit:
            if not time:
                return Edit(zlib.crc32(msgspec.json.encode(value)) - _LONG_AGO, value)
            return Edit(time - _LONG_AGO if yielding and time > 0 else time, value)

        return self.with_edits({name: imported(*edit) for name, edit in self.edits.items()})

    def with_edits(self, edits: Mapping[str, Edit]) -> Self:
        values: dict[str, Any] = {}
        for name, edit in edits.items():
            whole, _, part = name.partition(".")
            current = values.get(whole, getattr(self, whole))
            values[whole] = replace(current, **{part: edit.value}) if part else edit.value
        times = {name: edit.time for name, edit in edits.items() if edit.time}
        return replace(self, changed=self.changed | times, **values)


E = TypeVar("E", bound=Editable)


def merged(files: Mapping[str, E]) -> E:
    """Merges one or more copies. A copy with no edit times is used only if its original is missing."""
    originals = {keys[0] for keys in by_origin(originals_first(files)).values()}
    usable = {key: files[key] for key in originals_first(files) if key in originals or files[key].changed}
    (value,) = merge(usable).values()
    return value


def merged_by_origin(files: Mapping[str, E]) -> dict[str, E]:
    return {thing: merged({key: files[key] for key in keys}) for thing, keys in by_origin(files).items()}


class EditableFolder(JsonFolder[E]):
    """Values that are stored by key, such as people. `merged` gives each once, however many copies it has."""

    def __init__(self, folder: Path, kind: type[E], disk: Disk) -> None:
        super().__init__(folder, kind, disk)
        self.merged = CachedRead(lambda: merged_by_origin(self.all()), [self])

    def change(self, key: str, **changes: object) -> None:
        """Changes only these values. If nothing is stored under the key yet, the others are the defaults."""
        value = self.merged().get(key) or self.kind()
        self.write(self.key_to_write(key), value.edited(**changes))

    def replace_now(self, key: str, value: E) -> None:
        """Waits for the disk, as an import does. Raises OSError."""
        self.write_now(self.key_to_write(key), msgspec.json.encode(value))


class StoredValue(JsonFolder[E]):
    """A single stored value. It has a folder, so that a new file can stand beside an unreadable one."""

    def __init__(self, folder: Path, default: E, disk: Disk) -> None:
        super().__init__(folder, type(default), disk)
        self.value = default
        self._read_again()

    def change(self, **changes: object) -> None:
        """Changes only these values, whatever another window has done to the rest."""
        key = self._read_again()
        self.value = self.value.edited(**changes)
        self.write(key, self.value)

    def merge_in(self, other: E) -> None:
        key = self._read_again()
        if (value := self.value.updated_from([other])) != self.value:
            self.value = value
            self.write(key, value)

    def _read_again(self) -> str:
        """Returns the key to write under, which is never that of a file that cannot be read."""
        if files := self.all():
            self.value = merged(files)
        return next(iter(files), None) or new_key()


@cache
def _defaults(kind: type[Editable]) -> dict[str, object]:
    parts = {f"comfort.{each.name}": each.default for each in fields(DisplayPreferences)}
    return parts | {each.name: each.default for each in fields(kind)}
