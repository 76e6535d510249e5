"""How each turn settles the signals that are still open. It rests on what the whole table sees."""

from fireworks.bots.beliefs import chop
from fireworks.bots.conventions.finesses import Bluff
from fireworks.bots.conventions.reading import mark
from fireworks.bots.face_masks import BIT, Faces
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.meaning import Meaning, Signal
from fireworks.engine import CardId, Hinted, Played, Turn


def settle_signals(known: Knowledge, turn: Turn, is_excused: bool) -> None:
    """A meaning is struck out when a card refutes it, or when the play that it expects is not made."""
    signals = known.signals
    if isinstance(turn, Played):
        signals = _confirmed(known, turn.card, BIT[turn.face])
    known.signals = []
    for signal in signals:
        if isinstance(turn, Hinted) or turn.card != signal.focus:
            meanings = () if _is_a_failed_answer(signal, turn) else signal.meanings
            left = [m for each in meanings if (m := _after(known, each, turn, is_excused))]
            _mark_focus(known, signal, left)
            if any(meaning.calls for meaning in left):
                known.signals.append(signal.narrowed_to(left))


def is_an_excuse(known: Knowledge, turn: Turn) -> bool:
    """An answer may be put off to hint at the next player's chop, or to play a hinted or called card."""
    if isinstance(turn, Hinted):
        oldest = chop(known.hands[turn.to])
        return (
            turn.to == (turn.seat + 1) % len(known.hands) and oldest is not None and oldest.id in turn.touched
        )
    if not isinstance(turn, Played):
        return False
    is_hinted = any(card.id == turn.card and card.touched for card in known.hands[turn.seat])
    return is_hinted or any(
        _expects(meaning, turn.card, BIT[turn.face])
        for signal in known.signals
        for meaning in signal.meanings
    )


def _confirmed(known: Knowledge, card: CardId, face: Faces) -> list[Signal]:
    """A blind play that answers one signal, and no other, shows what that signal meant."""
    seat = known.board.current
    played = next(each for each in known.hands[seat] if each.id == card)
    is_blind = not played.touched and played.possible & ~known.needs.gone & ~known.needs.playable
    answers = [[each for each in signal.meanings if _expects(each, card, face)] for signal in known.signals]
    # A bluff is the last resort.
    sure = [meanings for meanings in answers if any(not isinstance(each, Bluff) for each in meanings)]
    best = sure or [meanings for meanings in answers if meanings]
    signals = []
    for signal, meanings in zip(known.signals, answers, strict=True):
        if is_blind and len(best) == 1 and meanings is best[0]:
            signals.append(signal.narrowed_to(meanings))
        else:
            signals.append(
                signal.narrowed_to([m for m in signal.meanings if not (isinstance(m, Bluff) and m.calls)])
            )
    return signals


def _is_a_failed_answer(signal: Signal, turn: Turn) -> bool:
    """A bomb shows that the hint was not what it seemed, so no second card is staked on it."""
    if not isinstance(turn, Played) or turn.fits:
        return False
    return any(turn.card in meaning.cards_asked_of(turn.seat) for meaning in signal.meanings)


def _expects(meaning: Meaning, card: CardId, face: Faces) -> bool:
    call = meaning.call_on(card)
    return call is not None and call.faces & face != 0


def _after(known: Knowledge, meaning: Meaning, turn: Turn, is_excused: bool) -> Meaning | None:
    if isinstance(turn, Hinted):
        hand = known.hands[turn.to]
        if any((call := meaning.call_on(card.id)) and not call.faces & card.possible for card in hand):
            return None
    elif call := meaning.call_on(turn.card):
        return meaning.without(call) if call.faces & BIT[turn.face] else None
    if meaning.is_due_from(turn.seat, known.needs.playable) and not (is_excused and meaning.CAN_WAIT):
        return None
    return meaning


def _mark_focus(known: Knowledge, signal: Signal, left: list[Meaning]) -> None:
    for hand in known.hands:
        for card in hand:
            if card.meant_on == signal.turn:
                if left:
                    mark(card, left)
                else:
                    card.forget_meaning()
