"""The choices that the chooser learns from: its own in self-play, and those of people."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np

from fireworks.bots import Conventions, Decision, Level, Sharp, play
from fireworks.bots.chooser import Choice
from fireworks.engine import Ending, Face, Game, View
from fireworks.engine.deductions import is_last_copy, needed_faces
from fireworks.engine.replay import moves_of, positions
from training.networks import Array, Policy

_THIRD_BOMB = 3  # how much worse it is than its score


@dataclass
class Example:
    inputs: Array  # a row for each move
    chosen: int


@dataclass
class PlayedGame:
    examples: list[Example]
    facts: Array  # what the critic is shown at each choice, hidden cards included
    ceilings: Array  # the score that was still possible at each
    score: int
    reward: int


class _Pupil(Sharp):
    """Sharp among its own kind, with another way to choose."""

    def __init__(self, game: Game, conventions: Conventions, choose: Callable[[Choice, View], int]) -> None:
        super().__init__(dict.fromkeys(game.board.setup.seats, Level.SHARP), conventions=conventions)
        self._place_chosen = choose

    def _choose(self, choice: Choice, view: View) -> Decision:
        return list(choice.moves)[self._place_chosen(choice, view)]


def self_play(policy: Policy, players: int, seed: str) -> PlayedGame:
    """Each move is drawn by the softmax of its score."""
    game = Game.deal(players, seed=seed)
    random = Random(seed)
    examples = []
    facts = []
    ceilings = []

    def draw(choice: Choice, view: View) -> int:
        inputs = policy.inputs(choice)
        scores = policy.scores(inputs)
        (chosen,) = random.choices(range(len(scores)), np.exp(scores - scores.max()).tolist())
        examples.append(Example(inputs, chosen))
        needed = [needed_faces(view.board, suit) for suit in view.board.mode.suits]
        facts.append([*choice.position.values(), *_hidden_facts(view, game.deck, needed)])
        ceilings.append(view.board.score + sum(map(len, needed)))
        return chosen

    board = play(game, [_Pupil(game, Conventions.ALL, draw) for _ in game.hands]).board
    reward = board.score - _THIRD_BOMB * (board.ending is Ending.BOMBS)
    return PlayedGame(examples, np.array(facts, float), np.array(ceilings, float), board.score, reward)


def choices_of_people(policy: Policy, game: Game) -> list[Example]:
    """At each turn of a game where the move that was made is among those that sharp would weigh."""
    examples = []

    def note(choice: Choice, view: View) -> int:
        moves = [decision.move for decision in choice.moves]
        if (made := game.turns[view.board.turn].move) in moves:
            examples.append(Example(policy.inputs(choice), moves.index(made)))
        return 0

    pupils = [_Pupil(game, Conventions.FINESSES, note) for _ in game.hands]
    for position in list(positions(game.board.setup, game.deck, moves_of(game)))[:-1]:
        pupils[position.board.current].decide(position.view(position.board.current))
    return examples


def _hidden_facts(view: View, deck: tuple[Face, ...], needed: list[list[Face]]) -> list[float]:
    """The luck that no seat can see, which would otherwise be taken for skill."""
    board = view.board
    worth = {face: len(faces) - place for faces in needed for place, face in enumerate(faces)}
    held = [deck[card.id] for hand in view.hands for card in hand]
    draws_after = {face: count for count, face in enumerate(deck[::-1][: board.deck_size])}  # its first copy
    lateness = sorted([worth[face] - draws_after[face] for face in worth if face not in held], reverse=True)
    facts = [max(late, -6) / 3 for late in [*lateness, -6, -6, -6][:3]]
    facts += [max(0, lateness[0] - 1) if lateness else 0, len(lateness) / 8]
    for seat in (view.seat, (view.seat + 1) % len(view.hands)):
        unhinted = [deck[card.id] for card in view.hands[seat] if not card.told.touched]
        for face in [*unhinted, None, None][:2]:
            if face is None or face not in worth or held.count(face) > 1:
                facts += [0, 0, 0]
            elif is_last_copy(board, face):
                facts += [worth[face], 0, board.fits(face)]
            else:
                facts += [0, max(0, worth[face] + 3 - draws_after[face]) / 2, board.fits(face)]
    return facts
