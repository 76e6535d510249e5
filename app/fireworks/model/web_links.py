"""The web links in a line of text, each with the address that it really leads to."""

import re
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QUrl

_SCHEME = r"(?ai:https?)://"  # without the ASCII flag, a long s would pass for an s
# Browsers read a backslash as a slash and other programs don't, so a link ends at one.
_NEVER_INSIDE = r'\s<>"`\\“”„«»‹›…、。「」『』【】\uff01\uff08\uff09\uff0c\uff1f'
_CANDIDATE = re.compile(rf"(?<![A-Za-z0-9]){_SCHEME}(?:(?![,;]{_SCHEME})[^{_NEVER_INSIDE}])+")
_PUNCTUATION = ".,:;!?'’*"
_OPENERS = {")": "(", "]": "[", "}": "{"}
_HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*\.?|[0-9a-f:.]+")
_ENCODED = QUrl.ComponentFormattingOption.FullyEncoded


class WebLink(Struct, frozen=True):
    """`address` and `host` are printable ASCII, in which no letter is hidden, reordered or disguised."""

    start: int
    end: int
    address: str
    host: str
    had_user: bool  # a "user@" before the host, which `address` leaves out

    @property
    def is_punycode(self) -> bool:
        return any(label.startswith("xn--") for label in self.host.split("."))


@lru_cache(maxsize=256)
def web_links(text: str) -> tuple[WebLink, ...]:
    """Only http and https. An address that has no valid host is no link."""
    links = (_link(_trimmed(found[0]), found.start()) for found in _CANDIDATE.finditer(text))
    return tuple(link for link in links if link)


def _trimmed(written: str) -> str:
    """Without the punctuation and the closing brackets of the sentence around it."""
    while True:
        written = written.rstrip(_PUNCTUATION)
        last = written[-1]
        if last not in _OPENERS or written.count(_OPENERS[last]) >= written.count(last):
            return written
        written = written[:-1]


def _link(written: str, start: int) -> WebLink | None:
    url = QUrl(written)
    host = url.host(_ENCODED)
    had_user = "@" in url.authority(_ENCODED)
    if not (url.isValid() and _HOST.fullmatch(host)):
        return None
    port = f":{url.port()}" if url.port() >= 0 else ""
    url.setAuthority(f"[{host}]{port}" if ":" in host else f"{host}{port}")
    address = bytes(url.toEncoded().data()).decode("ascii")
    return WebLink(start, start + len(written), address, host, had_user) if address else None
