"""What a bot owes its teammates before it thinks of points."""

from fireworks.bots.beliefs import Cards, chop
from fireworks.bots.bot import Decision
from fireworks.bots.dangers import about_to_bomb, has_a_safe_move
from fireworks.bots.face_masks import Faces, is_single, successors
from fireworks.bots.situation import Situation
from fireworks.bots.X import x

FIX = x("FIX", 1)
DUTY = x("DUTY", 1)
WORTH = x("WORTH", -1.5)


def saving_moves(now: Situation) -> list[Decision]:
    """If the next player is about to discard a last copy, the moves that would stop that, best first."""
    known = now.knowledge
    if not (DUTY and now.board.hints and now.board.deck_size > 3):
        return []
    if not all(map(now.can_wait, now.plays)):
        return []
    seat = now.teammates[0]
    hand = known.hands[seat]
    options = known.options(seat)
    is_called = any(card.id in now.called for card in now.plays)
    if FIX and not is_called and (wrong := about_to_bomb(known, hand, options)):
        plays = [now.play(card) for card in now.plays if successors(now.options[card]) & wrong.face]
        hints = [
            hint
            for hint in sorted(now.hints_to(seat), key=lambda hint: -hint.value)
            if not about_to_bomb(known, hint.cue.hand, hint.options)
            and (hint.value > WORTH or not known.partners[seat].is_a_stranger)
        ]
        return plays + [hint.decision for hint in hints]
    if not _is_at_risk(now, hand, options):
        return []
    plays = [
        now.play(card)
        for card in now.plays
        if is_single(now.options[card])
        and _gives_a_play(now, now.options[card])
        and (card.id in now.called or not is_called)
    ]
    hints = [
        hint
        for hint in sorted(now.hints_to(seat), key=lambda hint: -hint.value)
        if (hint.cue.is_on_the_chop or not (is_called or _is_at_risk(now, hint.cue.hand, hint.options)))
        and (hint.value > WORTH or not known.partners[seat].is_a_stranger)
    ]
    return plays + [hint.decision for hint in hints]


def _is_at_risk(now: Situation, hand: Cards, options: list[Faces]) -> bool:
    oldest = chop(hand)
    if not (oldest and oldest.face & now.needs.last_copies):
        return False
    known = now.knowledge
    seat = now.teammates[0]
    if known.partners[seat].is_a_stranger and known.partners[seat].follows.rate < x("SURE", 0.85):
        options = [card.possible & ~known.visible(seat).exhausted or card.possible for card in hand]
    return not has_a_safe_move(known, options)


def _gives_a_play(now: Situation, played: Faces) -> bool:
    seat = now.teammates[0]
    if now.knowledge.partners[seat].is_a_stranger:
        return False
    fitting = now.needs.playable | successors(played)
    pairs = zip(now.knowledge.hands[seat], now.knowledge.options(seat), strict=True)
    return any(card.face == successors(played) and not faces & ~fitting for card, faces in pairs)
