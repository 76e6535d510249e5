"""The rules that a bot goes by. Each gives a decision, or None where it has nothing to say."""

from math import fsum

from fireworks.bots.beliefs import Belief
from fireworks.bots.bot import Decision, Reason, Why
from fireworks.bots.dangers import about_to_bomb, loss
from fireworks.bots.face_masks import BIT, RANK, each, successors
from fireworks.bots.hint_values import RatedHint, best_hint
from fireworks.bots.situation import SignalDiscard, Situation
from fireworks.engine import MAX_HINTS, Discarded, Hint

_AMPLE_PACE = 6


def answer_a_call(now: Situation) -> Decision | None:
    called = [card for card in now.plays if card.id in now.called]
    return now.play(min(called, key=now.can_wait)) if called else None


def protect_a_teammate(now: Situation) -> Decision | None:
    """Step in before a card is lost. Past the next player, only if all those between have cards to play."""
    enough = now.weights.urgent_with_play if now.plays else now.weights.urgent
    for waiting, seat in enumerate(now.teammates):
        pressing = now.danger(seat) >= (now.weights.urgent_far if waiting else enough)
        hints = filter(_has_a_point, now.hints_to(seat)) if pressing else ()
        best = best_hint(hint for hint in hints if hint.averted >= enough / 2)
        if best and best.value > now.weights.worth_saving:
            return best.decision
        if not now.knowledge.plays(seat):
            break
    return None


def make_a_teammate_right(now: Situation) -> Decision | None:
    """The card that they are about to misplay fits once mine is played."""
    known = now.knowledge
    for seat in now.teammates:
        if wrong := about_to_bomb(known, known.hands[seat], known.options(seat)):
            for card in now.plays:
                if successors(now.options[card]) == wrong.face:
                    return now.play(card)
    return None


def warn_by_discarding(now: Situation) -> Decision | None:
    known = now.knowledge
    weights = now.weights
    warnings = [
        each
        for each in now.signal_discards
        if each.is_a_warning and not (each.card.is_kept and now.cost(each.card))
    ]
    if not warnings or now.needs.pace <= 0:
        return None

    def cost(warning: SignalDiscard) -> float:
        cost = now.cost(warning.card)
        return min(cost, weights.warn_chop) if warning.card is now.oldest else cost

    warning = min(warnings, key=cost)
    seat = warning.seat
    if now.needs.has_junk(known.options(seat)):
        return None
    chance_of_discard = {0: 1.0, 1: weights.warn_busy}.get(len(known.plays(seat)), 0.0)
    at_stake = loss(known, seat, warning.about) if warning.about else weights.warn_locked * bool(now.plays)
    is_worth_it = chance_of_discard * at_stake >= weights.warn + weights.warn_cost * cost(warning)
    return warning.decision if is_worth_it else None


def play_what_fits(now: Situation) -> Decision | None:
    """Of cards that are as urgent, the surest, and then the one that was pointed at last."""

    def priority(card: Belief) -> tuple[float, bool, int]:
        return _urgency(now, card), now.knowledge.is_proved(now.me, card), card.meant_on or -1

    return now.play(max(now.plays, key=priority)) if now.plays else None


def give_a_good_hint(now: Situation) -> Decision | None:
    tokens = now.board.hints
    weights = now.weights
    enough = weights.worthwhile + weights.scarce * (tokens == 1) - weights.plenty * tokens
    enough += weights.has_junk * bool(now.junk) + weights.slack * min(now.needs.pace, _AMPLE_PACE)
    hints = [hint for hint in now.hints if hint.gained or now.board.deck_size]
    best = best_hint(_worth_the_last_token(hints) if tokens == 1 else hints)
    if best and tokens == 1 and best.seat != now.teammates[0]:
        enough += now.weights.neglect * now.danger(now.teammates[0])
    return best.decision if best and best.value >= enough else None


def point_in_the_last_round(now: Situation) -> Decision | None:
    return None if now.board.deck_size else point_by_discarding(now)


def point_by_discarding(now: Situation) -> Decision | None:
    deck = now.board.deck_size
    best = None
    most = 0.0
    for signal in now.signal_discards:
        if signal.about and not signal.is_a_warning and not now.knowledge.plays(signal.seat):
            gain = (0.4 if deck > 3 else 1) + 0.05 * now.needs.worth[signal.about.face]
            if (gain := gain - bool(deck) * now.cost(signal.card)) > most:
                best, most = signal.decision, gain
    return best


def gamble_on_the_last_turn(now: Situation) -> Decision | None:
    """With no turn to come and a bomb to spare, a guess costs nothing."""
    if now.board.deck_size or not now.knowledge.has_a_bomb_to_spare:
        return None
    playable = now.needs.playable
    cards = _may_fit(now)
    newest_first = reversed(cards)
    return now.play(max(newest_first, key=lambda card: now.chance(card, playable))) if cards else None


