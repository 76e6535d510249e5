"""Why no window could open, in words for the user. The scripts import this before Qt is installed."""

import os
import re
import sys

from fireworks.system.qt_libraries import install_advice, missing_libraries

WORKS_WITHOUT_A_DISPLAY = (
    "fireworks serve",
    "fireworks check",
    "fireworks history",
    "fireworks export",
    "fireworks review",
    "fireworks simulate",
    "fireworks join --bot",
)
_DISPLAY_VARIABLES = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}


def why_no_window(qt_said: str) -> str:
    """`qt_said` is what Qt logged as it gave up, or the error of importing it."""
    platforms = platforms_with_a_display()
    if listed := re.search(r"Available platform plugins are: (.*)\.", qt_said):
        plugins = sorted(listed[1].split(", "))
        if set(plugins).isdisjoint(_platforms()):
            return _no_plugin(plugins)
    for platform in reversed(platforms):  # the last is the one that Qt falls back on
        if missing := missing_libraries(platform):
            return install_advice(missing)
    if platforms and not re.search("connect to display|wl_display", qt_said):
        return f"Qt could not start. Its words:\n{qt_said.strip()}"
    commands = ", ".join(f"`{command}`" for command in WORKS_WITHOUT_A_DISPLAY)
    return f"there is no display to open a window on ({_no_display()}). Without one, use {commands}."


def platforms_with_a_display() -> list[str]:
    """Of the plugins that Qt will try, those that need no display or are told of one."""
    is_told = {"xcb": bool(os.environ.get("DISPLAY")), "wayland": _is_wayland_session()}
    return [platform for platform in _platforms() if is_told.get(platform, True)]


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, until one starts."""
    if named := os.environ.get("QT_QPA_PLATFORM"):
        names = [entry.partition(":")[0].lower() for entry in named.split(";") if entry]
        return ["wayland" if name == "wayland-egl" else name for name in names]
    if sys.platform == "win32":
        return ["windows"]
    if sys.platform == "darwin":
        return ["cocoa"]
    return ["wayland", "xcb"] if _is_wayland_session() else ["xcb"]


def _is_wayland_session() -> bool:
    return bool(os.environ.get("WAYLAND_DISPLAY")) or os.environ.get("XDG_SESSION_TYPE") == "wayland"


def _no_plugin(plugins: list[str]) -> str:
    if named := os.environ.get("QT_QPA_PLATFORM"):
        return f"Qt has no plugin for QT_QPA_PLATFORM={named}. Unset it, or choose from {', '.join(plugins)}."
    return f"Qt's {' or '.join(_platforms())} plugin is missing. Install Fireworks again."


def _no_display() -> str:
    tried = [_DISPLAY_VARIABLES[platform] for platform in _platforms() if platform in _DISPLAY_VARIABLES]
    if dead := [f"{name}={os.environ[name]}" for name in tried if os.environ.get(name)]:
        return f"cannot connect to {' or '.join(dead)}"
    if named := os.environ.get("QT_QPA_PLATFORM"):
        return f"QT_QPA_PLATFORM={named} needs {' or '.join(tried)}, which is not set"
    return "neither DISPLAY nor WAYLAND_DISPLAY is set"
