"""Runs an unpacked bundle as a user's computer would: with no Python in sight, and nothing saved yet."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any, NoReturn

from building import DIST, BuildError, run
from building.systems import DOWNLOADS_OPENSSL
from fireworks import __version__
from staging.relay import certificate_for_loopback, running_relay

_PATIENCE_SECONDS = 120
_NOTICES = ("LGPL-3.txt", "*ssl*", "filelock*", "truststore*", "websockets*", "zeroconf*")
_NEEDED_TO_RUN = (
    "DISPLAY",
    "XAUTHORITY",
    "QT_QPA_PLATFORM",
    "SYSTEMROOT",
    "TEMP",
    "TMP",
    "HOME",
    "USERPROFILE",
)


def smoke_test(app: Path, command: Path, licences: Path, outside: Mapping[str, str] = os.environ) -> None:
    """`command` is the program that has a terminal, which on Windows is not the app."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = {name: outside[name] for name in _NEEDED_TO_RUN if name in outside}
        environment |= {
            "PATH": scratch,
            "FIREWORKS_HOME": f"{scratch}/données 花火",
            "FIREWORKS_LISTEN": "127.0.0.1",
        }

        def fireworks(*arguments: object) -> str:
            return run(command, *arguments, env=environment)

        _expect(__version__ in fireworks("--version"), "it has the wrong version")
        for program in dict.fromkeys([command, app]):
            run(program, "--self-test", DIST / f"smoke-{sys.platform}.png", env=environment)
        _judge(json.loads(fireworks("doctor", "--json")))  # it fails if the bundle can't save or host
        games = [json.loads(line) for line in fireworks("history", "--json").splitlines()]
        _expect(
            {(game["players"], game["turns"]) for game in games} >= {(3, 4), (2, 4)},
            "its games were not saved",
        )
        _expect(json.loads(fireworks("simulate", "--games", 8, "--json"))["mean"] > 15, "its bots play badly")
        fireworks("export", 1, file := Path(scratch, "game.json"))
        _expect(json.loads(fireworks("check", "--json", file))["ending"] == "stopped", "its export is wrong")
        with running_relay() as relay:
            for url in (relay.tcp, relay.ws):
                _play_through(url, command, environment)
        certificate = certificate_for_loopback(Path(scratch, "relay.pem"))
        with running_relay(certificate=certificate) as relay:
            _play_through(relay.ws, command, environment | {"SSL_CERT_FILE": str(certificate)})
    _expect(all(any(licences.glob(name)) for name in _NOTICES), "it lacks its licence notices")
    # The self-test passes without miniupnpc. Its notice is written only if it is in the bundle.
    _expect(any(licences.glob("miniupnpc*")) or not find_spec("miniupnpc"), "it lacks miniupnpc")


def _judge(report: dict[str, Any]) -> None:
    print(json.dumps(report, indent=1), flush=True)
    results = {each["check"]: each["result"] for each in report["checks"]}
    _expect(results["certificates"] == "ok", "it can't use the system's certificate check")
    if sys.platform != "linux":  # where it is Debian's, which mends its own
        is_current = report["versions"]["tls"].startswith(f"OpenSSL {DOWNLOADS_OPENSSL}.")
        _expect(is_current, f"it must be built by a Python that has OpenSSL {DOWNLOADS_OPENSSL}")


def _play_through(relay: str, command: Path, environment: dict[str, str]) -> None:
    """The table opens no port. One bot joins by its invite and the other by its code."""
    with tempfile.TemporaryFile("a+", encoding="utf-8", errors="replace") as log, ExitStack() as running:

        def start(*arguments: str) -> subprocess.Popen[bytes]:
            return running.enter_context(_watched([command, *arguments, "--relay", relay], environment, log))

        def expect(holds: bool, otherwise: str) -> None:
            if not holds:
                log.seek(0)
                _fail(f"through {relay}, {otherwise}:\n{log.read()[-3000:]}")

        host = start("serve", "--players", "2", "--games", "1", "--relay-only", "--json")
        assert host.stdout
        table = json.loads(host.stdout.readline() or "{}")
        expect("code" in table, "it opened no table")
        bots = [start("join", table[way], "--bot", "steady", "--pace", "0") for way in ("invite", "code")]
        expect(all(process.wait() == 0 for process in (*bots, host)), "its bots finished no game")
        expect(json.loads(host.stdout.readline())["ending"] != "stopped", "its game was cut short")


@contextmanager
def _watched(
    command: Sequence[str | Path], environment: dict[str, str], log: IO[str]
) -> Iterator[subprocess.Popen[bytes]]:
    """The program is killed if it takes too long, so that a broken bundle can't hang the build."""
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log
    ) as process:
        watchdog = threading.Timer(_PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        _fail(otherwise)


def _fail(reason: str) -> NoReturn:
    raise BuildError(f"the bundle failed its smoke test: {reason}")
