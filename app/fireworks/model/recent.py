"""What a View's past means for its present."""

from fireworks.engine import CardId, Hinted, Seat, Turn, View


def turns_since_moved(view: View, seat: Seat) -> tuple[Turn, ...]:
    """What has happened since this seat's last turn."""
    turns = view.turns
    start = max((number for number, turn in enumerate(turns, 1) if turn.seat == seat), default=0)
    return turns[start:]


def last_turn(view: View, seat: Seat) -> Turn | None:
    return next((turn for turn in reversed(view.turns) if turn.seat == seat), None)


def freshly_touched(view: View, seat: Seat) -> frozenset[CardId]:
    """The cards that hints have touched since their holder's last turn."""
    hints = (turn for turn in turns_since_moved(view, seat) if isinstance(turn, Hinted) and turn.to == seat)
    return frozenset(card for hint in hints for card in hint.touched)
