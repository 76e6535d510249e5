"""What a member may ask of the room. A request that no longer applies is ignored: it may just be late."""

from fireworks.engine import IllegalMove, Refusal
from fireworks.gamefile.names import one_line
from fireworks.net import limits
from fireworks.net.messages import (
    AddBot,
    Configure,
    Control,
    DisconnectReason,
    FromGuest,
    Leave,
    Order,
    Regroup,
    Rejected,
    Remove,
    Rename,
    Say,
    SetOptions,
    Start,
    Submit,
    Vote,
)
from fireworks.net.room import Room
from fireworks.net.roster import Person
from fireworks.net.wire import Violation


def serve(room: Room, person: Person, message: FromGuest) -> bool:
    """Whether it was a move that counted."""
    match message:
        case Submit():
            return _submit(room, person, message)
        case Say(text):
            if text := one_line(_within(text, limits.CHAT_LENGTH), limits.CHAT_LENGTH):
                room.say(person, text)
        # During a game a new name could carry a message, past a chat that is off or from a watcher.
        case Rename(name) if not room.playing:
            room.roster.rename(person, _within(name, limits.NAME_LENGTH))
            room.publish()
        case Vote(game, give_up) if room.playing and game == room.roster.game and person.seat is not None:
            for voter in [person] if give_up else room.roster.people:
                voter.gives_up = give_up
            room.publish()
            room.carry_on()
        case Leave():
            room.lose(person, for_good=True)
        case _ if isinstance(message, Control) and person is room.captain:
            _control(room, person, message)
    return False


def _submit(room: Room, person: Person, submit: Submit) -> bool:
    peer = room.peers[person.id]
    try:
        if not room.table or person.seat is None or submit.game != room.roster.game:
            raise IllegalMove(submit.move, Refusal.NOT_YOUR_TURN)
        room.table.submit(person.seat, submit.turn, submit.move, submit.reason)
    except IllegalMove as illegal:
        peer.send(Rejected(submit.game, submit.turn, illegal.refusal))
        return False
    return True


def _control(room: Room, captain: Person, control: Control) -> None:
    roster = room.roster
    match control:
        case Configure(mode, rules, seed, memory, winnable) if not room.playing:
            roster.mode, roster.rules, roster.memory, roster.winnable = mode, rules, memory, winnable
            roster.seed = _within(seed or "", limits.SEED_LENGTH).strip() or None
        case SetOptions(options):
            roster.options = options
            for watcher in [person for person in roster.people if person.watching and not options.watchers]:
                room.banish(watcher, DisconnectReason.NO_WATCHERS)
        case Order(members) if not room.table:
            roster.people.sort(
                key=lambda person: members.index(person.id) if person.id in members else len(members)
            )
        case Remove(member) if (person := roster.find(member)) and person is not captain and not person.owner:
            room.banish(person, DisconnectReason.REMOVED)
        case AddBot(level, name, None) if not room.playing and len(roster.players) < roster.capacity:
            roster.add_bot(level, name)
        case AddBot(level, name, int(seat)) if seat in (room.empty_seats or ()):
            # It stands in under the same name, and gives way if the seat's token comes back.
            absentee = roster.holder(seat) or roster.add_bot(level, name)
            absentee.level = level
            room.seat(absentee, seat)
        case Start(after) if after == roster.game and room.can_deal:
            room.deal()
        case Start() | Regroup() if not room.playing:
            room.regroup()
    room.publish()
    room.carry_on()


def _within(text: str, longest: int) -> str:
    if len(text) > longest:
        raise Violation("its text is too long")
    return text
