"""What the aids and the read-outs say."""

from collections.abc import Sequence

from fireworks.engine import Board, Face, Hinted, Seat, View
from fireworks.text import board as table
from fireworks.text.cards import face_name, told_sentence, topic_name
from fireworks.text.story import Narrator
from fireworks.text.translation import tr


def percent(share: float) -> str:
    """Never 0% or 100% for what is not certain."""
    return f"{round(share * 100) if share in (0, 1) else min(max(round(share * 100), 1), 99)}%"


def count_sentences(odds: Sequence[tuple[Face, float]], fits: float, *, useless: bool) -> str:
    if fits == 1:
        verdict = tr("Counted: it surely fits.")
    elif useless:
        verdict = tr("Counted: it is surely useless.")
    else:
        verdict = tr("Counted: the chance that it fits is {chance}.", chance=percent(fits))
    listed = tr(", ").join(f"{face_name(face)} ({percent(share)})" for face, share in odds)
    return f"{verdict}\n{tr('By the hints and every card in sight, it is one of: {faces}.', faces=listed)}"


def hint_history(number: int, hint: Hinted, *, touched: bool) -> str:
    topic = topic_name(hint.about)
    if touched:
        return tr("Turn {turn}: touched by a hint about {topic}.", turn=number, topic=topic)
    return tr("Turn {turn}: missed by a hint about {topic}.", turn=number, topic=topic)


def hand_readout(view: View, seat: Seat, narrator: Narrator) -> str:
    cards = []
    for place, card in enumerate(reversed(view.hands[seat]), 1):
        told = tr("Told: {told}.", told=told_sentence(card.told, view.board.mode))
        cards.append(f"{place}: {face_name(card.face)}. {told}" if card.face else f"{place}: {told}")
    return f"{narrator.seat_title(seat)}. {' '.join(cards)}"


def stacks_readout(board: Board) -> str:
    return " ".join(table.stack_sentence(board, suit) for suit in board.mode.suits)


def tokens_readout(board: Board) -> str:
    return " ".join([table.hints_sentence(board), table.bombs_sentence(board), table.deck_sentence(board)])


def discards_readout(board: Board) -> str:
    return " ".join(table.discards_sentence(board, suit) for suit in board.mode.suits)
