"""Where `python -m fivecrowns` and the frozen app start."""

import sys

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        # A worker process is then this same program, and must not open another window.
        multiprocessing.freeze_support()

    from fivecrowns.cli import main

    raise SystemExit(main())
