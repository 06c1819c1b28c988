import io
import json
import sys
from types import SimpleNamespace

import pytest

from fivecrowns.cli.dispatch import run


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs the command line in this process, with these bytes on a standard input that is not UTF-8."""

    def call(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="cp1252"))
        status = run(arguments)
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return call


@pytest.fixture
def ask(command):
    """Sends lines to a JSON mode, as bytes or as data, and returns its answers."""

    def call(mode, *lines):
        sent = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines]
        result = command(mode, "--json", stdin=b"\n".join(sent))
        assert (result.status, result.err) == (0, "")
        return [json.loads(line) for line in result.out.splitlines()]

    return call
