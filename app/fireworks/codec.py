"""Between typed values and the plain ones that msgpack and JSON carry, guided by type hints.

A dataclass is a map of its fields, a tuple is an array, and an enum is its text. In a union of dataclasses
the map also has a "type": the class's name in kebab case. Unknown keys are ignored, and a missing key takes
the field's default.
"""

import dataclasses
import re
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints

_LEAVES = (bool, int, str, bytes, NoneType)


class Misfit(ValueError):
    """A plain value is not of the type that belongs there."""


class UnknownType(Misfit):
    """A map's "type" names nothing in the union. It may be from a newer release."""


class Codec(NamedTuple):
    dump: Callable[[Any], Any]
    load: Callable[[Any], Any]


def tag(kind: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", kind.__name__).lower()


@cache
def codec(hint: Any) -> Codec:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return _union(arguments)
    if origin in (tuple, list, frozenset):
        return _array(origin, codec(arguments[0]))
    if hint in _LEAVES:
        return Codec(lambda value: value, lambda plain: _expect(plain, hint))
    if issubclass(hint, StrEnum):
        return Codec(str, lambda plain: _make(hint, _expect(plain, str)))
    return _named_tuple(hint) if issubclass(hint, tuple) else _dataclass(hint)


def _expect(plain: Any, kind: type) -> Any:
    if type(plain) is not kind:
        raise Misfit(f"expected {kind.__name__}, not {type(plain).__name__}")
    return plain


def _make(kind: type, *arguments: object, **fields: object) -> Any:
    try:
        return kind(*arguments, **fields)
    except (TypeError, ValueError):  # a missing field, or one that the class refuses
        raise Misfit(f"not a {tag(kind)}") from None


def _array(container: type, item: Codec) -> Codec:
    return Codec(
        lambda values: list(map(item.dump, values)),
        lambda plain: container(map(item.load, _expect(plain, list))),
    )


def _named_tuple(kind: type) -> Codec:
    parts = [codec(hint) for hint in get_type_hints(kind).values()]
    return Codec(
        lambda value: [part.dump(item) for part, item in zip(parts, value, strict=True)],
        lambda plain: _make(
            kind, *[part.load(item) for part, item in zip(parts, _expect(plain, list), strict=False)]
        ),
    )


def _dataclass(kind: type) -> Codec:
    hints = get_type_hints(kind)
    fields = [(field.name, codec(hints[field.name])) for field in dataclasses.fields(kind)]

    def load(plain: Any) -> Any:
        _expect(plain, dict)
        return _make(kind, **{name: part.load(plain[name]) for name, part in fields if name in plain})

    return Codec(lambda value: {name: part.dump(getattr(value, name)) for name, part in fields}, load)


def _union(options: tuple[type, ...]) -> Codec:
    tags = {option: tag(option) for option in options if dataclasses.is_dataclass(option)}
    tagged = {name: codec(option) for option, name in tags.items()} if len(tags) > 1 else {}
    by_type = {option: codec(option) for option in options}
    by_plain_type = {_plain_type(option): part for option, part in by_type.items()}

    def dump(value: Any) -> Any:
        plain = by_type[type(value)].dump(value)
        return {"type": tags[type(value)], **plain} if tagged and type(value) in tags else plain

    def load(plain: Any) -> Any:
        if tagged and type(plain) is dict:
            if (part := tagged.get(_expect(plain.get("type"), str))) is None:
                raise UnknownType
        elif (part := by_plain_type.get(type(plain))) is None or (tagged and plain is not None):
            raise Misfit(f"{type(plain).__name__} does not belong here")
        return part.load(plain)

    return Codec(dump, load)


def _plain_type(kind: type) -> type:
    if kind in _LEAVES:
        return kind
    return str if issubclass(kind, StrEnum) else list if issubclass(kind, tuple) else dict
