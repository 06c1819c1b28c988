"""Runs one command, and turns whatever stops it into a line and an exit status."""

import io
import sys
from argparse import Namespace
from collections.abc import Sequence

from fivecrowns.cli.arguments import parse
from fivecrowns.cli.errors import BadInput, Failure
from fivecrowns.cli.output import complain
from fivecrowns.core.cards import NotationError


def run(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A windowed app has no stdout.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _command(parse(sys.argv[1:] if argv is None else argv))
    except (Failure, NotationError) as error:
        complain(str(error))
        return error.status if isinstance(error, Failure) else BadInput.status
    except BrokenPipeError:  # The reader has closed the pipe.
        return Failure.status
    except OSError as error:
        complain(str(error))
        return Failure.status


def _command(args: Namespace) -> int:
    """Imports only the command that is asked for, to start quickly."""
    match args.command:
        case "solve":
            from fivecrowns.cli.solve import run
        case "advise":
            from fivecrowns.cli.advise import run
        case "review":
            from fivecrowns.cli.review import run
        case "arena":
            from fivecrowns.cli.arena import run
        case "export" | "import":
            from fivecrowns.cli.transfer import run
        case "check":
            from fivecrowns.cli.check import run
        case _:
            from fivecrowns.cli.play import run
    return run(args)
