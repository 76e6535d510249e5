"""Sample messages. Every update but passing news needs one."""

from datetime import date

from msgspec.structs import replace

from fireworks.bots import Conventions, Level, Reason, Why
from fireworks.engine import TABLETOP, Discard, Ending, Hint, Mode, Onlooker, Play, Refusal, Suit
from fireworks.games.deal import Deal
from fireworks.games.options import GameOptions
from fireworks.games.record import (
    Attendance,
    BotReason,
    Change,
    Note,
    OutOfTime,
    Player,
    SeatChange,
    TakeBack,
)
from fireworks.net.protocol.messages import FinishedGame, Hello, InviteRevoked, Missing, Ping
from fireworks.room import updates as u
from fireworks.room.commands.deals import BackToLobby, Configure, PlayAgain, SetRoomOptions, Start
from fireworks.room.commands.proposals import AskToTakeBack, Consent, ReadyToHost, Vote
from fireworks.room.commands.seats import (
    AddBot,
    AddCompanion,
    AnswerKnock,
    AskForSeat,
    ChangeBot,
    GiveSeat,
    HasPlayed,
    Learn,
    Leave,
    Ready,
    Remove,
    Reorder,
    SitOut,
    StandIn,
    Watch,
)
from fireworks.room.commands.talk import ChoosePortrait, Lead, Rename, Say, ShareNotes
from fireworks.room.commands.turns import Nudge, Pause, Submit
from fireworks.room.options import ClockOptions, RoomOptions
from tests.pictures import after, deal

GAME = after(
    deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"), "hint 1 red", "hint 0 2", "play r1", "discard y2"
).stopped()

GUEST_MESSAGES = [
    Ping(),
    Hello(1, bytes(16), "Ann", bytes(10), bytes(16), "0.1.0", 1, watch=False, bot=False),
    Rename("Bob"),
    Say("hello"),
    *(Submit(1, 0, move) for move in (Play(0), Discard(1), Hint(1, Suit.RED), Hint(1, 2))),
    Vote(1, agrees=True),
    Leave(),
    Configure.of(Deal(GameOptions(Mode.WILDCARDS, TABLETOP), "friday")),
    SetRoomOptions(RoomOptions()),
    Reorder((2, 1)),
    Remove(9),
    AnswerKnock(3, admit=True, seat=1),
    AddBot(Level.SHARP, "Sharp bot", 1),
    Submit(1, 0, Hint(1, 2), Reason(Why.TO_PLAY, 5)),
    Start(0),
    BackToLobby(),
]
HOST_MESSAGES = [
    u.Waiting(),
    u.Welcome(2, 1, "0.1.0"),
    u.Status(
        people=(u.PersonStatus(1, "Ann", 0), u.PersonStatus(2, "Eve", watching=True)),
        captain=1,
        capacity=5,
        deals_when_full=False,
        rules=TABLETOP,
        chosen_deal=False,
        room_options=RoomOptions(),
        game=1,
        players=(Player("Ann"), Player("Bob")),
        knocks=(u.Knock(3, "Cleo", watch=False, invited=True),),
    ),
    u.Events(1, 0, 0, GAME.events_for(0)),
    u.Events(1, Onlooker.WATCHER, 3, GAME.events_for(Onlooker.WATCHER)[3:4]),
    u.Aftermath(1, "7", (BotReason(0, Reason(Why.OLDEST)),)),
    u.Rejected(1, 0, Refusal.NOT_YOUR_TURN),
    u.Chat((u.ChatLine("Ann", "hello"),)),
    u.Farewell(u.DisconnectReason.FULL, 1, "0.1.0"),
]

# Those above are frozen in tests/fixtures/protocol-1.txt. These use what has been added since.
LATER_MESSAGES = [
    Hello(1, bytes(16), "Ann", seen=u.Progress(1, 9)),
    Hello(1, bytes(16), "Ann", room_id=bytes(16), key=bytes(32), missing=(bytes(16),)),
    Missing((bytes(16),)),
    FinishedGame(b"packed"),
    InviteRevoked(),
    u.Aftermath(1, suggested=(0, 2)),
    Submit(1, 0, Play(0), take_backs=2, is_suggested=True),
    AskToTakeBack(1, 4, 2),
    Consent(7, agrees=True),
    Leave(Level.STEADY),
    AddCompanion("Cleo"),
    StandIn(2, Level.STEADY),
    SitOut(2, out=True),
    Ready(ready=True),
    Learn(is_learning=True),
    HasPlayed(2, (3, 4)),
    Configure(day=date(2027, 1, 1)),
    ChoosePortrait(2, "owl"),
    ChangeBot(2, Level.SHARP, "Robin"),
    ShareNotes(1, (Note(0, 3, "cm"),)),
    u.Notes(1, (Note(0, 3, "cm"),)),
    Watch(),
    AskForSeat(2, 1),
    GiveSeat(2, 1),
    Nudge(),
    Pause(paused=True),
    Lead(1, BOOKMARK := u.Bookmark(3, 1, 5, u.Line(2, (Play(0),), is_best=True), 0)),
    PlayAgain(1, u.Line(2)),
    ReadyToHost("fireworks://join/a"),
    Configure.of(Deal(GameOptions(conventions=Conventions.BASIC))),
    SetRoomOptions(RoomOptions(hint_preview=False)),
    SetRoomOptions(RoomOptions(take_backs=False, clock=ClockOptions(60, 5, bot_moves=True))),
    replace(
        HOST_MESSAGES[2],
        people=(
            u.PersonStatus(
                3,
                "Cleo",
                sits_out=True,
                ready=True,
                beside=1,
                seats=(1,),
                face_up=(1,),
                wants=1,
                can_host=True,
                may=("remove",),
            ),
        ),
        is_playing=True,
        journal=(
            Attendance(1, "Cleo", Change.JOINED),
            SeatChange(1, 1, Player("Bob"), Player("Bob", Level.STEADY)),
            OutOfTime(2, Level.STEADY),
            TAKE_BACK := TakeBack(2, 4, "Ann", 1, (0,), (1,), 1),
        ),
        proposal=u.ProposalStatus(7, TAKE_BACK, (2,)),
        programs=(1,),
        may=("say",),
        is_chat_held=True,
        can_deal=True,
        paused_by="Ann",
        tonight=(u.Result(Mode.STANDARD, 21, Ending.LAST_ROUND, 1_800_000_000),),
        viewers=(0, 1),
        game_id="0" * 32,
        no_winnable_deal=True,
    ),
    u.Clocks((60_000, -250), 1),
    u.Denied("pause", u.Denial.NO_SEAT),
    u.Nudged("Ann", 1),
    u.Leading(1, 2, BOOKMARK),
    u.RoomOffer(b"table", is_last=True),
    u.Moved("fireworks://join/a", bytes(16), bytes(32)),
]
