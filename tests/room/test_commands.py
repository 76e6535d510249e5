"""Who may give which command. The status must say so beforehand, and a refusal must give its reason."""

import pytest

from fireworks.bots import Level
from fireworks.engine import Play, Refusal
from fireworks.games.deal import Deal
from fireworks.games.journal import with_player
from fireworks.games.record import Player
from fireworks.play.local import local_state
from fireworks.room import updates as u
from fireworks.room.client import OwnerClient
from fireworks.room.commands.deals import BackToLobby, Configure, PlayAgain, SetRoomOptions, Start
from fireworks.room.commands.proposals import AskToHost, AskToTakeBack, Consent, ReadyToHost, Vote
from fireworks.room.commands.seats import (
    AddBot,
    AddCompanion,
    AnswerKnock,
    AskForSeat,
    ChangeBot,
    GiveSeat,
    HasPlayed,
    Learn,
    Remove,
    Reorder,
    SitOut,
    StandIn,
    Watch,
)
from fireworks.room.commands.talk import ChoosePortrait, Lead, Rename, Say
from fireworks.room.commands.turns import Nudge, Pause, Submit
from fireworks.room.options import RoomOptions
from fireworks.room.outbox import status_of
from fireworks.room.phases import Lobby, Over, Playing
from fireworks.room.room import Room
from fireworks.room.updates import Denial
from tests.pictures import deal, record_of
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
    with_a_watcher,
    with_all_switched_off,
)
from tests.room.visitors import hint, playing


def answers_to(client, command):
    heard, deliver = [], client.deliver
    client.deliver = lambda *updates: (heard.extend(updates), deliver(*updates))
    client.send(command)
    client.deliver = deliver
    return heard


