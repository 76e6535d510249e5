"""One of every message."""

from fireworks.bots import Level, Reason, Why
from fireworks.engine import TABLETOP, Discard, Hint, Mode, Onlooker, Play, Refusal, Suit
from fireworks.gamefile.options import GameOptions
from fireworks.gamefile.record import BotReason, Player
from fireworks.net.protocol.formats import Hello, Ping
from fireworks.table import messages as m
from fireworks.table.deal import Deal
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
    m.SetTableOptions(m.TableOptions()),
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
        m.TableOptions(),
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
    Hello(1, bytes(16), "Ann", seen=m.Progress(1, 9), features=("mode:pink",)),
    m.Welcome(2, 1, "0.2.0", ("mode:pink",)),
]
