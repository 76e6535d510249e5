"""The formats of a table's own values, which the protocol and the saved tables share."""

from fireworks.engine import Ending
from fireworks.formats.codec import BOOL, INT, TEXT, added, array, enum, mapping, nullable, plain, row
from fireworks.formats.game_values import MODE
from fireworks.room import messages as m
from fireworks.room.state import TimeLeftAt

ROOM_OPTIONS = mapping(
    m.RoomOptions,
    chat_in_play=BOOL,
    watchers=BOOL,
    suggestions=BOOL,
    take_backs=added(BOOL, True),
    clock=added(nullable(mapping(m.ClockOptions, bank=INT, per_turn=INT, bot_moves=BOOL)), None),
    coach=added(BOOL, True),
)
CHAT_LINE = mapping(m.ChatLine, name=TEXT, text=plain(str, m.CHAT_LENGTH), watcher=BOOL)
RESULT = mapping(m.Result, mode=MODE, score=INT, ending=enum(Ending), ended=INT)
TIME_LEFT_AT = added(array(row(TimeLeftAt, INT, array(INT)), list), [])
