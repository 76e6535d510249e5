"""Each event from a host must be one that the rules could have made."""

from collections.abc import Collection, Sequence

from fireworks.engine import (
    RANKS,
    Card,
    Dealt,
    Discarded,
    Drawn,
    Event,
    Face,
    Hinted,
    Onlooker,
    Played,
    Revealed,
    Stopped,
    View,
    Viewer,
)
from fireworks.engine.replay import whole_game
from fireworks.net.protocol.framing import Violation


def checked_opening(viewer: Viewer, events: Sequence[Event]) -> View:
    dealt = events[0] if events else None
    if not isinstance(dealt, Dealt) or viewer not in (*dealt.setup.seats, Onlooker.WATCHER):
        raise Violation("the game has no deal, or no such seat")
    size = dealt.setup.hand_size
    ids = [[card.id for card in hand] for hand in dealt.hands]
    if ids != [list(range(seat * size, (seat + 1) * size)) for seat in dealt.setup.seats]:
        raise Violation("the hands are misdealt")
    view = View.fold(viewer, [dealt])
    if not all(_is_shown_rightly(view, seat, card) for seat, hand in enumerate(dealt.hands) for card in hand):
        raise Violation("a dealt card is wrong")
    return checked_events(view, events[1:])


def checked_events(view: View, events: Sequence[Event]) -> View:
    for event in events:
        if not _can_follow(view, event):
            raise Violation("an event breaks the rules")
        view = view.after(event)
    if view.board.ending:
        _check_the_whole(view)
    return view


def _can_follow(view: View, event: Event) -> bool:
    board = view.board
    if board.ending or isinstance(event, Revealed | Dealt):
        return isinstance(event, Revealed) and _can_be_revealed(view, event)
    if isinstance(event, Stopped):
        return True
    if event.seat != board.current:
        return False
    return _can_be_hinted(view, event) if isinstance(event, Hinted) else _can_leave_the_hand(view, event)


def _can_be_revealed(view: View, revealed: Revealed) -> bool:
    is_due = view.board.ending is not None and not isinstance(view.events[-1], Revealed)
    return is_due and sorted(revealed.deck) == sorted(view.board.mode.faces)


def _can_be_hinted(view: View, hint: Hinted) -> bool:
    board = view.board
    if not board.hints or hint.to == hint.seat or hint.to not in board.setup.seats:
        return False
    hand, touches = view.hands[hint.to], board.mode.touches
    return (
        hint.about in (*board.mode.colours, *RANKS)
        and 0 < len(hint.touched) == len(set(hint.touched) & {card.id for card in hand})
        and all(
            any(touches(hint.about, face) == (card.id in hint.touched) for face in _possible(card))
            for card in hand
        )
    )


def _can_leave_the_hand(view: View, turn: Played | Discarded) -> bool:
    board, face, drawn = view.board, turn.face, turn.drawn
    card = next((card for card in view.hands[turn.seat] if card.id == turn.card), None)
    if (
        card is None
        or face not in _possible(card)
        or board.copies_left(face) <= (face.rank <= board.top(face.suit))
    ):
        return False
    if isinstance(turn, Played) and turn.fits != board.fits(face):
        return False
    if drawn is None:
        return not board.deck_size
    is_next = board.deck_size > 0 and drawn.id == len(board.mode.faces) - board.deck_size
    return is_next and _is_shown_rightly(view, turn.seat, drawn)


def _possible(card: Card) -> Collection[Face]:
    return (card.face,) if card.face else card.told.candidates


def _is_shown_rightly(view: View, holder: int, card: Drawn) -> bool:
    return card.face is None if holder == view.viewer else card.face in view.board.mode.faces


def _check_the_whole(view: View) -> None:
    try:
        sound = whole_game(view).events_for(view.viewer) == view.events
    except ValueError:
        sound = False
    if not sound:
        raise Violation("the deck does not match the game")
