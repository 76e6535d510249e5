"""Windows Python under Debian 13's wine, in a folder of its own. Debian 12's wine can't open a Qt window."""

import shlex
import shutil
import sys
from pathlib import Path
from typing import Self

from bootstrap import ROOT
from building import run

PYTHON = "3.12"
_DEBIAN_PACKAGES = "wine,wine64,fonts-dejavu-core,libxrender1,libxrandr2,libxi6,libxcursor1"
_WINDOWS = {
    "sys_platform": "win32",
    "os_name": "nt",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
}


class Wine:
    def __init__(self, folder: Path, display: str) -> None:
        self._debian, self._python = folder / "debian", folder / "python"
        self._display = display

    def __enter__(self) -> Self:
        self._debian.parent.mkdir(parents=True, exist_ok=True)
        if not (self._debian / "usr/bin/wine").exists():
            run("debootstrap", "--variant=minbase", f"--include={_DEBIAN_PACKAGES}", "trixie", self._debian)
        if not (self._python / "python.exe").exists():
            platform = ("--platform", "win-64", "-c", "conda-forge")
            run("micromamba", "create", "-y", "-p", self._python, *platform, f"python={PYTHON}")
        self._install_packages()
        return self

    def __exit__(self, *_: object) -> None:
        self.inside("sh", "-c", "wineserver -k || true")

    def python(self, *arguments: object) -> str:
        return self.inside("wine", "/python/python.exe", *arguments)

    def inside(self, *command: object) -> str:
        """The mounts are in a namespace of the command's own, so none outlives it."""
        shared = {
            "/dev": "dev",
            "/proc": "proc",
            "/tmp/.X11-unix": "tmp/.X11-unix",
            self._python: "python",
            ROOT: "src",
        }
        steps: list[tuple[object, ...]] = []
        for source, target in shared.items():
            (self._debian / target).mkdir(parents=True, exist_ok=True)
            steps.append(("mount", "--rbind", source, self._debian / target))
        # Wine's Python can't start with a closed or null stdin, so everything goes through pipes.
        steps.append(("chroot", self._debian, "sh", "-c", 'cd /src && : | "$@"', "sh", *command))
        script = " && ".join(shlex.join(map(str, step)) for step in steps)
        environment = {
            "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
            "HOME": "/root",
            "LANG": "C.UTF-8",
            "DISPLAY": self._display,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
            "WINEPATH": r"Z:\python;Z:\python\Library\bin",
            "PYTHONPATH": r"Z:\src\scripts;Z:\src\app",
            "FIREWORKS_LISTEN": "127.0.0.1",
        }
        return run("unshare", "--mount", "--propagation", "private", "sh", "-c", script, env=environment)

    def _install_packages(self) -> None:
        """Linux's pip fetches them, but would judge the lock's markers by Linux."""
        from packaging.requirements import Requirement

        packages = self._python / "Lib" / "site-packages"
        lock, stamp = (ROOT / "requirements.lock").read_text(), self._python / "installed.lock"
        if stamp.exists() and stamp.read_text() == lock:
            return
        system = _WINDOWS | {"python_version": PYTHON, "python_full_version": f"{PYTHON}.0"}
        locked = [Requirement(line) for line in lock.splitlines() if line[:1].isalpha()]
        wanted = [
            f"{each.name}{each.specifier}"
            for each in locked
            if not each.marker or each.marker.evaluate(system)
        ]
        pip = (
            sys.executable,
            "-m",
            "pip",
            "install",
            "--no-deps",
            "--no-compile",
            "--upgrade",
            "--target",
            packages,
        )
        run(*pip, "--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:", *wanted)
        run(*pip, ROOT)
        shutil.rmtree(packages / "fireworks")  # only its metadata is wanted; the code is the checkout's
        stamp.write_text(lock)
