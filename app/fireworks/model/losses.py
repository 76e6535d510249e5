"""The moves that have cut a stack short."""

from fireworks.engine import Face, Hinted, Played, View
from fireworks.engine.board import still_needed


def last_copies_lost(view: View) -> dict[int, Face]:
    """By turn, counted from 0."""
    mode = view.board.mode
    discards: tuple[Face, ...] = ()
    lost = {}
    for number, turn in enumerate(view.turns):
        if isinstance(turn, Hinted) or (isinstance(turn, Played) and turn.fits):
            continue
        face = turn.face
        was_needed = face in still_needed(mode, face.suit, 0, discards)
        discards += (face,)
        if was_needed and face not in still_needed(mode, face.suit, 0, discards):
            lost[number] = face
    return lost
