"""Sharp's move as advice to a person: the card to point at, and what must be said of it."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct

from fireworks.bots.bot import Decision, Why
from fireworks.bots.coach import explain, knowledge_of
from fireworks.bots.conclusions import Sense
from fireworks.bots.face_masks import FACE
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.levels import Agreement, Level, Sharp
from fireworks.engine import MAX_HINTS, CardId, Discard, Face, Hint, Hinted, Move, Seat, View


class Delay(Enum):
    """Why a suggestion does not play a card that has just been hinted, most surprising first."""

    MORE_URGENT = auto()
    NOT_TRUSTED = auto()
    MAY_BE_A_SAVE = auto()
    NOT_YET = auto()
    NOT_A_PLAY = auto()


class Suggestion(Struct, frozen=True):
    decision: Decision
    card: CardId  # to select
    place: int  # of that card in its hand, where the newest is 1
    face: Face | None  # of the teammate's card that the reason names
    passed_over: tuple[Hinted, Delay] | None
    at_risk: tuple[tuple[Seat, Face], ...]  # the last copies that would still be their holders' next discards
    can_wait: bool  # each of those holders has a card to play first
    fits: bool  # that teammate's card can be played now
    earns_a_token: bool  # by a discard


def suggest(view: View, agreement: Agreement) -> Suggestion:
    decision = Sharp(agreement.levels, conventions=agreement.conventions).decide(view)
    move = decision.move
    named = decision.reason.card
    face = next((card.face for hand in view.hands for card in hand if card.id == named), None)
    if isinstance(move, Hint):
        touched = view.touched_by(move)
        card = named if named is not None and named in touched else touched[-1]
    else:
        card = move.card
    known = _as_sharp(view, agreement)
    delays = _delays(view, agreement, known, move)
    passed_over = min(delays, key=lambda each: each[1].value, default=None)
    fits = face is not None and view.board.fits(face)
    at_risk = tuple(_at_risk(view, known, decision))
    asked = move.seat if isinstance(move, Hint) and fits and decision.reason.why is Why.TO_PLAY else None
    can_wait = all((seat == asked and card == named) or known.plays(seat) for seat, _ in at_risk)
    earns_a_token = isinstance(move, Discard) and view.board.hints < MAX_HINTS
    place = next(len(hand) - age for hand in view.hands for age, each in enumerate(hand) if each.id == card)
    return Suggestion(decision, card, place, face, passed_over, at_risk, can_wait, fits, earns_a_token)


def _as_sharp(view: View, agreement: Agreement) -> Knowledge:
    as_sharp = Agreement({**agreement.levels, view.seat: Level.SHARP}, agreement.conventions)
    return knowledge_of(view, as_sharp, view.seat, view.turns)


def _delays(view: View, agreement: Agreement, known: Knowledge, move: Move) -> Iterator[tuple[Hinted, Delay]]:
    """For each hint of the last round that concerns the viewer, newest first."""
    board = view.board
    for number in reversed(range(max(board.turn - board.setup.players + 1, 0), board.turn)):
        explanation = explain(view, agreement, number)
        if not (explanation and isinstance(hint := explanation.turn, Hinted)):
            continue
        is_answered = not isinstance(move, Hint) and move.card in {*explanation.cards, *hint.touched}
        if is_answered or not explanation.concerns(view.seat):
            continue
        if any(card.id in explanation.cards for card in known.plays(view.seat)):
            yield hint, Delay.MORE_URGENT
            continue
        match explanation.conclusions[0].sense if explanation.conclusions else None:
            case Sense.PLAY | Sense.PLAY_BLIND | Sense.PLAY_ANYWAY:
                yield hint, Delay.NOT_TRUSTED
            case Sense.PLAY_OR_KEEP:
                yield hint, Delay.MAY_BE_A_SAVE
            case Sense.PLAY_LATER:
                yield hint, Delay.NOT_YET
            case _:
                yield hint, Delay.NOT_A_PLAY


def _at_risk(view: View, known: Knowledge, decision: Decision) -> Iterator[tuple[Seat, Face]]:
    """Once the deck is empty, a card that is discarded could not have been played anyway."""
    move = decision.move
    spared = set(view.touched_by(move) if isinstance(move, Hint) else ())
    if decision.reason.card is not None and decision.reason.why not in (Why.TO_CORRECT, Why.TO_SPARE):
        spared.add(decision.reason.card)
    players = view.board.setup.players
    for seat in [(view.seat + step) % players for step in range(1, players) if view.board.deck_size]:
        kept = spared | {card.id for card in known.plays(seat)}
        oldest = next((card for card in known.hands[seat] if not (card.is_kept or card.id in kept)), None)
        if oldest and oldest.face & known.needs.last_copies:
            yield seat, FACE[oldest.face]
