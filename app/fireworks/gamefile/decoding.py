"""From a file's bytes to its text, however an editor saved it."""

import locale

from fireworks.gamefile.errors import BadGameFile, Flaw, Spot

# UTF-32 comes first, because its little-endian mark starts like UTF-16's.
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_WESTERN = "cp1252"


def decode(content: bytes) -> str:
    if encoding := _evident_encoding(content):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError as error:
            raise _undecodable(content, encoding, error) from None
    if b"\0" in content.rstrip(b"\0"):
        raise BadGameFile(Flaw.NOT_TEXT)
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return _from_code_page(content)


def _evident_encoding(content: bytes) -> str | None:
    """The encoding that a byte-order mark names, or that the zeros round an ASCII first character show."""
    for encoding in (*_WIDE, "utf-8"):
        if content.startswith("\ufeff".encode(encoding)):
            return encoding
    for encoding in _WIDE:
        if content.startswith(tuple(first.encode(encoding) for first in "{[/ \t\r\n")):
            return encoding
    return None


def _from_code_page(content: bytes) -> str:
    """A file doesn't say which code page it is in, so this computer's own is the best guess."""
    try:
        return content.decode(locale.getencoding())
    except (LookupError, UnicodeDecodeError):
        pass
    try:
        return content.decode(_WESTERN)
    except UnicodeDecodeError as error:
        raise _undecodable(content, _WESTERN, error) from None


def _undecodable(content: bytes, encoding: str, error: UnicodeDecodeError) -> BadGameFile:
    good = content[: error.start].decode(encoding).removeprefix("\ufeff")
    cut = error.end == len(content) and encoding != _WESTERN
    return BadGameFile(Flaw.CUT_SHORT if cut else Flaw.UNKNOWN_ENCODING, Spot.at(good, len(good)))
