"""The lessons' deals and steps. Their words are in `text/lessons.py`."""

from enum import Enum, auto
from typing import Literal, TypeAlias

from msgspec import Struct

from fireworks.bots import Conventions
from fireworks.engine import CardId, Discard, Face, Hint, Mode, Move, Play, Setup, Suit

LessonName: TypeAlias = Literal["first", "wildcards", "play-hints", "saves", "finesse"]
LEARNER = 0
TEAMMATE = 1
THIRD = 2

_SUITS = dict(zip("rygbwm", Suit, strict=True))


class Topic(Enum):
    WELCOME = auto()
    PLAY = auto()
    PLAYED = auto()
    MEANING = auto()
    MEANT = auto()
    HINT = auto()
    HINTED = auto()
    DISCARD = auto()
    DISCARDED = auto()
    BOMB = auto()
    BOMBED = auto()
    LAST_COPY = auto()
    SAVED = auto()
    LAST_ROUND = auto()
    LAST_TURN = auto()
    THE_END = auto()

    WILDCARDS = auto()
    RED_OR_RAINBOW = auto()
    ANY_COLOUR = auto()
    ANY_COLOUR_GIVEN = auto()
    MISSED = auto()
    SECOND_COLOUR = auto()
    TWO_COLOURS = auto()
    WILDCARDS_LEARNT = auto()

    CONVENTIONS = auto()
    FOCUS = auto()
    GOOD_TOUCH = auto()
    GIVE_A_PLAY = auto()
    PLAY_GIVEN = auto()
    PLAY_HINTS_LEARNT = auto()

    CHOP = auto()
    SAVE_A_FIVE = auto()
    FIVE_SAVED = auto()
    KEEP_THESE = auto()
    NEW_CHOP = auto()
    SAVES_LEARNT = auto()

    THREE_PLAYERS = auto()
    ONE_AWAY = auto()
    BLIND_PLAY = auto()
    BLIND_PLAYED = auto()
    GIVE_A_FINESSE = auto()
    FINESSE_GIVEN = auto()
    FINESSE_LEARNT = auto()

    GIVEN_UP = auto()


class Read(Struct, frozen=True):
    """Something to take in. Going on makes these moves."""

    topic: Topic
    moves: tuple[Move, ...] = ()
    card: CardId | None = None  # to look at


class Do(Struct, frozen=True):
    """A move for the learner to make, starting from this card."""

    topic: Topic
    card: CardId
    move: Move


class Done(Struct, frozen=True):
    topic: Topic


Step: TypeAlias = Read | Do | Done


class Plan(Struct, frozen=True):
    setup: Setup
    deck: tuple[Face, ...]
    steps: tuple[Step, ...]
    conventions: Conventions = Conventions.NONE


def _deck(mode: Mode, picture: str) -> tuple[Face, ...]:
    """The cards pictured, such as "r1 m2" for red 1 and rainbow 2, on top of all the others."""
    top = [Face(_SUITS[suit], int(rank)) for suit, rank in map(tuple, picture.split())]
    rest = list(mode.faces)
    for face in top:
        rest.remove(face)
    return (*top, *rest)


def _turns(picture: str) -> tuple[Move, ...]:
    """Moves in turn, the teammate's first: "p7" plays card 7, "d7" discards it, "hr" and "h5" hint."""
    moves: list[Move] = []
    for turn, word in enumerate(picture.split()):
        kind = word[0]
        what = word[1:]
        if kind == "h":
            moves.append(Hint((LEARNER, TEAMMATE)[turn % 2], _SUITS.get(what) or int(what)))
        else:
            moves.append(Play(int(what)) if kind == "p" else Discard(int(what)))
    return tuple(moves)


# The learner is dealt cards 0 to 4, the teammate 5 to 9, and a third player 10 to 14.
_FIRST_DECK = (
    "w3 b4 r1 r2 y3 y4 w4 w5 g1 b1 g4 y2 r4 b3 w2 g3 b2 y3 b3 w3 w1 w1 b5 w2 w4 r1 b1 g4 y5 y2 r2 g1 "
    "y1 g3 r1 b4 y1 w1 y1 r4 y4 g5 b2 r3 b1 r5 g2 r3 g2 g1"
)
# Written out, so that no change to a bot can change how the lesson ends.
_UP_TO_THE_LAST_ROUND = (
    "h2 p16 hb p18 d12 hw p20 d4 hy p14 h3 p19 d13 d10 h4 p24 h5 d23 p7 d26 hg d28 d15 h3 d21 d30 hb "
    "d31 h4 p35 hy p36 h1 p11 hw p22 d25 h4 d29 hy p17 hg p40 h3 p43 d34 h4 p39 hg p46 p33 p27"
)

