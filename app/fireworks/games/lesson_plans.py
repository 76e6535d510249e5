"""The lessons' deals and steps. Their words are in `text/lessons.py` and `text/convention_lessons.py`."""

from typing import Literal, TypeAlias, get_args

from fireworks.bots import Conventions
from fireworks.engine import Discard, Face, Hint, Mode, Move, Play, Setup, Suit
from fireworks.games.lesson_steps import LEARNER, TEAMMATE, THIRD, Do, Done, Plan, Read, Topic

ConventionName: TypeAlias = Literal[
    "chop",
    "play-hints",
    "focus",
    "good-touch",
    "saves",
    "prompt",
    "finesse",
    "reverse-finesse",
    "bluff",
    "layered-call",
    "warning",
    "trash-push",
    "positional-discard",
]
LessonName: TypeAlias = Literal["first", "wildcards"] | ConventionName

COURSE: tuple[ConventionName, ...] = get_args(ConventionName)
"""The conventions, in the order in which they are taught."""

_SUITS = dict(zip("rygbwm", Suit, strict=True))
_SEATS = {"Y": LEARNER, "A": TEAMMATE, "B": THIRD}


def added_by(conventions: Conventions) -> list[ConventionName]:
    return [name for name in COURSE if PLANS[name].conventions is conventions]


def lesson_after(name: LessonName) -> ConventionName | None:
    """In the course of conventions."""
    return COURSE[COURSE.index(name) + 1] if name in COURSE[:-1] else None


def _deck(picture: str, mode: Mode = Mode.STANDARD) -> tuple[Face, ...]:
    """The cards pictured, such as "r1 m2" for red 1 and rainbow 2, on top of all the others."""
    top = [Face(_SUITS[suit], int(rank)) for suit, rank in map(tuple, picture.split())]
    rest = list(mode.faces)
    for face in top:
        rest.remove(face)
    return (*top, *rest)


def _moves(picture: str) -> tuple[Move, ...]:
    """Here "p7" plays card 7 and "d7" discards it. "Yr" hints red to you, "A5" 5s to Ada, "B1" 1s to Ben."""
    moves: list[Move] = []
    for word in picture.split():
        kind = word[0]
        what = word[1:]
        if kind in _SEATS:
            moves.append(Hint(_SEATS[kind], _SUITS.get(what) or int(what)))
        else:
            moves.append(Play(int(what)) if kind == "p" else Discard(int(what)))
    return tuple(moves)


# Long games are written out, so that no change to a bot can change a lesson.
_FIRST_DECK = (
    "w3 b4 r1 r2 y3 y4 w4 w5 g1 b1 g4 y2 r4 b3 w2 g3 b2 y3 b3 w3 w1 w1 b5 w2 w4 r1 b1 g4 y5 y2 r2 g1 y1 g3 "
    "r1 b4 y1 w1 y1 r4 y4 g5 b2 r3 b1 r5 g2 r3 g2 g1"
)
_UP_TO_THE_LAST_ROUND = (
    "Y2 p16 Yb p18 d12 Aw p20 d4 Yy p14 Y3 p19 d13 d10 Y4 p24 Y5 d23 p7 d26 Yg d28 d15 A3 d21 d30 Yb d31 Y4 "
    "p35 Yy p36 Y1 p11 Yw p22 d25 A4 d29 Ay p17 Ag p40 A3 p43 d34 Y4 p39 Yg p46 p33 p27"
)
_LATE_DECK = (
    "w3 g1 w2 w5 r4 g2 y4 r4 b3 b1 y1 g3 w2 w3 g4 y1 w1 g1 g2 y2 y3 g4 y3 b2 r1 y1 r5 b1 r1 g5 b2 r3 y2 g1 "
    "b4 r2 b1 b4 g3 r1 r2 w1 w4 b3 b5 y5 r3 y4 w4 w1"
)
_UP_TO_THE_LAST_CARDS = (
    "Ab p9 Ay p10 A2 Yg p1 d7 A2 p5 A3 p11 Ag p14 Aw p16 d0 d15 Ay p19 A3 p20 d2 Y5 d4 Yw p12 p13 d18 Yb "
    "p23 p8 Ar p28 d22 d17 A5 p6 d24 p29 Ab p34 Ar p35 d26 p31 d27 d21 d30 d25 A4 p42 p3"
)

