"""A quicker constructor for the frozen values that every move makes."""

from dataclasses import fields
from typing import Any, TypeVar

T = TypeVar("T")


def quick_init(kind: type[T]) -> type[T]:
    """For a frozen dataclass with slots and no defaults, whose own `__init__` looks each slot up by name."""
    dataclass: Any = kind
    names = [field.name for field in fields(dataclass)]
    scope: dict[str, Any] = {f"set_{name}": getattr(kind, name).__set__ for name in names}
    body = "; ".join(f"set_{name}(self, {name})" for name in names)
    exec(f"def __init__(self, {', '.join(names)}): {body}", scope)
    dataclass.__init__ = scope["__init__"]
    return kind
