"""A control is offered only if the room would obey it, and a refusal that still comes is explained."""

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QDialog, QLineEdit, QMenu

from fireworks.bots import Level
from fireworks.engine import Play
from fireworks.model.room import RoomModel
from fireworks.room.client import Presence
from fireworks.room.commands.deals import Start
from fireworks.room.commands.proposals import Consent, ReadyToHost, Vote
from fireworks.room.commands.seats import AddBot, AddCompanion, AskForSeat, Watch
from fireworks.room.commands.talk import Lead
from fireworks.room.commands.turns import Nudge, Pause
from fireworks.room.updates import MOST_PEOPLE, Bookmark
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot
from fireworks.ui.menus import commands
from fireworks.ui.room.chat import ChatBox
from fireworks.ui.room.lobby import LobbyScreen, WaysOut
from fireworks.ui.room.network_table import NetworkTable
from fireworks.ui.room.setup.options import OptionsOverlay
from tests.room.situations import (
    ANN,
    BOB,
    CLEO,
    alone,
    full,
    in_a_game,
    in_the_lobby,
    is_offered,
    moving,
    over,
    over_with_bob_gone,
    start_moving,
    with_a_watcher,
    with_all_switched_off,
)
from tests.room.visitors import Visitor, hint, hosted, set_options
from tests.ui.hands_on import (
    choose,
    click,
    dialog,
    make,
    press,
    seat_of,
    settle,
    shown,
    type_text,
    wait,
    words,
)


def screen_of(window, client):
    room = RoomModel(client, SaveSlot(window.games.library, SaveKind.GUEST))
    room.is_local = False
    session = client.session
    window.go(
        NetworkTable(window, room, session) if session else LobbyScreen(window, room, WaysOut(list, None))
    )
    settle()
    return window.current


def asking_for_a_seat():
    (ann,) = hosted()
    ann.room.bots.pace = None
    bob = Visitor(ann.room, "Bob")
    ann.send(AddBot(Level.STEADY, "Robin"))
    ann.send(Start(0))
    cleo = Visitor(ann.room, "Cleo")
    cleo.send(AskForSeat(cleo.me.id, 2))
    return ann, bob, cleo


def moving_from_the_lobby():
    return start_moving(*in_the_lobby())


def moving_with_a_latecomer():
    return start_moving(*asking_for_a_seat())


def moving_after_a_game():
    return start_moving(*over())


def with_watching_ended():
    ann, bob, cleo = with_a_watcher()
    set_options(ann, watchers=False)
    return ann, bob, cleo


def use_every_control(window, screen):
    screen.confirm_leaving = lambda leave: None
    for button in shown(screen, QAbstractButton):
        button.click()
        for overlay in shown(window, OptionsOverlay):
            for control in overlay.pages.findChildren(QAbstractButton):
                control.click()
    for menu in shown(screen, QMenu):
        for action in menu.actions():
            action.trigger()
        menu.close()
    for action in filter(QAction.isEnabled, commands(screen.menu_actions)):
        action.trigger()
    if isinstance(screen, LobbyScreen):
        for question in shown(window, QDialog):
            question.reject()
        for field in shown(screen, QLineEdit):
            field.setFocus()
            type_text(window, "Zed\n")
    elif moves := screen.session.view.legal_moves():
        screen.model.submit_or_warn(moves[0])


@pytest.mark.parametrize(
    ("room", "member"),
    [
        (alone, ANN),
        (full, ANN),
        (in_the_lobby, BOB),
        (in_a_game, ANN),
        (in_a_game, CLEO),
        (with_a_watcher, CLEO),
        (with_watching_ended, CLEO),
        (with_all_switched_off, BOB),
        (asking_for_a_seat, CLEO),
        (over, BOB),
        (over_with_bob_gone, ANN),
        (moving, ANN),
        (moving_from_the_lobby, ANN),
        (moving_from_the_lobby, CLEO),
        (moving_with_a_latecomer, CLEO),
        (moving_after_a_game, ANN),
    ],
)
def test_no_control_sends_what_the_room_would_refuse(window, room, member):
    client = room()[member - 1]
    screen = screen_of(window, client)
    sent = []
    client.send = sent.append
    if client.session:
        client.session._send = sent.append
    use_every_control(window, screen)
    assert sent or client.status.is_moving
    assert [command for command in sent if not is_offered(client, command)] == []
    for question in shown(window, QDialog):
        question.reject()


