"""How each seat is known to play, which is what a bot is told of its teammates."""

from collections.abc import Container, Sequence

from fireworks.bots import Level
from fireworks.engine import Seat
from fireworks.games.journal import player_at
from fireworks.games.options import GameOptions
from fireworks.games.record import Player, Record


def known_levels(
    players: Sequence[Player], options: GameOptions, programs: Container[Seat] = ()
) -> dict[Seat, Level]:
    """`programs` are the seats of bots that are guests. What the people have agreed does not bind them."""
    people = Level.SHARP if options.conventions else None
    return {
        seat: level
        for seat, player in enumerate(players)
        if (level := player.bot or (None if seat in programs else people))
    }


def known_levels_at(record: Record, turn: int) -> dict[Seat, Level]:
    """Once this many moves had been made."""
    players = [player_at(record.players, record.journal, seat, turn) for seat in record.board.setup.seats]
    return known_levels(players, record.options)
