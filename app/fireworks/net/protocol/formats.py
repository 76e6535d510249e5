"""Every message as it is written on the wire. docs/protocol.md describes them for people who write clients.

A key or a message may be added, and none may change. Wrap a new key in `added`.
"""

from dataclasses import dataclass
from typing import Any, TypeAlias

from fireworks.engine import Refusal
from fireworks.formats.codec import (
    BOOL,
    BYTES,
    INT,
    TEXT,
    Codec,
    added,
    array,
    at,
    enum,
    if_unknown,
    known_only,
    mapping,
    nullable,
    plain,
    row,
    tagged,
)
from fireworks.formats.game_values import (
    BOT_REASON,
    EVENT,
    JOURNAL,
    LEVEL,
    MODE,
    MOVE,
    PLAYER,
    REASON,
    RULES,
    TAKE_BACK,
    VIEWER,
    switches,
)
from fireworks.net.protocol.limits import INVITE_LENGTH, KEY_BYTES, MOST_MISSING, NAME_LENGTH, TOKEN_BYTES
from fireworks.room import messages as m
from fireworks.room.formats import CHAT_LINE, RESULT, ROOM_OPTIONS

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
    resuming: bool = False
    table: bytes = b""  # the id of a table that has moved, which `client` is then made from
    key: bytes = b""  # from `Moved`
    missing: tuple[bytes, ...] = ()  # as in `Missing`, so that even a guest who is refused gets them


@dataclass(frozen=True, slots=True)
class Missing:
    """Asks for the endings of games that the sender left early. `play/endings.py` makes and reads these."""

    games: tuple[bytes, ...]


@dataclass(frozen=True, slots=True)
class FinishedGame:
    packed: bytes


@dataclass(frozen=True, slots=True)
class InviteRevoked:
    """The invite that this member came by lets nobody else in."""


FromGuest: TypeAlias = Ping | Hello | Missing | FinishedGame | m.Command
FromHost: TypeAlias = Ping | Missing | FinishedGame | InviteRevoked | m.Update

DISCONNECT_REASON = if_unknown(enum(m.DisconnectReason), m.DisconnectReason.UNKNOWN)

_NAME = plain(str, NAME_LENGTH)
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
    sits_out=added(BOOL, False),
    ready=added(BOOL, False),
    stand_in=added(BOOL, False),
    beside=added(nullable(INT), None),
    seats=added(array(INT), ()),
    face_up=added(array(INT), ()),
    wants=added(nullable(INT), None),
    can_host=added(BOOL, False),
)
_HAND_OVER = mapping(m.HandOver, to=INT, public_relays=BOOL)
_PROPOSAL = mapping(
    m.ProposalStatus,
    id=INT,
    about=tagged({"take-back": TAKE_BACK, "hand-over": _HAND_OVER}),
    waiting_for=array(INT),
)
_LINE = mapping(m.Line, turn=INT, moves=array(MOVE, longest=m.LONGEST_LINE), best=at("is_best", BOOL))
_BOOKMARK = nullable(
    mapping(
        m.Bookmark, turn=INT, viewer=VIEWER, card=nullable(INT), line=nullable(_LINE), review=nullable(INT)
    )
)
_INVITE = plain(str, INVITE_LENGTH)
_KNOCK = mapping(m.Knock, id=INT, name=TEXT, watch=BOOL, invited=BOOL, seats=added(array(INT), ()))

_KEY = added(plain(bytes, KEY_BYTES), b"")
_CLAIMS = array(plain(bytes, TOKEN_BYTES), longest=MOST_MISSING)

