"""Lines for a terminal or a pipe, whatever it can encode, and even when there is none."""

import sys


def say(line: str, *, aside: bool = False) -> None:
    """An aside goes to stderr. Lines are flushed at once, so that the two streams keep their order."""
    if stream := sys.stderr if aside else sys.stdout:
        encoding = stream.encoding or "utf-8"
        print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
