"""Every message as it is written on the wire. docs/protocol.md describes them for people who write clients.

A key or a message may be added, and none may change. Wrap a new key in `added`.
"""

from dataclasses import dataclass
from typing import Any, TypeAlias

from fireworks.engine import Dealt, Discarded, Drawn, Hinted, Onlooker, Played, Refusal, Revealed, Stopped
from fireworks.formats.codec import (
    BOOL,
    BYTES,
    INT,
    TEXT,
    Codec,
    added,
    array,
    at,
    either,
    enum,
    if_unknown,
    mapping,
    nullable,
    plain,
    row,
    tagged,
)
from fireworks.formats.game_values import (
    BOT_REASON,
    FACE,
    LEVEL,
    MODE,
    MOVE,
    PLAYER,
    REASON,
    RULES,
    SETUP,
    SUIT_OR_RANK,
    switches,
)
from fireworks.net.protocol.limits import MOST_FEATURES, NAME_LENGTH, TOKEN_BYTES
from fireworks.table import messages as m

PROTOCOL = 1
OLDEST_PROTOCOL = 1


@dataclass(frozen=True, slots=True)
class Ping:
    """Only says that its sender is still there."""


@dataclass(frozen=True, slots=True)
class Hello:
    """A guest's first message. The gateway checks it, and gives the room a JoinRequest."""

    protocol: int
    token: bytes = b""  # made by the guest; whoever sends it again is the same member
    name: str = ""
    secret: bytes | None = None  # from the invite; without it, this is a knock
    client: bytes = b""  # the same for every hello from one computer to one host
    app: str = ""
    oldest_protocol: int | None = None
    watch: bool = False
    bot: bool = False
    seen: m.Progress | None = None
    features: tuple[str, ...] = ()
    resuming: bool = False


FromGuest: TypeAlias = Ping | Hello | m.Command
FromHost: TypeAlias = Ping | m.Update

VIEWER = either(INT, enum(Onlooker))
DISCONNECT_REASON = if_unknown(enum(m.DisconnectReason), m.DisconnectReason.UNKNOWN)
TABLE_OPTIONS = mapping(m.TableOptions, chat_in_play=BOOL, watchers=BOOL, suggestions=BOOL)
CHAT_LINE = mapping(m.ChatLine, name=TEXT, text=plain(str, m.CHAT_LENGTH), watcher=BOOL)

_NAME = plain(str, NAME_LENGTH)
_FEATURES = added(array(TEXT, longest=MOST_FEATURES), ())
_CARD = row(Drawn, INT, nullable(FACE))
_EVENT = tagged(
    {
        "dealt": mapping(Dealt, setup=SETUP, hands=array(array(_CARD))),
        "played": mapping(Played, seat=INT, card=INT, face=FACE, fits=BOOL, drawn=nullable(_CARD)),
        "discarded": mapping(Discarded, seat=INT, card=INT, face=FACE, drawn=nullable(_CARD)),
        "hinted": mapping(Hinted, seat=INT, to=INT, about=SUIT_OR_RANK, touched=array(INT)),
        "stopped": mapping(Stopped),
        "revealed": mapping(Revealed, deck=array(FACE)),
    }
)
_PERSON = mapping(
    m.PersonStatus,
    id=INT,
    name=TEXT,
    seat=nullable(INT),
    watching=BOOL,
    away=BOOL,
    bot=BOOL,
    gives_up=BOOL,
    relayed=added(BOOL, False),
)
_KNOCK = mapping(m.Knock, id=INT, name=TEXT, watch=BOOL, invited=BOOL, seats=added(array(INT), ()))

GUEST_MESSAGES: dict[str, Codec[Any]] = {
    "ping": mapping(Ping),
    "hello": mapping(
        Hello,
        protocol=INT,
        token=BYTES,
        name=_NAME,
        secret=nullable(BYTES),
        client=plain(bytes, TOKEN_BYTES),
        app=TEXT,
        oldest_protocol=nullable(INT),
        watch=BOOL,
        bot=BOOL,
        seen=added(nullable(row(m.Progress, INT, INT)), None),
        features=_FEATURES,
        resuming=added(BOOL, False),
    ),
    "submit": mapping(m.Submit, game=INT, turn=INT, move=MOVE, reason=nullable(REASON)),
    "say": mapping(m.Say, text=plain(str, m.CHAT_LENGTH)),
    "rename": mapping(m.Rename, name=_NAME),
    "vote": mapping(m.Vote, game=INT, give_up=at("agrees", BOOL)),
    "leave": mapping(m.Leave),
    "configure": mapping(
        m.Configure,
        mode=at("deal.options.mode", MODE),
        rules=at("deal.options.rules", RULES),
        seed=at("deal.seed", nullable(plain(str, m.SEED_LENGTH))),
        **switches("deal.options"),
    ),
    "set-options": mapping(m.SetTableOptions, options=TABLE_OPTIONS),
    "order": mapping(m.Reorder, members=at("people", array(INT))),
    "remove": mapping(m.Remove, member=at("person", INT)),
    "answer": mapping(m.AnswerKnock, knock=INT, admit=BOOL, seat=nullable(INT)),
    "add-bot": mapping(m.AddBot, level=LEVEL, name=TEXT, seat=nullable(INT)),
    "start": mapping(m.Start, after=INT),
    "regroup": mapping(m.BackToLobby),
}
HOST_MESSAGES: dict[str, Codec[Any]] = {
    "ping": mapping(Ping),
    "waiting": mapping(m.Waiting),
    "welcome": mapping(m.Welcome, protocol=INT, app=TEXT, you=INT, features=_FEATURES),
    "status": mapping(
        m.Status,
        members=at("people", array(_PERSON)),
        captain=nullable(INT),
        capacity=INT,
        deals_when_full=BOOL,
        mode=at("game_options.mode", MODE),
        rules=at("game_options.rules", RULES),
        chosen_deal=BOOL,
        options=at("table_options", TABLE_OPTIONS),
        game=INT,
        players=array(PLAYER),
        knocks=array(_KNOCK, longest=m.MOST_KNOCKS),
        saving=BOOL,
        **switches("game_options"),
        rewound_to=added(nullable(INT), None),
    ),
    "events": mapping(m.Events, game=INT, viewer=VIEWER, start=INT, events=array(_EVENT)),
    "aftermath": mapping(m.GameSecrets, game=INT, seed=nullable(TEXT), reasons=array(BOT_REASON)),
    "rejected": mapping(m.Rejected, game=INT, turn=INT, refusal=if_unknown(nullable(enum(Refusal)), None)),
    "chat": mapping(m.Chat, remarks=at("lines", array(CHAT_LINE, longest=m.CHAT_LINES)), replaces=BOOL),
    "farewell": mapping(m.Farewell, reason=DISCONNECT_REASON, protocol=INT, app=TEXT),
}
