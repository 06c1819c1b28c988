import struct

import pytest
from mach_o import binaries, faults

ARM64, X86_64 = 0x0100000C, 0x01000007


def built_for(major, minor):
    return struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 0, 0)


def built_by_old_tools_for(major, minor):
    return struct.pack("<4I", 0x24, 16, major << 16 | minor << 8, 0)


def loads(name):
    return struct.pack("<6I64s", 0xC, 88, 24, 0, 0, 0, name.encode())


def library(path, *commands, cpu=ARM64):
    body = b"".join(commands)
    path.write_bytes(struct.pack("<8I", 0xFEEDFACF, cpu, 0, 6, len(commands), len(body), 0, 0) + body)
    return path


@pytest.mark.parametrize(
    ("commands", "found"),
    [
        ([built_for(11, 0)], []),
        ([built_by_old_tools_for(10, 9)], []),
        ([built_for(11, 1)], ["needs macOS 11.1"]),
        ([built_by_old_tools_for(12, 0)], ["needs macOS 12.0"]),
        ([], ["does not say which macOS it needs"]),
    ],
)
def test_a_library_may_not_need_a_newer_macos(tmp_path, commands, found):
    assert list(faults(library(tmp_path / "a.so", *commands), "arm64", "11.0")) == found


@pytest.mark.parametrize(
    ("name", "resolves"),
    [
        ("/usr/lib/libSystem.B.dylib", True),
        ("/System/Library/Frameworks/Cocoa.framework/Cocoa", True),
        ("@loader_path/there.dylib", True),
        ("@loader_path/missing.dylib", False),
        ("@rpath/there.dylib", False),
        ("/usr/local/lib/there.dylib", False),
        ("/opt/homebrew/lib/there.dylib", False),
    ],
)
def test_what_it_loads_must_be_the_systems_or_come_with_it(tmp_path, name, resolves):
    library(tmp_path / "there.dylib")
    found = list(faults(library(tmp_path / "a.so", built_for(11, 0), loads(name)), "arm64", "11.0"))
    assert [name in fault for fault in found] == ([] if resolves else [True])


def test_a_library_for_the_other_mac_will_not_do(tmp_path):
    intel = library(tmp_path / "a.so", built_for(11, 0), cpu=X86_64)
    assert list(faults(intel, "x86_64", "11.0")) == []
    assert list(faults(intel, "arm64", "11.0")) == ["has no code for arm64"]


def test_binaries_are_found_in_hidden_folders_and_whatever_their_names(tmp_path):
    (tmp_path / ".dylibs").mkdir()
    (tmp_path / "module.py").write_text("import this\n")
    made = [library(tmp_path / ".dylibs" / "a.dylib"), library(tmp_path / "launcher")]
    assert binaries(tmp_path) == made
