"""Bots play on from a position: on the real deal, or on others that a seat could not tell from it."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from fireworks.bots import Bot, Conventions, Level
from fireworks.bots.bot import moves_by
from fireworks.bots.coach import faces_in_sight
from fireworks.bots.endgame import guess_the_unseen
from fireworks.bots.face_masks import BIT, FACE, Faces
from fireworks.bots.levels import Agreement
from fireworks.bots.situation import Situation
from fireworks.engine import Game, Hinted, View
from fireworks.engine.replay import moves_of, position_at, replay

_MOST_GUESSES = 400


def stand_ins(game: Game, agreement: Agreement) -> list[Bot]:
    """Steady stands in for a person who has agreed to nothing, as it does for the coach."""
    levels = [agreement.levels.get(seat, Level.STEADY) for seat in game.board.setup.seats]
    return [level.bot(agreement.levels, conventions=agreement.conventions) for level in levels]


def play_on(game: Game, agreement: Agreement, turns: int | None = None) -> Game:
    return played_by(stand_ins(game, agreement), game, turns)


def played_by(bots: list[Bot], game: Game, turns: int | None) -> Game:
    """To the end, or for at most this many turns."""
    *_, last = game, *islice(moves_by(bots, game), turns)
    return last


def all_sharp(game: Game, conventions: Conventions) -> Agreement:
    return Agreement(dict.fromkeys(game.board.setup.seats, Level.SHARP), conventions)


def bots_game(game: Game) -> Game:
    """The deal as the best bots play it. It is the same for everyone, whatever their table has agreed."""
    return play_on(position_at(game, 0), all_sharp(game, Conventions.ALL))


def imagined_deals(now: Situation, *, is_chop_safe: bool) -> Iterator[Game]:
    """The position, with other cards in the mover's hand and the deck. They follow from its View alone.

    The hand fits the hints' words, and also what the mover takes them to mean wherever that can be. With
    `is_chop_safe`, the mover counts on the teammates to have saved a last copy.
    """
    view = now.view
    random = Random(view.board.turn)
    expected = dict(now.options)
    if is_chop_safe and now.oldest:
        expected[now.oldest] = expected[now.oldest] & ~now.needs.last_copies or expected[now.oldest]
    told = {card: card.possible for card in expected}
    for wanted in (expected, told):
        for _ in range(_MOST_GUESSES):
            own, deck = guess_the_unseen(now, wanted, random)
            if all(face & faces for face, faces in zip(own, wanted.values(), strict=True)):
                yield _dealt_with(view, own, deck)


def _dealt_with(view: View, own: list[Faces], undrawn: list[Faces]) -> Game:
    faces = faces_in_sight(view)
    faces |= {turn.card: BIT[turn.face] for turn in view.turns if not isinstance(turn, Hinted)}
    faces |= {card.id: face for card, face in zip(view.hand, own, strict=True)}
    deck = [faces[card] for card in sorted(faces)] + undrawn
    return replay(view.board.setup, [FACE[face] for face in deck], moves_of(view))
