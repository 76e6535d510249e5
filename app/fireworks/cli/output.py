"""How a command prints and fails, whatever its terminal or pipe can encode, and even when there is none."""

import errno
import os
import sys

USAGE = 2
PIPE_CLOSED = 141  # what a shell reports for a program that SIGPIPE ended


class CommandError(Exception):
    """A problem that the user can fix. It ends the command with its message, and no traceback."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class OutputFailed(Exception):
    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


def print_line(line: str, *, stderr: bool = False) -> None:
    """Lines are flushed at once, so that the two streams keep their order."""
    if not (stream := sys.stderr if stderr else sys.stdout):
        return
    encoding = stream.encoding or "utf-8"
    try:
        print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
    except OSError as error:
        # Python flushes again as it exits, and would report the same failure with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives EINVAL for a closed pipe
            raise OutputFailed(PIPE_CLOSED) from None
        print_line(f"fireworks: the results can't be written ({error.strerror})", stderr=True)
        raise OutputFailed(1) from None
