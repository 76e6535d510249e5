"""An evening's mishaps, in the real windows."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from fireworks.analysis.review import Review
from fireworks.analysis.slips import Cause, Kind, Slip
from fireworks.bots import Level
from fireworks.engine import Discard, HouseRules, Mode
from fireworks.engine.replay import position_at
from fireworks.games.deal import Deal
from fireworks.games.history import Filter
from fireworks.games.options import GameOptions
from fireworks.games.portraits import Portrait
from fireworks.model.host import HostModel
from fireworks.room import updates as u
from fireworks.room.commands.deals import Configure, SetRoomOptions
from fireworks.room.commands.proposals import AskToHost
from fireworks.room.commands.seats import AddBot, AddCompanion, SitOut, Watch
from fireworks.room.commands.talk import ChoosePortrait, Lead, Say
from fireworks.room.commands.turns import Pause
from fireworks.room.options import ClockOptions, RoomOptions
from fireworks.ui import sounds
from fireworks.ui.room.lobby import LobbyScreen
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.screens.home import HomeScreen
from tests.pictures import deal
from tests.ui.hands_on import (
    click,
    clipped,
    dealt,
    dialog,
    from_the_menu,
    gathered,
    hand_over,
    join,
    key,
    lift,
    make,
    on,
    press,
    rows,
    sees,
    sit,
    wait,
    words,
)

HOPELESS = GameOptions(Mode("3 Suits"), HouseRules(extra_cards=1), winnable=True)  # for four players


def at_the_table(open_window, *names):
    """Ann goes first."""
    windows = gathered(open_window, *names)
    windows[0].current.room.send(Configure.of(Deal(seed="1")))
    dealt(windows)
    return windows


def hint(window):
    make(window.current, window.current.model.view.legal_moves()[-1])


def after_a_short_game(open_window):
    ann, bob = at_the_table(open_window, "Ann", "Bob")
    for window in (ann, bob, ann):
        wait(lambda: window.current.model.view.legal_moves())
        hint(window)
    for window in (ann, bob):
        window.current.session.give_up()
    sees(ann, "The team gave up"), sees(bob, "The team gave up")
    return ann, bob


def test_ctrl_z_at_one_computer_asks_first_and_takes_the_move_back_behind_the_curtain(window):
    table = sit(window, deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    make(table, Discard(0))
    lift(table)
    key(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    seen = "Ann now knows one of their own cards. The deck’s next card has been seen."
    assert f"Ann discarded red 1.\n{seen}" in words(dialog(window))
    assert table.model.view.board.turn == 1
    press(dialog(window), "Take back")
    assert (table.model.view.board.turn, table.session.covered, table.session.up_next) == (0, True, 0)
    assert words(table.notices) == "Ann took a move back."
    assert rows(table.log)[-1] == f"Ann took a move back. {seen}"


def test_online_a_take_back_is_agreed_to_and_a_nudge_sounds(open_window, monkeypatch):
    ann, bob = at_the_table(open_window, "Ann", "Bob")
    ann.current.room.send(SetRoomOptions(RoomOptions(clock=ClockOptions(300, 20))))
    hint(ann)
    press(ann, "Take back")
    sees(bob, "Ann asks to take a move back.\nAnn told you about")
    assert "You have already heard a hint." in words(bob.current.notices)
    wait(lambda: bob.current.room.client.clocks.running is None)
    press(bob, "Agree")
    sees(bob, "Ann took a move back.")
    sees(ann, "You took a move back.")
    played, alerted, ann.settings.sound = [], [], True
    monkeypatch.setattr(sounds, "play", played.append)
    monkeypatch.setattr(QApplication, "alert", alerted.append)
    press(bob, "Nudge")
    sees(ann, "Bob nudges you")
    sees(bob, "You have nudged Ann.")
    assert (played, alerted) == ([sounds.Sound.NUDGE], [ann])


def test_a_latecomer_takes_over_from_the_bot_of_a_friend_who_has_left(open_window):
    ann, bob = at_the_table(open_window, "Ann", "Bob")
    ann.settings.bot_pace_ms = 60_000
    press(bob, "Leave")
    press(dialog(bob), "Let a bot play for me")
    sees(ann, "A bot plays for Bob.")
    hint(ann)
    press(ann, "Take back")
    sees(ann, "You took a move back.")
    join(cleo := open_window(), ann.current.room.invite, "Cleo")
    sees(ann, "Cleo has arrived, and waits for a seat.")
    sees(cleo, "Ask for Bob’s seat")
    assert not clipped(cleo)
    press(cleo, "Ask for Bob’s seat")
    sees(ann, "Cleo asks for a seat.")
    press(ann, "Give Bob’s seat")
    assert on(cleo, NetworkTable).session.view.seat == 1
    sees(cleo, "Cleo took over from Bob.")
    assert words(cleo.current.notices) == "You have taken over Bob’s hand."


def test_two_people_join_from_one_computer_and_no_hand_shows_until_the_curtain_is_lifted(open_window):
    (ann,) = gathered(open_window, "Ann")
    ann.current.room.send(Configure.of(Deal(seed="1")))
    press(pair := open_window(), "Join")
    pair.current.companion.setText("Cleo")
    pair.current.name.setText("Bob"), pair.current.invite.setText(ann.current.room.invite)
    press(pair, "Join")
    sees(ann, "with Bob")
    shown_as = []
    pair.current.room.changed.connect(
        lambda: shown_as.append(getattr(pair.current.room.client.session, "covered", True))
    )
    _, table = dealt([ann, pair])
    assert (all(shown_as), table.hands.cards) == (True, {})
    hint(ann)
    wait(lambda: table.model.view.turns)
    lift(table)
    hint(pair)
    wait(lambda: table.session.covered)
    assert "Pass the computer to\nCleo" in words(pair)


def test_the_host_hands_the_table_over_and_goes_home(open_window):
    ann, bob, cleo = at_the_table(open_window, "Ann", "Bob", "Cleo")
    bob.settings.bot_pace_ms, seen = 60_000, bob.current.model.view
    hand_over(ann, bob)
    on(ann, HomeScreen)
    sees(cleo, "Bob is the host now, and that computer holds the deck.")
    assert (type(bob.current.room), bob.current.model.view) == (HostModel, seen)
    assert "At a friend’s table" in words(ann)


def test_while_the_table_moves_no_control_is_offered_that_would_be_ignored(open_window):
    ann, bob = at_the_table(open_window, "Ann", "Bob")
    room = ann.current.room
    room.send(SetRoomOptions(RoomOptions(clock=ClockOptions(60, 10))))
    sees(bob, "Pause")
    room.send(AskToHost(bob.current.room.client.me.id))  # and nobody sends the table, so it stays frozen
    sees(bob, "Host it")
    press(bob, "Host it")
    sees(bob, "The table is moving")
    assert not {"Pause", "Nudge"} & set(words(bob).splitlines())
    assert not bob.current.give_up.isEnabled()
    bob.current.chat.field.setText("hello")
    bob.current.chat.field.returnPressed.emit()
    sees(bob, "Not sent: the table is moving")
    press(ann, "Cancel")
    wait(lambda: {"Pause", "Nudge"} <= set(words(bob).splitlines()))
    assert bob.current.give_up.isEnabled()


def test_clocks_show_beside_the_names_and_the_table_can_pause(open_window):
    ann, bob = at_the_table(open_window, "Ann", "Bob")
    ann.current.room.send(SetRoomOptions(RoomOptions(clock=ClockOptions(300, 20))))
    sees(bob, "5:20")
    press(bob, "Pause")
    sees(ann, "Bob has paused the game.")
    assert (ann.current.room.client.clocks.running, clipped(ann)) == (None, [])
    assert ann.current.header.banner.text() == "Paused"
    sees(bob, "You have paused the game.")
    press(ann, "Resume")
    sees(ann, "Your turn, Ann")


def test_a_follower_sees_the_leaders_turn_card_and_line_and_can_wander_off(open_window):
    ann, bob = after_a_short_game(open_window)
    leader, follower = bob.current.model, ann.current.model
    press(bob, "Replay")
    press(bob, "Lead the replay")
    sees(ann, "Following Bob")
    leader.look_at(0)
    press(bob, "Next turn")
    click(bob.current.hands.cards[2])
    wait(lambda: (follower.position.cursor, follower.pointed) == (1, 2))
    assert ann.current.hands.cards[2].state.lit
    assert not clipped(ann)

    press(bob, "Try a line")
    make(bob.current, Discard(5))
    wait(lambda: follower.view == leader.view)
    assert "Watching Bob try a line" in words(ann)
    assert "Undo" not in words(ann)
    assert "2 Bob discarded" in rows(ann.current.log)[-1]

    make(ann.current, Discard(0))
    assert "Only you see these moves. Bob leads a replay." in words(ann)
    press(ann, "Follow")
    assert follower.view == leader.view
    assert "Watching Bob try a line" in words(ann)
    press(bob, "Back to the replay")
    press(bob, "Result")
    wait(lambda: ann.current.finale.isVisible() and not ann.current.leading.replay.leader)


def test_a_follower_sees_the_leaders_chance_move_and_verdict_once_their_own_review_has_come(open_window):
    ann, bob = after_a_short_game(open_window)
    game = bob.current.session.finished_record.game
    seat = game.turns[1].seat
    better = position_at(game, 1).legal_moves()[-2]
    cause = Cause(2, seat, Kind.MISSED_SAVE, better, game.hands[better.seat][0].id)
    review = Review((25, 25, 24, 24), (25, 25, 24, 24), (), (Slip(2, 1, better, cause),), 23)
    bob.settings.bot_pace_ms = 0
    press(bob, "Replay")
    press(bob, "Lead the replay")
    bob.current.review.reviewer.reviewed.emit(review)
    press(bob, "Review")
    sees(ann, "Working out what this deal allowed…")
    ann.current.review.reviewer.reviewed.emit(review)
    assert "1 OF 1 CHANCE · TURN 2" in words(ann)
    assert "Try that turn again" not in words(ann)
    assert not clipped(ann) + clipped(bob)

    press(bob, "Try that turn again")
    make(bob.current, better)
    sees(ann, "Yes, that works!")
    wait(lambda: ann.current.model.view == bob.current.review.attempt.game.view(seat))
    assert ann.current.leading.replay.is_following


@pytest.mark.parametrize("number", [2**40, -(2**40)])
def test_a_leader_who_points_far_outside_the_game_does_a_follower_no_harm(open_window, number):
    ann, bob = after_a_short_game(open_window)
    bob.current.room.client.send(Lead(1, u.Bookmark(number, 0, card=number, review=number)))
    sees(ann, "Working out what this deal allowed…")
    assert (ann.current.model.position.cursor, ann.current.model.pointed) == (3 if number > 0 else 0, None)


def test_watch_from_a_shared_computer_after_the_game_leaves_its_guest_at_the_table(open_window):
    ann, bob = gathered(open_window, "Ann", "Bob")
    ann.current.room.send(SetRoomOptions(RoomOptions(watchers=True)))
    client = bob.current.room.client
    client.send(AddCompanion("Cleo"))
    sees(ann, "Cleo")
    for table in dealt([ann, bob]):
        table.session.give_up()
    wait(lambda: client.session.finished_record)
    client.send(AddCompanion("Dev"))
    client.send(SitOut(wait(lambda: client.own_people[2:])[0].id, True))
    client.send(SitOut(client.me.id, True))
    client.send(Watch())
    client.send(Say("still here"))
    wait(lambda: client.farewell or client.chat)
    assert (client.farewell, client.session.finished_record is not None) == (None, True)


def test_when_no_deal_can_be_won_the_table_is_told_and_nothing_is_dealt(open_window):
    ann, bob = gathered(open_window, "Ann", "Bob")
    room = ann.current.room
    for name in ("Robin", "Wren"):
        room.client.send(AddBot(Level.STEADY, name))
    room.send(Configure.of(Deal(HOPELESS, seed="1")))
    press(ann, "Deal the cards")
    for window in (ann, bob):
        sees(on(window, LobbyScreen), "No deal that can be won was found")
        assert not clipped(window.current.notices)
    room.send(Configure.of(Deal(replace(HOPELESS, winnable=False))))
    wait(lambda: "No deal that can be won" not in words(bob))
    dealt([ann, bob])


def test_when_no_deal_can_be_won_at_one_computer_the_set_up_says_so(window):
    window.settings.game_options, window.settings.names = HOPELESS, ["Ann", "Bob", "Cleo", "Dev"]
    press(window, "Pass and play")
    press(window, "Deal the cards")
    sees(window, "No deal that can be won was found")
    assert window.games.library.entries(Filter()) == []


def test_a_replay_stays_open_when_the_host_goes_to_the_lobby_and_deals_again(open_window):
    ann, bob = after_a_short_game(open_window)
    press(bob, "Replay")
    replay = bob.current
    press(ann, "Back to the lobby")
    sees(bob, "The table has gone back to the lobby.")
    assert "Tonight’s scores: 0" in words(on(ann, LobbyScreen))
    press(ann, "Deal the cards")
    sees(bob, "A new game has been dealt.")
    if ann.current.model.view.legal_moves():
        hint(ann)
    sees(bob, "It is your turn.")
    assert bob.current is replay
    press(bob, "Go to the table")
    wait(lambda: bob.current.session.game == replay.session.game + 1)


def test_play_on_from_here_takes_the_whole_table(open_window):
    ann, bob = after_a_short_game(open_window)
    ann.current.model.look_at(1)
    from_the_menu(ann.current, "Play on from here…")
    press(dialog(ann), "Start")
    wait(lambda: not (ann.current.session.finished_record or bob.current.session.finished_record))
    assert (bob.current.model.view.board.turn, bob.current.model.view.seat) == (1, 1)


def test_a_guest_who_plays_on_is_warned_gets_a_bot_for_the_host_and_is_seen_to_leave(open_window):
    ann, bob = after_a_short_game(open_window)
    bob.current.room.send(Say("Bye"))
    bob.current.room.send(ChoosePortrait(bob.current.room.client.me.id, Portrait.OWL))
    wait(lambda: ann.current.room.face_of("Bob") is Portrait.OWL)
    bob.current.model.look_at(1)
    from_the_menu(bob.current, "Play on from here…")
    assert "then you leave this table" in words(dialog(bob))
    press(dialog(bob), "Leave and play with bots")
    seats = [(each.name, each.level) for each in bob.current.room.status.next_players]
    assert seats == [("Robin", Level.STEADY), ("Bob", None)]
    assert "Robin takes Ann’s hand." in words(bob)
    assert "Back to the replay" not in words(bob)
    sees(ann, "Bob has left.")
    assert ann.current.model.portraits[1] is Portrait.OWL
    assert ann.current.chat.lines.remark_at(0).portrait


def test_a_line_that_comes_while_the_chat_is_scrolled_back_is_passing_news(open_window):
    ann, bob = at_the_table(open_window, "Ann", "Bob")
    for number in range(4):
        ann.current.room.send(Say(f"{number} " + "and so on " * 15))
    wait(lambda: len(bob.current.room.client.chat) == 4)
    assert "chat" not in bob.current.notices.strips
    bob.current.chat.lines.scrollToTop()
    ann.current.room.send(Say("Give up?"))
    wait(lambda: "Give up?" in words(bob.current.notices))


def test_a_question_stays_in_sight_is_answered_by_keyboard_and_its_refusal_is_told(open_window):
    ann, bob = at_the_table(open_window, "Ann", "Bob")
    hint(ann)
    press(ann, "Take back")
    ann.current.room.send(Pause(True))
    wait(lambda: bob.current.room.client.status.paused_by)
    for each in (Qt.Key.Key_F6, Qt.Key.Key_Tab, Qt.Key.Key_Return):
        key(bob, each)
    ann.current.room.send(Pause(False))
    sees(ann, "Your move was not taken back.")