_FROM_EITHER: dict[str, Codec[Any]] = {
    "ping": mapping(Ping),
    "missing": mapping(Missing, games=_CLAIMS),
    "finished-game": mapping(FinishedGame, packed=BYTES),
}
GUEST_MESSAGES: dict[str, Codec[Any]] = {
    **_FROM_EITHER,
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
        resuming=added(BOOL, False),
        table=added(plain(bytes, TOKEN_BYTES), b""),
        key=_KEY,
        missing=added(_CLAIMS, ()),
    ),
    "submit": mapping(
        m.Submit,
        game=INT,
        turn=INT,
        move=MOVE,
        reason=nullable(REASON),
        take_backs=added(INT, 0),
        suggested=at("is_suggested", added(BOOL, False)),
    ),
    "say": mapping(m.Say, text=plain(str, m.CHAT_LENGTH)),
    "rename": mapping(m.Rename, name=_NAME, member=at("person", added(nullable(INT), None))),
    "vote": mapping(m.Vote, game=INT, give_up=at("agrees", BOOL)),
    "leave": mapping(m.Leave, bot=added(nullable(LEVEL), None)),
    "take-back": mapping(m.AskToTakeBack, game=INT, turn=INT, take_backs=INT),
    "consent": mapping(m.Consent, proposal=INT, agrees=BOOL),
    "add-companion": mapping(m.AddCompanion, name=_NAME),
    "stand-in": mapping(m.StandIn, member=at("person", INT), bot=nullable(LEVEL)),
    "sit-out": mapping(m.SitOut, member=at("person", INT), out=BOOL),
    "ready": mapping(m.Ready, ready=BOOL),
    "watch": mapping(m.Watch),
    "ask-for-seat": mapping(m.AskForSeat, member=at("person", INT), seat=nullable(INT)),
    "nudge": mapping(m.Nudge),
    "pause": mapping(m.Pause, paused=BOOL),
    "lead": mapping(m.Lead, game=INT, bookmark=_BOOKMARK),
    "ready-to-host": mapping(m.ReadyToHost, invite=_INVITE),
    "configure": mapping(
        m.Configure,
        mode=at("deal.options.mode", MODE),
        rules=at("deal.options.rules", RULES),
        seed=at("deal.seed", nullable(plain(str, m.SEED_LENGTH))),
        **switches("deal.options"),
    ),
    "set-options": mapping(m.SetRoomOptions, options=ROOM_OPTIONS),
    "order": mapping(m.Reorder, members=at("people", array(INT))),
    "remove": mapping(m.Remove, member=at("person", INT)),
    "answer": mapping(m.AnswerKnock, knock=INT, admit=BOOL, seat=nullable(INT)),
    "add-bot": mapping(m.AddBot, level=LEVEL, name=TEXT, seat=nullable(INT)),
    "start": mapping(m.Start, after=INT),
    "regroup": mapping(m.BackToLobby),
    "give-seat": mapping(m.GiveSeat, member=at("person", INT), seat=INT),
    "play-again": mapping(m.PlayAgain, after=INT, line=_LINE),
}
HOST_MESSAGES: dict[str, Codec[Any]] = {
    **_FROM_EITHER,
    "invite-revoked": mapping(InviteRevoked),
    "waiting": mapping(m.Waiting),
    "welcome": mapping(m.Welcome, protocol=INT, app=TEXT, you=INT),
    "status": mapping(
        m.Status,
        members=at("people", array(_PERSON)),
        captain=nullable(INT),
        capacity=INT,
        deals_when_full=BOOL,
        mode=at("game_options.mode", MODE),
        rules=at("game_options.rules", RULES),
        chosen_deal=BOOL,
        options=at("room_options", ROOM_OPTIONS),
        game=INT,
        players=array(PLAYER),
        knocks=array(_KNOCK, longest=m.MOST_KNOCKS),
        saving=BOOL,
        **switches("game_options"),
        rewound_to=added(nullable(INT), None),
        played_on=at("is_played_on", added(BOOL, False)),
        playing=at("is_playing", added(BOOL, False)),
        journal=JOURNAL,
        proposal=added(if_unknown(nullable(_PROPOSAL), None), None),
        paused_by=added(TEXT, ""),
        tonight=added(known_only(RESULT, m.MOST_RESULTS), ()),
        viewers=added(array(VIEWER), ()),
        game_id=added(plain(str, 32), ""),
        no_winnable_deal=at("has_no_winnable_deal", added(BOOL, False)),
    ),
    "events": mapping(m.Events, game=INT, viewer=VIEWER, start=INT, events=array(EVENT)),
    "aftermath": mapping(
        m.GameSecrets,
        game=INT,
        seed=nullable(TEXT),
        reasons=array(BOT_REASON),
        suggested=added(array(INT), ()),
    ),
    "rejected": mapping(m.Rejected, game=INT, turn=INT, refusal=if_unknown(nullable(enum(Refusal)), None)),
    "chat": mapping(m.Chat, remarks=at("lines", array(CHAT_LINE, longest=m.CHAT_LINES)), replaces=BOOL),
    "farewell": mapping(m.Farewell, reason=DISCONNECT_REASON, protocol=INT, app=TEXT),
    "clocks": mapping(m.Clocks, left=array(INT), running=nullable(INT)),
    "nudged": mapping(m.Nudged, by=TEXT, seat=INT),
    "leading": mapping(m.Leading, game=INT, leader=nullable(INT), bookmark=_BOOKMARK),
    "table-offer": mapping(m.RoomOffer, part=BYTES, last=at("is_last", BOOL)),
    "moved": mapping(m.Moved, invite=_INVITE, table=plain(bytes, TOKEN_BYTES), key=_KEY),
}
