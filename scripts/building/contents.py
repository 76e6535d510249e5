"""What goes into a bundle, and what is left out."""

import json
import os
import re
import sys
from pathlib import Path, PurePath

from bootstrap import ROOT
from building import run
from fireworks.ui.assets import DOWNLOAD_ADDRESS

Entry = tuple[str, str, str]  # its name in the bundle, its source, and its kind

# The standard library needs different parts of itself on each system, such as `xml` to read a Mac's version.
# So none of it is left out but `readline`, which is optional everywhere and is under the GPL.
UNUSED_MODULES = [
    "readline",
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtSvg", "PySide6.QtTest"),
    # These are installed only for development.
    *("setuptools", "pkg_resources", "pycparser", "cffi", "mypy", "numpy", "attr", "attrs"),
    *("win32evtlog", "win32evtlogutil"),
]
# zeroconf is under the LGPL, so it is shipped as its Python source, which a user can read and replace.
AS_SOURCE = "zeroconf"
_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland(-generic)?|offscreen|windows|cocoa)\.|platforminputcontexts/.*(compose|ibus)"
    r"|platformthemes/.*portal|wayland-(shell-integration/libxdg|decoration-client/libbradient)"
)
_LANGUAGES = ("de", "es", "fr", "ja")
# Every desktop has these, and its own copies match its drivers, fonts and settings.
_THE_SYSTEMS_OWN = re.compile(
    r"lib(stdc\+\+|gcc_s|fontconfig|freetype|glib-2|gthread-2|dbus-1|X11\.|xcb\.so|wayland-|EGL|GL\.|z\.so)"
    r"|icu\w*\.dll"  # Qt can't use another program's, which PyInstaller may find first
)


def releases_address() -> str | None:
    """GitHub Actions names the repository that it is building."""
    server, repository = os.environ.get("GITHUB_SERVER_URL"), os.environ.get("GITHUB_REPOSITORY")
    return f"{server}/{repository}/releases" if server and repository else None


def data_files(work: Path) -> list[tuple[str, str]]:
    from PyInstaller.utils.hooks import collect_data_files

    resources = [file for file in (ROOT / "resources").rglob("*.*") if file.suffix != ".ts"]
    files = [
        *((file, f"fireworks/{file.parent.relative_to(ROOT).as_posix()}") for file in resources),
        *collect_data_files(AS_SOURCE, include_py_files=True, includes=["**/*.py"]),
        (ROOT / "app/fireworks/bots/chooser.json", "fireworks/bots"),
        (ROOT / "app/fireworks/analysis/puzzles.json.gz", "fireworks/analysis"),
    ]
    if address := releases_address():
        (work / DOWNLOAD_ADDRESS).write_text(address, "utf-8")
        files.append((work / DOWNLOAD_ADDRESS, "fireworks/resources"))
    return [(str(source), target) for source, target in files]


def hidden_imports() -> list[str]:
    from PyInstaller.utils.hooks import collect_submodules

    # Compiled modules import these, where PyInstaller can't see it.
    return ["_cffi_backend", "ifaddr", *collect_submodules("zeroconf")]


def trimmed(binaries: list[Entry], data: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Without unused Qt plugins, the libraries that only those need, and compiled zeroconf."""
    wanted = [each for each in binaries if not (_is_unused_plugin(each[0]) or each[0].startswith(AS_SOURCE))]
    libraries = {_key(entry[0]): entry for entry in wanted if _may_be_unneeded(entry)}
    kept = [entry for entry in wanted if not _may_be_unneeded(entry)]
    for _, source, _ in kept:  # which grows as it is walked
        for name in _needs(source):
            if not _THE_SYSTEMS_OWN.match(name) and (needed := libraries.pop(_key(name), None)):
                kept.append(needed)

    def is_used(name: str, source: str, kind: str) -> bool:
        if "translations" in PurePath(name).parts and name.endswith(".qm") and "PySide6" in name:
            return PurePath(name).stem in [f"qtbase_{language}" for language in _LANGUAGES]
        return kind != "SYMLINK" or _key(source) not in libraries

    return kept, [entry for entry in data if is_used(*entry)]


def write_manifest(folder: Path, entries: list[Entry]) -> None:
    """Where everything came from, for the licence notices."""
    (folder / "sources.json").write_text(json.dumps([source for _, source, _ in entries]))


def _needs(binary: str) -> list[str]:
    """Only what it links directly: the system's own libraries bring what they need themselves."""
    if sys.platform == "linux":
        return re.findall(r"NEEDED\s+(\S+)", run("objdump", "-p", binary))
    from PyInstaller.depend.bindepend import get_imports

    return [name for name, _ in get_imports(binary)]


def _is_unused_plugin(name: str) -> bool:
    path = PurePath(name).as_posix()
    return "/plugins/" in path and not _PLUGINS.search(path)


def _may_be_unneeded(entry: Entry) -> bool:
    """On macOS Qt's libraries are frameworks, which are left whole."""
    name = PurePath(entry[0]).name
    if sys.platform == "win32":
        return name.startswith(("Qt6", "opengl32sw", "icu"))
    return (
        sys.platform == "linux"
        and entry[2] == "BINARY"
        and "/plugins/" not in entry[0]
        and "libpython" not in name
    )


def _key(name: str) -> str:
    return PurePath(name).name.casefold()
