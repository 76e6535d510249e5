"""The players' faces. The code calls them portraits, since a `Face` is a card's."""

from collections.abc import Sequence
from enum import StrEnum
from zlib import crc32

from fireworks.bots import Level
from fireworks.games.record import Player


class Portrait(StrEnum):
    """Each value is also its form on the wire and in the settings."""

    CAT = "cat"
    OWL = "owl"
    FOX = "fox"
    RABBIT = "rabbit"
    BEAR = "bear"
    PANDA = "panda"
    MOUSE = "mouse"
    PENGUIN = "penguin"
    DOG = "dog"
    SHEEP = "sheep"
    KOALA = "koala"
    RACCOON = "raccoon"
    STEADY_BOT = "steady-bot"
    ROUND_BOT = "round-bot"
    ONE_EYED_BOT = "one-eyed-bot"
    TELEVISION_BOT = "television-bot"
    SHARP_BOT = "sharp-bot"


OF_BOTS = {Level.STEADY: Portrait.STEADY_BOT, Level.SHARP: Portrait.SHARP_BOT}
OF_PEOPLE = tuple(each for each in Portrait if not each.endswith("-bot"))
_MECHANICAL = tuple(each for each in Portrait if each not in OF_PEOPLE)


def portraits_of(players: Sequence[Player], chosen: Sequence[str]) -> list[Portrait]:
    """Nobody shares one while others are free. The earlier of two players keeps the one that both chose."""
    choices = [
        choice if choice in OF_PEOPLE and not each.bot else ""
        for each, choice in zip(players, chosen, strict=True)
    ]
    portraits: list[Portrait] = []
    for player, choice in zip(players, choices, strict=True):
        if choice and choice not in portraits:
            portraits.append(Portrait(choice))
        else:
            in_turn = _in_turn_for(player)
            free = (each for each in in_turn if each not in (*choices, *portraits))
            portraits.append(next(free, in_turn[0]))
    return portraits


def _in_turn_for(player: Player) -> tuple[Portrait, ...]:
    """The first follows from a bot's level, or from a person's name."""
    if player.bot:
        return _MECHANICAL if player.bot is Level.STEADY else _MECHANICAL[::-1]
    start = crc32(player.name.encode(errors="replace")) % len(OF_PEOPLE)
    return OF_PEOPLE[start:] + OF_PEOPLE[:start]
