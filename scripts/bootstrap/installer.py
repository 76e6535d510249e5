"""Run pip on the checkout, and put its failures in few words."""

import os
import re
import subprocess
import sys
from pathlib import Path

from bootstrap.messages import SetupError, say

LOCK = "requirements.lock"
WITHOUT_A_COMPILER = {"SKIP_CYTHON": "1"}  # for zeroconf, where it has no wheel

_PROGRESS = re.compile(r"\s*(Downloading|Using cached) \S+\.whl |Installing collected")
_NO_NETWORK = re.compile(
    r"connection broken|connection-failed|(Connection|Proxy|SSL)Error|timed out|failed to connect",
    re.IGNORECASE,
)


def install(python: Path, root: Path, *, dev: bool) -> None:
    """Install the checkout, editable, with its dependencies held to the lock."""
    say(f"installing the {'development tools' if dev else 'dependencies'}; later runs skip this")
    # Isolated, so that pip does not count what PYTHONPATH offers as installed.
    command = [str(python), "-I", "-u", "-X", "utf8", "-m", "pip", "install", "--no-user", "--no-input"]
    command += ["--disable-pip-version-check", "--constraint", LOCK, "--editable", ".[dev]" if dev else "."]
    output = []
    with subprocess.Popen(
        command,
        cwd=root,
        env=WITHOUT_A_COMPILER | os.environ,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            output.append(line)
            if _PROGRESS.match(line):
                print(f"  {line.strip()}", file=sys.stderr)
    if pip.returncode:
        raise SetupError(explain("".join(output)))


def explain(output: str) -> str:
    if "CERTIFICATE_VERIFY_FAILED" in output:
        return "pip does not trust the package index's certificate. Check the clock, or set PIP_CERT."
    if _NO_NETWORK.search(output):
        return "pip cannot reach the package index. Check the network (or pip's proxy), and try again."
    ending = "\n".join(output.strip().splitlines()[-15:])
    return f"pip could not install the dependencies. Its last words:\n{ending}"
