"""The two bots. Each is a list of rules in the order that they are tried, and sharp then thinks again."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from fireworks.bots import rules
from fireworks.bots.agreement import Conventions
from fireworks.bots.bot import Bot, Decision
from fireworks.bots.chooser import Choice, choice_in, network_for
from fireworks.bots.duties import duties
from fireworks.bots.endgame import search_the_ending
from fireworks.bots.knowledge import Knowledge
from fireworks.bots.observing import observe
from fireworks.bots.partners import Partner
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


def opening_knowledge(view: View, agreement: Agreement, level: Level = Level.SHARP) -> Knowledge:
    """That of a player of this level in the viewer's seat."""
    dealt = view.events[0]
    assert isinstance(dealt, Dealt)
    told = {} if agreement.conventions is Conventions.NONE else agreement.levels
    partners = [
        Partner(agreement.conventions, told[seat] is Level.STEADY) if seat in told else Partner(None)
        for seat in dealt.setup.seats
    ]
    if view.seat not in told:  # among strangers, a bot is ready for what they show that they play
        ready_for = Conventions.FINESSES if level is Level.SHARP else Conventions.BASIC
        partners[view.seat] = Partner(agreement.conventions if told else ready_for, level is Level.STEADY)
    return Knowledge(view.seat, dealt, partners)


class _RuleBot:
    """Its decision depends on the View alone. It keeps its knowledge only to save going over old turns."""

    _LEVEL: ClassVar[Level]
    _RULES: ClassVar[tuple[Rule, ...]]

    def __init__(
        self, teammates: Mapping[Seat, Level] | None = None, *, conventions: str = Conventions.ALL
    ) -> None:
        levels = {seat: Level(level) for seat, level in (teammates or {}).items()}
        self._agreement = Agreement(levels, Conventions(conventions))
        self._knowledge: Knowledge | None = None
        self._observed: tuple[Event, ...] = ()

    def decide(self, view: View) -> Decision:
        if view.board.ending or view.viewer != view.board.current:
            raise ValueError("it is not this viewer's turn")
        now = Situation(view, self._knowledge_for(view), self._LEVEL is Level.STEADY)
        usual = next(filter(None, (rule(now) for rule in self._RULES)), None) or rules.do_the_least_harm(now)
        owed = duties(now)
        if owed and usual not in owed:
            usual = owed[0]
        # The chooser has learnt only how to play with those who have agreed on conventions.
        is_agreed = not any(each.is_a_stranger for each in now.knowledge.partners)
        if self._LEVEL is Level.SHARP and is_agreed and (choice := choice_in(now, usual, owed)):
            usual = self._choose(choice, view)
        return search_the_ending(now, usual)

    def _choose(self, choice: Choice, view: View) -> Decision:
        return network_for(view.board.setup.players).best(choice)

    def _knowledge_for(self, view: View) -> Knowledge:
        known = self._knowledge
        seen = self._observed
        if not known or known.me != view.seat or view.events[: len(seen)] != seen:
            known = opening_knowledge(view, self._agreement, self._LEVEL)
            seen = ()
        for event in view.events[len(seen) :]:
            if isinstance(event, Turn):
                observe(known, event)
        self._knowledge = known
        self._observed = view.events
        return known


class Steady(_RuleBot):
    """For newcomers: its hints need no conventions, though it reads those that the table plays."""

    _LEVEL: ClassVar[Level] = Level.STEADY
    _RULES: ClassVar[tuple[Rule, ...]] = (
        rules.answer_a_call,
        rules.make_a_teammate_right,
        rules.protect_a_teammate,
        rules.play_what_fits,
        rules.give_a_good_hint,
        rules.gamble_on_the_last_turn,
        rules.take_a_good_chance,
        rules.spend_a_token_that_would_be_lost,
        rules.discard_what_is_spare,
        rules.pass_with_a_harmless_hint,
    )


class Sharp(_RuleBot):
    """It plays the common human conventions with those who do, counts cards, and takes care over the end."""

    _LEVEL: ClassVar[Level] = Level.SHARP
    _RULES: ClassVar[tuple[Rule, ...]] = (
        rules.answer_a_call,
        rules.make_a_teammate_right,
        rules.protect_a_teammate,
        rules.warn_by_discarding,
        rules.play_what_fits,
        rules.give_a_good_hint,
        rules.point_in_the_last_round,
        rules.gamble_on_the_last_turn,
        rules.wait_for_the_others,
        rules.avoid_a_double_discard,
        rules.take_a_good_chance,
        rules.spend_a_token_that_would_be_lost,
        rules.point_by_discarding,
        rules.discard_what_is_spare,
        rules.pass_with_a_harmless_hint,
    )
