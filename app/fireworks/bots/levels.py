"""The two bots. Each is a way of reading hints, and a list of rules in the order that they are tried."""

from collections.abc import Callable
from enum import StrEnum
from typing import ClassVar

from fireworks.bots import rules
from fireworks.bots.bot import Bot, Decision
from fireworks.bots.conventions import observe
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.situation import Situation
from fireworks.engine import Dealt, Event, Turn, View

Rule = Callable[[Situation], Decision | None]


class _RuleBot:
    """Its decision depends on the View alone. It keeps its knowledge only to save going over old turns."""

    _BEGINNER: ClassVar[bool]
    _RULES: ClassVar[tuple[Rule, ...]]

    def __init__(self) -> None:
        self._knowledge: Knowledge | None = None
        self._observed: tuple[Event, ...] = ()

    def decide(self, view: View) -> Decision:
        if view.board.ending or view.viewer != view.board.current:
            raise ValueError("it is not this viewer's turn")
        now = Situation(view, self._knowledge_for(view))
        return next(filter(None, (rule(now) for rule in self._RULES)), None) or rules.do_the_least_harm(now)

    def _knowledge_for(self, view: View) -> Knowledge:
        dealt = view.events[0]
        assert isinstance(dealt, Dealt)
        if (
            not self._knowledge
            or self._knowledge.me != view.seat
            or view.events[: len(self._observed)] != self._observed
        ):
            self._knowledge, self._observed = Knowledge(view.seat, dealt, beginner=self._BEGINNER), ()
        for event in view.events[len(self._observed) :]:
            if isinstance(event, Turn):
                observe(self._knowledge, event)
        self._observed = view.events
        return self._knowledge


class Steady(_RuleBot):
    """For newcomers: it needs no agreed conventions."""

    _BEGINNER = True
    _RULES = (
        rules.protect_a_teammate,
        rules.play_what_fits,
        rules.give_a_good_hint,
        rules.discard_what_is_useless,
        rules.discard_the_oldest,
        rules.pass_with_a_harmless_hint,
    )


class Sharp(_RuleBot):
    """It plays the common human conventions, counts cards, and takes care over the end."""

    _BEGINNER = False
    _RULES = (
        rules.answer_a_finesse,
        rules.protect_a_teammate,
        rules.earn_a_token_for_a_save,
        rules.play_what_fits,
        rules.give_a_good_hint,
        rules.gamble_on_the_last_turn,
        rules.wait_for_the_others,
        rules.avoid_a_double_discard,
        rules.take_a_good_chance,
        rules.discard_what_is_useless,
        rules.discard_the_oldest,
        rules.pass_with_a_harmless_hint,
    )


class Level(StrEnum):
    STEADY = "steady"
    SHARP = "sharp"

    def bot(self) -> Bot:
        return Steady() if self is Level.STEADY else Sharp()
