"""Where `python -m fivecrowns`, the frozen app and the game's worker start."""

import sys

if __name__ == "__main__":
    if sys.argv[1:] == ["--worker"]:
        from fivecrowns.play.worker.serving import serve

        serve()
    if getattr(sys, "frozen", False):
        import multiprocessing

        # The arena's processes are then this same program, and must not open a window.
        multiprocessing.freeze_support()

    from fivecrowns.cli import main

    raise SystemExit(main())
