"""The kinds of position that make a puzzle, and how hard each is."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from fireworks.analysis.foreseeing import Outlook, is_next_to_go
from fireworks.analysis.slips import Kind
from fireworks.bots import Conventions, Why
from fireworks.bots.beliefs import Belief, chop
from fireworks.bots.dangers import about_to_bomb
from fireworks.bots.face_masks import RANK, successors
from fireworks.engine import MAX_HINTS, CardId, Discard, Hint, Move, Play

_EARLY = 12  # turns


class Theme(Enum):
    """The first number is the grade."""

    FIRST_SAVE = 1, "a 5 is next to go"
    FIRST_PLAY = 1, "a hint has just pointed at a card"
    SAVE = 2, "a last copy is next to go"
    SAVE_BEFORE_A_PLAY = 2, "the mover's own play must wait"
    CLEAR_HINT = 3, "one hint at a card gets it played, and another doesn't"
    CLEAR_SAVE = 3, "one hint at a card saves it, and another doesn't"
    CORRECTION = 3, "a teammate is about to misplay"
    DEDUCTION = 3, "counting, or an older hint, shows a card that fits"
    ANSWER = 3, "a convention calls for a play"
    INDIRECT_SAVE = 4, "the card is kept by a move that doesn't touch it"
    INDIRECT_HINT = 4, "the card gets played though it doesn't fit yet, or isn't touched"
    CALL = 4, "a prompt, a finesse or a push gets the card played"
    LAST_ROUND = 4, "the deck is empty"
    LAST_ROUND_PLAN = 5, "the deck is nearly empty"

    @property
    def grade(self) -> int:
        return self.value[0]

    def occurs_under(self, conventions: Conventions) -> bool:
        return self not in (Theme.ANSWER, Theme.CALL) or conventions.includes(Conventions.FINESSES)


class Draft(NamedTuple):
    theme: Theme
    kind: Kind
    card: CardId
    answer: Move
    tempting: Move


def drafts(outlook: Outlook, answer: Move) -> Iterator[Draft]:
    """`answer` is the move that Sharp made."""
    if outlook.is_near_the_end:
        yield from _endings(outlook, answer)
    elif isinstance(answer, Play):
        yield from _plays(outlook, answer)
    elif isinstance(answer, Hint):
        yield from _hints_to_play(outlook, answer)
    if not outlook.is_near_the_end:
        yield from _rescues(outlook, answer)


def _usual_moves(outlook: Outlook, answer: Move) -> list[Move]:
    """What a player does who hasn't looked round."""
    now = outlook.now
    moves: list[Move] = [Play(card.id) for card in now.plays]
    moves += [Discard(now.spare.id)] if now.spare and now.board.hints < MAX_HINTS else []
    return [move for move in moves if move != answer]


def _hints_at(outlook: Outlook, card: CardId, answer: Move) -> list[Hint]:
    view = outlook.now.view
    hints = [move for move in view.legal_moves() if isinstance(move, Hint) and move != answer]
    return [hint for hint in hints if card in view.touched_by(hint)]


def _rescues(outlook: Outlook, answer: Move) -> Iterator[Draft]:
    now = outlook.now
    known = now.knowledge
    seat = now.teammates[0]
    usual = _usual_moves(outlook, answer)[:1]
    if wrong := about_to_bomb(known, known.hands[seat], known.options(seat)):
        yield from (Draft(Theme.CORRECTION, Kind.MISSED_SAVE, wrong.id, answer, move) for move in usual)
        return
    card = chop(known.hands[seat])
    if not (card and card.face & now.needs.last_copies and is_next_to_go(known, card.id)):
        return
    is_touched = isinstance(answer, Hint) and card.id in now.view.touched_by(answer)
    for hint in _hints_at(outlook, card.id, answer):
        if not is_touched or RANK[card.face] < 5 or hint.about == 5:  # 5s are the first thing to try
            theme = Theme.CLEAR_SAVE if is_touched else Theme.INDIRECT_SAVE
            yield Draft(theme, Kind.MISSED_SAVE, card.id, answer, hint)
    for move in usual:
        theme = _save_theme(outlook, card, move) if is_touched else Theme.INDIRECT_SAVE
        yield Draft(theme, Kind.MISSED_SAVE, card.id, answer, move)


