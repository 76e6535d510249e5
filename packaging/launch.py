"""Where a bundle starts."""

import sys

from fireworks.cli import main

if __name__ == "__main__":
    sys.exit(main())
