"""Where a bundle starts."""

import sys

from fireworks.cli import main

if __name__ == "__main__":
    if len(sys.argv) > 1:  # it may be a worker process; a plain start is spared the import
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
