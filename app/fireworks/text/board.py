"""Everything on the table, described for tooltips and screen readers."""

from fireworks.engine import MAX_BOMBS, MAX_HINTS, RANKS, Board, Card, Mode, Suit
from fireworks.text.cards import capitalised, face_name, suit_name, told_sentence
from fireworks.text.story import turns_left_text
from fireworks.text.translation import counted, tr


def card_title(holder: str | None, place: int) -> str:
    """Places count from 1, at the newest card. `holder` is None for the viewer."""
    if holder is None:
        return tr("Your card {place}", place=place)
    return tr("{name}’s card {place}", name=holder, place=place)


def card_details(card: Card, mode: Mode, *, fresh: bool) -> str:
    sentences = [tr("{text}.", text=capitalised(face_name(card.face)))] if card.face else []
    sentences.append(tr("Told: {told}.", told=told_sentence(card.told, mode)))
    if card.told.touched:
        sentences.append(tr("A hint has just touched it.") if fresh else tr("A hint has touched it."))
    return " ".join(sentences)


def stack_sentence(board: Board, suit: Suit) -> str:
    name, top = capitalised(suit_name(suit)), board.top(suit)
    if top == RANKS[-1]:
        return tr("{suit} stack: complete.", suit=name)
    if not top:
        return tr("{suit} stack: empty, needs a 1.", suit=name)
    return tr("{suit} stack: at {top}, needs a {next}.", suit=name, top=top, next=top + 1)


def hints_sentence(board: Board) -> str:
    return tr("Hint tokens: {count} of {most}.", count=board.hints, most=MAX_HINTS)


def bombs_sentence(board: Board) -> str:
    return tr("Bombs exploded: {count} of {most}.", count=board.bombs, most=MAX_BOMBS)


def deck_sentence(board: Board) -> str:
    if board.turns_left:
        return tr("The deck is empty: {turns}.", turns=turns_left_text(board.turns_left))
    return counted(board.deck_size, "Deck: {count} card.", "Deck: {count} cards.")


def discards_sentence(board: Board, suit: Suit) -> str:
    ranks = sorted(face.rank for face in board.discards if face.suit is suit)
    listed = tr(", ").join(map(str, ranks)) or tr("none")
    return tr("{suit} discards: {ranks}.", suit=capitalised(suit_name(suit)), ranks=listed)
