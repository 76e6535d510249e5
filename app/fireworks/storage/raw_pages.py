"""Reads a SQLite file without SQLite, a page at a time, so that no damaged page hides another.

The layout is described at https://sqlite.org/fileformat2.html.
"""

import contextlib
import re
import struct
from collections.abc import Iterator
from typing import Any, NamedTuple

PAGE_SIZE = 4096

_FILE_HEADER, _LOG_HEADER, _FRAME_HEADER, _LEAF_HEADER = 100, 32, 24, 8
_TABLE_LEAF, _OTHER_TREE_PAGES = 13, (2, 5, 10)
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8)
_PRINTABLE = re.compile(rb"[ -\x7f]*")


class Row(NamedTuple):
    rowid: int
    values: tuple[Any, ...]  # None for one that can't be read


class Pages:
    def __init__(self, content: bytes, log: bytes) -> None:
        """`log` is the write-ahead log, whose committed pages are newer than the file's."""
        self._pages = {
            number: content[start : start + PAGE_SIZE]
            for number, start in enumerate(range(0, len(content), PAGE_SIZE), 1)
        } | _committed(log)
        self._free = self._free_pages()

    def rows(self) -> Iterator[Row]:
        """Of every table, in no order."""
        for number, page in self._pages.items():
            if number not in self._free:
                yield from self._rows_on(page)

    def texts(self, opening: bytes) -> Iterator[tuple[str, bool]]:
        """Each ASCII text that starts so, with whatever follows it, and whether its page has other rows.

        It needs no row's header to be whole. On a page that has rows, it may be a deleted text.
        """
        for number, page in self._pages.items():
            start = -1 if number in self._free else page.find(opening)
            while start >= 0:
                text = _printable(page[start:])
                # A page's number starts with a zero byte, which ends the part of a text that is here.
                rest = b"".join(self._overflow(_number_at(page, start + len(text))))
                yield (text + _printable(rest)).decode(), any(self._rows_on(page))
                start = page.find(opening, start + 1)

    def _rows_on(self, page: bytes) -> Iterator[Row]:
        if len(page) < _LEAF_HEADER or page[0] in _OTHER_TREE_PAGES:
            return
        count = int.from_bytes(page[3:5])
        if page[0] != _TABLE_LEAF and not 0 < count < PAGE_SIZE // 8:
            return
        for place in range(_LEAF_HEADER, min(len(page), _LEAF_HEADER + 2 * count), 2):
            with contextlib.suppress(IndexError, ValueError):
                yield self._row_at(page, int.from_bytes(page[place : place + 2]))

    def _row_at(self, page: bytes, place: int) -> Row:
        size, place = _varint(page, place)
        rowid, place = _varint(page, place)
        here = _local_size(size)
        payload = page[place : place + here]
        if here < size:
            payload += b"".join(self._overflow(_number_at(page, place + here)))
        return Row(rowid, tuple(_values(payload[:size])))

    def _overflow(self, number: int) -> Iterator[bytes]:
        seen = set()
        while number in self._pages and number not in seen:
            seen.add(number)
            yield self._pages[number][4:]
            number = _number_at(self._pages[number], 0)

    def _free_pages(self) -> set[int]:
        """They may hold deleted games. A list that doesn't add up is damaged, and is not believed."""
        header = self._pages.get(1, b"")[:_FILE_HEADER]
        trunk, free = _number_at(header, 32), set[int]()
        while trunk in self._pages and trunk not in free:
            page = self._pages[trunk]
            leaves = min(_number_at(page, 4), PAGE_SIZE // 4)
            free |= {trunk, *(_number_at(page, 8 + 4 * leaf) for leaf in range(leaves))}
            trunk = _number_at(page, 0)
        return free if len(free) == _number_at(header, 36) else set()


def _committed(log: bytes) -> dict[int, bytes]:
    committed: dict[int, bytes] = {}
    pending: dict[int, bytes] = {}
    size = _FRAME_HEADER + PAGE_SIZE
    for start in range(_LOG_HEADER, len(log) - size + 1, size):
        if log[start + 8 : start + 16] != log[16:24]:  # another salt: left over from an earlier log
            break
        pending[_number_at(log, start)] = log[start + _FRAME_HEADER : start + size]
        if _number_at(log, start + 4):
            committed |= pending
            pending = {}
    return committed


def _local_size(size: int) -> int:
    """How much of a row is on its own page. The rest overflows to a chain of others."""
    most, least = PAGE_SIZE - 35, (PAGE_SIZE - 12) * 32 // 255 - 23
    filling = least + (size - least) % (PAGE_SIZE - 4)
    return size if size <= most else filling if filling <= most else least


def _values(payload: bytes) -> Iterator[object]:
    header_size, place = _varint(payload, 0)
    start = header_size
    while place < header_size:
        kind, place = _varint(payload, place)
        size = (kind - 12) // 2 if kind >= 12 else _INTEGER_SIZES[kind] if kind < 7 else 8 * (kind == 7)
        content = payload[start : start + size]
        yield _value(kind, content) if len(content) == size else None
        start += size


def _value(kind: int, content: bytes) -> object:
    if kind >= 12:
        return content.decode(errors="replace") if kind % 2 else content
    if kind == 7:
        return struct.unpack(">d", content)[0]
    return int.from_bytes(content, signed=True) if content else {8: 0, 9: 1}.get(kind)


def _varint(content: bytes, place: int) -> tuple[int, int]:
    """The number, and the place after it."""
    number = 0
    for end in range(place, place + 8):
        number = number << 7 | content[end] & 0x7F
        if content[end] < 0x80:
            return number, end + 1
    raise ValueError("no size or id in a library is that large")


def _number_at(content: bytes, place: int) -> int:
    return int.from_bytes(content[place : place + 4])


def _printable(content: bytes) -> bytes:
    match = _PRINTABLE.match(content)
    return match[0] if match else b""
