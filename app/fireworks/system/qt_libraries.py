"""The libraries that Qt takes from a Linux system: which are missing, and the command that installs them.

The scripts import this before any dependency is installed, so it needs only the standard library.
"""

import ctypes
import os
import shlex
import shutil
import sys
from collections.abc import Sequence

# Each table follows `readelf -d` on PySide6's files, and gives the package for apt and for pacman.
# dnf and zypper find a package by the library's own name.
_GUI = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libstdc++.so.6": ("libstdc++6", "gcc-libs"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libz.so.1": ("zlib1g", "zlib"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}
_XCB = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
_WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
}
_PACKAGES = _GUI | _XCB | _WAYLAND
_BY_PLATFORM = {"xcb": _XCB, "wayland": _WAYLAND}

# Two more things that a list of missing libraries may hold.
FONT = "a font"
VENV = "Python's venv module"  # only Debian and its kin package it apart from Python

_FONT_PACKAGES = {
    "apt-get": "fonts-dejavu-core",
    "dnf": "dejavu-sans-fonts",
    "pacman": "ttf-dejavu",
    "zypper": "dejavu-fonts",
}


def missing_libraries(platform: str) -> list[str]:
    """What Qt would fail to load with this platform plugin, such as "xcb" or "offscreen"."""
    if sys.platform != "linux":
        return []
    return [name for name in (*_GUI, *_BY_PLATFORM.get(platform, ())) if not _loads(name)]


def package_manager() -> str | None:
    # Systems offer each other's managers as build tools, so a manager counts only with its own folder.
    settings = {"zypper": "/etc/zypp", "pacman": "/var/lib/pacman", "dnf": "/etc/dnf", "apt-get": "/etc/apt"}
    found = (name for name, path in settings.items() if shutil.which(name) and os.access(path, os.F_OK))
    return next(found, None)


def install_commands(manager: str, missing: Sequence[str]) -> list[list[str]]:
    """What root runs, in order, to get the missing libraries."""
    packages = sorted({_package(manager, name) for name in missing})
    match manager:
        case "apt-get":
            return [[manager, "update"], [manager, "install", "-y", "--no-install-recommends", *packages]]
        case "pacman":
            return [[manager, "-S", "--needed", "--noconfirm", *packages]]
        case _:
            return [[manager, "install", "-y", *packages]]


def install_advice(missing: Sequence[str]) -> str:
    """Tell the user what is missing and what to type."""
    lack = f"this system lacks {', '.join(missing)}."
    manager = package_manager()
    if manager is None:
        return f"{lack} Install that with the system's package manager."
    sudo = ["sudo"] if shutil.which("sudo") and not is_root() else []
    line = " && ".join(shlex.join([*sudo, *command]) for command in install_commands(manager, missing))
    return f"{lack} To install that, run{'' if sudo else ' as root'}:\n  {line}"


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _package(manager: str, name: str) -> str:
    if name == FONT:
        return _FONT_PACKAGES[manager]
    if name == VENV:
        return f"python3.{sys.version_info.minor}-venv"
    apt, pacman = _PACKAGES[name]
    return {"apt-get": apt, "pacman": pacman}.get(manager, f"{name}()(64bit)")


def _loads(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True
