"""The building blocks in which formats are declared: from typed values to what msgpack and JSON carry.

    PLAYER = mapping(Player, name=TEXT, bot=nullable(enum(Level)))

Each keyword is a key of the format, written in that order. It is read from the attribute of the same name,
unless `at` names another, so renaming a class or an attribute changes no byte. An unknown key is ignored, and
a missing one takes the attribute's default.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from operator import attrgetter
from typing import Any, Generic, TypeVar, get_type_hints

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

_ALWAYS = object()


class Malformed(ValueError):
    """A value is not of the kind that belongs there. The text never quotes it."""


class UnknownValue(Malformed):
    """A name of the right kind that this release does not know. A newer one may have written it."""


@dataclass(frozen=True, slots=True)
class Codec(Generic[T]):
    dump: Callable[[T], Any]
    load: Callable[[Any], T]  # raises Malformed
    kind: type  # what `dump` gives: int, str, list, dict and so on
    typed: type | None = None  # what it takes
    keys: tuple[str, ...] = ()  # a mapping's keys, or a tagged union's tags
    attribute: str = ""  # where a mapping finds it, if not under its key
    left_out: object = _ALWAYS  # the value at which a mapping writes no key


def plain(kind: type[T], longest: int | None = None) -> Codec[T]:
    return Codec(lambda value: value, lambda value: _expect(value, kind, longest), kind, kind)


BOOL, INT, TEXT, BYTES = plain(bool), plain(int), plain(str), plain(bytes)


def enum(kind: type[E]) -> Codec[E]:
    """A member is written as its value."""

    def load(value: object) -> E:
        name = _expect(value, str)
        try:
            return kind(name)
        except ValueError:
            raise UnknownValue(f"an unknown {kind.__name__}") from None

    return Codec(str, load, str, kind)


def array(item: Codec[Any], container: type = tuple, longest: int | None = None) -> Codec[Any]:
    return Codec(
        lambda values: list(map(item.dump, values)),
        lambda values: container(map(item.load, _expect(values, list, longest))),
        list,
    )


def row(kind: type[T], *parts: Codec[Any]) -> Codec[T]:
    """A named tuple, written as an array."""

    def dump(values: Any) -> list[object]:
        return [part.dump(value) for part, value in zip(parts, values, strict=True)]

    def load(values: object) -> T:
        return _make(
            kind, *[part.load(each) for part, each in zip(parts, _expect(values, list), strict=False)]
        )

    return Codec(dump, load, list, kind)


def nullable(codec: Codec[T]) -> Codec[T | None]:
    return Codec(
        lambda value: None if value is None else codec.dump(value),
        lambda value: None if value is None else codec.load(value),
        codec.kind,
    )


def either(first: Codec[Any], second: Codec[Any]) -> Codec[Any]:
    """Two codecs whose written kinds tell them apart, such as a number and a name."""
    return Codec(
        lambda value: (first if type(value) is first.typed else second).dump(value),
        lambda value: (first if type(value) is first.kind else second).load(value),
        object,
    )


def if_unknown(codec: Codec[T], fallback: T) -> Codec[T]:
    def load(value: object) -> T:
        try:
            return codec.load(value)
        except UnknownValue:
            return fallback

    return replace(codec, load=load)


def known_only(item: Codec[Any], longest: int | None = None) -> Codec[Any]:
    """An array, without the items that only a newer release knows."""
    every = array(if_unknown(item, None), longest=longest)
    return replace(every, load=lambda values: tuple(each for each in every.load(values) if each is not None))


def at(attribute: str, codec: Codec[T]) -> Codec[T]:
    """For a key whose attribute has another name. Dots lead into the value's parts."""
    return replace(codec, attribute=attribute)


def added(codec: Codec[T], default: object) -> Codec[T]:
    """For a key that is newer than its format. While it has its default, the old bytes are written."""
    return replace(codec, left_out=default)


def mapping(kind: type[T], /, **fields: Codec[Any]) -> Codec[T]:
    paths = {key: codec.attribute or key for key, codec in fields.items()}
    writers = [(key, attrgetter(paths[key]), codec.dump, codec.left_out) for key, codec in fields.items()]
    readers = [(key, paths[key], codec.load) for key, codec in fields.items()]
    build = _builder(kind, [path for _, path, _ in readers])

    def dump(whole: T) -> dict[str, object]:
        return {
            key: write(value) for key, read, write, left_out in writers if (value := read(whole)) != left_out
        }

    def load(written: object) -> T:
        given = _expect(written, dict)
        return build({path: read(given[key]) for key, path, read in readers if key in given})

    return Codec(dump, load, dict, kind, tuple(fields))


def tagged(mappings: dict[str, Codec[Any]]) -> Codec[Any]:
    """One of several mappings, with its tag under the key "type"."""
    tags = {codec.typed: tag for tag, codec in mappings.items()}

    def dump(value: object) -> dict[str, object]:
        tag = tags[type(value)]
        return {"type": tag, **mappings[tag].dump(value)}

    def load(written: object) -> object:
        if (tag := _expect(_expect(written, dict).get("type"), str)) not in mappings:
            raise UnknownValue("an unknown type")
        return mappings[tag].load(written)

    return Codec(dump, load, dict, keys=tuple(mappings))


def _builder(kind: type[T], paths: list[str]) -> Callable[[dict[str, object]], T]:
    """Makes a `kind` from its values by dotted path. A path that names no attribute fails here, on import."""
    inner: dict[str, list[str]] = {}
    for name, _, rest in (path.partition(".") for path in paths):
        if name not in kind.__annotations__:
            raise AttributeError(f"the format names {kind.__name__}.{name}, which does not exist")
        if rest:
            inner.setdefault(name, []).append(rest)
    parts = {name: _builder(get_type_hints(kind)[name], rests) for name, rests in inner.items()}

    def build(values: dict[str, object]) -> T:
        for name, build_part in parts.items():
            given = [rest for rest in inner[name] if f"{name}.{rest}" in values]
            values[name] = build_part({rest: values.pop(f"{name}.{rest}") for rest in given})
        return _make(kind, **values)

    return build


def _expect(value: Any, kind: type, longest: int | None = None) -> Any:
    found = type(value)
    if found is not kind:
        raise Malformed(f"expected {kind.__name__}, not {found.__name__}")
    if longest is not None and len(value) > longest:
        raise Malformed(f"a {kind.__name__} is too long")
    return value


def _make(kind: type[T], *arguments: object, **fields: object) -> T:
    try:
        return kind(*arguments, **fields)
    except (TypeError, ValueError):  # a missing field, or one that the class refuses
        raise Malformed(f"not a {kind.__name__}") from None
