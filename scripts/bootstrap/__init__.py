"""Takes a script from a bare Python to the checkout's .venv. Standard library only.

A script that needs the dependencies calls `bootstrap.enter_venv()` before it imports them.
"""

import sys

# Nothing above this check may need a recent Python, even to be parsed.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("fireworks: Python 3.11 or later is needed, and this is " + sys.version.split()[0] + ".")

from bootstrap.checkout import ROOT
from bootstrap.launch import enter_venv, run_in_venv

__all__ = ["ROOT", "enter_venv", "run_in_venv"]
