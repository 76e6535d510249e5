"""What a bot owes the next player before it thinks of points: no misplay, and no last copy lost."""

from fireworks.bots.beliefs import Belief, Cards
from fireworks.bots.bot import Decision
from fireworks.bots.dangers import about_to_bomb, about_to_lose, counted_on
from fireworks.bots.endgame import LAST_CARDS
from fireworks.bots.face_masks import Faces, is_single, successors
from fireworks.bots.hint_values import RatedHint
from fireworks.bots.situation import Situation

_BY_CHOICE = 1.5  # points by which steady prefers a plain hint


def duties(now: Situation) -> list[Decision]:
    """The moves that would keep the next player from such a loss, best first. Empty if none is near."""
    if not now.board.hints or now.board.deck_size <= LAST_CARDS or not all(map(now.can_wait, now.plays)):
        return []
    known = now.knowledge
    seat = now.teammates[0]
    called = [card for card in now.plays if card.id in now.called]
    if not called and (wrong := about_to_bomb(known, known.hands[seat], known.options(seat))):
        return _corrections(now, wrong)
    return _saves(now, called) if about_to_lose(known, seat, known.hands[seat], known.options(seat)) else []


def _corrections(now: Situation, wrong: Belief) -> list[Decision]:
    plays = [now.play(card) for card in now.plays if successors(now.options[card]) == wrong.face]
    hints = [hint for hint in _hints(now) if not about_to_bomb(now.knowledge, hint.cue.hand, hint.options)]
    return plays + [hint.decision for hint in hints]


def _saves(now: Situation, called: Cards) -> list[Decision]:
    """Hint at the card, or give its holder something better to do. Only the first can put off an answer."""
    plays = [now.play(card) for card in called or now.plays if _gives_a_play(now, now.options[card])]
    # The card is lost without a save, so a stranger who misplays it only adds a bomb.
    hints = _hints(now, now.weights.save_risk if now.knowledge.has_a_bomb_to_spare else 0)
    safe = [
        hint for hint in hints if not about_to_lose(now.knowledge, hint.seat, hint.cue.hand, hint.options)
    ]
    saves = [hint for hint in safe if hint.cue.is_on_the_chop]
    if saves:  # a hint that keeps them busy with a second copy of a card is the last resort
        safe = [hint for hint in safe if hint.gained or now.needs.has_junk(hint.options)]
    if any(hint.cue.hint.about == 5 and not hint.misplay_risk for hint in saves):  # its colour may mislead
        hints = [hint for hint in hints if hint.gained or not (hint in saves and hint.misplay_risk)]
    hints = [hint for hint in hints if hint.cue.is_on_the_chop or (hint in safe and not called)]
    return plays + [hint.decision for hint in hints]


def _hints(now: Situation, save_risk: float = 0) -> list[RatedHint]:
    """A stranger may misplay a card for a hint, which can be worse than the loss that it prevents.

    A hint on the chop may also run any risk below `save_risk`.
    """
    seat = now.teammates[0]
    by_choice = now.hints_to(seat)
    hints = sorted(now.any_hints_to(seat), key=lambda hint: -hint.value - _BY_CHOICE * (hint in by_choice))
    most = now.weights.averted_danger * now.danger(seat) + now.weights.duty_risk
    on_the_chop = max(most, save_risk)
    return [hint for hint in hints if hint.misplay_risk < (on_the_chop if hint.cue.is_on_the_chop else most)]


def _gives_a_play(now: Situation, played: Faces) -> bool:
    seat = now.teammates[0]
    known = now.knowledge
    hand = known.hands[seat]
    fitting = now.needs.playable | successors(played)
    pairs = zip(hand, counted_on(known, seat, hand, known.options(seat)), strict=True)
    return is_single(played) and any(
        card.face == successors(played) and not faces & ~fitting for card, faces in pairs
    )
