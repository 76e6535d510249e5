"""Reads a move by every convention that applies. Giver, receiver and coach all come here."""

from fireworks.bots.agreement import Conventions
from fireworks.bots.beliefs import Belief
from fireworks.bots.conventions.advanced import PositionalDiscard, TrashPush, WarningDiscard
from fireworks.bots.conventions.basic import HintMeaning, PlayHint, Save
from fireworks.bots.conventions.cue import Cue
from fireworks.bots.conventions.finesses import Bluff, Finesse, Prompt
from fireworks.bots.face_masks import EVERY, Faces, each, is_single, predecessors
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.meaning import Call, Meaning, Signal, faces_of

# A reader prefers them in this order.
_OF_HINTS: tuple[type[HintMeaning], ...] = (PlayHint, Save, Prompt, Finesse, Bluff, TrashPush)
_LAYERS: tuple[type[PlayHint], ...] = (PlayHint, Prompt, Finesse)
_MOST_ROUTES = 60  # to one face, or hands full of vague hints would take seconds to read


def read_hint(cue: Cue) -> Signal:
    """It also marks the focus, in `cue.hand`, with what it is meant to be."""
    known = cue.known
    focus = cue.focus
    if not focus:
        return Signal(known.board.turn, cue.hint.seat, None, [])
    layers = len(_LAYERS) if cue.conventions.includes(Finesse.SET) else 1
    for face in each(focus.possible & known.needs.wanted & ~cue.told_in_full()):
        for route in _routes_to(known, face, layers):
            if all(_may_lead_through(cue, focus, call) for call in route.calls):
                cue.routes.append(route)
    meanings = [
        meaning for kind in _OF_HINTS if cue.conventions.includes(kind.SET) for meaning in kind.read(cue)
    ]
    if meanings and faces_of(meanings) != EVERY:
        focus.meant_on = known.board.turn
        focus.habit = cue.habit
        focus.hinter = cue.hint.seat
        mark(focus, meanings)
    return Signal(known.board.turn, cue.hint.seat, focus.id, meanings)


def read_discard(known: Knowledge, card: Belief) -> Signal:
    meanings = PositionalDiscard.read(known, card) or WarningDiscard.read(known, card)
    return Signal(known.board.turn, known.board.current, None, meanings)


def mark(focus: Belief, meanings: list[Meaning]) -> None:
    focus.meant = faces_of(meanings)
    focus.to_play = focus.meant & ~faces_of([meaning for meaning in meanings if isinstance(meaning, Save)])


def _routes_to(known: Knowledge, face: Faces, layers: int) -> list[Meaning]:
    """Each way to get a face to fit, with one blind play at most. It is of the kind of its boldest call."""
    if (routes := known.routes.get((layers, face))) is not None:
        return routes
    routes = known.routes[layers, face] = []
    missing = predecessors(face)
    if face & known.needs.playable:
        routes.append(PlayHint(face))
    elif known.has_a_bomb_to_spare and (earlier := _routes_to(known, missing, layers)):
        for layer in _LAYERS[:layers]:
            for call in _calls(known, layer, missing):
                for route in earlier:
                    if not (route.call_on(call.card) or (call.is_blind and isinstance(route, Finesse))):
                        kind = type(route) if layer is PlayHint or isinstance(route, Finesse) else layer
                        routes.append(kind(face, (*route.calls, call)))
    del routes[_MOST_ROUTES:]
    return routes


def _calls(known: Knowledge, layer: type[PlayHint], missing: Faces) -> list[Call]:
    return [call for seat in range(len(known.hands)) for call in layer.calls_for(known, seat, missing)]


def _may_lead_through(cue: Cue, focus: Belief, call: Call) -> bool:
    known = cue.known
    if call.seat not in (cue.hint.seat, cue.hint.to):
        return True
    is_receiver = call.seat == cue.hint.to
    card = next(card for card in known.hands[call.seat] if card.id == call.card)
    # A stranger counts only on a card whose holder knows it exactly.
    if cue.conventions is Conventions.NONE and not is_single(known.in_common(call.seat, card)):
        return False
    if not is_receiver:
        return True
    # Of the receiver's own cards, only on another that was touched before, and that this hint leaves open.
    is_open = any(each.id == card.id and each.possible & call.faces for each in cue.hand)
    return is_open and card.touched and card.id != focus.id
