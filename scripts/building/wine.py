"""Windows Python under Debian 13's wine, in a folder of its own. Debian 12's wine can't open a Qt window."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from bootstrap import ROOT
from building import run
from building.systems import DOWNLOADS_OPENSSL, DOWNLOADS_PYTHON, WINDOWS

_DEBIAN_PACKAGES = "wine,wine64,fonts-dejavu-core,libxrender1,libxrandr2,libxi6,libxcursor1"
_DYNAMIC_BASE = 0x40
_ICU = "78"


class Wine:
    """Only one can be open on a folder at a time."""

    def __init__(self, folder: Path, display: str, checkout: Path = ROOT) -> None:
        self._debian, self._python = folder / "debian", folder / f"python-for-{checkout.name}"
        self._downloads = folder / "conda"
        self._display = display
        self._checkout = checkout

    def __enter__(self) -> Self:
        self._debian.parent.mkdir(parents=True, exist_ok=True)
        if not (self._debian / "usr/bin/wine").is_symlink():
            run("debootstrap", "--variant=minbase", f"--include={_DEBIAN_PACKAGES}", "trixie", self._debian)
        if not (self._python / "python.exe").exists():
            self._fetch(self._python, f"python={DOWNLOADS_PYTHON}", f"openssl={DOWNLOADS_OPENSSL}")
        # This is pip, laid out for Linux. Wine would take the folder for Lib.
        shutil.rmtree(self._python / "lib", ignore_errors=True)
        self._install_packages()
        system = self._debian / "root/.wine/drive_c/windows/system32"
        if not (system / "icuuc.dll").exists():
            self.inside("wine", "wineboot")
            self._provide_icu(system / "icuuc.dll")
            # If the screen has a colour profile, Qt reads it with a function that wine lacks.
            shutil.rmtree(system / "spool/drivers/color")
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_everything()

    @contextmanager
    def started(self, *command: object) -> Iterator[None]:
        """Afterwards, every program under this wine is ended."""
        with subprocess.Popen(
            self._confined(*command),
            env=self._environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ):
            try:
                yield
            finally:
                self._stop_everything()

    def python(self, *arguments: object) -> str:
        return self.inside("wine", "/python/python.exe", *arguments)

    def python_aloud(self, *arguments: object) -> int:
        """Prints all that Python says, as it comes, and returns its exit status."""
        with subprocess.Popen(
            self._confined("wine", "/python/python.exe", *arguments),
            env=self._environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                print(line, end="", flush=True)
        return process.returncode

    def inside(self, *command: object) -> str:
        return run(*self._confined(*command), env=self._environment())

    def _stop_everything(self) -> None:
        self.inside("true")  # as every command does at its end

    def _confined(self, *command: object) -> list[str]:
        """The mounts are in a namespace of the command's own, so none outlives it."""
        shared = {
            "/dev": "dev",
            "/proc": "proc",
            "/tmp/.X11-unix": "tmp/.X11-unix",
            self._python: "python",
            self._checkout: "src",
            self._downloads: str(self._downloads).lstrip("/"),  # the build looks for licence notices there
        }
        steps: list[tuple[object, ...]] = []
        for source, target in shared.items():
            (self._debian / target).mkdir(parents=True, exist_ok=True)
            steps.append(("mount", "--rbind", source, self._debian / target))
        # Wine's Python can't start with a closed or null stdin, so everything goes through pipes.
        # Wine's own programs would then hold those pipes, and some never end by themselves.
        piped = 'cd /src && : | "$@"; status=$?; wineserver -k; exit $status'
        steps.append(("chroot", self._debian, "sh", "-c", piped, "sh", *command))
        script = " && ".join(shlex.join(map(str, step)) for step in steps)
        return ["unshare", "--mount", "--propagation", "private", "sh", "-c", script]

    def _environment(self) -> dict[str, str]:
        return {
            "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
            "HOME": "/root",
            "LANG": "C.UTF-8",
            "DISPLAY": self._display,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=",
            "WINEPATH": r"Z:\python;Z:\python\Library\bin",
            "PYTHONPATH": r"Z:\src\scripts;Z:\src\app",
            "FIREWORKS_LISTEN": "127.0.0.1",
            # Wine's own font folder is empty. It passes on a QT_ variable only under this prefix.
            "WINEQT_QPA_FONTDIR": r"Z:\usr\share\fonts\truetype\dejavu",
        }

    def _install_packages(self) -> None:
        packages = self._python / "Lib" / "site-packages"
        wanted = WINDOWS.requirements(DOWNLOADS_PYTHON, self._checkout)
        stamp = self._python / "installed.txt"
        if stamp.exists() and stamp.read_text().split() == wanted:
            return
        shutil.rmtree(packages, ignore_errors=True)
        pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--target", packages)
        run(*pip, *WINDOWS.pip_options(DOWNLOADS_PYTHON), *wanted)
        run(*pip, self._checkout)
        shutil.rmtree(packages / "fireworks")  # only its metadata is wanted; the code is the checkout's
        for library in packages.glob("miniupnpc-*.dll"):
            _pin_to_its_base(library)
        stamp.write_text("\n".join(wanted))

    def _fetch(self, folder: Path, *packages: str) -> None:
        options = ("-y", "-p", folder, "--platform", "win-64", "-c", "conda-forge")
        run(
            "micromamba",
            "create",
            *options,
            *packages,
            env=os.environ | {"CONDA_PKGS_DIRS": str(self._downloads)},
        )

    def _provide_icu(self, library: Path) -> None:
        """Qt needs the ICU that is part of Windows, and wine has none.

        conda-forge's has its version at the end of every name, so `library` passes each call on to it.
        """
        with tempfile.TemporaryDirectory() as scratch:
            self._fetch(icu := Path(scratch, "icu"), f"icu={_ICU}")
            for name in ("icudt", "icuuc"):
                real = shutil.copy(icu / f"Library/bin/{name}{_ICU}.dll", library.parent)
            names = re.findall(rf"\] (\w+)_{_ICU}$", run("objdump", "-p", real), re.MULTILINE)
            exports = Path(scratch, "icuuc.def")
            exports.write_text(
                "EXPORTS\n" + "".join(f"{name} = icuuc{_ICU}.{name}_{_ICU}\n" for name in names)
            )
            run("ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, exports)


def _pin_to_its_base(library: Path) -> None:
    """miniupnpc's DLL crashes when wine moves it above 4 GB, so the flag that lets it be moved is cleared."""
    image = bytearray(library.read_bytes())
    characteristics = int.from_bytes(image[0x3C:0x40], "little") + 94
    image[characteristics] &= ~_DYNAMIC_BASE
    library.write_bytes(image)
