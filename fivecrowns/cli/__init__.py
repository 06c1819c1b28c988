"""The command line. Every worker process imports this file, so it loads nothing until it is run."""


def main() -> int:
    """Runs the command in `sys.argv` and returns its exit status."""
    from fivecrowns.cli.dispatch import run

    return run()
