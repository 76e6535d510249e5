"""How the set-up speaks: on stderr, since stdout belongs to the command that follows."""

import sys


class SetupError(Exception):
    """Something that the user must mend. It ends the script with its message, and no traceback."""


def say(message: str) -> None:
    print(f"fireworks: {message}", file=sys.stderr, flush=True)
