"""Whether a window can open, found out without Qt, which aborts the process when it cannot."""

import os
import socket
import sys
from importlib.util import find_spec
from pathlib import Path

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


def window_obstacle() -> str | None:
    """Why no window can open, in words for the user; None if one can."""
    platforms = _platforms()
    if any(_starts(platform) for platform in platforms):
        return None
    if missing := missing_for_window():
        return install_advice(missing)
    if not any(_has_plugin(platform) for platform in platforms):
        return _no_plugin(platforms)
    commands = ", ".join(f"`{command}`" for command in WORKS_WITHOUT_A_DISPLAY)
    return f"there is no display to open a window on ({_no_display(platforms)}). Without one, use {commands}."


def missing_for_window() -> list[str]:
    """The system libraries that stand between this display and a window; none if there is no display."""
    lists = [missing_libraries(name) for name in _platforms() if _has_plugin(name) and _has_display(name)]
    return min(lists, key=len, default=[])


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, until one starts."""
    if named := os.environ.get("QT_QPA_PLATFORM"):
        names = [entry.partition(":")[0].lower() for entry in named.split(";") if entry]
        return ["wayland" if name == "wayland-egl" else name for name in names]
    if sys.platform == "win32":
        return ["windows"]
    if sys.platform == "darwin":
        return ["cocoa"]
    if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        return ["wayland", "xcb"]
    return ["xcb"]


def _starts(platform: str) -> bool:
    return (
        _has_plugin(platform)
        and _has_display(platform)
        and not missing_libraries(platform)
        and (platform != "xcb" or x_server_answers())
    )


def _has_plugin(platform: str) -> bool:
    plugins = _plugins()
    return plugins is None or platform in plugins


def _plugins() -> set[str] | None:
    """The names of Qt's platform plugins; None for a Qt that keeps them elsewhere than a wheel does."""
    spec = find_spec("PySide6")
    packages = (spec and spec.submodule_search_locations) or ()
    files = _files([f"{package}/{qt}plugins/platforms" for package in packages for qt in ("Qt/", "")])
    if not files:
        return None
    files += _files([f"{path}/platforms" for path in _paths("QT_PLUGIN_PATH")])
    files += _files(_paths("QT_QPA_PLATFORM_PLUGIN_PATH"))
    # libqxcb.so, qwindows.dll, libqwayland-generic.so
    return {file.removeprefix("lib").removeprefix("q").split(".")[0].split("-")[0] for file in files}


def _paths(variable: str) -> list[str]:
    return [path for path in os.environ.get(variable, "").split(os.pathsep) if path]


def _files(folders: list[str]) -> list[str]:
    return [file.name for folder in folders for file in Path(folder).glob("*")]


def _has_display(platform: str) -> bool:
    if platform == "wayland":
        return _compositor_answers()
    return platform != "xcb" or bool(os.environ.get("DISPLAY"))


def x_server_answers() -> bool:
    """Whether the X server in DISPLAY is alive and lets this user in. Qt connects through libxcb too."""
    try:
        import ctypes  # noqa: PLC0415 (a Python built without libffi lacks it)

        xcb = ctypes.CDLL("libxcb.so.1")
    except (ImportError, OSError):
        return True  # There is no way to ask, and a doubt must not stop the app.
    xcb.xcb_connect.restype = ctypes.c_void_p
    # It stays open: a server resets when its last client leaves, and could turn Qt away meanwhile.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))


def _compositor_answers() -> bool:
    if sys.platform == "win32":
        return False
    if "WAYLAND_SOCKET" in os.environ:
        return True
    name = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
    path = name if name.startswith("/") else f"{os.environ.get('XDG_RUNTIME_DIR', '')}/{name}"
    with socket.socket(socket.AF_UNIX) as probe:
        try:
            probe.connect(path)
        except OSError:
            return False
    return True


def _no_plugin(platforms: list[str]) -> str:
    plugins = ", ".join(sorted(_plugins() or ()))
    if named := os.environ.get("QT_QPA_PLATFORM"):
        return f"Qt has no plugin for QT_QPA_PLATFORM={named}. Unset it, or choose from {plugins}."
    return f"Qt's {' or '.join(platforms)} plugin is missing. Install Fireworks again."


def _no_display(platforms: list[str]) -> str:
    variables = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
    tried = [variables[platform] for platform in platforms if platform in variables]
    if dead := [f"{name}={os.environ[name]}" for name in tried if os.environ.get(name)]:
        return f"cannot connect to {' or '.join(dead)}"
    if named := os.environ.get("QT_QPA_PLATFORM"):
        return f"QT_QPA_PLATFORM={named} needs {' or '.join(tried)}, which is not set"
    return "neither DISPLAY nor WAYLAND_DISPLAY is set"
