"""What a bot learns about the cards from each turn."""

from fireworks.bots import learning
from fireworks.bots.beliefs import Belief, Cards, chop
from fireworks.bots.conventions.advanced import WarningDiscard
from fireworks.bots.conventions.answers import is_an_excuse, settle_signals
from fireworks.bots.conventions.cue import Cue
from fireworks.bots.conventions.reading import read_discard, read_hint
from fireworks.bots.face_masks import BIT, Faces, is_single, needs_of
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.meaning import Signal
from fireworks.engine import Discarded, Hinted, Played, Turn
from fireworks.engine.board import board_after


def observe(known: Knowledge, turn: Turn) -> Signal | None:
    """Bring the knowledge up to date with one turn. Returns what the turn may mean, unless it is a play."""
    is_excused = is_an_excuse(known, turn)
    hand = known.hands[turn.seat]
    oldest = chop(known.hands[(turn.seat + 1) % len(known.hands)])
    signal: Signal | None = None
    if isinstance(turn, Hinted):
        cue = Cue(known, turn)
        signal = read_hint(cue)
        has_news = learning.from_a_move(known, turn, is_excused) | learning.from_a_hint(cue)
        _note_possible_doubles(known, hand, cue)
        known.hands[turn.to] = cue.hand
        settle_signals(known, turn, is_excused)
    else:
        card = next(card for card in hand if card.id == turn.card)
        signal = read_discard(known, card) if isinstance(turn, Discarded) else None
        is_a_signal = bool(signal and signal.meanings)
        has_news = not is_a_signal and learning.from_a_move(known, turn, is_excused)
        has_news |= learning.from_a_card(known, card, BIT[turn.face])
        if isinstance(turn, Played) and not card.touched:
            _note_a_called_double(known, turn)
        settle_signals(known, turn, is_excused)
        hand.remove(card)
        if turn.drawn:
            hand.append(known.new_belief(turn.drawn))
    known.just_told[turn.seat] = set()
    if signal:
        _take_up(known, signal)
    known.could_have_saved = turn.seat if known.board.hints and not isinstance(turn, Hinted) else None
    known.board = board_after(known.board, turn)
    if not isinstance(turn, Hinted):
        wanted = known.needs.wanted
        known.needs = needs_of(known.board)
        _note_spoilt_cards(known, wanted & ~known.needs.wanted & ~BIT[turn.face])
    known.is_chop_unchecked = oldest is not None and _leaves_unchecked(known, turn, oldest)
    is_a_bomb = isinstance(turn, Played) and not turn.fits
    if is_a_bomb and not known.has_a_bomb_to_spare:
        _forget_what_hints_meant(known)
    if has_news or is_a_bomb:
        known.judge_partners()
    else:
        known.refresh()
    return signal


def _leaves_unchecked(known: Knowledge, turn: Turn, oldest: Belief) -> bool:
    """`oldest` was the next player's chop. A hint brings up another; a discard may make it a last copy."""
    if isinstance(turn, Hinted):
        return oldest.id in turn.touched
    return BIT[turn.face] & known.needs.last_copies & oldest.possible != 0


def _take_up(known: Knowledge, signal: Signal) -> None:
    if any(meaning.calls for meaning in signal.meanings):
        known.signals.append(signal)
    is_a_warning = any(isinstance(meaning, WarningDiscard) for meaning in signal.meanings)
    if is_a_warning and (saved := chop(known.hands[(signal.giver + 1) % len(known.hands)])):
        saved.moved = True


def _note_possible_doubles(known: Knowledge, own: Cards, cue: Cue) -> None:
    """The giver can't see their own cards, so one of those may be the same as a card that they hinted."""
    giver = cue.hint.seat
    unsure = [card for card in own if card.touched and not is_single(known.in_common(giver, card))]
    for hinted in cue.touched:
        if hinted in cue.new or hinted is cue.focus:
            for card in unsure:
                hinted.may_be_spare |= card.face & hinted.possible
                card.may_be_spare |= hinted.face & known.options(giver)[own.index(card)]


def _note_a_called_double(known: Knowledge, played: Played) -> None:
    """Or the same as a card that they had a teammate play blind."""
    face = BIT[played.face]
    for signal in known.signals:
        if any((call := meaning.call_on(played.card)) and call.faces & face for meaning in signal.meanings):
            for card in known.hands[signal.giver]:
                card.may_be_spare |= face & card.possible if card.touched else 0


def _note_spoilt_cards(known: Knowledge, spoilt: Faces) -> None:
    """A lost last copy makes the cards above it useless, though they were needed when they were hinted."""
    for hand in known.hands if spoilt else ():
        for card in hand:
            card.may_be_spare |= spoilt if card.touched else 0


def _forget_what_hints_meant(known: Knowledge) -> None:
    """A bomb shows that players have read something differently, and the next one would end the game."""
    known.signals = []
    for hand in known.hands:
        for card in hand:
            card.forget_meaning()