def test_a_move_waits_while_the_room_moves_and_can_be_made_if_it_stays(window):
    ann, *_ = moving()
    table = screen_of(window, ann)
    move = ann.session.view.legal_moves()[-1]
    assert not choose(table, move).isEnabled()
    assert "No move can be made while the host changes." in words(window)
    table.room.answer(ann.status.proposal, agrees=False)
    click(next(each for each in table.choices.buttons if each.offer.move == move))
    assert ann.session.view.board.turn == 1


def test_a_line_can_be_tried_after_the_host_has_gone(window):
    _, bob = over()
    table = screen_of(window, bob)
    bob.lose_touch(Presence.GONE)
    table.model.go_to(Bookmark(0))
    table.model.try_a_line()
    make(table, move := Play(0))
    assert table.model.position.line.moves == (move,)


def test_someone_who_has_watched_cannot_type_a_new_name(window):
    screen_of(window, with_watching_ended()[CLEO - 1])
    assert [field.accessibleName() for field in shown(window, QLineEdit)] == ["Say something"]


def test_a_name_that_is_entered_while_the_room_moves_counts_if_it_stays(window):
    ann, bob, cleo = in_the_lobby()
    screen_of(window, cleo)
    (name := seat_of(window, "Cleo").name).setFocus()
    name.end(False)
    type_text(window, "x")
    start_moving(ann, bob)
    type_text(window, "y\n")
    assert (name.text(), window.settings.own_name) == ("Cleoxy", "")
    ann.send(Consent(ann.status.proposal.id, agrees=False))
    wait(lambda: cleo.me.name == "Cleoxy")
    assert window.settings.own_name == "Cleoxy"


def test_a_second_nudge_is_refused_in_words_until_the_next_move(window):
    ann, bob, _ = in_a_game()
    screen_of(window, bob)
    press(window, "Nudge")
    assert "only just been nudged" not in words(window)
    press(window, "Nudge")
    assert "That player has only just been nudged." in words(window)
    hint(ann)
    assert "only just been nudged" not in words(window)


def test_a_second_player_who_finds_no_room_is_told_so(window):
    _, bob, *_ = hosted("Bob", *(f"Guest {number}" for number in range(MOST_PEOPLE - 2)))
    screen_of(window, bob)
    bob.send(AddCompanion("Dan"))
    assert "The table has no room for anyone else." in words(window)


@pytest.mark.parametrize(
    ("room", "command"),
    [
        (in_a_game, Lead(1, Bookmark(0))),
        (in_a_game, Nudge()),
        (in_a_game, Consent(1, agrees=False)),
        (in_a_game, ReadyToHost("an invite")),
        (over, Vote(1, agrees=True)),
    ],
    ids=lambda value: getattr(value, "__name__", type(value).__name__),
)
def test_a_command_that_has_only_come_too_late_is_passed_over(window, room, command):
    ann = room()[0]
    screen_of(window, ann)
    before = words(window)
    ann.send(command)
    assert (ann.news.command, words(window)) == (command.tag(), before)


def test_a_refusal_never_hides_a_pause(window):
    ann, bob, _ = in_a_game()
    screen_of(window, bob)
    ann.send(Pause(paused=True))
    press(window, "Nudge")
    press(window, "Nudge")
    assert "Resume" in words(window)


def test_a_latecomers_refusal_ends_with_the_game(window):
    ann, bob, cleo = with_all_switched_off()
    screen_of(window, cleo)
    cleo.send(Watch())
    assert "That can’t be done now." in words(window)
    ann.session.give_up()
    bob.session.give_up()
    assert "That can’t be done now." not in words(window)


def test_a_move_that_is_confirmed_as_the_room_begins_to_move_is_not_lost(window):
    ann, bob, _ = in_a_game()
    table = screen_of(window, ann)
    table.model.warned.emit(Play(0), "It is sure to explode.")
    start_moving(ann, bob)
    press(dialog(window), "Do it anyway")
    table.room.answer(ann.status.proposal, agrees=False)
    assert ann.session.view.board.turn == 1


def test_a_line_of_chat_that_crosses_the_switch_comes_back_to_its_field(window):
    ann, bob, _ = in_a_game()
    chat = screen_of(window, bob).chat
    send = bob.send
    bob.send = lambda command: (set_options(ann, chat_in_play=False), send(command))
    chat.field.setFocus()
    type_text(window, "hello\n")
    assert chat.field.text() == "hello"
    assert "Not sent: chat is off during play." in words(window)


@pytest.mark.parametrize("room", [with_a_watcher, with_all_switched_off])
def test_whoever_the_players_will_read_only_later_is_told_so(window, room):
    (chat,) = shown(screen_of(window, room()[CLEO - 1]), ChatBox)
    assert "The players read this only after the game." in chat.field.toolTip()
