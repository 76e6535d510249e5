"""One of every message."""

from dataclasses import replace

from fireworks.bots import Level, Reason, Why
from fireworks.engine import TABLETOP, Discard, Ending, Hint, Mode, Onlooker, Play, Refusal, Suit
from fireworks.games.deal import Deal
from fireworks.games.options import GameOptions
from fireworks.games.record import Attendance, BotReason, Change, OutOfTime, Player, SeatChange, TakeBack
from fireworks.net.protocol.formats import FinishedGame, Hello, InviteRevoked, Missing, Ping
from fireworks.room import messages as m
from tests.pictures import after, deal

GAME = after(
    deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"), "hint 1 red", "hint 0 2", "play r1", "discard y2"
).stopped()

GUEST_MESSAGES = [
    Ping(),
    Hello(1, bytes(16), "Ann", bytes(10), bytes(16), "0.1.0", 1, watch=False, bot=False),
    m.Rename("Bob"),
    m.Say("hello"),
    *(m.Submit(1, 0, move) for move in (Play(0), Discard(1), Hint(1, Suit.RED), Hint(1, 2))),
    m.Vote(1, agrees=True),
    m.Leave(),
    m.Configure(Deal(GameOptions(Mode.WILDCARDS, TABLETOP), "friday")),
    m.SetRoomOptions(m.RoomOptions()),
    m.Reorder((2, 1)),
    m.Remove(9),
    m.AnswerKnock(3, admit=True, seat=1),
    m.AddBot(Level.SHARP, "Sharp bot", 1),
    m.Submit(1, 0, Hint(1, 2), Reason(Why.TO_PLAY, 5)),
    m.Start(0),
    m.BackToLobby(),
]
HOST_MESSAGES = [
    m.Waiting(),
    m.Welcome(2, 1, "0.1.0"),
    m.Status(
        (m.PersonStatus(1, "Ann", 0), m.PersonStatus(2, "Eve", watching=True)),
        1,
        5,
        False,
        GameOptions(Mode.STANDARD, TABLETOP),
        False,
        m.RoomOptions(),
        1,
        (Player("Ann"), Player("Bob")),
        (m.Knock(3, "Cleo", watch=False, invited=True),),
    ),
    m.Events(1, 0, 0, GAME.events_for(0)),
    m.Events(1, Onlooker.WATCHER, 3, GAME.events_for(Onlooker.WATCHER)[3:4]),
    m.GameSecrets(1, "7", (BotReason(0, Reason(Why.OLDEST)),)),
    m.Rejected(1, 0, Refusal.NOT_YOUR_TURN),
    m.Chat((m.ChatLine("Ann", "hello"),)),
    m.Farewell(m.DisconnectReason.FULL, 1, "0.1.0"),
]

# Those above are frozen in tests/fixtures/protocol-1.txt. These use what has been added since.
LATER_MESSAGES = [
    Hello(1, bytes(16), "Ann", seen=m.Progress(1, 9)),
    Hello(1, bytes(16), "Ann", table=bytes(16), key=bytes(32), missing=(bytes(16),)),
    Missing((bytes(16),)),
    FinishedGame(b"packed"),
    InviteRevoked(),
    m.GameSecrets(1, suggested=(0, 2)),
    m.Submit(1, 0, Play(0), take_backs=2, is_suggested=True),
    m.AskToTakeBack(1, 4, 2),
    m.Consent(7, agrees=True),
    m.Leave(Level.STEADY),
    m.AddCompanion("Cleo"),
    m.StandIn(2, Level.STEADY),
    m.SitOut(2, out=True),
    m.Ready(ready=True),
    m.Watch(),
    m.AskForSeat(2, 1),
    m.GiveSeat(2, 1),
    m.Nudge(),
    m.Pause(paused=True),
    m.Lead(1, BOOKMARK := m.Bookmark(3, 1, 5, m.Line(2, (Play(0),), is_best=True), 0)),
    m.PlayAgain(1, m.Line(2)),
    m.ReadyToHost("fireworks://join/a"),
    m.SetRoomOptions(m.RoomOptions(take_backs=False, clock=m.ClockOptions(60, 5, bot_moves=True))),
    replace(
        HOST_MESSAGES[2],
        people=(
            m.PersonStatus(
                3,
                "Cleo",
                sits_out=True,
                ready=True,
                beside=1,
                seats=(1,),
                face_up=(1,),
                wants=1,
                can_host=True,
            ),
        ),
        is_playing=True,
        journal=(
            Attendance(1, "Cleo", Change.JOINED),
            SeatChange(1, 1, Player("Bob"), Player("Bob", Level.STEADY)),
            OutOfTime(2, Level.STEADY),
            TAKE_BACK := TakeBack(2, 4, "Ann", 1, (0,), (1,), 1),
        ),
        proposal=m.ProposalStatus(7, TAKE_BACK, (2,)),
        paused_by="Ann",
        tonight=(m.Result(Mode.STANDARD, 21, Ending.LAST_ROUND, 1_800_000_000),),
        viewers=(0, 1),
        game_id="0" * 32,
        has_no_winnable_deal=True,
    ),
    m.Clocks((60_000, -250), 1),
    m.Nudged("Ann", 1),
    m.Leading(1, 2, BOOKMARK),
    m.RoomOffer(b"table", is_last=True),
    m.Moved("fireworks://join/a", bytes(16), bytes(32)),
]
