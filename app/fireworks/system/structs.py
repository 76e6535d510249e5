"""What the formats need of msgspec's Structs, and msgspec lacks."""

from typing import TypeVar

from msgspec import Struct

S = TypeVar("S", bound=Struct)


def base_part(whole: S, base: type[S]) -> S:
    """Only the fields of its base class."""
    return base(**{name: getattr(whole, name) for name in base.__struct_fields__})


def tagged_subclasses(base: type[S]) -> list[type[S]]:
    found = [each for child in base.__subclasses__() for each in tagged_subclasses(child)]
    return [base, *found] if base.__struct_config__.tag else found