PLANS: dict[LessonName, Plan] = {
    "first": Plan(
        Setup(2, first=TEAMMATE),
        _deck(Mode.STANDARD, _FIRST_DECK),
        (
            Read(Topic.WELCOME, _turns("h1")),
            Do(Topic.PLAY, 2, Play(2)),
            Read(Topic.PLAYED, _turns("hr")),
            Do(Topic.MEANING, 3, Play(3)),
            Read(Topic.MEANT, _turns("d5")),
            Do(Topic.HINT, 8, Hint(TEAMMATE, 1)),
            Read(Topic.HINTED, _turns("p8")),
            Do(Topic.DISCARD, 0, Discard(0)),
            Read(Topic.DISCARDED, _turns("p9")),
            Do(Topic.BOMB, 1, Play(1)),
            Read(Topic.BOMBED, _turns("d6")),
            Do(Topic.LAST_COPY, 7, Hint(TEAMMATE, 5)),
            Read(Topic.SAVED, _turns(_UP_TO_THE_LAST_ROUND)),
            Read(Topic.LAST_ROUND, _turns("h5")),
            Do(Topic.LAST_TURN, 45, Play(45)),
            Done(Topic.THE_END),
        ),
    ),
    "wildcards": Plan(
        Setup(2, Mode.WILDCARDS, first=TEAMMATE),
        _deck(Mode.WILDCARDS, "g4 w3 m2 r4 b3 g3 y4 m1 w2 r3 y3 w4 g2"),
        (
            Read(Topic.WILDCARDS, _turns("hr")),
            Read(Topic.RED_OR_RAINBOW),
            Do(Topic.ANY_COLOUR, 7, Hint(TEAMMATE, Suit.BLUE)),
            Read(Topic.ANY_COLOUR_GIVEN, _turns("p7")),
            Do(Topic.MISSED, 0, Discard(0)),
            Read(Topic.SECOND_COLOUR, _turns("hy")),
            Do(Topic.TWO_COLOURS, 2, Play(2)),
            Done(Topic.WILDCARDS_LEARNT),
        ),
    ),
    "play-hints": Plan(
        Setup(2, first=TEAMMATE),
        _deck(Mode.STANDARD, "w4 y3 g4 b3 g1 y4 w3 g2 r4 b4 w2 r3 y2"),
        (
            Read(Topic.CONVENTIONS, _turns("hg")),
            Do(Topic.FOCUS, 4, Play(4)),
            Read(Topic.GOOD_TOUCH, _turns("d5"), card=2),
            Do(Topic.GIVE_A_PLAY, 7, Hint(TEAMMATE, Suit.GREEN)),
            Read(Topic.PLAY_GIVEN, _turns("p7")),
            Done(Topic.PLAY_HINTS_LEARNT),
        ),
        Conventions.BASIC,
    ),
    "saves": Plan(
        Setup(2, first=TEAMMATE),
        _deck(Mode.STANDARD, "r3 y4 b3 g4 w4 r3 w5 g3 b4 y3 r4 w2"),
        (
            Read(Topic.CHOP, _turns("d5"), card=0),
            Do(Topic.SAVE_A_FIVE, 6, Hint(TEAMMATE, 5)),
            Read(Topic.FIVE_SAVED, _turns("h3")),
            Read(Topic.KEEP_THESE, card=0),
            Do(Topic.NEW_CHOP, 1, Discard(1)),
            Done(Topic.SAVES_LEARNT),
        ),
        Conventions.BASIC,
    ),
    "finesse": Plan(
        Setup(3, first=THIRD),
        _deck(Mode.STANDARD, "w4 y3 b4 y4 r1 b3 w3 r2 y4 b4 w3 y2 g2 b3 w4 w2 g1 b2 r4 y5"),
        (
            Read(Topic.THREE_PLAYERS, (Hint(TEAMMATE, Suit.RED),)),
            Read(Topic.ONE_AWAY, card=7),
            Do(Topic.BLIND_PLAY, 4, Play(4)),
            Read(Topic.BLIND_PLAYED, (Play(7), Discard(10))),
            Do(Topic.GIVE_A_FINESSE, 12, Hint(THIRD, Suit.GREEN)),
            Read(Topic.FINESSE_GIVEN, (Play(16), Play(12))),
            Done(Topic.FINESSE_LEARNT),
        ),
        Conventions.FINESSES,
    ),
}