@pytest.mark.parametrize(
    ("room", "sender", "command", "reason"),
    [
        (in_the_lobby, BOB, Configure.of(Deal()), Denial.NOT_CAPTAIN),
        (in_the_lobby, BOB, SetRoomOptions(RoomOptions()), Denial.NOT_CAPTAIN),
        (in_the_lobby, BOB, Start(0), Denial.NOT_CAPTAIN),
        (in_the_lobby, BOB, Reorder((3, 2, 1)), Denial.NOT_CAPTAIN),
        (in_the_lobby, BOB, AddBot(Level.STEADY, "Robin"), Denial.NOT_CAPTAIN),
        (in_the_lobby, BOB, AnswerKnock(9, admit=True), Denial.NOT_CAPTAIN),
        (in_the_lobby, BOB, Remove(CLEO), Denial.NOT_CAPTAIN),
        (in_the_lobby, BOB, AskToHost(CLEO), Denial.NOT_CAPTAIN),
        (in_the_lobby, BOB, SitOut(CLEO, out=True), Denial.NOT_YOURS),
        (in_the_lobby, BOB, ReadyToHost("an invite"), Denial.NOT_YOURS),
        (in_the_lobby, BOB, ChoosePortrait(CLEO, "owl"), Denial.NOT_YOURS),
        (in_the_lobby, BOB, ChangeBot(CLEO, Level.SHARP, "Robin"), Denial.NOT_CAPTAIN),
        (in_the_lobby, ANN, ChangeBot(BOB, Level.SHARP, "Robin"), Denial.DOES_NOT_APPLY),
        (in_the_lobby, BOB, Watch(), Denial.DOES_NOT_APPLY),
        (in_the_lobby, ANN, Remove(ANN), Denial.DOES_NOT_APPLY),
        (in_the_lobby, ANN, Consent(1, agrees=True), Denial.DOES_NOT_APPLY),
        (in_the_lobby, ANN, Pause(paused=True), Denial.NOT_NOW),
        (in_the_lobby, ANN, Vote(0, agrees=True), Denial.NOT_NOW),
        (in_the_lobby, ANN, PlayAgain(0, u.Line(0)), Denial.NOT_NOW),
        (in_the_lobby, BOB, HasPlayed(BOB, (3,)), Denial.DOES_NOT_APPLY),
        (in_a_game, BOB, HasPlayed(BOB, (3,)), Denial.NOT_NOW),
        (alone, ANN, Start(0), Denial.TOO_FEW),
        (full, ANN, AddBot(Level.STEADY, "Robin"), Denial.FULL),
        (full, ANN, SitOut(7, out=False), Denial.FULL),
        (in_a_game, ANN, Configure.of(Deal()), Denial.NOT_NOW),
        (in_a_game, ANN, Start(1), Denial.NOT_NOW),
        (in_a_game, ANN, BackToLobby(), Denial.NOT_NOW),
        (in_a_game, ANN, Lead(1, u.Bookmark(0)), Denial.NOT_NOW),
        (in_a_game, ANN, AddBot(Level.STEADY, "Robin", 1), Denial.FULL),
        (in_a_game, ANN, GiveSeat(CLEO, 1), Denial.DOES_NOT_APPLY),
        (in_a_game, ANN, AskToHost(CLEO), Denial.DOES_NOT_APPLY),
        (in_a_game, ANN, Nudge(), Denial.DOES_NOT_APPLY),
        (in_a_game, BOB, StandIn(BOB, Level.STEADY), Denial.DOES_NOT_APPLY),
        (in_a_game, BOB, StandIn(ANN, Level.STEADY), Denial.NOT_YOURS),
        (in_a_game, BOB, SitOut(BOB, out=True), Denial.IN_THE_GAME),
        (in_a_game, BOB, Watch(), Denial.IN_THE_GAME),
        (in_a_game, BOB, AskForSeat(BOB, 0), Denial.IN_THE_GAME),
        (in_a_game, BOB, Rename("Play your 1"), Denial.SEEN_TOO_MUCH),
        (in_a_game, BOB, ChoosePortrait(BOB, "owl"), Denial.SEEN_TOO_MUCH),
        (in_a_game, BOB, Learn(is_learning=True), Denial.NOT_NOW),
        (in_a_game, CLEO, Pause(paused=True), Denial.NO_SEAT),
        (in_a_game, CLEO, Vote(1, agrees=True), Denial.NO_SEAT),
        (in_a_game, CLEO, AskToTakeBack(1, 0), Denial.NO_SEAT),
        (with_a_watcher, CLEO, AddCompanion("Dan"), Denial.SEEN_TOO_MUCH),
        (with_a_watcher, CLEO, Rename("Play your 1"), Denial.SEEN_TOO_MUCH),
        (with_all_switched_off, BOB, Say("psst"), Denial.SWITCHED_OFF),
        (with_all_switched_off, BOB, AskToTakeBack(1, 0), Denial.SWITCHED_OFF),
        (with_all_switched_off, CLEO, Watch(), Denial.SWITCHED_OFF),
        (over, ANN, Reorder((2, 1)), Denial.NOT_NOW),
        (over_with_bob_gone, ANN, PlayAgain(1, u.Line(0)), Denial.TOO_FEW),
    ],
    ids=lambda value: getattr(
        value, "__name__", type(value).__name__ if hasattr(value, "tag") else str(value)
    ),
)
def test_what_is_not_offered_is_refused_with_its_reason_and_changes_nothing(room, sender, command, reason):
    client = room()[sender - 1]
    before = status_of(client.room.state)
    assert not is_offered(client, command)
    assert answers_to(client, command) == [u.Denied(command.tag(), reason)]
    assert status_of(client.room.state) == before


@pytest.mark.parametrize(
    ("room", "sender", "command"),
    [
        (in_the_lobby, ANN, Configure(memory=True)),
        (in_the_lobby, ANN, Reorder((3, 2, 1))),
        (in_the_lobby, ANN, AddBot(Level.STEADY, "Robin")),
        (in_the_lobby, ANN, Remove(BOB)),
        (in_the_lobby, ANN, SitOut(BOB, out=True)),
        (in_the_lobby, ANN, AskToHost(BOB)),
        (in_the_lobby, ANN, Start(0)),
        (in_the_lobby, BOB, Rename("Rob")),
        (in_the_lobby, BOB, AddCompanion("Dan")),
        (in_the_lobby, BOB, ChoosePortrait(BOB, "owl")),
        (in_the_lobby, BOB, Learn(is_learning=True)),
        (in_a_game, BOB, Pause(paused=True)),
        (in_a_game, BOB, Vote(1, agrees=True)),
        (in_a_game, BOB, Nudge()),
        (in_a_game, ANN, Remove(BOB)),
        (in_a_game, CLEO, Watch()),
        (in_a_game, CLEO, Rename("Clio")),
        (with_all_switched_off, CLEO, Say("I can wait")),
        (over, BOB, Lead(1, u.Bookmark(0))),
        (over, ANN, PlayAgain(1, u.Line(0))),
        (over, ANN, BackToLobby()),
        (over_with_bob_gone, ANN, Start(1)),
    ],
)
def test_what_is_offered_is_obeyed(room, sender, command):
    client = room()[sender - 1]
    assert is_offered(client, command)
    heard = answers_to(client, command)
    assert heard
    assert not any(isinstance(each, u.Denied) for each in heard)


