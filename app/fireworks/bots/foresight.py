"""What my teammates would make of a move of mine, each on their next turn."""

from msgspec import Struct

from fireworks.bots.beliefs import Belief, Cards
from fireworks.bots.conventions.cue import Cue
from fireworks.bots.conventions.finesses import Bluff
from fireworks.bots.face_masks import EVERY
from fireworks.bots.knowledge import Knowledge, Mind
from fireworks.bots.meaning import Call, Meaning, Signal
from fireworks.engine import CardId, Seat


class Forecast(Struct, frozen=True):
    meant: Meaning | None  # the true meaning, if everyone that it calls on would answer
    minds: dict[Seat, Mind]  # of those whom the move concerns
    misled: Belief | None  # a card whose holder would take it for a call that it is not


def true_meanings(known: Knowledge, signal: Signal) -> list[Meaning]:
    sight = known.my_sight()
    focus = EVERY if signal.focus is None else sight[signal.focus]
    return [meaning for meaning in signal.meanings if meaning.holds(focus, sight)]


def foresee(known: Knowledge, signal: Signal, cue: Cue | None = None) -> Forecast:
    """`cue` is the hint, if the move is one."""
    face = cue.focus.face if cue and cue.focus else EVERY
    playable = known.needs.playable
    players = len(known.hands)
    meanings = signal.meanings
    minds: dict[Seat, Mind] = {}
    answered: set[CardId] = set()
    misled = None
    for step in range(1, players):
        seat = (signal.giver + step) % players
        is_receiver = cue is not None and seat == cue.hint.to
        asking = [meaning for meaning in meanings if meaning.asks_of(seat)]
        called: Cards = []
        if is_receiver or any(meaning.faces & face for meaning in asking):
            hand = cue.hand if cue and is_receiver else known.hands[seat]
            mind = minds[seat] = known.mind_if(seat, hand, [*known.signals, signal.narrowed_to(meanings)])
            for card, faces in zip(hand, mind.options, strict=True):
                if card.id in mind.called and any(mind.called[card.id][0] is each for each in asking):
                    called.append(card)
                    answered.add(card.id)
                    misled = misled if card.face & faces else card
        if blind := next((card for card in called if not card.touched and card.face & playable), None):
            meanings = [m for m in asking if (call := m.call_on(blind.id)) and call.faces & blind.face]
        elif asking and not called:
            meanings = [meaning for meaning in meanings if not meaning.is_due_from(seat, playable)]
    for meaning in true_meanings(known, signal.narrowed_to(meanings)):
        is_answered = all(call.card in answered for call in meaning.calls if call.is_asked)
        if is_answered and not _may_go_astray(known, signal, meaning, cue):
            return Forecast(meaning, minds, misled)
    return Forecast(None, minds, misled)


def _may_go_astray(known: Knowledge, signal: Signal, meaning: Meaning, cue: Cue | None) -> bool:
    if isinstance(meaning, Bluff) and _answers_another(known, meaning):
        return True
    if cue and meaning.asks_of(cue.hint.to) and _may_seem_plain(known, signal, cue):
        return True
    return any(call.is_blind and _is_a_second_copy(known, call) for call in meaning.calls)


def _is_a_second_copy(known: Knowledge, call: Call) -> bool:
    """Of a card that is hinted or called already, and so may be played first."""
    sight = known.my_sight()
    claimed = known.promised()
    for hand in known.hands:
        for card in hand:
            claimed |= sight[card.id] if card.touched else 0
    return sight[call.card] & claimed != 0 and call.card not in known.mind(call.seat).called


def _may_seem_plain(known: Knowledge, signal: Signal, cue: Cue) -> bool:
    """A card of mine might offer the receiver a meaning that asks nothing of them."""
    mine = known.options(known.me)
    sight = known.sight(cue.hint.to, cue.hand, [card.possible for card in cue.hand])
    sight.update(zip([card.id for card in known.hands[known.me]], mine, strict=True))
    return any(
        any(call.seat == known.me for call in meaning.calls)
        and meaning.holds(EVERY, sight)
        and not meaning.asks_of(cue.hint.to)
        for meaning in signal.meanings
    )


def _answers_another(known: Knowledge, bluff: Bluff) -> bool:
    """The bluffed card would be taken for the answer to an earlier signal."""
    card = bluff.calls[0].card
    face = known.my_sight()[card]
    return any(
        (call := meaning.call_on(card)) and call.faces & face
        for signal in known.signals
        for meaning in signal.meanings
    )
