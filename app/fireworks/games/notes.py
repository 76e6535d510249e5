"""Notes that come from another computer, made fit to keep and show."""

from collections.abc import Iterable

from fireworks.engine import CardId, Seat
from fireworks.games.names import one_line
from fireworks.games.record import Note, Record

LONGEST_NOTE = 200


def by_place(notes: Iterable[Note]) -> dict[tuple[Seat, CardId], str]:
    """A later note takes the place of an earlier one."""
    return {(note.seat, note.card): note.text for note in notes}


def fitting_notes(notes: Iterable[Note], record: Record) -> tuple[Note, ...]:
    """At most one short line for each seat and card of this game, and none before the game is over."""
    if not record.board.ending:
        return ()
    return tuple(
        Note(seat, card, one_line(text, LONGEST_NOTE))
        for (seat, card), text in by_place(notes).items()
        if seat in record.board.setup.seats and card in range(len(record.game.deck))
    )