@pytest.mark.parametrize(
    ("room", "command"),
    [
        (in_the_lobby, Start(5)),
        (in_the_lobby, Remove(99)),
        (in_the_lobby, AnswerKnock(99, admit=True)),
        (in_the_lobby, AddBot(Level.STEADY, "Robin", 0)),
        (in_a_game, Vote(0, agrees=True)),
        (in_a_game, AskToTakeBack(1, 7)),
        (over, Start(0)),
        (over, PlayAgain(1, u.Line(0, (Play(49),)))),
    ],
)
def test_a_command_that_names_what_is_not_there_is_refused_and_changes_nothing(room, command):
    ann = room()[0]
    assert answers_to(ann, command) == [u.Denied(command.tag(), Denial.DOES_NOT_APPLY)]


def test_a_move_is_refused_in_the_engines_words():
    assert answers_to(over()[0], Submit(1, 0, Play(0))) == [u.Rejected(1, 0, Refusal.GAME_OVER)]
    assert answers_to(in_a_game()[2], Submit(1, 0, Play(0))) == [u.Rejected(1, 0, Refusal.NOT_YOUR_TURN)]
    assert answers_to(in_a_game()[0], Submit(1, 0, Play(9))) == [u.Rejected(1, 0, Refusal.CARD_NOT_IN_HAND)]


def test_a_move_sends_nobody_a_new_status():
    ann, bob, _ = in_a_game()
    before = ann.status, bob.status
    hint(ann)
    assert (ann.status, bob.status) == before
    assert bob.session.view.board.turn == 1


def test_while_a_room_moves_nothing_is_offered_but_the_hand_over_itself():
    ann, bob, cleo = moving()
    assert (ann.status.may, bob.status.may, cleo.status.may) == (
        ("consent",),
        ("consent", "ready-to-host"),
        (),
    )
    assert not any(person.may for client in (ann, bob, cleo) for person in client.status.people)


def test_a_command_that_crosses_a_hand_over_counts_once_that_has_failed():
    ann, _, cleo = moving()
    cleo.send(Pause(paused=True))
    assert not cleo.status.paused_by
    ann.send(Consent(ann.status.proposal.id, agrees=False))
    assert (cleo.status.paused_by, cleo.may(Pause)) == ("Cleo", True)


@pytest.mark.parametrize(
    ("room", "held"),
    [
        (in_the_lobby, [False, False, False]),
        (in_a_game, [False, False, False]),
        (with_a_watcher, [False, False, True]),
        (with_all_switched_off, [True, True, True]),
    ],
)
def test_the_status_says_whose_chat_the_players_would_read_only_later(room, held):
    assert [client.status.is_chat_held for client in room()] == held


def test_the_status_says_whether_anyone_is_missing_for_the_next_deal():
    rooms = (in_the_lobby, over, alone, over_with_bob_gone)
    assert [room()[0].status.can_deal for room in rooms] == [True, True, False, False]


def test_giving_up_is_a_proposal_like_any_other():
    ann, bob, cleo = playing("Bob", "Cleo")
    hint(ann)
    ann.session.take_back(ann.session.own_last_move)
    bob.session.give_up()  # which takes the take-back's place
    assert (ann.status.proposal, [each.gives_up for each in ann.status.people]) == (
        None,
        [False, True, False],
    )
    cleo.session.play_on()
    assert not any(each.gives_up for each in ann.status.people)
    for client in (ann, bob, cleo):
        assert isinstance(ann.room.state.phase, Playing)
        client.session.give_up()
    assert isinstance(ann.room.state.phase, Over)
    ann.send(BackToLobby())
    assert isinstance(ann.room.state.phase, Lobby)


async def test_at_one_computer_nobody_can_take_a_bots_seat_so_it_cannot_be_removed():
    record = record_of(deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    state = local_state(with_player(record, 1, Player("Robin", Level.STEADY)), RoomOptions())
    ann = OwnerClient(Room(state, lambda state: True, pace=None))
    assert answers_to(ann, Remove(2)) == [u.Denied("remove", Denial.IN_THE_GAME)]
