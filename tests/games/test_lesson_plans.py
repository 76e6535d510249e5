"""The lessons teach what the bots play."""

import pytest

from fireworks.bots import Conventions, Level
from fireworks.bots.beliefs import chop
from fireworks.bots.conventions.advanced import PositionalDiscard, TrashPush, WarningDiscard
from fireworks.bots.conventions.basic import PlayHint, Save
from fireworks.bots.conventions.finesses import Bluff, Finesse, Prompt
from fireworks.bots.face_masks import BIT, EVERY
from fireworks.bots.levels import Agreement, opening_knowledge
from fireworks.bots.observing import observe
from fireworks.engine import Discard, Hint, Play, Suit
from fireworks.games.lesson_plans import COURSE, PLANS, added_by
from fireworks.games.lesson_steps import LEARNER, TEAMMATE, Do, Read, Topic
from tests.pictures import faces

# What each hint or telling discard is said to be, in order, and the card that it is about.
TAUGHT = {
    "chop": [(Save, "b5")],
    "play-hints": [(PlayHint, "g1"), (PlayHint, "g2"), (PlayHint, "g3")],
    "focus": [(PlayHint, "g1"), (PlayHint, "g2")],
    "good-touch": [(PlayHint, "b1"), (PlayHint, "r2")],
    "saves": [(Save, "w5"), (Save, "r3"), (Save, "b2")],
    "prompt": [(Prompt, "r3"), (Prompt, "g3")],
    "finesse": [(Finesse, "r2"), (Finesse, "g2")],
    "reverse-finesse": [(Finesse, "r2")],
    "bluff": [(Bluff, "r2"), (Bluff, "w2"), (Bluff, "b3")],
    "layered-call": [(Finesse, "r3")],
    "warning": [(WarningDiscard, ""), (PlayHint, "y1"), (Save, "w2"), (WarningDiscard, "")],
    "trash-push": [(TrashPush, "r1"), (Save, "r5"), (TrashPush, "y1")],
    "positional-discard": [(PositionalDiscard, ""), (PositionalDiscard, "")],
}

each_lesson = pytest.mark.parametrize("name", COURSE)


def moves_of(name):
    """Each move of a lesson, with its step's topic and the game before it."""
    game = PLANS[name].game()
    for step in PLANS[name].steps:
        for move in step.moves if isinstance(step, Read) else [step.move] if isinstance(step, Do) else []:
            yield step.topic, game, move
            game = game.after(move)


def before(name, topic):
    return next(game for each, game, _ in moves_of(name) if each is topic)


def everyone(name):
    return dict.fromkeys(PLANS[name].setup.seats, Level.SHARP)


def reading(name, game, seat):
    """A seat's knowledge, and what the last turn may mean."""
    view = game.view(seat)
    known = opening_knowledge(view, Agreement(everyone(name), PLANS[name].conventions))
    signals = [observe(known, turn) for turn in view.turns]
    return known, signals[-1] if signals else None


def believed(name, game, seat, card):
    known, _ = reading(name, game, seat)
    options = dict(zip([each.id for each in known.hands[seat]], known.options(seat), strict=True))
    return {face for face, bit in BIT.items() if bit & options[card]}


def true_meaning(game, signal):
    focus = EVERY if signal.focus is None else BIT[game.deck[signal.focus]]
    sight = {card: BIT[face] for card, face in enumerate(game.deck)}
    return next(meaning for meaning in signal.meanings if meaning.holds(focus, sight))


def test_the_course_goes_set_by_set():
    assert [name for conventions in Conventions for name in added_by(conventions)] == list(COURSE)
    assert not added_by(Conventions.NONE)


@each_lesson
def test_each_signal_means_what_the_lesson_says_and_any_other_discard_is_the_chop(name):
    read = []
    for _, game, move in moves_of(name):
        mover = game.board.current
        _, signal = reading(name, game.after(move), mover)
        if isinstance(move, Hint) or (signal and signal.meanings):
            about = [] if signal.focus is None else [game.deck[signal.focus]]
            read.append((type(true_meaning(game, signal)), about))
        elif isinstance(move, Discard):
            assert chop(reading(name, game, mover)[0].hands[mover]).id == move.card
    assert read == [(kind, faces(card)) for kind, card in TAUGHT[name]]


@each_lesson
def test_a_lesson_is_at_the_first_set_that_has_its_convention(name):
    sets = [Conventions.BASIC, *(kind.SET for kind, _ in TAUGHT[name])]
    assert PLANS[name].conventions is max(sets, key=list(Conventions).index)


@each_lesson
def test_each_card_that_is_played_fits_and_a_bot_would_believe_so(name):
    for _, game, move in moves_of(name):
        if isinstance(move, Play):
            known, _ = reading(name, game, game.board.current)
            assert move.card in [card.id for card in known.plays(known.me)]
            assert game.after(move).board.bombs == 0


@pytest.mark.parametrize(
    ("name", "topic"),
    [
        ("prompt", Topic.ANSWER_A_PROMPT),
        ("finesse", Topic.BLIND_PLAY),
        ("bluff", Topic.ANSWER_A_BLUFF),
        ("layered-call", Topic.FIRST_LAYER),
        ("layered-call", Topic.SECOND_LAYER),
        ("trash-push", Topic.ANSWER_A_PUSH),
        ("positional-discard", Topic.SAME_PLACE),
    ],
)
def test_a_bot_in_the_learners_seat_is_called_to_play_the_same_card(name, topic):
    game, move = next((game, move) for each, game, move in moves_of(name) if each is topic)
    assert move.card in reading(name, game, LEARNER)[0].mind(LEARNER).called


@pytest.mark.parametrize(
    ("name", "topic", "seat", "card", "picture"),
    [
        ("play-hints", Topic.DELAYED, LEARNER, 10, "g3"),
        ("good-touch", Topic.OTHER_ONE, LEARNER, 2, "r1 y1 g1 w1"),
        ("saves", Topic.NEW_CHOP, LEARNER, 0, "r3"),
        ("reverse-finesse", Topic.WAIT_AND_SEE, LEARNER, 2, "r1 r2"),
        ("bluff", Topic.BLUFFED, TEAMMATE, 7, "r2"),
        ("bluff", Topic.GIVE_A_BLUFF, LEARNER, 2, "w2"),
        ("layered-call", Topic.ONE_TO_GO, TEAMMATE, 8, "r3"),
    ],
)
def test_a_bot_takes_a_card_for_what_the_lesson_says(name, topic, seat, card, picture):
    assert believed(name, before(name, topic), seat, card) == set(faces(picture))


def test_the_hints_that_the_lessons_advise_against_would_mislead():
    game = before("saves", Topic.SAVE_A_TWO).after(Hint(TEAMMATE, Suit.BLUE))
    assert not any(isinstance(each, Save) for each in reading("saves", game, LEARNER)[1].meanings)
    game = before("trash-push", Topic.GIVE_A_PUSH)
    signals = [
        reading("trash-push", game.after(Hint(TEAMMATE, about)), LEARNER)[1] for about in (Suit.BLUE, 2)
    ]
    assert [game.deck[signal.focus] for signal in signals] == faces("b4 g2")
