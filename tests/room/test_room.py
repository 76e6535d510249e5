import pytest

from fireworks.bots import Level
from fireworks.engine import Hint, Onlooker, Refusal
from fireworks.games.deal import Rerun
from fireworks.games.options import GameOptions
from fireworks.play.local import local_state
from fireworks.room import updates as u
from fireworks.room.client import OwnerClient
from fireworks.room.commands.deals import Start
from fireworks.room.commands.seats import AddBot, AnswerKnock, Remove
from fireworks.room.commands.turns import Submit
from fireworks.room.options import RoomOptions
from fireworks.room.people import JoinRequest
from fireworks.room.room import Room
from fireworks.room.session import Session
from tests.pictures import deal, record_of
from tests.room.visitors import Visitor, hosted


def shared_computer(save=lambda state: True, **record):
    record = record_of(deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"), **record)
    return OwnerClient(Room(local_state(record, RoomOptions()), save))


@pytest.mark.parametrize(("game", "turn"), [(1, 0), (1, 3), (2, 2)], ids=["late", "early", "another game"])
def test_a_move_counts_only_on_the_turn_that_it_names(game, turn):
    client, heard = shared_computer(), []
    client.send(Submit(1, 0, Hint(1, 2)))
    client.send(Submit(1, 1, Hint(0, 2)))
    client.deliver = lambda *updates: heard.extend(updates)
    client.send(Submit(game, turn, Hint(1, 2)))
    assert heard == [u.Rejected(game, turn, Refusal.NOT_YOUR_TURN)]
    assert client.room.state.record.game.board.turn == 2


def test_a_member_with_two_seats_is_shown_one_at_a_time_with_no_face_in_between():
    session = shared_computer().session
    assert session.view.viewer is Onlooker.ROOM
    assert not any(card.face for hand in session.view.hands for card in hand)
    session.lift()
    assert [all(card.face for card in hand) for hand in session.view.hands] == [False, True]
    session.submit(Hint(1, 2))
    assert (session.covered, session.up_next) == (True, 1)


def test_a_command_given_in_answer_to_an_update_waits_until_that_update_is_saved_and_told():
    log = []
    client = shared_computer(lambda state: log.append(f"saved {state.record.game.board.turn}") is None)

    def answer():
        log.append(f"told {(turn := client.session.view.board.turn)}")
        if turn == 1:
            client.send(Submit(1, 1, Hint(0, 2)))
            log.append("answered")

    log.clear()
    client.session.changed.connect(answer)
    client.send(Submit(1, 0, Hint(1, 2)))
    assert log == ["saved 1", "told 1", "answered", "saved 2", "told 2"]


def test_playing_again_keeps_the_options_and_the_seats():
    client = shared_computer(options=GameOptions(memory=True, winnable=True))
    first = client.session
    first.give_up()
    client.send(Start(1))
    assert client.session is not first
    assert (client.session.options, client.session.players) == (first.finished_record.options, first.players)
    assert client.session.has_curtain


def test_an_unanswered_move_is_sent_again_only_in_the_position_that_it_was_chosen_in():
    game, sent = deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"), []
    session = Session(1, "key", sent.append)
    for hint in (Hint(1, 2), Hint(1, 2), Hint(1, 3)):  # the host lost the first move, and made another
        session.take_view(game.after(hint).view(1), u.Aftermath(1), from_the_start=True)
        session.refresh()
        if not sent:
            session.submit(Hint(0, 2))
    assert (sent, session.is_sending) == ([Submit(1, 1, Hint(0, 2))] * 2, False)


async def test_a_watcher_cannot_write_to_the_captain_in_the_name_on_a_knock():
    host, _ = hosted("Bob")
    host.send(Start(0))
    Visitor(host.room, "Eve", watch=True).leave()
    Visitor(host.room, "Play slot 1", client=b"Eve", watch=True, is_invited=False)
    assert [knock.name for knock in host.status.knocks] == ["?"]


async def test_someone_let_back_in_after_their_game_has_ended_waits_in_the_lobby():
    host, bob = hosted("Bob")
    host.send(Start(0))
    host.send(Remove(bob.me.id))
    host.session.give_up()
    host.room.join(JoinRequest(b"again", "Bob", b"Bob"), bob)
    host.send(AnswerKnock(host.status.knocks[0].id, admit=True))
    assert (bob.me.seat, bob.session) == (None, None)


def test_a_bot_cannot_turn_down_giving_up():
    host, robin = hosted("Robin", bot=True)
    bob = Visitor(host.room, "Bob")
    host.send(Start(0))
    host.session.give_up()
    robin.session.play_on()
    bob.session.give_up()
    assert host.session.finished_record


async def test_a_bot_that_is_removed_is_still_recorded_as_a_bot():
    (host,) = hosted()
    host.send(AddBot(Level.STEADY, "Robin"))
    host.send(Start(0))
    host.send(Remove(host.status.people[1].id))
    host.session.give_up()
    assert host.session.finished_record.players[1].bot is Level.STEADY


def test_a_deal_that_is_played_again_keeps_its_options():
    record = record_of(deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"), options=GameOptions(memory=True))
    assert Rerun(record).make_record(record.players).options.memory
