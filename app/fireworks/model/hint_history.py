"""Questions about a View's latest turns: what is new to a seat, and which hints a card has had."""

from msgspec import Struct
from msgspec.structs import replace

from fireworks.engine import CardId, Dealt, Hinted, Seat, Turn, View
from fireworks.engine.view import hands_after


def turns_since_moved(view: View, seat: Seat) -> tuple[Turn, ...]:
    """What has happened since this seat's last turn."""
    turns = view.turns
    start = max((number for number, turn in enumerate(turns, 1) if turn.seat == seat), default=0)
    return turns[start:]


def fresh_hints(view: View, seat: Seat) -> dict[int, Hinted]:
    """Those that this seat has been given since its last turn, by their turn, counted from 0."""
    turns = () if view.board.ending else turns_since_moved(view, seat)
    numbered = enumerate(turns, len(view.turns) - len(turns))
    return {number: turn for number, turn in numbered if isinstance(turn, Hinted) and turn.to == seat}


class Places(Struct, frozen=True):
    """Where in a hand a move's cards were, from the newest."""

    involved: tuple[bool, ...]
    was_hinted: bool  # of a card that was played or discarded


def places_of_turns(view: View) -> list[Places]:
    dealt = view.events[0]
    places = []
    assert isinstance(dealt, Dealt)
    hands = [[card.id for card in reversed(hand)] for hand in dealt.hands]
    hinted = set[CardId]()
    for turn in view.turns:
        if isinstance(turn, Hinted):
            places.append(Places(tuple(card in turn.touched for card in hands[turn.to]), False))
            hinted.update(turn.touched)
        else:
            hand = hands[turn.seat]
            places.append(Places(tuple(card == turn.card for card in hand), turn.card in hinted))
            hand.remove(turn.card)
            hand[:0] = [turn.drawn.id] if turn.drawn else []
    return places


def hints_about(view: View, holder: Seat, card: CardId) -> list[tuple[int, Hinted]]:
    """Each hint that touched or missed a card since it was drawn, with its turn's number."""
    hints: list[tuple[int, Hinted]] = []
    for number, turn in enumerate(view.turns, 1):
        if isinstance(turn, Hinted):
            hints += [(number, turn)] if turn.to == holder else []
        elif turn.drawn and turn.drawn.id == card:
            hints = []
    return hints


def cards_of(turn: Turn) -> frozenset[CardId]:
    """The cards that a hint touched, or the card that was drawn after a play or discard."""
    if isinstance(turn, Hinted):
        return frozenset(turn.touched)
    return frozenset([turn.drawn.id] if turn.drawn else [])


def from_memory(view: View) -> View:
    """The View with only the last round's hints on its cards."""
    board = view.board
    hands = tuple(tuple(replace(card, told=board.mode.untold) for card in hand) for hand in view.hands)
    drawn_since: set[CardId] = set()
    for turn in reversed(view.turns[-board.setup.players :]):
        if isinstance(turn, Hinted):
            told = hands_after(hands, turn, board.mode)
            hands = tuple(
                tuple(old if old.id in drawn_since else new for old, new in zip(*pair, strict=True))
                for pair in zip(hands, told, strict=True)
            )
        else:
            drawn_since |= cards_of(turn)
    return replace(view, hands=hands)
