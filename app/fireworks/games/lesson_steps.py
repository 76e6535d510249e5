"""What a lesson is made of: a fixed deal, and steps that each have a topic."""

from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from fireworks.bots import Conventions
from fireworks.engine import CardId, Face, Game, Move, Setup

LEARNER = 0
TEAMMATE = 1
THIRD = 2


class Topic(Enum):
    """What a step says. Each group is one lesson's."""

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
    RED_OR_WILDCARD = auto()
    ANY_COLOUR = auto()
    ANY_COLOUR_GIVEN = auto()
    MISSED = auto()
    SECOND_COLOUR = auto()
    TWO_COLOURS = auto()
    WILDCARDS_LEARNT = auto()

    CHOP = auto()
    DISCARD_THE_CHOP = auto()
    CHOP_DISCARDED = auto()
    NEXT_CHOP = auto()
    CHOP_LEARNT = auto()

    PLAY_HINT = auto()
    PLAY_AT_ONCE = auto()
    TRUSTED = auto()
    GIVE_A_PLAY = auto()
    PLAY_GIVEN = auto()
    DELAYED = auto()
    DELAY_ENDS = auto()
    PLAY_AFTER = auto()
    PLAY_HINTS_LEARNT = auto()

    FOCUS = auto()
    NEWEST_FIRST = auto()
    CHOP_FIRST = auto()
    FOCUS_ON_THE_CHOP = auto()
    FOCUS_GIVEN = auto()
    FOCUS_LEARNT = auto()

    GOOD_TOUCH = auto()
    TWO_ONES = auto()
    ONE_LEFT = auto()
    OTHER_ONE = auto()
    BOTH_PLAYED = auto()
    BAD_TOUCH = auto()
    TOUCH_WELL = auto()
    WELL_TOUCHED = auto()
    GOOD_TOUCH_LEARNT = auto()

    SAVES = auto()
    SAVE_A_FIVE = auto()
    FIVE_SAVED = auto()
    KEEP_THESE = auto()
    NEW_CHOP = auto()
    TWOS = auto()
    SAVE_A_TWO = auto()
    SAVES_LEARNT = auto()

    PROMPT = auto()
    ONE_MISSING = auto()
    ANSWER_A_PROMPT = auto()
    PROMPT_ANSWERED = auto()
    GIVE_A_PROMPT = auto()
    PROMPT_GIVEN = auto()
    PROMPT_LEARNT = auto()

    THREE_PLAYERS = auto()
    ONE_AWAY = auto()
    BLIND_PLAY = auto()
    BLIND_PLAYED = auto()
    GIVE_A_FINESSE = auto()
    FINESSE_GIVEN = auto()
    FINESSE_LEARNT = auto()

    REVERSE = auto()
    ONE_OR_TWO = auto()
    WAIT_AND_SEE = auto()
    WAITED = auto()
    REVERSED = auto()
    REVERSE_LEARNT = auto()

    BLUFF = auto()
    ANSWER_A_BLUFF = auto()
    BLUFFED = auto()
    BLUFF_SEEN = auto()
    KEEP_IT = auto()
    GIVE_A_BLUFF = auto()
    BLUFF_GIVEN = auto()
    BLUFF_LEARNT = auto()

    LAYERS = auto()
    TWO_AWAY = auto()
    FIRST_LAYER = auto()
    ONE_TO_GO = auto()
    SECOND_LAYER = auto()
    LAYERS_PLAYED = auto()
    LAYERS_LEARNT = auto()

    NO_TOKENS = auto()
    WARNED = auto()
    HEED_A_WARNING = auto()
    HEEDED = auto()
    NO_TOKENS_AGAIN = auto()
    GIVE_A_WARNING = auto()
    WARNING_GIVEN = auto()
    WARNING_LEARNT = auto()

    TRASH = auto()
    PUSHED = auto()
    ANSWER_A_PUSH = auto()
    PUSH_ANSWERED = auto()
    HARD_TO_HINT = auto()
    GIVE_A_PUSH = auto()
    PUSH_GIVEN = auto()
    PUSH_LEARNT = auto()

    LAST_CARDS = auto()
    ODD_DISCARD = auto()
    SAME_PLACE = auto()
    PLACE_PLAYED = auto()
    GIVE_A_PLACE = auto()
    PLACE_GIVEN = auto()
    PLACES_LEARNT = auto()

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
    opening: tuple[Move, ...] = ()  # made before the first step

    def game(self) -> Game:
        """As the first step finds it."""
        game = Game.from_deck(self.setup, self.deck)
        for move in self.opening:
            game = game.after(move)
        return game
