"""What is chosen before a deal. It travels whole from the form to the deal, the wire and the library."""

from dataclasses import dataclass, field

from fireworks.engine import FIREWORKS, HouseRules, Mode


def switch(key: str, *, binds_guests: bool = True) -> bool:
    """An option that starts off. `key` is its name on the wire and on disk, and never changes.

    Unless it `binds_guests`, a guest that has never heard of it can still play.
    """
    return field(default=False, metadata={"key": key, "binds_guests": binds_guests})


@dataclass(frozen=True, slots=True)
class GameOptions:
    mode: Mode = Mode.STANDARD
    rules: HouseRules = FIREWORKS
    memory: bool = switch("memory")  # a hint shows for one round only
    winnable: bool = switch("winnable")  # only deals that could be won with every card in sight
    conventions: bool = switch("conventions", binds_guests=False)  # the people play like Sharp
