"""What each seat makes of a hint or a discard, read as the bots read it, from one View alone."""

from collections.abc import Container, Iterable
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from fireworks.bots.agreement import Conventions
from fireworks.bots.beliefs import chop
from fireworks.bots.conclusions import Conclusion, Effect, Finding, Ground, Sense
from fireworks.bots.conventions.advanced import WarningDiscard
from fireworks.bots.face_masks import BIT, EVERY, Faces
from fireworks.bots.foresight import foresee
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.levels import Agreement, Level, opening_knowledge
from fireworks.bots.meaning import Meaning
from fireworks.bots.observing import observe
from fireworks.engine import CardId, Dealt, Discarded, Hint, Hinted, Played, Seat, Turn, View, Viewer
from fireworks.engine.events import seen_by


class Explanation(Struct, frozen=True):
    turn: Hinted | Discarded
    conclusions: tuple[Conclusion, ...]  # the viewer's come first
    meanings: tuple[Meaning, ...]  # that the viewer can't strike out
    ground: Ground | None = None

    @property
    def cards(self) -> frozenset[CardId]:
        """Those that it is about."""
        return frozenset(self.conclusions[0].cards if self.conclusions else ())

    def concerns(self, seat: Viewer) -> bool:
        is_told = isinstance(self.turn, Hinted) and self.turn.to == seat
        return is_told or any(conclusion.seat == seat for conclusion in self.conclusions)


def explain(view: View, agreement: Agreement, number: int) -> Explanation | None:
    """Of the turn with this number, counted from 0. None for a play, or a discard that says nothing."""
    turn = view.turns[number]
    if isinstance(turn, Played) or (
        isinstance(turn, Discarded) and agreement.conventions is not Conventions.ALL
    ):
        return None
    explanation = _read(view, agreement, view.turns[:number], turn, view.turns[number + 1 :])
    return explanation if isinstance(turn, Hinted) or explanation.conclusions else None


def preview(view: View, agreement: Agreement, hint: Hint) -> Explanation:
    """Of a hint that the viewer could give now."""
    turn = Hinted(view.seat, hint.seat, hint.about, view.touched_by(hint))
    return _read(view, agreement, view.turns, turn, ())


def chops(view: View, agreement: Agreement, moved: Container[CardId] = ()) -> frozenset[CardId]:
    """Each player's next discard, never one of the `moved`. An onlooker gets the first seat's idea of it."""
    known = knowledge_of(view, agreement, view.viewer if isinstance(view.viewer, int) else 0, view.turns)
    hands = ([card for card in hand if card.id not in moved] for hand in known.hands)
    return frozenset(card.id for hand in hands if (card := chop(hand)))


def knowledge_of(view: View, agreement: Agreement, seat: Seat, turns: Iterable[Turn]) -> Knowledge:
    """A seat's, after these turns, from the cards that both it and the viewer see.

    A person who has agreed to nothing is taken to read hints as the steady bot does.
    """
    dealt = replace(view, viewer=seat, events=(seen_by(seat, view.events[0]),))
    known = opening_knowledge(dealt, agreement, agreement.levels.get(seat, Level.STEADY))
    for turn in turns:
        follow(known, turn)
    return known


def follow(known: Knowledge, turn: Turn) -> None:
    seen = seen_by(known.me, turn)
    assert isinstance(seen, Turn)
    observe(known, seen)


def _read(
    view: View,
    agreement: Agreement,
    earlier: Iterable[Turn],
    turn: Hinted | Discarded,
    later: Iterable[Turn],
) -> Explanation:
    known = knowledge_of(view, agreement, me := _reader(view, agreement, turn), earlier)
    effect = Effect(known, turn, faces_in_sight(view))
    cue = effect.cue
    signal = effect.signal
    if any(isinstance(meaning, WarningDiscard) for meaning in signal.meanings):
        return Explanation(turn, effect.grouped(effect.warned(), view.seat), tuple(signal.meanings))

    sight = known.sight(me, known.hands[me], known.options(me))
    focus = cue.focus if cue else None
    meanings = signal.understood_by(me, sight, focus.face or EVERY if focus else EVERY)
    leads_through_me = bool(meanings) and all(me in [call.seat for call in m.calls] for m in meanings)
    findings: list[Finding] = []
    # A teammate's mind can be foreseen only if the move makes sense without the cards that I can't see.
    if me == turn.seat or not (effect.receiver == me or leads_through_me):
        forecast = foresee(known, signal, cue)
        meanings = [forecast.meant] if forecast.meant else []
        for seat, mind in forecast.minds.items():
            findings += effect.findings(
                seat, cue.hand if cue and seat == cue.hint.to else known.hands[seat], mind
            )
    else:
        # The turns before mine may settle what the move meant.
        for each_turn in (turn, *takewhile(lambda other: not _is_for(me, other), later)):
            follow(known, each_turn)
        findings += effect.findings(me, known.hands[me], known.mind(me))
        if cue and focus and cue.hint.to != me:
            findings.append(Finding(cue.hint.to, Sense.PLAY_LATER, focus, focus.face))
        elif focus:
            faces = next((found.faces for found in findings if found.card.id == focus.id), EVERY)
            meanings = signal.understood_by(me, sight, faces)
    conclusions = effect.grouped(findings, view.seat)
    return Explanation(turn, conclusions, tuple(meanings), effect.ground(conclusions))


def _reader(view: View, agreement: Agreement, turn: Turn) -> Seat:
    """With no conventions, a bot reads a hint by what it has learnt, so that is worked out from its seat."""
    if agreement.conventions is Conventions.NONE and isinstance(turn, Hinted) and turn.to in agreement.levels:
        return turn.to
    return view.seat


def _is_for(seat: Seat, turn: Turn) -> bool:
    return turn.seat == seat or (isinstance(turn, Hinted) and turn.to == seat)


def faces_in_sight(view: View) -> dict[CardId, Faces]:
    """Of every card that a teammate has held."""
    dealt = view.events[0]
    assert isinstance(dealt, Dealt)
    drawn = [card for hand in dealt.hands for card in hand]
    drawn += [turn.drawn for turn in view.turns if not isinstance(turn, Hinted) and turn.drawn]
    return {card.id: BIT[card.face] for card in drawn if card.face}
