"""What must hold on every turn between bots that agree, in seeded games under each set of conventions."""

from functools import cache
from typing import NamedTuple

import pytest

from fireworks.bots import Conventions, Decision, Level, Why
from fireworks.bots.conventions.advanced import DiscardMeaning
from fireworks.bots.face_masks import BIT, is_single
from fireworks.bots.levels import Agreement, opening_knowledge
from fireworks.bots.observing import observe
from fireworks.engine import Discard, Game, Hint, Mode, Play

NONE, BASIC, FINESSES, ALL = Conventions
SHARP, STEADY = Level.SHARP, Level.STEADY
TABLES = [
    *((ALL, Mode.STANDARD, (SHARP,) * players, seed) for players in range(2, 7) for seed in range(3)),
    *((each, Mode.STANDARD, (SHARP,) * players, 3) for each in (BASIC, FINESSES) for players in (2, 3, 4)),
    *((ALL, mode, (SHARP,) * 3, 4) for mode in Mode),
    *((each, Mode.STANDARD, (SHARP, STEADY, SHARP), 5) for each in (BASIC, FINESSES, ALL)),
]
ADDED_BY = {
    FINESSES: {Why.TO_PROMPT, Why.TO_FINESSE, Why.TO_BLUFF, Why.FINESSED},
    ALL: {Why.TO_PUSH, Why.PUSHED, Why.TO_WARN, Why.TO_POINT, Why.PLACED},
}


class Moment(NamedTuple):
    game: Game
    needs: object
    beliefs: list  # the mover's: each card, the faces that they take it for, and whether it is called
    decision: Decision
    signals: list  # what each seat makes of the move


@cache
def moments(conventions, mode, levels, seed):
    game = Game.deal(len(levels), mode=mode, seed=seed)
    team = dict(enumerate(levels))
    bots = [level.bot(team, conventions=conventions) for level in levels]
    seats = [opening_knowledge(game.view(seat), Agreement(team, conventions)) for seat in team]
    found = []
    while not game.board.ending:
        known = seats[game.board.current]
        mind = known.mind(known.me)
        cards = zip(known.hands[known.me], mind.options, strict=True)
        beliefs = [(card.copy(), faces, card.id in mind.called) for card, faces in cards]
        needs = known.needs
        decision = bots[known.me].decide(game.view(known.me))
        after = game.after(decision.move)
        turns = [] if after.board.ending else [after.view(seat).turns[-1] for seat in team]
        found.append(Moment(game, needs, beliefs, decision, list(map(observe, seats, turns))))
        game = after
    return found


def every_moment():
    return [moment for table in TABLES for moment in moments(*table)]


def test_between_bots_that_agree():
    """One test, so that the games are played once."""
    for table in TABLES:
        for moment in moments(*table):
            for check in (
                every_seat_lists_the_same_meanings,
                a_hint_is_read_as_it_was_meant,
                no_two_cards_are_taken_for_one_last_copy,
                no_signal_is_read_that_nobody_sent,
                a_hint_that_tells_nothing_is_given_only_to_wait,
            ):
                assert check(moment), f"{check.__name__}, on turn {moment.game.board.turn + 1} of {table}"
        used = {moment.decision.reason.why for moment in moments(*table)}
        assert not any(used & whys for each, whys in ADDED_BY.items() if not table[0].includes(each))
    assert {moment.decision.reason.why for moment in every_moment()} >= ADDED_BY[FINESSES] | ADDED_BY[ALL]


def every_seat_lists_the_same_meanings(moment):
    return all(signal == moment.signals[0] for signal in moment.signals)


def a_hint_is_read_as_it_was_meant(moment):
    """A focus or a called card is what its holder takes it for, unless its twin has been played first."""
    for card, faces, is_called in moment.beliefs:
        face = BIT[moment.game.deck[card.id]]
        if (is_called or card.meant_on is not None) and face & moment.needs.wanted and not faces & face:
            return False
    move, why = moment.decision.move, moment.decision.reason.why
    is_an_answer = isinstance(move, Play) and why in (Why.FINESSED, Why.PUSHED, Why.PLACED)
    return not is_an_answer or moment.game.board.fits(moment.game.deck[move.card])


def no_two_cards_are_taken_for_one_last_copy(moment):
    last = [faces for _, faces, _ in moment.beliefs if is_single(faces) and faces & moment.needs.last_copies]
    return len(last) == len(set(last))


def no_signal_is_read_that_nobody_sent(moment):
    if not (isinstance(moment.decision.move, Discard) and moment.signals):
        return True
    read = {meaning.GIVEN for signal in moment.signals for meaning in signal.meanings}
    assert all(isinstance(meaning, DiscardMeaning) for meaning in moment.signals[0].meanings)
    return read == {moment.decision.reason.why} & {Why.TO_WARN, Why.TO_POINT}


def a_hint_that_tells_nothing_is_given_only_to_wait(moment):
    game, move = moment.game, moment.decision.move
    if not isinstance(move, Hint):
        return True
    told = [[card.told for card in each.hands[move.seat]] for each in (game, game.after(move))]
    return told[0] != told[1] or moment.decision.reason.why is Why.TO_WAIT


@pytest.mark.parametrize("level", Level)
def test_told_of_no_conventions_a_bot_plays_as_among_strangers(level):
    game = Game.deal(3, seed=1)
    team = dict.fromkeys(range(3), level)
    told, untold = level.bot(team, conventions="none"), level.bot()
    while game.board.turn < 20:
        view = game.view(game.board.current)
        decision = told.decide(view)
        assert decision == untold.decide(view)
        game = game.after(decision.move)
