import pytest

from fireworks.bots import Level
from fireworks.games.record import OutOfTime
from fireworks.play.local import resume_local_game, start_local_game
from fireworks.room import clocks
from fireworks.room import updates as u
from fireworks.room.commands import turns
from fireworks.room.commands.proposals import Consent
from fireworks.room.commands.talk import Say
from fireworks.room.commands.turns import Nudge, Pause
from fireworks.room.options import ClockOptions
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from tests.net.tables import until
from tests.pictures import deal, record_of
from tests.room.visitors import hint, playing, set_options


@pytest.fixture
def pass_time(monkeypatch):
    passed = []
    for module in (clocks, turns):
        monkeypatch.setattr(module, "monotonic", lambda: sum(passed))
    return passed.append


def test_a_turn_costs_its_time_and_earns_the_next_turns(pass_time):
    ann, bob = playing("Bob")
    set_options(ann, clock=ClockOptions(60, 10))
    pass_time(25)
    hint(ann)
    assert bob.clocks == u.Clocks((55_000, 70_000), running=1)


def test_the_clocks_stand_while_someone_is_away_or_the_table_pauses(pass_time):
    ann, bob = playing("Bob")
    set_options(ann, clock=ClockOptions(60, 10))
    for stop, go in (
        (bob.leave, bob.come_back),
        (lambda: bob.send(Pause(True)), lambda: ann.send(Pause(False))),
    ):
        pass_time(5)
        stop()
        pass_time(1000)
        go()
    assert ann.clocks == u.Clocks((60_000, 70_000), running=0)


def test_a_take_back_returns_the_time_that_others_spent_on_the_undone_move(pass_time):
    ann, bob = playing("Bob")
    set_options(ann, clock=ClockOptions(60, 10))
    pass_time(5)
    hint(ann)
    pass_time(40)
    ann.session.take_back(ann.session.own_last_move)
    bob.send(Consent(bob.status.proposal.id, agrees=True))
    assert bob.clocks == u.Clocks((65_000, 70_000), running=0)


async def test_overtime_is_only_shown_until_the_table_chooses_a_bot(pass_time):
    ann, bob = playing("Bob")
    set_options(ann, clock=ClockOptions(0, 10))
    pass_time(12)
    bob.send(Say("?"))
    assert (bob.clocks.left[0], ann.room.bots._due) == (-2000, None)
    set_options(ann, clock=ClockOptions(0, 10, bot_moves=True))
    await until(lambda: bob.session.view.board.turn == 1)
    assert (bob.session.journal, bob.clocks.left[0]) == ((OutOfTime(0, Level.STEADY),), 10_000)
    assert ann.session.players[0].bot is None
    ann.leave()


async def test_a_clock_that_runs_out_by_itself_brings_the_bot():
    ann, bob = playing("Bob")
    set_options(ann, clock=ClockOptions(0, 600, bot_moves=True))
    ann.room.state.playing.time_left[0] = 20
    bob.send(Say("quick"))
    await until(lambda: bob.session.view.board.turn == 1)
    ann.leave()


def test_a_game_at_one_computer_keeps_its_clocks(library, pass_time):
    game = start_local_game(record_of(deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2")), library)
    set_options(game, clock=ClockOptions(60, 10))
    pass_time(30)
    game.leave()
    slot = SaveSlot(library, SaveKind.LOCAL, resumable_games(library)[0].key)
    assert resume_local_game(slot).clocks == u.Clocks((40_000, 70_000), running=0)
    slot.release()


def test_a_player_is_nudged_at_most_once_in_ten_seconds(pass_time):
    ann, bob = playing("Bob")
    heard = []
    ann.news_came.connect(lambda: heard.append(ann.news))
    for seconds in (0, 9, 2):
        pass_time(seconds)
        bob.send(Nudge())
    assert heard == [u.Nudged("Bob", 0)] * 2
