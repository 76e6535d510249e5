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
    SHARP_BOT = "sharp-bot"


OF_BOTS = {Level.STEADY: Portrait.STEADY_BOT, Level.SHARP: Portrait.SHARP_BOT}
OF_PEOPLE = tuple(each for each in Portrait if each not in OF_BOTS.values())


def portraits_of(players: Sequence[Player], chosen: Sequence[str]) -> list[Portrait]:
    """Whoever has chosen none of these gets a free one, which follows from their name."""
    taken = set(chosen)
    portraits = []
    for player, choice in zip(players, chosen, strict=True):
        if player.bot:
            portraits.append(OF_BOTS[player.bot])
        elif choice in OF_PEOPLE:
            portraits.append(Portrait(choice))
        else:
            start = crc32(player.name.encode(errors="replace")) % len(OF_PEOPLE)
            in_turn = OF_PEOPLE[start:] + OF_PEOPLE[:start]
            portraits.append(next((each for each in in_turn if each not in taken), in_turn[0]))
            taken.add(portraits[-1])
    return portraits