def _save_theme(outlook: Outlook, card: Belief, tempting: Move) -> Theme:
    if isinstance(tempting, Play):
        return Theme.SAVE_BEFORE_A_PLAY
    if RANK[card.face] == 5 and outlook.now.board.turn <= 2 * _EARLY:
        return Theme.FIRST_SAVE
    return Theme.SAVE


def _plays(outlook: Outlook, answer: Play) -> Iterator[Draft]:
    now = outlook.now
    card = outlook.own(answer.card)
    is_told_outright = not card.possible & ~now.needs.playable
    if now.plays != [card] or is_told_outright:
        return
    why = outlook.reason_for(answer).why
    others = [each for each in now.options if each is not card and each.touched]
    if any(_looks_playable(outlook, each) for each in others):
        return
    is_fresh = card.id in now.knowledge.just_told[now.me]
    if card.id in now.called:
        theme = Theme.ANSWER
    elif why is Why.KNOWN_TO_FIT and others:
        theme = Theme.DEDUCTION
    elif why is Why.POINTED_AT and is_fresh and now.board.turn <= _EARLY:
        theme = Theme.FIRST_PLAY
    else:
        return
    tempting = [Play(each.id) for each in others] + _usual_moves(outlook, answer)
    yield from (Draft(theme, Kind.LATE_PLAY, card.id, answer, move) for move in tempting[:1])


def _looks_playable(outlook: Outlook, card: Belief) -> bool:
    """To a player who takes a hinted card to be needed."""
    now = outlook.now
    faces = now.knowledge.literally(now.me, card) & now.needs.wanted
    return 2 * now.needs.copies(faces & now.needs.playable) > now.needs.copies(faces)


def _hints_to_play(outlook: Outlook, answer: Hint) -> Iterator[Draft]:
    now = outlook.now
    reason = outlook.reason_for(answer)
    if reason.card is None or reason.why not in (Why.TO_PLAY, Why.TO_PROMPT, Why.TO_FINESSE, Why.TO_PUSH):
        return
    card = next(each for hand in now.knowledge.hands for each in hand if each.id == reason.card)
    is_direct = card.face & now.needs.playable and card.id in now.view.touched_by(answer)
    theme = Theme.CLEAR_HINT if is_direct else Theme.INDIRECT_HINT
    theme = theme if reason.why is Why.TO_PLAY else Theme.CALL
    tempting = _hints_at(outlook, card.id, answer)
    for other in (each for seat in now.teammates for each in now.knowledge.hands[seat]):
        if successors(other.face) == card.face and not other.touched:  # the card that it must follow
            tempting = _hints_at(outlook, other.id, answer) + tempting
    yield from (Draft(theme, Kind.MISSED_HINT, card.id, answer, move) for move in tempting[:2])


def _endings(outlook: Outlook, answer: Move) -> Iterator[Draft]:
    now = outlook.now
    theme = Theme.LAST_ROUND_PLAN if now.board.deck_size else Theme.LAST_ROUND
    reason = outlook.reason_for(answer)
    for move in _usual_moves(outlook, answer):
        assert not isinstance(move, Hint)
        if isinstance(answer, Play) and len(now.plays) > 1 and isinstance(move, Play):
            yield Draft(theme, Kind.LATE_PLAY, answer.card, answer, move)
        elif (
            reason.why in (Why.TO_PLAY, Why.TO_PROMPT, Why.TO_FINESSE, Why.TO_POINT)
            and reason.card is not None
        ):
            yield Draft(theme, Kind.MISSED_HINT, reason.card, answer, move)
        elif isinstance(answer, Hint):
            yield Draft(
                theme,
                Kind.RASH_DISCARD if isinstance(move, Discard) else Kind.MISSED_HINT,
                move.card,
                answer,
                move,
            )
