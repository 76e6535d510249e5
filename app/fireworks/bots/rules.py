"""The rules that a bot goes by. Each gives a decision, or None where it has nothing to say."""

from collections.abc import Iterable

from fireworks.bots.appraisal import Appraisal, loss
from fireworks.bots.beliefs import chop
from fireworks.bots.bot import Decision, Reason, Why
from fireworks.bots.faces import BIT, RANK, Faces, each, successors
from fireworks.bots.situation import Situation
from fireworks.bots.weights import W
from fireworks.engine import MAX_BOMBS, MAX_HINTS, Discard, Discarded, Play


def answer_a_finesse(now: Situation) -> Decision | None:
    called = [card for card in now.plays if card.called]
    return Decision(Play(called[0].id), Reason(Why.FINESSED)) if called else None


def protect_a_teammate(now: Situation) -> Decision | None:
    """Step in before a card is lost, unless someone who moves sooner has the time and the token to."""
    tokens = now.board.hints
    for waiting, seat in enumerate(now.teammates):
        enough = W.urgent_with_play if now.plays else W.urgent
        if now.danger(seat) >= enough and (not waiting or _nobody_else_can(now, waiting)):
            if best := _best(hint for hint in now.hints_to(seat) if hint.relief >= enough / 2):
                return best.decision
    return None


def _nobody_else_can(now: Situation, waiting: int) -> bool:
    return now.danger(now.teammates[waiting]) >= W.far_urgent and all(
        now.reading.plays(seat) for seat in now.teammates[:waiting]
    )


def earn_a_token_for_a_save(now: Situation) -> Decision | None:
    """My only teammate is busy for one turn, and will then lose a card unless I have a token."""
    if now.board.hints or len(now.reading.hands) > 2 or not now.teammates or now.needs.pace <= 0:
        return None
    seat = now.teammates[0]
    oldest = chop(now.reading.hands[seat])
    if oldest and len(now.reading.plays(seat)) == 1 and loss(now.reading, seat, oldest) >= W.earn:
        return discard_what_is_useless(now) or discard_the_oldest(now)
    return None


def play_what_fits(now: Situation) -> Decision | None:
    if not now.plays:
        return None
    options = {card.id: faces for card, faces in now.hand}
    card = max(now.plays, key=lambda card: _urgency(now, options[card.id]))
    sure = not card.possible & ~now.reading.sight(now.me).exhausted & ~now.needs.playable
    return Decision(Play(card.id), Reason(Why.KNOWN_TO_FIT if sure else Why.POINTED_AT))


def give_a_good_hint(now: Situation) -> Decision | None:
    tokens = now.board.hints
    enough = W.worthwhile + W.scarce * (tokens == 1) - W.plenty * tokens
    enough += W.has_trash * any(not faces & now.needs.wanted for _, faces in now.hand) + W.slack * min(
        now.needs.pace, 6
    )
    best = _best(hint for hint in now.hints if hint.plays or now.board.deck_size)
    if best and tokens == 1 and best.seat != now.teammates[0]:
        enough += W.last_token * now.danger(now.teammates[0])
    return best.decision if best and best.value >= enough else None


def gamble_on_the_last_turn(now: Situation) -> Decision | None:
    """With no turn to come and a bomb to spare, a guess costs nothing."""
    if now.board.deck_size or now.board.bombs >= MAX_BOMBS - 1:
        return None
    card, faces = max(now.hand, key=lambda pair: now.chance(pair[1], now.needs.playable))
    return Decision(Play(card.id), Reason(Why.GAMBLE)) if faces & now.needs.playable else None