def wait_for_the_others(now: Situation) -> Decision | None:
    """Near the end a discard draws a card, and so shortens the game. A hint doesn't."""
    board = now.board
    weights = now.weights
    playable = now.needs.playable
    others_can_play = any(
        card.face & playable for seat in now.teammates for card in now.knowledge.hands[seat]
    )
    can_be_told = now.is_for_two and board.deck_size <= 2 <= board.hints
    worth_waiting = others_can_play or (can_be_told and any(now.unseen[face] for face in each(playable)))
    busy = sum(bool(now.knowledge.plays(seat)) for seat in now.teammates)
    spare = board.hints + weights.wait_busy * min(busy, 2)
    spare -= weights.wait_pace * max(now.needs.pace, 0) + weights.wait_deck * board.deck_size
    return pass_with_a_harmless_hint(now) if worth_waiting and spare > weights.wait_tokens else None


def avoid_a_double_discard(now: Situation) -> Decision | None:
    """The card just lost has one copy left, which nobody has had the chance to save if it is my chop."""
    last = now.view.events[-1]
    oldest = now.oldest
    if not (isinstance(last, Discarded) and oldest) or now.junk:
        return None
    face = BIT[last.face] & now.needs.last_copies & oldest.possible
    if face and now.unseen[face] and now.needs.worth[face] + now.board.hints >= now.weights.double_discard:
        return pass_with_a_harmless_hint(now)
    return None


def take_a_good_chance(now: Situation) -> Decision | None:
    playable = now.needs.playable
    cards = [card for card in _may_fit(now) if not now.may_have_been_saved(card)]
    if not (cards and now.knowledge.has_a_bomb_to_spare):
        return None

    def expected_gain(card: Belief) -> float:
        return now.chance(card, playable) - now.weights.gamble_cost * now.cost(card, ~playable)

    card = max(cards, key=expected_gain)
    enough = now.weights.gamble - now.weights.gamble_late * (now.needs.pace <= 1)
    return now.play(card) if expected_gain(card) >= enough else None


def spend_a_token_that_would_be_lost(now: Situation) -> Decision | None:
    """A discard earns nothing while the team has every token."""
    best = best_hint(now.any_hints) if now.board.hints == MAX_HINTS else None
    return best.decision if best else None


def discard_what_is_spare(now: Situation) -> Decision | None:
    """A useless card, or else the chop."""
    card = now.spare
    return now.discard(card) if card and (card is now.junk or not card.is_kept) else None


def pass_with_a_harmless_hint(now: Situation) -> Decision | None:
    best = best_hint(now.hints)
    return best.decision if best and best.value > now.weights.harmless else None


def do_the_least_harm(now: Situation) -> Decision:
    """Every card of mine is kept, or no discard is allowed, and no hint is harmless."""
    best = best_hint(now.any_hints)
    if best and (not now.spare or best.value > -now.weights.locked_discard * now.cost(now.spare)):
        return best.decision
    if now.spare:
        return now.discard(now.spare)
    if now.signal_discards:
        return min(now.signal_discards, key=lambda signal: now.cost(signal.card)).decision
    if hints := [move for move in now.view.legal_moves() if isinstance(move, Hint)]:
        return Decision(hints[-1], Reason(Why.TO_TELL, now.view.touched_by(hints[-1])[-1]))
    return now.discard(min(now.options, key=now.cost))


def _has_a_point(hint: RatedHint) -> bool:
    """It does more than keep its receiver busy with the twin of a card that will be played anyway."""
    return hint.cue.is_on_the_chop or hint.reason.why is not Why.TO_TELL


def _worth_the_last_token(hints: list[RatedHint]) -> list[RatedHint]:
    """Not one for cards that are in no danger, nor half a hint where a whole one gets a card played."""
    can_wait = (Why.TO_KEEP, Why.TO_TELL) if any(hint.gained for hint in hints) else (Why.TO_KEEP,)
    return [hint for hint in hints if hint.reason.why not in can_wait]


def _may_fit(now: Situation) -> list[Belief]:
    return [card for card, faces in now.options.items() if faces & now.needs.playable and now.may_play(card)]


def _urgency(now: Situation, card: Belief) -> float:
    """First a card that lets a teammate play, then the lowest."""
    held = kept = 0
    for seat in now.teammates:
        for other in now.knowledge.hands[seat]:
            held |= other.face
            kept |= other.face if other.is_kept else 0
    unlocks = now.weights.play_unlocks
    promised = now.weights.play_promised
    urgencies = [
        unlocks * bool(successors(face) & held) + promised * bool(successors(face) & kept) - RANK[face] * 0.5
        for face in each(now.options[card])
    ]
    return fsum(urgencies) / len(urgencies)
