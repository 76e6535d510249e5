"""The two bots. Each is a way of reading hints, and a list of rules in the order that they are tried."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from fireworks.bots import rules
from fireworks.bots.agreement import Conventions
from fireworks.bots.bot import Bot, Decision
from fireworks.bots.endgame import search_the_ending
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.observing import observe
from fireworks.bots.partners import Reading
from fireworks.bots.situation import Situation
from fireworks.engine import Dealt, Event, Seat, Turn, View

Rule = Callable[[Situation], Decision | None]


class Level(StrEnum):
    STEADY = "steady"
    SHARP = "sharp"

    def bot(
        self, teammates: "Mapping[Seat, Level] | None" = None, *, conventions: str = Conventions.ALL
    ) -> Bot:
        """`teammates` are the seats that are known to play `conventions`. Of others it assumes nothing."""
        return (Steady if self is Level.STEADY else Sharp)(teammates, conventions=conventions)


class Agreement(Struct, frozen=True):
    """The seats that are known to play a set of conventions, and the level that each plays like."""

    levels: Mapping[Seat, Level] = {}
    conventions: Conventions = Conventions.NONE


_READINGS = {Level.STEADY: Reading.SIMPLE, Level.SHARP: Reading.CONVENTIONS}


class _RuleBot:
    """Its decision depends on the View alone. It keeps its knowledge only to save going over old turns."""

    _LEVEL: ClassVar[Level]
    _RULES: ClassVar[tuple[Rule, ...]]

    def __init__(
        self, teammates: Mapping[Seat, Level] | None = None, *, conventions: str = Conventions.ALL
    ) -> None:
        self._teammates = {} if Conventions(conventions) is Conventions.NONE else dict(teammates or {})
        self._knowledge: Knowledge | None = None
        self._observed: tuple[Event, ...] = ()

    def decide(self, view: View) -> Decision:
        if view.board.ending or view.viewer != view.board.current:
            raise ValueError("it is not this viewer's turn")
        now = Situation(view, self._knowledge_for(view))
        usual = next(filter(None, (rule(now) for rule in self._RULES)), None) or rules.do_the_least_harm(now)
        return search_the_ending(now, usual)

    def _knowledge_for(self, view: View) -> Knowledge:
        known = self._knowledge
        seen = self._observed
        if not known or known.me != view.seat or view.events[: len(seen)] != seen:
            known = opening_knowledge(view, {**self._teammates, view.seat: self._LEVEL})
            seen = ()
        for event in view.events[len(seen) :]:
            if isinstance(event, Turn):
                observe(known, event)
        self._knowledge = known
        self._observed = view.events
        return known


def opening_knowledge(view: View, levels: Mapping[Seat, Level]) -> Knowledge:
    dealt = view.events[0]
    assert isinstance(dealt, Dealt)
    return Knowledge(
        view.seat, dealt, [_READINGS[levels[seat]] if seat in levels else None for seat in dealt.setup.seats]
    )


class Steady(_RuleBot):
    """For newcomers: it needs no agreed conventions."""

    _LEVEL: ClassVar[Level] = Level.STEADY
    _RULES: ClassVar[tuple[Rule, ...]] = (
        rules.make_a_teammate_right,
        rules.protect_a_teammate,
        rules.play_what_fits,
        rules.give_a_good_hint,
        rules.gamble_on_the_last_turn,
        rules.discard_what_is_useless,
        rules.discard_the_oldest,
        rules.pass_with_a_harmless_hint,
    )


class Sharp(_RuleBot):
    """It plays the common human conventions with those who do, counts cards, and takes care over the end."""

    _LEVEL: ClassVar[Level] = Level.SHARP
    _RULES: ClassVar[tuple[Rule, ...]] = (
        rules.answer_a_finesse,
        rules.make_a_teammate_right,
        rules.protect_a_teammate,
        rules.warn_by_discarding,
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
