"""What goes into a bundle, and what is left out."""

import json
import re
import sys
from pathlib import Path, PurePath

from bootstrap import ROOT
from building import run

Entry = tuple[str, str, str]  # its name in the bundle, its source, and its kind

UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtSvg", "PySide6.QtTest"),
    *("tkinter", "unittest", "pydoc", "doctest", "pdb", "setuptools", "pkg_resources", "xmlrpc"),
    *(() if sys.platform == "darwin" else ("xml",)),  # PyObjC imports it
    *(
        "readline",
        "curses",
        "_curses",
        "lzma",
        "_lzma",
        "bz2",
        "_bz2",
        "_decimal",
        "pycparser",
        "cffi",
        "mypy",
        "numpy",  # if it was installed for training
    ),
]
_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland(-generic)?|offscreen|windows|cocoa)\.|platforminputcontexts/.*(compose|ibus)"
    r"|platformthemes/.*portal|wayland-(shell-integration/libxdg|decoration-client/libbradient)"
)
_LANGUAGES = ("de", "es", "fr", "ja")
# Every desktop has these, and its own copies match its drivers, fonts and settings.
_THE_SYSTEMS_OWN = re.compile(
    r"lib(stdc\+\+|gcc_s|fontconfig|freetype|glib-2|gthread-2|dbus-1|X11\.|xcb\.so|wayland-|EGL|GL\.|z\.so)"
)


def data_files() -> list[tuple[str, str]]:
    from PyInstaller.utils.hooks import copy_metadata

    (source, target), *_ = copy_metadata("fireworks")  # About finds the source's address in it
    return [
        (str(ROOT / "resources"), "fireworks/resources"),
        (str(ROOT / "app/fireworks/bots/chooser.json"), "fireworks/bots"),
        (str(ROOT / "app/fireworks/analysis/puzzles.json.gz"), "fireworks/analysis"),
        (str(Path(source, "METADATA")), target),
    ]


def hidden_imports() -> list[str]:
    from PyInstaller.utils.hooks import collect_submodules

    # Compiled modules import these, where PyInstaller can't see it.
    return ["_cffi_backend", "ifaddr", *collect_submodules("zeroconf")]


def trimmed(binaries: list[Entry], data: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Without the Qt plugins that we never load, and without the libraries that only those need."""
    wanted = [entry for entry in binaries if not _is_unused_plugin(entry[0])]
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


def write_manifest(folder: Path, binaries: list[Entry], modules: list[Entry]) -> None:
    """Where everything came from, for the licence notices."""
    (folder / "sources.json").write_text(json.dumps([source for _, source, _ in binaries + modules]))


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
        return name.startswith(("Qt6", "opengl32sw"))
    return (
        sys.platform == "linux"
        and entry[2] == "BINARY"
        and "/plugins/" not in entry[0]
        and "libpython" not in name
    )


def _key(name: str) -> str:
    return PurePath(name).name.casefold()
