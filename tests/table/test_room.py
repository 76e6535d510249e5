import pytest

from fireworks.engine import Hint, Onlooker, Refusal
from fireworks.gamefile.options import GameOptions
from fireworks.table import messages as m
from fireworks.table.client import OwnerClient
from fireworks.table.local import local_state
from fireworks.table.room import Room
from tests.pictures import deal, record_of


def shared_computer(save=lambda state: True, **record):
    record = record_of(deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"), **record)
    return OwnerClient(Room(local_state(record, m.TableOptions()), save))


@pytest.mark.parametrize(("game", "turn"), [(1, 0), (1, 3), (2, 2)], ids=["late", "early", "another game"])
def test_a_move_counts_only_on_the_turn_that_it_names(game, turn):
    client, heard = shared_computer(), []
    client.send(m.Submit(1, 0, Hint(1, 2)))
    client.send(m.Submit(1, 1, Hint(0, 2)))
    client.deliver = lambda *updates: heard.extend(updates)
    client.send(m.Submit(game, turn, Hint(1, 2)))
    assert heard == [m.Rejected(game, turn, Refusal.NOT_YOUR_TURN)]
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
            client.send(m.Submit(1, 1, Hint(0, 2)))
            log.append("answered")

    log.clear()
    client.session.changed.connect(answer)
    client.send(m.Submit(1, 0, Hint(1, 2)))
    assert log == ["saved 1", "told 1", "answered", "saved 2", "told 2"]


def test_playing_again_keeps_the_options_and_the_seats():
    client = shared_computer(options=GameOptions(memory=True, winnable=True))
    first = client.session
    first.give_up()
    client.send(m.Start(1))
    assert client.session is not first
    assert (client.session.options, client.session.players) == (first.whole.options, first.players)
    assert client.session.has_curtain
