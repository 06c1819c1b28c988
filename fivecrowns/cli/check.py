"""`fivecrowns check`: does the installed game work on this machine?"""

import json
from argparse import Namespace
from pathlib import Path

from fivecrowns.cli.errors import BadInput
from fivecrowns.cli.output import say


def run(args: Namespace) -> int:
    if args.report:
        # Writing now finds a bad path before the window opens, and leaves no earlier "ok" after a crash.
        _report({"ok": False, "error": "the check did not finish"}, args.report)
    result = _check(args.phones, args.speak)
    _report(result, args.report)
    return 0 if result["ok"] else 1


def _check(phones: bool, speak: bool) -> dict[str, object]:
    try:
        from fivecrowns.ui.check import check

        return check(phones=phones, speak=speak)
    except Exception as error:  # A broken installation is just what the report is for.
        return {"ok": False, "error": f"{type(error).__name__}: {error}"}


def _report(result: dict[str, object], file: Path | None) -> None:
    if not file:
        say(json.dumps(result))
        return
    try:
        file.write_text(json.dumps(result) + "\n", encoding="utf-8")
    except OSError as error:
        raise BadInput(f"cannot write the report to {file}: {error.strerror}") from None
