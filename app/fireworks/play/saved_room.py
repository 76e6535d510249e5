"""A hosted table as the library stores it, in msgpack. Its game is stored apart, like any other."""

from dataclasses import dataclass, field

from fireworks.formats.codec import BOOL, BYTES, INT, TEXT, added, array, at, mapping, nullable
from fireworks.formats.game_values import LEVEL, MODE, RULES, VIEWER, switches
from fireworks.net.protocol.addresses import ADDRESS
from fireworks.net.protocol.formats import DISCONNECT_REASON
from fireworks.net.protocol.relays import RELAY
from fireworks.net.server.reachability import NetworkOptions
from fireworks.net.transport.tls import Identity
from fireworks.room.formats import CHAT_LINE, RESULT, ROOM_OPTIONS, TIME_LEFT_AT
from fireworks.room.state import Ban, GrantedView, Member, MissedEnding, Person, RoomState
from fireworks.storage.save_slot import SaveSlot

VERSION = 2


@dataclass(frozen=True, slots=True)
class SavedRoom:
    """All that it takes to open a table, whether it is new or was open before."""

    state: RoomState
    network: NetworkOptions
    identity: Identity
    interrupted: bool = True  # until the host closes it on purpose
    code: str = field(default="", repr=False)  # made when it first has a relay
    table_id: bytes = b""  # of a table that began on another computer: that host's fingerprint
    moved_to: str = ""  # the invite of the host that has the table now
    moved_key: bytes = field(default=b"", repr=False)  # which unseals it there
    version: int = 1

    def __post_init__(self) -> None:
        """The format lists people, so those who share a computer must be made one member again."""
        members: dict[bytes, Member] = {}
        for person in self.state.people:
            if person.member.key:
                person.member = members.setdefault(person.member.key, person.member)
            person.sits_out |= person.watching and self.version == 1  # which had no other way to sit out

    @staticmethod
    def load(save_slot: SaveSlot) -> "SavedRoom":
        """Raises StorageError."""
        record, saved = save_slot.load_with(SAVED_ROOM)
        saved.state.record = record
        return saved


_PERSON = mapping(
    Person,
    id=INT,
    name=TEXT,
    key=at("member.key", BYTES),
    client=at("member.client", BYTES),
    watching=BOOL,
    bot=BOOL,
    owner=at("member.is_owner", BOOL),
    seat=nullable(INT),
    level=nullable(LEVEL),
    sits_out=added(BOOL, False),
    wants=added(nullable(INT), None),
)
_MISSED_ENDING = mapping(MissedEnding, key=BYTES, seat=INT, game_number=INT, game_id=TEXT)
_STATE = mapping(
    RoomState,
    capacity=INT,
    serving=at("is_server", BOOL),
    last_game=nullable(INT),
    mode=at("next_deal.options.mode", MODE),
    rules=at("next_deal.options.rules", RULES),
    seed=at("next_deal.seed", nullable(TEXT)),
    **switches("next_deal.options"),
    options=at("room_options", ROOM_OPTIONS),
    game=at("game_number", INT),
    next_id=INT,
    people=array(_PERSON, list),
    banished=at("bans", array(mapping(Ban, key=BYTES, client=BYTES, reason=DISCONNECT_REASON), list)),
    sightings=at("granted_views", array(mapping(GrantedView, client=BYTES, viewer=VIEWER), list)),
    chat=added(array(CHAT_LINE, list), []),
    held_chat=added(array(CHAT_LINE, list), []),
    rewound_to=added(nullable(INT), None),
    time_left=added(array(INT, list), []),
    paused_by=added(TEXT, ""),
    tonight=added(array(RESULT, list), []),
    time_left_at=TIME_LEFT_AT,
    game_id=added(TEXT, ""),
    missed_endings=added(array(_MISSED_ENDING, list), []),
)
IDENTITY = mapping(Identity, certificate=TEXT, key=TEXT, secret=BYTES, revoked=added(array(BYTES), ()))
SAVED_ROOM = mapping(
    SavedRoom,
    identity=IDENTITY,
    roster=at("state", _STATE),
    listen=at("network.listen", TEXT),
    port=at("network.port", INT),
    outsiders=at("network.outsiders", BOOL),
    public_address=at("network.public_address", nullable(ADDRESS)),
    interrupted=BOOL,
    relays=at("network.relays", added(array(RELAY), ())),
    relay_only=at("network.relay_only", added(BOOL, False)),
    code=added(TEXT, ""),
    table_id=added(BYTES, b""),
    moved_to=added(TEXT, ""),
    moved_key=added(BYTES, b""),
    version=added(INT, 1),
)
