"""The lock as another system reads it. pip can fetch that system's wheels, but not judge its markers."""

from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement

from bootstrap import ROOT

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")  # as the README says
DOWNLOADS_PYTHON = "3.13"  # the last for which miniupnpc has wheels
DOWNLOADS_OPENSSL = "3.5"  # kept up to date until April 2030


class System(NamedTuple):
    """Its first three fields are markers."""

    sys_platform: str
    platform_system: str
    platform_machine: str
    tags: tuple[str, ...]  # of the wheels that it takes
    pythons: tuple[str, ...] = PYTHONS

    def requirements(self, python: str, checkout: Path = ROOT) -> list[str]:
        markers = {name: getattr(self, name) for name in self._fields[:3]}
        markers |= {"python_version": python, "python_full_version": f"{python}.0"}
        lines = (checkout / "requirements.lock").read_text().splitlines()
        locked = [Requirement(line) for line in lines if line[:1].isalpha()]
        wanted = [each for each in locked if not each.marker or each.marker.evaluate(markers)]
        return [f"{each.name}{each.specifier}" for each in wanted]

    def pip_options(self, python: str) -> list[str]:
        platforms = (f"--platform={tag}" for tag in self.tags)
        return ["--no-deps", "--only-binary=:all:", f"--python-version={python}", *platforms]


# pip takes wheels for an older macOS than it is told, but not for an older glibc.
_DEBIAN_12 = ("manylinux2014_x86_64", *(f"manylinux_2_{glibc}_x86_64" for glibc in range(17, 37)))

WINDOWS = System("win32", "Windows", "AMD64", ("win_amd64",))
SYSTEMS = {
    "Linux": System("linux", "Linux", "x86_64", _DEBIAN_12),
    "Windows": WINDOWS,
    "Apple silicon": System("darwin", "Darwin", "arm64", ("macosx_15_0_arm64",)),
    "Intel Mac": System("darwin", "Darwin", "x86_64", ("macosx_15_0_x86_64",)),
    "Intel Mac with macOS 12": System("darwin", "Darwin", "x86_64", ("macosx_12_0_x86_64",), PYTHONS[:2]),
}
