"""The checkout's .venv: made once, brought up to date when the lock changes, made again when it is broken."""

import contextlib
import hashlib
import importlib.util
import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bootstrap import installer, system
from bootstrap.messages import SetupError, say


class Stamp(NamedTuple):
    """What a .venv was made from, written once it is complete."""

    checkout: str
    interpreter: str
    requirements: str
    dev: bool
    launcher: str
    contents: list[str]


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._stamp_file = self.folder / "fireworks-stamp.json"

    def is_running(self) -> bool:
        return Path(sys.prefix).resolve() == self.folder.resolve()

    def is_ready(self, *, dev: bool) -> bool:
        stamp = self._sound_stamp()
        return stamp is not None and stamp.requirements == self._requirements() and (stamp.dev or not dev)

    def prepare(self, *, dev: bool) -> None:
        if self.is_ready(dev=dev):
            return
        with self._alone():
            if self.is_ready(dev=dev):
                return
            if stamp := self._sound_stamp():
                dev = dev or stamp.dev
            else:
                self._create()
            requirements = self._requirements()
            installer.install(self.python, self.root, dev=dev)
            stamp = Stamp(
                str(self.root), _interpreter(), requirements, dev, self._launcher(), self._contents()
            )
            self._stamp_file.write_text(json.dumps(stamp._asdict(), indent=1), "utf-8")

    def _sound_stamp(self) -> Stamp | None:
        """The stamp, unless .venv is unfinished, moved, damaged or another Python's."""
        try:
            stamp = Stamp(**json.loads(self._stamp_file.read_text("utf-8")))
            sound = (
                stamp.checkout == str(self.root)
                and (stamp.interpreter == _interpreter() or self.is_running())
                and stamp.launcher == self._launcher()
                and set(stamp.contents) <= set(self._contents())
            )
        except (OSError, ValueError, TypeError):
            return None
        return stamp if sound else None

    def _requirements(self) -> str:
        files = (self.root / installer.LOCK, self.root / "pyproject.toml")
        return hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()

    def _launcher(self) -> str:
        settings = (self.folder / "pyvenv.cfg").read_bytes()
        return f"{self.python.stat().st_size} {hashlib.sha256(settings).hexdigest()}"

    def _contents(self) -> list[str]:
        pattern = "Lib/site-packages/*" if sys.platform == "win32" else "lib/*/site-packages/*"
        names = (path.name for path in self.folder.glob(pattern))
        # pip asks its users to upgrade it, and doing so is no damage.
        return sorted(name for name in names if name != "__pycache__" and not name.startswith("pip-"))

    def _create(self) -> None:
        if not _can_make_venvs():
            system.provide_venv_module(_can_make_venvs)
        say(f"making {self.folder}")
        self._remove()
        # A venv's own python may have just been removed; the one it was made from is still there.
        python = getattr(sys, "_base_executable", sys.executable)
        command = [python, "-I", "-m", "venv", str(self.folder)]
        done = subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
        )
        if done.returncode:
            raise SetupError(f"could not make {self.folder}: {done.stdout.strip()}")

    def _remove(self) -> None:
        try:
            if self.folder.is_dir() and not self.folder.is_symlink():
                self._stamp_file.unlink(missing_ok=True)
                shutil.rmtree(self.folder)
            else:
                self.folder.unlink(missing_ok=True)
        except OSError as error:
            raise SetupError(f"could not replace {self.folder} ({error.strerror}). Delete it.") from error

    @contextlib.contextmanager
    def _alone(self) -> Iterator[None]:
        """Make a second script wait, where it would otherwise delete this one's unfinished work."""
        with (self.root / installer.LOCK).open("rb") as file:
            if sys.platform != "win32":
                import fcntl

                with contextlib.suppress(OSError):  # Some network file systems have no locks.
                    fcntl.flock(file, fcntl.LOCK_EX)
            yield


def _interpreter() -> str:
    return f"{Path(sys.base_prefix).resolve()} {sys.version}"


def _can_make_venvs() -> bool:
    importlib.invalidate_caches()
    return all(importlib.util.find_spec(name) for name in ("venv", "ensurepip"))
