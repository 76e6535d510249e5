"""The rules that a bot goes by. Each gives a decision, or None where it has nothing to say."""

from collections.abc import Iterable

from fireworks.bots.bot import Decision, Reason, Why
from fireworks.bots.face_masks import BIT, RANK, Faces, each, successors
from fireworks.bots.hint_values import RatedHint, about_to_bomb, loss
from fireworks.bots.knowledge import Belief, chop
from fireworks.bots.observing import is_warning
from fireworks.bots.situation import Situation
from fireworks.engine import MAX_HINTS, Discard, Discarded, Play

_AMPLE_PACE = 6
_SPARE_COPY = 0.2  # the share of a card's worth that is at risk while it has another copy


def answer_a_finesse(now: Situation) -> Decision | None:
    called = [card for card in now.plays if card.called]
    return Decision(Play(called[0].id), Reason(Why.FINESSED)) if called else None


def protect_a_teammate(now: Situation) -> Decision | None:
    """Step in before a card is lost. Past the next player, only if all those between have cards to play."""
    enough = now.weights.urgent_with_play if now.plays else now.weights.urgent
    for waiting, seat in enumerate(now.teammates):
        pressing = now.danger(seat) >= (now.weights.urgent_far if waiting else enough)
        best = _best(hint for hint in now.hints_to(seat) if hint.averted >= enough / 2) if pressing else None
        if best and best.value > now.weights.worth_saving:
            return best.decision
        if not now.knowledge.plays(seat):
            break
    return None


def make_a_teammate_right(now: Situation) -> Decision | None:
    """The card that they are about to misplay fits once mine is played."""
    known = now.knowledge
    for seat in now.teammates:
        wrong = about_to_bomb(known, known.hands[seat], known.options(seat))
        for card, faces in now.hand if wrong else ():
            if wrong and card in now.plays and successors(faces) == wrong.face:
                return _play(now, card)
    return None


def warn_by_discarding(now: Situation) -> Decision | None:
    """With no token for a save, an unexpected discard tells the next player to keep their chop."""
    known = now.knowledge
    weights = now.weights
    if now.board.hints or not now.teammates or now.needs.pace <= 0:
        return None
    seat = now.teammates[0]
    if any(not faces & now.needs.wanted for faces in known.options(seat)):
        return None
    doomed = chop(known.hands[seat])
    chance_of_discard = {0: 1, 1: weights.warn_busy}.get(len(known.plays(seat)), 0)
    at_stake = loss(known, seat, doomed) if doomed else weights.warn_locked * bool(now.plays)
    at_risk = chance_of_discard * at_stake
    costs = {
        card.id: 0 if card is now.junk else weights.warn_chop if card is now.oldest else _cost(now, faces)
        for card, faces in now.hand
        if (card is now.junk or not card.is_kept) and is_warning(known, now.me, card.id)
    }
    card = min(costs, key=lambda card: costs[card], default=None)
    if card is None or at_risk < weights.warn + weights.warn_cost * costs[card]:
        return None
    return Decision(Discard(card), Reason(Why.TO_WARN, doomed.id if doomed else None))


def play_what_fits(now: Situation) -> Decision | None:
    if not now.plays:
        return None
    options = {card.id: faces for card, faces in now.hand}
    return _play(now, max(now.plays, key=lambda card: _urgency(now, options[card.id])))


def _play(now: Situation, card: Belief) -> Decision:
    sure = not card.possible & ~now.knowledge.visible(now.me).exhausted & ~now.needs.playable
    return Decision(Play(card.id), Reason(Why.KNOWN_TO_FIT if sure else Why.POINTED_AT))


def give_a_good_hint(now: Situation) -> Decision | None:
    tokens = now.board.hints
    weights = now.weights
    enough = weights.worthwhile + weights.scarce * (tokens == 1) - weights.plenty * tokens
    enough += weights.has_junk * bool(now.junk) + weights.slack * min(now.needs.pace, _AMPLE_PACE)
    best = _best(hint for hint in now.hints if hint.plays or now.board.deck_size)
    if best and tokens == 1 and best.seat != now.teammates[0]:
        enough += now.weights.neglect * now.danger(now.teammates[0])
    return best.decision if best and best.value >= enough else None


def gamble_on_the_last_turn(now: Situation) -> Decision | None:
    """With no turn to come and a bomb to spare, a guess costs nothing."""
    if now.board.deck_size or not now.has_a_bomb_to_spare:
        return None
    card, faces = max(now.hand, key=lambda pair: now.chance(pair[1], now.needs.playable))
    return Decision(Play(card.id), Reason(Why.GAMBLE)) if faces & now.needs.playable else None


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
    if (worth_waiting and spare > weights.wait_tokens) or board.hints == MAX_HINTS:
        return pass_with_a_harmless_hint(now)
    return None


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
    if not now.has_a_bomb_to_spare:
        return None

    def expected_gain(faces: Faces) -> float:
        playable = now.needs.playable
        return now.chance(faces, playable) - now.weights.gamble_cost * _cost(now, faces, ~playable)

    card, faces = max(now.hand, key=lambda pair: expected_gain(pair[1]))
    enough = now.weights.gamble - now.weights.gamble_late * (now.needs.pace <= 1)
    return Decision(Play(card.id), Reason(Why.GAMBLE)) if expected_gain(faces) >= enough else None


def discard_what_is_useless(now: Situation) -> Decision | None:
    return Decision(Discard(now.junk.id), Reason(Why.USELESS)) if now.junk and now.may_discard else None


def discard_the_oldest(now: Situation) -> Decision | None:
    return Decision(Discard(now.oldest.id), Reason(Why.OLDEST)) if now.oldest and now.may_discard else None


def pass_with_a_harmless_hint(now: Situation) -> Decision | None:
    best = _best(now.hints)
    return best.decision if best and (best.value > now.weights.harmless or not now.may_discard) else None


def do_the_least_harm(now: Situation) -> Decision:
    if not now.may_discard:
        return Decision(now.view.legal_moves()[-1], Reason(Why.TO_WAIT))
    card, _ = min(now.hand, key=lambda pair: _cost(now, pair[1]))
    return Decision(Discard(card.id), Reason(Why.LEAST_RISK))


def _cost(now: Situation, faces: Faces, among: Faces = -1) -> float:
    needs = now.needs
    return sum(
        now.chance(faces, face) * needs.worth[face] * (1 if face & needs.last_copies else _SPARE_COPY)
        for face in each(faces & needs.wanted & among)
    )


def _urgency(now: Situation, faces: Faces) -> float:
    """First a card that lets a teammate play, then the lowest."""
    held = kept = 0
    for seat in now.teammates:
        for card in now.knowledge.hands[seat]:
            held |= card.face
            kept |= card.face if card.is_kept else 0
    unlocks = now.weights.play_unlocks
    promised = now.weights.play_promised
    urgencies = (
        unlocks * bool(successors(face) & held) + promised * bool(successors(face) & kept) - RANK[face] * 0.5
        for face in each(faces)
    )
    return sum(urgencies) / faces.bit_count()


def _best(hints: Iterable[RatedHint]) -> RatedHint | None:
    return max(hints, key=lambda hint: hint.value, default=None)
