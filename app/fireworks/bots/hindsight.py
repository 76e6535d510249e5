"""What each seat believed of its own cards. It takes the whole game, so it is only for one that is over."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct

from fireworks.bots.beliefs import Belief
from fireworks.bots.coach import follow, knowledge_of
from fireworks.bots.conclusions import listed
from fireworks.bots.face_masks import BIT, Faces
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.levels import Agreement
from fireworks.engine import CardId, Face, Game, Play, Seat


class Thought(Struct, frozen=True):
    """What its holder took a card for."""

    faces: tuple[Face, ...]
    fits: bool
    is_useless: bool
    is_wrong: bool


Thoughts: TypeAlias = dict[CardId, Thought]


class Disagreement(Struct, frozen=True):
    """A card's holder ruled out what its hinter meant, or missed the play that the hinter expected."""

    turn: int  # counted from 0
    holder: Seat
    hinter: Seat
    card: CardId
    face: Face
    thought: Thought


def thoughts(game: Game, agreement: Agreement) -> list[Thoughts]:
    """Of every card in the hands, at the deal and after each turn."""
    return [
        {card.id: _thought(game, known, card, faces) for known in seats for card, faces in _own(known)}
        for seats in _each_turn(game, agreement)
    ]


def first_disagreement(game: Game, agreement: Agreement) -> Disagreement | None:
    """Only the mover's beliefs count, since the turns before theirs may still put them right."""
    for seats in _each_turn(game, agreement):
        board = seats[0].board
        if board.turn == game.board.turn:
            break
        known = seats[board.current]
        for place, (card, faces) in enumerate(_own(known)):
            thought = _thought(game, known, card, faces)
            face = game.deck[card.id]
            fits = board.fits(face)
            is_misread = thought.is_wrong and (not fits if thought.fits else BIT[face] & known.needs.wanted)
            for hinter in _hinters(seats, card):
                is_expected = not seats[hinter].options(known.me)[place] & ~known.needs.playable
                is_missed = fits and is_expected and game.turns[board.turn].move != Play(card.id)
                if is_misread or (is_missed and not thought.fits):
                    return Disagreement(board.turn, known.me, hinter, card.id, face, thought)
    return None


def _each_turn(game: Game, agreement: Agreement) -> Iterator[list[Knowledge]]:
    seats = [knowledge_of(game.view(seat), agreement, seat, ()) for seat in game.board.setup.seats]
    yield seats
    for turn in game.turns:
        for known in seats:
            follow(known, turn)
        yield seats


def _own(known: Knowledge) -> Iterator[tuple[Belief, Faces]]:
    return zip(known.hands[known.me], known.options(known.me), strict=True)


def _thought(game: Game, known: Knowledge, card: Belief, faces: Faces) -> Thought:
    needs = known.needs
    is_wrong = not faces & BIT[game.deck[card.id]]
    return Thought(listed(faces), not faces & ~needs.playable, not faces & needs.wanted, is_wrong)


def _hinters(seats: list[Knowledge], card: Belief) -> Iterator[Seat]:
    """Whoever called for one of the mover's cards, as either of them has it, and whoever hinted it."""
    holder = seats[0].board.current
    for known in seats:
        for signal in known.signals:
            is_a_party = known.me in (holder, signal.giver)
            if is_a_party and set(known.mind(holder).called.get(card.id, ())) & set(signal.meanings):
                yield signal.giver
    if card.hinter is not None:
        yield card.hinter
