"""From a card in the model to what is drawn for it, and what is said of it."""

from fireworks.engine import Card, Hint, Seat
from fireworks.engine.deductions import is_last_copy, is_useless
from fireworks.model.aids import Aid
from fireworks.model.recent import freshly_touched, hints_about
from fireworks.model.table import TableModel
from fireworks.text.game import card_details, count_sentences, hint_history
from fireworks.text.translation import tr
from fireworks.ui.art.slot import Slot


def slots_of(model: TableModel, seat: Seat) -> list[tuple[Card, Slot]]:
    """Newest first. A hand that is being seen as its holder sees it has no faces."""
    view, aids, board = model.view, model.aids, model.view.board
    fresh = frozenset() if board.ending else freshly_touched(view, seat)
    counts, marks, slots = aids.counts(seat), aids.has(Aid.MARKS), []
    for card in reversed(view.hands[seat]):
        face = None if seat == model.imagined else card.face
        slot = Slot(
            face,
            card.told,
            board.mode,
            fresh=card.id in fresh,
            selected=card.id == model.selected,
            lit=_is_lit(model, seat, card),
            count=counts.get(card.id),
            last_copy=marks and face is not None and is_last_copy(board, face),
            useless=marks and face is not None and is_useless(board, face),
            note=aids.note(card.id),
        )
        slots.append((Card(card.id, face, card.told), slot))
    return slots


def explanation(model: TableModel, seat: Seat, card: Card, slot: Slot) -> str:
    """Every mark on the card, in words."""
    lines = [card_details(card, slot.mode, fresh=slot.fresh)]
    if slot.last_copy:
        lines.append(tr("! It is the last copy: if it is lost, its stack can’t be finished."))
    if slot.useless:
        lines.append(tr("× It can never be played."))
    if slot.count:
        lines.append(count_sentences(slot.count.odds, slot.count.fits, useless=slot.count.useless))
    if slot.note:
        lines.append(tr("Note: {text}", text=slot.note))
    if model.aids.has(Aid.HISTORY):
        hints = hints_about(model.view, seat, card.id)
        lines += [hint_history(number, hint, touched=card.id in hint.touched) for number, hint in hints]
    return "\n".join(lines)


def _is_lit(model: TableModel, seat: Seat, card: Card) -> bool | None:
    if model.spotlit:
        return card.id in model.spotlit or None
    offer = model.previewed
    return (
        card.id in offer.touched
        if offer and isinstance(offer.move, Hint) and offer.move.seat == seat
        else None
    )
