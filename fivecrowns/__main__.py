"""Where `python -m fivecrowns` and the frozen app start."""

import multiprocessing

if __name__ == "__main__":
    # In a frozen app a worker process is this same program, and must not open another window.
    multiprocessing.freeze_support()

    from fivecrowns.cli import main

    raise SystemExit(main())
