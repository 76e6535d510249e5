"""Proximal policy optimisation (Schulman and others, 2017), with a critic that sees every card."""

from collections import deque

import numpy as np

from training.games import Example, PlayedGame
from training.networks import Adam, Array, Layers, Policy

_STEP = 0.0025  # Adam's at the start, from which it falls to nothing
_SOFTENING = 1.5  # divides the scores at the start, so that a settled network tries other moves again
_UPDATES = 8  # for each batch of games, on a random part of its choices
_PART = 0.35
_CLIP = 0.2  # how far one batch may change a move's chance
_ENTROPY = 0.003
_IMITATION = 0.15  # the weight of people's moves
_LAMBDA = 0.8  # how far an advantage looks ahead, beyond the critic's next opinion
_CRITIC_UNITS = 64
_CRITIC_STEP = 0.002
_CRITIC_LAMBDA = 0.97
_CRITIC_MEMORY = 5000  # games
CRITIC_HEAD_START = 1000  # games


class Choices:
    """Examples as one table, with a row for each move."""

    def __init__(self, examples: list[Example]) -> None:
        self.sizes = np.array([len(each.inputs) for each in examples])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.inputs = np.concatenate([each.inputs for each in examples])
        self.chosen = self.starts + [each.chosen for each in examples]

    def chances(self, policy: Policy) -> Array:
        scores = policy.scores(self.inputs)
        odds = np.exp(scores - self.spread(np.maximum.reduceat(scores, self.starts)))
        return np.asarray(odds / self.totals(odds))

    def toward_the_chosen(self, chances: Array, weights: Array) -> Array:
        """The gradient, for each score, of the weighted logarithms of the chosen moves' chances."""
        wishes = -chances * self.spread(weights)
        wishes[self.chosen] += weights
        return wishes

    def spread(self, values: Array) -> Array:
        """From one value a choice to one a move."""
        return np.repeat(values, self.sizes)

    def totals(self, values: Array) -> Array:
        return self.spread(np.add.reduceat(values, self.starts))


class Learner:
    def __init__(self, policy: Policy, people: list[Example]) -> None:
        policy.output /= _SOFTENING
        policy.rows[:, -1] /= _SOFTENING
        self._policy = policy
        self._adam = Adam(policy)
        self._people = Choices(people) if people else None
        self._random = np.random.default_rng(0)
        self._critic: Critic | None = None

    def learn(self, games: list[PlayedGame], progress: float) -> None:
        """`progress` goes from 0 to 1 over the whole training."""
        critic = self._critic = self._critic or Critic(games[0].facts.shape[1], self._random)
        advantages = np.concatenate([critic.advantages(game) for game in games])
        critic.learn(games)
        if len(critic.memory) < CRITIC_HEAD_START:
            return
        policy = self._policy
        choices = Choices([example for game in games for example in game.examples])
        before = choices.chances(policy)[choices.chosen]
        advantages -= advantages.mean()
        for _ in range(_UPDATES):
            chances = choices.chances(policy)
            ratios = chances[choices.chosen] / before
            is_free = (ratios - 1) * np.sign(advantages) < _CLIP
            is_used = self._random.random(len(ratios)) < _PART
            wishes = choices.toward_the_chosen(chances, advantages * ratios * is_free * is_used) / _PART
            surprises = -np.log(chances + 1e-12)
            wishes += _ENTROPY * chances * (surprises - choices.totals(chances * surprises))
            gradients = policy.gradients(choices.inputs, wishes / len(ratios))
            if people := self._people:
                weights = np.full(len(people.sizes), _IMITATION / len(people.sizes))
                imitation = policy.gradients(
                    people.inputs, people.toward_the_chosen(people.chances(policy), weights)
                )
                gradients = [one + other for one, other in zip(gradients, imitation, strict=True)]
            self._adam.step(gradients, _STEP * (1 - progress))


class Critic:
    """It expects the score that is still possible, less what its network says will yet be lost."""

    def __init__(self, facts: int, random: np.random.Generator) -> None:
        self._layers = Layers(
            random.normal(0, 0.05, (facts, _CRITIC_UNITS + 1)), random.normal(0, 0.05, _CRITIC_UNITS)
        )
        self._adam = Adam(self._layers)
        self._random = random
        self.memory = deque[tuple[Array, Array]](maxlen=_CRITIC_MEMORY)  # a game's facts and its losses

    def advantages(self, game: PlayedGame, reach: float = _LAMBDA) -> Array:
        """How much better each choice turned out than was expected."""
        expected = game.ceilings - self._layers.scores(game.facts)
        advantages = np.diff(expected, append=game.reward)
        for place in reversed(range(len(advantages) - 1)):
            advantages[place] += reach * advantages[place + 1]
        return advantages

    def learn(self, games: list[PlayedGame]) -> None:
        for game in games:
            self.memory.append(
                (game.facts, self._layers.scores(game.facts) - self.advantages(game, _CRITIC_LAMBDA))
            )
        facts, losses = (np.concatenate(each) for each in zip(*self.memory, strict=True))
        for _ in range(60):
            sample = self._random.integers(len(facts), size=512)
            errors = losses[sample] - self._layers.scores(facts[sample])
            self._adam.step(self._layers.gradients(facts[sample], errors / len(sample)), _CRITIC_STEP)
