"""What an app can play, by name. A guest that lacks a feature which the table uses is told to update.

A new mode, bot level, house rule or game option becomes a feature by itself, from its format.
"""

from collections.abc import Iterable
from dataclasses import fields

from fireworks.bots import Level
from fireworks.engine import Mode
from fireworks.formats.game_values import RULES
from fireworks.gamefile.options import GameOptions
from fireworks.table.messages import FIRST_RELEASES_SEATS, Status

_SWITCHES = {
    each.metadata["key"]: each.name for each in fields(GameOptions) if each.metadata.get("binds_guests")
}


def _named(
    modes: Iterable[str], levels: Iterable[str], rules: Iterable[str], options: Iterable[str]
) -> set[str]:
    kinds = {"mode": modes, "bot": levels, "rule": rules, "option": options}
    return {f"{kind}:{name}" for kind, names in kinds.items() for name in names}


FIRST_RELEASE = _named(
    ["standard", "rainbows", "limited-rainbows", "wildcards", "limited-wildcards"],
    ["steady", "sharp"],
    ["five_returns_hint", "discard_at_max_hints", "bombs_zero_score"],
    ["memory", "winnable"],
)
"""Every speaker of protocol 1 has these without saying so. It never changes."""

GAME_NIGHT = "table:game-night"  # no table needs it: a guest that lacks it only sees and does less
SIX_PLAYERS = "table:six-players"
_MORE_DECKS = "more-decks"  # one name for the 324 others, which would not fit a hello


def own_features() -> tuple[str, ...]:
    """What this app adds to the first release."""
    named = _named([*Mode, _MORE_DECKS], Level, RULES.keys, _SWITCHES)
    return tuple(sorted(named - FIRST_RELEASE | {GAME_NIGHT, SIX_PLAYERS}))


def can_play(status: Status, features: Iterable[str]) -> bool:
    options = status.game_options
    levels = [player.bot for player in status.players if player.bot]
    switched_on = [key for key, name in _SWITCHES.items() if getattr(options, name)]
    # A later rule is written only when it is not at its default, so only then is it needed.
    mode = options.mode if options.mode in list(Mode) else _MORE_DECKS
    needed = _named([mode], levels, RULES.dump(options.rules), switched_on)
    if _seats_needed(status) > FIRST_RELEASES_SEATS:
        needed.add(SIX_PLAYERS)
    return needed <= FIRST_RELEASE.union(features)


def _seats_needed(status: Status) -> int:
    """By the game on the table, or else by the next."""
    if status.players:
        return len(status.players)
    return status.capacity if status.deals_when_full else sum(not person.sits_out for person in status.people)
