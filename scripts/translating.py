"""Find the text that a player reads, and keep its translations in Qt Linguist's files."""

import ast
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

import PySide6

from bootstrap import ROOT

PACKAGE = ROOT / "app" / "fireworks"
FOLDER = ROOT / "resources" / "translations"
TRANSLATED = ("de", "es", "fr", "ja")

_CONTEXT = "Fireworks"
_TEXT_ARGUMENTS = {"tr": (0,), "counted": (1, 2)}
_TR_MODULE = PACKAGE / "text" / "translation.py"  # where `counted` hands its literals on to `tr`


class NotLiteralError(ValueError):
    """Text that is put together at run time cannot be looked up in a catalogue."""


def sources(package: Path = PACKAGE) -> list[str]:
    """Every text to translate, once, in the order of the code."""
    files = sorted(set(package.rglob("*.py")) - {_TR_MODULE}, key=Path.as_posix)
    return list(dict.fromkeys(text for file in files for text in _literals(file)))


def read(catalogue: Path) -> dict[str, str]:
    """The finished translations, by their English."""
    if not catalogue.exists():
        return {}
    return {
        source: translation.text
        for source, translation in _entries(catalogue).items()
        if translation.text and translation.get("type") != "unfinished"
    }


def update(catalogue: Path, texts: Iterable[str]) -> None:
    """Make the catalogue list exactly these texts. What it has for them stays, drafts included."""
    known = _entries(catalogue) if catalogue.exists() else {}
    root = ElementTree.Element("TS", version="2.1", language=catalogue.stem, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = _CONTEXT
    for text in texts:
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        message.append(known.get(text, ElementTree.Element("translation", type="unfinished")))
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    catalogue.parent.mkdir(parents=True, exist_ok=True)
    catalogue.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode())


def release(catalogue: Path, compiled: Path) -> None:
    """Compile the finished translations into the file that the app loads."""
    lrelease = Path(PySide6.__file__).with_name("lrelease.exe" if sys.platform == "win32" else "lrelease")
    subprocess.run([lrelease, "-silent", "-nounfinished", catalogue, "-qm", compiled], check=True)


def _literals(file: Path) -> Iterator[str]:
    calls = [node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        for place in _TEXT_ARGUMENTS.get(name, ()):
            match call.args[place:]:
                case [ast.Constant(str() as text), *_]:
                    yield text
                case _:
                    raise NotLiteralError(f"{file}:{call.lineno}: {name}() needs its text as a literal")


def _entries(catalogue: Path) -> dict[str, ElementTree.Element]:
    return {
        message.findtext("source", ""): translation
        for message in ElementTree.parse(catalogue).iter("message")
        for translation in message.findall("translation")
    }
