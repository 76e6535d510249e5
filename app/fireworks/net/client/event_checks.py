"""Each event from a host must be one that the engine could have made.

No rule is written here. The cards that the viewer can't see are filled in to suit the event, the engine
plays on that deck, and its event must be the host's.
"""

from collections import Counter
from collections.abc import Sequence

from fireworks.engine import (
    Card,
    Dealt,
    Event,
    Face,
    Game,
    Hinted,
    Mode,
    Onlooker,
    Revealed,
    Stopped,
    Turn,
    View,
    Viewer,
)
from fireworks.engine.deductions import copies_in_play
from fireworks.engine.replay import moves_of, replay
from fireworks.engine.view import face_up
from fireworks.net.protocol.framing import Violation


def checked_opening(viewer: Viewer, events: Sequence[Event]) -> View:
    dealt = events[0] if events else None
    if not isinstance(dealt, Dealt) or viewer not in (*dealt.setup.seats, Onlooker.WATCHER):
        raise Violation("the game has no deal, or no such seat")
    if not _can_be_dealt(viewer, dealt):
        raise Violation("the hands are misdealt")
    return checked_events(View.fold(viewer, [dealt]), events[1:])


def checked_events(view: View, events: Sequence[Event]) -> View:
    for event in events:
        if not _can_follow(view, event):
            raise Violation("an event breaks the rules")
        view = view.after(event)
    if view.board.ending and not isinstance(view.events[-1], Revealed):
        raise Violation("the game ended without showing its deck")
    # Once for all these events is enough, since a card that has been seen stays in sight.
    in_hands = Counter(card.face for hand in view.hands for card in hand if card.face)
    if not in_hands <= copies_in_play(view.board):
        raise Violation("a card is seen more often than the deck has it")
    return view


def _can_be_dealt(viewer: Viewer, dealt: Dealt) -> bool:
    shown = [card.face for hand in dealt.hands for card in hand]
    unseen = list((Counter(dealt.setup.mode.faces) - Counter(filter(None, shown))).elements())
    try:
        in_hands = [face or unseen.pop() for face in shown]
        return Game.from_deck(dealt.setup, in_hands + unseen).events_for(viewer) == (dealt,)
    except (IndexError, ValueError):  # too many cards, or not this deck's
        return False


def _can_follow(view: View, event: Event) -> bool:
    if isinstance(event, Turn):
        game = _game_to_suit(view, event)
        return game.is_legal(event.move) and game.after(event.move).events_for(view.viewer)[0] == event
    if isinstance(event, Revealed):
        return _can_be_revealed(view, event)
    return event == Stopped() and not view.board.ending


def _can_be_revealed(view: View, revealed: Revealed) -> bool:
    """With the real deck, the whole game is played again."""
    try:
        game = replay(view.board.setup, revealed.deck, moves_of(view)).stopped()
    except ValueError:
        return False
    return game.events_for(view.viewer) == (*view.events, revealed)


def _game_to_suit(view: View, turn: Turn) -> Game:
    """The View's position with no past, and with the cards that `turn` claims, wherever they are possible."""
    board = view.board
    faces = list(board.mode.faces)  # any face will do for a card that the turn says nothing of
    for hand in view.hands:
        for card in hand:
            faces[card.id] = card.face or _face_to_suit(card, turn, board.mode)
    drawn = None if isinstance(turn, Hinted) else turn.drawn
    if board.deck_size and drawn and drawn.face in board.mode.faces:
        faces[-board.deck_size] = drawn.face
    deck = tuple(faces)
    return Game(board, face_up(view.hands, deck), (), deck)


def _face_to_suit(card: Card, turn: Turn, mode: Mode) -> Face:
    """For one of the viewer's own cards. It always agrees with the earlier hints."""
    possible = card.told.candidates
    if isinstance(turn, Hinted):
        named = mode.touched.get(turn.about, frozenset())
        suiting = possible & named if card.id in turn.touched else possible - named
    else:
        suiting = possible & {turn.face}
    return next(iter(suiting or possible))