# The learner is dealt cards 0 to 4, oldest first, Ada 5 to 9, and Ben 10 to 14.
PLANS: dict[LessonName, Plan] = {
    "first": Plan(
        Setup(2, first=TEAMMATE),
        _deck(_FIRST_DECK),
        (
            Read(Topic.WELCOME, _moves("Y1")),
            Do(Topic.PLAY, 2, Play(2)),
            Read(Topic.PLAYED, _moves("Yr")),
            Do(Topic.MEANING, 3, Play(3)),
            Read(Topic.MEANT, _moves("d5")),
            Do(Topic.HINT, 8, Hint(TEAMMATE, 1)),
            Read(Topic.HINTED, _moves("p8")),
            Do(Topic.DISCARD, 0, Discard(0)),
            Read(Topic.DISCARDED, _moves("p9")),
            Do(Topic.BOMB, 1, Play(1)),
            Read(Topic.BOMBED, _moves("d6")),
            Do(Topic.LAST_COPY, 7, Hint(TEAMMATE, 5)),
            Read(Topic.SAVED, _moves(_UP_TO_THE_LAST_ROUND)),
            Read(Topic.LAST_ROUND, _moves("Y5")),
            Do(Topic.LAST_TURN, 45, Play(45)),
            Done(Topic.THE_END),
        ),
    ),
    "wildcards": Plan(
        Setup(2, Mode.WILDCARDS, first=TEAMMATE),
        _deck("g4 w3 m2 r4 b3 g3 y4 m1 w2 r3 y3 w4 g2", Mode.WILDCARDS),
        (
            Read(Topic.WILDCARDS, _moves("Yr")),
            Read(Topic.RED_OR_WILDCARD),
            Do(Topic.ANY_COLOUR, 7, Hint(TEAMMATE, Suit.BLUE)),
            Read(Topic.ANY_COLOUR_GIVEN, _moves("p7")),
            Do(Topic.MISSED, 0, Discard(0)),
            Read(Topic.SECOND_COLOUR, _moves("Yy")),
            Do(Topic.TWO_COLOURS, 2, Play(2)),
            Done(Topic.WILDCARDS_LEARNT),
        ),
    ),
    "chop": Plan(
        Setup(2),
        _deck("y4 b5 w3 g4 b3  r4 g3 y3 w4 r1  b4 r3 g3"),
        (
            Read(Topic.CHOP, card=0),
            Do(Topic.DISCARD_THE_CHOP, 0, Discard(0)),
            Read(Topic.CHOP_DISCARDED, _moves("Y5")),
            Do(Topic.NEXT_CHOP, 2, Discard(2)),
            Done(Topic.CHOP_LEARNT),
        ),
        Conventions.BASIC,
        opening=_moves("A1 p9"),
    ),
    "play-hints": Plan(
        Setup(2, first=TEAMMATE),
        _deck("w4 y4 b4 g1 r4  y3 w3 g2 r4 b4  g3 r3 y4 w4 b3"),
        (
            Read(Topic.PLAY_HINT, _moves("Yg")),
            Do(Topic.PLAY_AT_ONCE, 3, Play(3)),
            Read(Topic.TRUSTED, _moves("d5")),
            Do(Topic.GIVE_A_PLAY, 7, Hint(TEAMMATE, Suit.GREEN)),
            Read(Topic.PLAY_GIVEN, _moves("Y3")),
            Do(Topic.DELAYED, 0, Discard(0)),
            Read(Topic.DELAY_ENDS, _moves("p7")),
            Do(Topic.PLAY_AFTER, 10, Play(10)),
            Done(Topic.PLAY_HINTS_LEARNT),
        ),
        Conventions.BASIC,
    ),
    "focus": Plan(
        Setup(2, first=TEAMMATE),
        _deck("w4 y3 g4 b3 g1  y4 g2 w3 g3 b4  w2 r3 r4"),
        (
            Read(Topic.FOCUS, _moves("Yg")),
            Do(Topic.NEWEST_FIRST, 4, Play(4)),
            Read(Topic.CHOP_FIRST, _moves("d5")),
            Do(Topic.FOCUS_ON_THE_CHOP, 6, Hint(TEAMMATE, Suit.GREEN)),
            Read(Topic.FOCUS_GIVEN, _moves("p6")),
            Done(Topic.FOCUS_LEARNT),
        ),
        Conventions.BASIC,
    ),
    "good-touch": Plan(
        Setup(2, first=TEAMMATE),
        _deck("w5 y3 r1 b1 g4  y5 w3 y4 g3 b4  b3 r2 w4 r1 y3"),
        (
            Read(Topic.GOOD_TOUCH, _moves("Y1")),
            Do(Topic.TWO_ONES, 3, Play(3)),
            Read(Topic.ONE_LEFT, _moves("d6"), card=2),
            Do(Topic.OTHER_ONE, 2, Play(2)),
            Read(Topic.BOTH_PLAYED, _moves("d7")),
            Read(Topic.BAD_TOUCH, card=13),
            Do(Topic.TOUCH_WELL, 11, Hint(TEAMMATE, 2)),
            Read(Topic.WELL_TOUCHED, _moves("p11")),
            Done(Topic.GOOD_TOUCH_LEARNT),
        ),
        Conventions.BASIC,
        opening=_moves("Y5 A5"),
    ),
    "saves": Plan(
        Setup(2, first=TEAMMATE),
        _deck("r3 y4 b3 g4 y1  r3 w5 y3 b2 g1  b4 w4 r4 g3 w3"),
        (
            Read(Topic.SAVES, _moves("d5")),
            Do(Topic.SAVE_A_FIVE, 6, Hint(TEAMMATE, 5)),
            Read(Topic.FIVE_SAVED, _moves("Y3")),
            Read(Topic.KEEP_THESE, card=0),
            Do(Topic.NEW_CHOP, 1, Discard(1)),
            Read(Topic.TWOS, _moves("d7")),
            Do(Topic.SAVE_A_TWO, 8, Hint(TEAMMATE, 2)),
            Done(Topic.SAVES_LEARNT),
        ),
        Conventions.BASIC,
        opening=_moves("Y1 A1 p9 p4"),
    ),
    "prompt": Plan(
        Setup(3, first=THIRD),
        _deck("r2 g4 b3 w4 y3  g2 w3 b4 r3 r1  y4 b4 g3 w3 g1  y3 b3 w4 g4 r4 b5 y5"),
        (
            Read(Topic.PROMPT, _moves("Ar")),
            Read(Topic.ONE_MISSING, card=8),
            Do(Topic.ANSWER_A_PROMPT, 0, Play(0)),
            Read(Topic.PROMPT_ANSWERED, _moves("p8 d10")),
            Do(Topic.GIVE_A_PROMPT, 12, Hint(THIRD, Suit.GREEN)),
            Read(Topic.PROMPT_GIVEN, _moves("p5 p12")),
            Done(Topic.PROMPT_LEARNT),
        ),
        Conventions.FINESSES,
        opening=_moves("Y2 A2 B1 p14 A1 p9"),
    ),
    "finesse": Plan(
        Setup(3, first=THIRD),
        _deck("w4 y3 b4 y4 r1  b3 w3 r2 y4 b4  w3 y2 g2 b3 w4  w2 g1 b2 r4 y5"),
        (
            Read(Topic.THREE_PLAYERS, _moves("Ar")),
            Read(Topic.ONE_AWAY, card=7),
            Do(Topic.BLIND_PLAY, 4, Play(4)),
            Read(Topic.BLIND_PLAYED, _moves("p7 d10")),
            Do(Topic.GIVE_A_FINESSE, 12, Hint(THIRD, Suit.GREEN)),
            Read(Topic.FINESSE_GIVEN, _moves("p16 p12")),
            Done(Topic.FINESSE_LEARNT),
        ),
        Conventions.FINESSES,
    ),
    "reverse-finesse": Plan(
        Setup(3, first=TEAMMATE),
        _deck("w4 y3 r2 b4 g3  y4 w3 g4 b3 r1  y5 b4 w3 g4 y3  b3 r4 g3"),
        (
            Read(Topic.REVERSE, _moves("Yr")),
            Read(Topic.ONE_OR_TWO, card=9),
            Do(Topic.WAIT_AND_SEE, 0, Discard(0)),
            Read(Topic.WAITED, _moves("p9 d11")),
            Do(Topic.REVERSED, 2, Play(2)),
            Done(Topic.REVERSE_LEARNT),
        ),
        Conventions.FINESSES,
        opening=_moves("B5"),
    ),
    "bluff": Plan(
        Setup(3, first=THIRD),
        _deck("b4 g3 w2 y3 b1  g4 y3 r2 w4 g1  y4 r4 b3 w3 y1  r3 g4 w4 g3"),
        (
            Read(Topic.BLUFF, _moves("Ar")),
            Do(Topic.ANSWER_A_BLUFF, 4, Play(4)),
            Read(Topic.BLUFFED, _moves("Yw"), card=7),
            Read(Topic.BLUFF_SEEN, _moves("p14"), card=14),
            Read(Topic.KEEP_IT, card=2),
            Do(Topic.GIVE_A_BLUFF, 12, Hint(THIRD, Suit.BLUE)),
            Read(Topic.BLUFF_GIVEN, _moves("p9 d10")),
            Done(Topic.BLUFF_LEARNT),
        ),
        Conventions.FINESSES,
    ),
    "layered-call": Plan(
        Setup(3, first=THIRD),
        _deck("r2 g3 b3 w4 r1  g5 w3 b4 r3 y3  y4 g4 y2 w4 g4  y3 b3 y4 g3 b5"),
        (
            Read(Topic.LAYERS, _moves("Ar")),
            Read(Topic.TWO_AWAY, card=8),
            Do(Topic.FIRST_LAYER, 4, Play(4)),
            Read(Topic.ONE_TO_GO, _moves("d7 d10")),
            Do(Topic.SECOND_LAYER, 0, Play(0)),
            Read(Topic.LAYERS_PLAYED, _moves("p8")),
            Done(Topic.LAYERS_LEARNT),
        ),
        Conventions.FINESSES,
        opening=_moves("Y2 A5 d6"),
    ),
    "warning": Plan(
        Setup(2),
        _deck("w5 y3 b4 w3 g1  y4 w2 y5 w4 r1  g2 r2 g3 r3 y1 r4 b1 b3 g4 y3 b3 w4"),
        (
            Read(Topic.NO_TOKENS, _moves("d5"), card=16),
            Read(Topic.WARNED, card=0),
            Do(Topic.HEED_A_WARNING, 1, Discard(1)),
            Read(Topic.HEEDED, _moves("Yy A2 p16")),
            Read(Topic.NO_TOKENS_AGAIN, card=7),
            Do(Topic.GIVE_A_WARNING, 2, Discard(2)),
            Read(Topic.WARNING_GIVEN, _moves("d8")),
            Done(Topic.WARNING_LEARNT),
        ),
        Conventions.ALL,
        opening=_moves("Ar Yg p4 p9 Ar Yg p10 p11 Ar Yg p12 p13 Ar p15 Ab"),
    ),
    "trash-push": Plan(
        Setup(2, first=TEAMMATE),
        _deck("r1 g2 r5 g4 y1  y1 b2 b4 w3 r1  g1 b1 g2 w1 y4 r3 y3 w4"),
        (
            Read(Topic.TRASH, _moves("Y1")),
            Read(Topic.PUSHED, card=0),
            Do(Topic.ANSWER_A_PUSH, 1, Play(1)),
            Read(Topic.PUSH_ANSWERED, _moves("Y5")),
            Read(Topic.HARD_TO_HINT, card=6),
            Do(Topic.GIVE_A_PUSH, 5, Hint(TEAMMATE, 1)),
            Read(Topic.PUSH_GIVEN, _moves("p6")),
            Done(Topic.PUSH_LEARNT),
        ),
        Conventions.ALL,
        opening=_moves("Yy Ar p9 p4 Yb Ag p10 p11 Yw p13"),
    ),
    "positional-discard": Plan(
        Setup(2),
        _deck(_LATE_DECK),
        (
            Read(Topic.LAST_CARDS),
            Read(Topic.ODD_DISCARD, _moves("d43"), card=43),
            Do(Topic.SAME_PLACE, 44, Play(44)),
            Read(Topic.PLACE_PLAYED, _moves("d32")),
            Do(Topic.GIVE_A_PLACE, 41, Discard(41)),
            Read(Topic.PLACE_GIVEN, _moves("p45")),
            Done(Topic.PLACES_LEARNT),
        ),
        Conventions.ALL,
        opening=_moves(_UP_TO_THE_LAST_CARDS),
    ),
}
