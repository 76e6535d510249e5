"""Lines for a terminal or a pipe, whatever it can encode, and even when there is none."""

import errno
import os
import sys

PIPE_CLOSED = 141  # what a shell reports for a program that SIGPIPE ended


class OutputFailed(Exception):
    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


def say(line: str, *, aside: bool = False) -> None:
    """An aside goes to stderr. Lines are flushed at once, so that the two streams keep their order."""
    if not (stream := sys.stderr if aside else sys.stdout):
        return
    encoding = stream.encoding or "utf-8"
    try:
        print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
    except OSError as error:
        # Python flushes again as it exits, and would report the same failure with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives EINVAL for a closed pipe
            raise OutputFailed(PIPE_CLOSED) from None
        say(f"fireworks: the results can't be written ({error.strerror})", aside=True)
        raise OutputFailed(1) from None
