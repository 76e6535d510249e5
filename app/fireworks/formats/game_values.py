"""The formats of the game's own values, which the protocol, the library and the settings share."""

from collections.abc import Container
from dataclasses import fields

from fireworks.bots import Level, Reason, Why
from fireworks.engine import (
    Dealt,
    Discard,
    Discarded,
    Drawn,
    Face,
    Hint,
    Hinted,
    HouseRules,
    Mode,
    Onlooker,
    Play,
    Played,
    Revealed,
    Setup,
    Stopped,
    Suit,
)
from fireworks.formats.codec import (
    BOOL,
    INT,
    TEXT,
    Codec,
    added,
    array,
    at,
    either,
    enum,
    if_unknown,
    known_only,
    mapping,
    nullable,
    row,
    tagged,
)
from fireworks.games.options import GameOptions
from fireworks.games.record import Attendance, BotReason, Change, OutOfTime, Player, SeatChange, TakeBack

SWITCH_KEYS = {field.metadata["key"]: field.name for field in fields(GameOptions) if field.metadata}
"""Each on-or-off field of GameOptions, by its key."""

MODE, LEVEL = enum(Mode), enum(Level)
RULES = mapping(
    HouseRules,
    five_returns_hint=BOOL,
    discard_at_max_hints=BOOL,
    bombs_zero_score=BOOL,
    extra_cards=added(INT, 0),
)
SETUP = mapping(Setup, players=INT, mode=MODE, rules=RULES, first=INT)
FACE = row(Face, enum(Suit), INT)
SUIT_OR_RANK = either(INT, enum(Suit))
MOVE = tagged(
    {
        "play": mapping(Play, card=INT),
        "discard": mapping(Discard, card=INT),
        "hint": mapping(Hint, seat=INT, about=SUIT_OR_RANK),
    }
)
VIEWER = either(INT, enum(Onlooker))
_CARD = row(Drawn, INT, nullable(FACE))
EVENT = tagged(
    {
        "dealt": mapping(Dealt, setup=SETUP, hands=array(array(_CARD))),
        "played": mapping(Played, seat=INT, card=INT, face=FACE, fits=BOOL, drawn=nullable(_CARD)),
        "discarded": mapping(Discarded, seat=INT, card=INT, face=FACE, drawn=nullable(_CARD)),
        "hinted": mapping(Hinted, seat=INT, to=INT, about=SUIT_OR_RANK, touched=array(INT)),
        "stopped": mapping(Stopped),
        "revealed": mapping(Revealed, deck=array(FACE)),
    }
)
PLAYER = mapping(Player, name=TEXT, bot=nullable(LEVEL))
REASON = mapping(Reason, why=if_unknown(enum(Why), Why.UNSAID), card=nullable(INT))
BOT_REASON = mapping(BotReason, turn=INT, reason=REASON)
TAKE_BACK = mapping(
    TakeBack,
    turn=INT,
    reached=INT,
    name=TEXT,
    number=INT,
    saw_own_card=array(INT),
    was_told=array(INT),
    cards_drawn=INT,
)
_JOURNAL_ENTRY = tagged(
    {
        "attendance": mapping(Attendance, turn=INT, name=TEXT, change=enum(Change)),
        "seat-change": mapping(SeatChange, turn=INT, seat=INT, before=PLAYER, after=PLAYER),
        "out-of-time": mapping(OutOfTime, turn=INT, bot=LEVEL),
        "take-back": TAKE_BACK,
    }
)
JOURNAL = added(known_only(_JOURNAL_ENTRY), ())


def switches(path: str, always: Container[str] = ("memory", "winnable")) -> dict[str, Codec[bool]]:
    """Keys for the switches of the GameOptions at `path`. Those not in `always` are left out when off."""
    return {
        key: at(f"{path}.{name}".lstrip("."), BOOL if key in always else added(BOOL, False))
        for key, name in SWITCH_KEYS.items()
    }
