"""Rooms in which different commands are allowed. Each function gives its members' clients, Ann's first."""

from msgspec.structs import fields

from fireworks.room.commands.command import AboutAPerson
from fireworks.room.commands.proposals import AskToHost, Consent
from fireworks.room.commands.seats import Watch
from fireworks.room.commands.turns import Nudge
from fireworks.room.options import RoomOptions
from tests.room.visitors import Visitor, hosted, playing, set_options

ANN, BOB, CLEO = 1, 2, 3


def in_the_lobby():
    return hosted("Bob", "Cleo")


def alone():
    return hosted()


def full():
    ann, bob, *_ = hosted("Bob", "Cleo", "Dan", "Eve", "Fay", "Gus")
    return ann, bob


def in_a_game():
    """Cleo has come late, and waits."""
    ann, bob = playing("Bob")
    return ann, bob, Visitor(ann.room, "Cleo")


def with_a_watcher():
    ann, bob, cleo = in_a_game()
    cleo.send(Watch())
    return ann, bob, cleo


def with_all_switched_off():
    ann, bob, cleo = in_a_game()
    switches = [each.name for each in fields(RoomOptions) if each.type is bool]
    set_options(ann, **dict.fromkeys(switches, False))
    return ann, bob, cleo


def over():
    ann, bob = playing("Bob")
    ann.session.give_up()
    bob.session.give_up()
    return ann, bob


def over_with_bob_gone():
    ann, bob = over()
    bob.leave()
    return (ann,)


def moving():
    return start_moving(*playing("Bob", "Cleo"))


def start_moving(ann, bob, *others):
    """Bob agrees to host, and the room stays frozen."""
    ann.send(AskToHost(BOB))
    bob.send(Consent(bob.status.proposal.id, agrees=True))
    return ann, bob, *others


def is_offered(client, command):
    if not isinstance(command, AboutAPerson):
        return client.may(type(command))
    number = client.room.state.mover.id if isinstance(command, Nudge) else command.person
    return client.may(type(command), next(each for each in client.status.people if each.id == number))
