"""How each seat is known to play, which is what a bot is told of its teammates."""

from collections.abc import Container, Sequence

from fireworks.bots import Conventions, Level
from fireworks.bots.levels import Agreement
from fireworks.engine import Seat
from fireworks.games.options import GameOptions
from fireworks.games.record import Player


def agreement_of(
    players: Sequence[Player], options: GameOptions, programs: Container[Seat] = ()
) -> Agreement:
    """`programs` are the seats of bots that are guests. What the table has agreed does not bind them."""
    people = Level.SHARP if options.conventions is not Conventions.NONE else None
    levels = {
        seat: level
        for seat, player in enumerate(players)
        if (level := player.bot or (None if seat in programs else people))
    }
    return Agreement(levels, options.conventions)