def wait_for_the_others(now: Situation) -> Decision | None:
    """Near the end a discard draws a card, and so shortens the game. A hint doesn't."""
    wanted = now.needs.playable
    others_can_play = any(card.face & wanted for seat in now.teammates for card in now.reading.hands[seat])
    i_may_hold_one = now.board.deck_size <= 2 and now.board.hints >= W.hidden and any(now.unseen[face] for face in each(wanted))
    busy = sum(bool(now.reading.plays(seat)) for seat in now.teammates)
    spare = (
        now.board.hints
        + W.wait_busy * min(busy, 2)
        - W.wait_pace * max(now.needs.pace, 0)
        - W.wait_deck * now.board.deck_size
    )
    if ((others_can_play or i_may_hold_one) and spare > W.wait_tokens) or now.board.hints == MAX_HINTS:
        best = _best(now.hints)
        return best.decision if best and best.value > W.wait_value else None
    return None


def avoid_a_double_discard(now: Situation) -> Decision | None:
    """The card just lost has one copy left, which nobody has had the chance to save if it is my chop."""
    last, oldest = now.view.turns[-1] if now.view.turns else None, chop(now.reading.hands[now.me])
    if not isinstance(last, Discarded) or not oldest or discard_what_is_useless(now):
        return None
    face = BIT[last.face] & now.needs.last_copies & oldest.possible
    if face and now.unseen[face] and now.needs.worth[face] + now.board.hints >= W.twice:
        return pass_with_a_harmless_hint(now)
    return None


def take_a_good_chance(now: Situation) -> Decision | None:
    if now.board.bombs >= MAX_BOMBS - 1:
        return None

    def promise(faces: Faces) -> float:
        return now.chance(faces, now.needs.playable) - W.gamble_cost * _cost(now, faces, ~now.needs.playable)

    card, faces = max(now.hand, key=lambda pair: promise(pair[1]))
    enough = (
        W.gamble
        + W.gamble_bomb * now.board.bombs
        - W.late_gamble * (now.needs.pace <= 1)
        + W.gamble_dry * (now.board.hints == 0)
    )
    return Decision(Play(card.id), Reason(Why.GAMBLE)) if promise(faces) >= enough else None


def discard_what_is_useless(now: Situation) -> Decision | None:
    useless = [card for card, faces in now.hand if not faces & now.needs.wanted]
    return Decision(Discard(useless[0].id), Reason(Why.USELESS)) if useless and now.may_discard else None


def discard_the_oldest(now: Situation) -> Decision | None:
    oldest = chop(now.reading.hands[now.me])
    return Decision(Discard(oldest.id), Reason(Why.OLDEST)) if oldest and now.may_discard else None


def pass_with_a_harmless_hint(now: Situation) -> Decision | None:
    best = _best(now.hints)
    return best.decision if best and (best.value > -0.5 or not now.may_discard) else None


def do_the_least_harm(now: Situation) -> Decision:
    if not now.may_discard:
        return Decision(now.view.legal_moves()[-1], Reason(Why.TO_WAIT))
    card, _ = min(now.hand, key=lambda pair: _cost(now, pair[1]))
    return Decision(Discard(card.id), Reason(Why.LEAST_RISK))


def _cost(now: Situation, faces: Faces, among: Faces = -1) -> float:
    needs = now.needs
    return sum(
        now.chance(faces, face) * needs.worth[face] * (1 if face & needs.last_copies else 0.2)
        for face in each(faces & needs.wanted & among)
    )


def _urgency(now: Situation, faces: Faces) -> float:
    """First a card that lets a teammate play, then the lowest."""
    held = kept = 0
    for seat in now.teammates:
        for card in now.reading.hands[seat]:
            held |= card.face
            kept |= card.face if card.is_kept else 0
    return (
        sum(
            W.play_unlock * bool(successors(face) & held)
            + W.play_next * bool(successors(face) & kept)
            + W.play_last * bool(face & now.needs.last_copies)
            - RANK[face] * 0.5
            for face in each(faces)
        )
        / faces.bit_count()
    )


def _best(hints: Iterable[Appraisal]) -> Appraisal | None:
    return max(hints, key=lambda hint: hint.value, default=None)
