"""Whom a game is credited to, and whether its score counts."""

from typing import NamedTuple

from fireworks.engine import Seat
from fireworks.games.journal import changes_to, is_a_stand_in
from fireworks.games.record import Origin, OutOfTime, Record, SavedGame, TakeBack

_STAND_IN = "bot"  # in files and in the library, which are the same in every language


class Holder(NamedTuple):
    name: str
    since: int  # how many moves had been made


def holders(game: SavedGame, seat: Seat) -> list[Holder]:
    """Everyone who held a seat, in order. A bot that stood in counts only if it made a move."""
    setup = game.board.setup
    changes = changes_to(seat, game.journal)
    players = [changes[0].before if changes else game.players[seat], *(each.after for each in changes)]
    starts = [0, *(each.turn for each in changes)]
    found: list[Holder] = []
    for player, start, end in zip(players, starts, [*starts[1:], game.board.turn], strict=True):
        name = player.name
        has_moved = any(setup.seat_at(turn) == seat for turn in range(start, end))
        if has_moved and is_a_stand_in(player, game.players, game.journal):
            name = _STAND_IN
        if not found or found[-1].name != name:
            found.append(Holder(name, start))
    return found


def seat_names(game: SavedGame) -> tuple[str, ...]:
    """One text a seat, such as "Ann" or "Bob / Cara"."""
    return tuple(
        " / ".join(dict.fromkeys(holder.name for holder in holders(game, seat)))
        for seat in game.board.setup.seats
    )


def mark_of(game: SavedGame) -> Origin:
    """How History lists it. What happened during a game outweighs where its deal came from."""
    happened = {type(entry) for entry in game.journal}
    if game.origin in (Origin.WATCHED, Origin.IMPORTED):
        return game.origin
    if TakeBack in happened:
        return Origin.TAKEN_BACK
    if game.origin is Origin.BRANCH:  # its journal has the players of the game that it came from
        return Origin.BRANCH
    if any(len(holders(game, seat)) > 1 for seat in game.board.setup.seats):
        return Origin.SEAT_CHANGED
    if OutOfTime in happened or (isinstance(game, Record) and game.suggested):
        return Origin.ASSISTED
    return game.origin
