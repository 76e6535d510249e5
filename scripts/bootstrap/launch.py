"""Set up what is missing, then hand the process over to the Python in .venv."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from typing import NoReturn

from bootstrap.checkout import ROOT
from bootstrap.environment import Environment
from bootstrap.messages import SetupError, say
from bootstrap.system import Needs, provide_for

INTERRUPTED = 130


def enter_venv(*, dev: bool = True, needs: Needs = "offscreen") -> None:
    """Start this script again inside .venv. Returns only there."""
    environment = Environment(ROOT)
    if not (environment.is_running() and environment.is_ready(dev=dev)):
        run_in_venv(sys.argv, dev=dev, needs=needs)


def run_in_venv(arguments: Sequence[str], *, dev: bool, needs: Needs) -> NoReturn:
    """Become `.venv/bin/python ARGUMENTS`, with the development tools if `dev`."""
    environment = Environment(ROOT)
    try:
        provide_for(needs)
        environment.prepare(dev=dev)
        hand_over([str(environment.python), *arguments])
    except (SetupError, OSError) as error:
        say(str(error))
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def hand_over(command: list[str]) -> NoReturn:
    """The command gets this process's streams and Ctrl-C, and gives its exit status."""
    if sys.platform == "win32":
        # Windows has no real exec. Its console sends Ctrl-C to the child too, which decides what follows.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
