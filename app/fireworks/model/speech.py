"""The hints that are still being said at the table."""

from msgspec import Struct

from fireworks.engine import Hinted, Seat, View
from fireworks.model.hint_history import turns_since_moved


class Speech(Struct, frozen=True):
    hint: Hinted
    turn: int  # counted from 0
    is_past: bool  # its receiver has moved since, and may no longer hold those cards


def speeches(view: View) -> dict[Seat, Speech]:
    """By giver. A hint is heard until its giver's turn comes again, or the viewer has moved."""
    count = view.board.setup.players - 1
    if isinstance(view.viewer, int):
        count = min(count, len(turns_since_moved(view, view.viewer)) + 1)
    turns = () if view.board.ending else view.turns[-count:]
    return {
        turn.seat: Speech(turn, number, any(later.seat == turn.to for later in view.turns[number:]))
        for number, turn in enumerate(turns, len(view.turns) - len(turns))
        if isinstance(turn, Hinted)
    }
