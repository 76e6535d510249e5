"""A room and its members in one process, with no network between."""

from msgspec.structs import replace

from fireworks.games.deal import Deal
from fireworks.room.client import OwnerClient, RoomClient
from fireworks.room.commands.deals import SetRoomOptions, Start
from fireworks.room.commands.seats import Leave
from fireworks.room.options import RoomOptions
from fireworks.room.people import JoinRequest
from fireworks.room.room import Room
from fireworks.room.state import RoomState


class Visitor(RoomClient):
    def __init__(self, room, name, key=None, **request):
        super().__init__()
        self.room = room
        key = key or name.encode()
        self.request = JoinRequest(key, name, **{"client": key, **request})
        self.come_back()

    def come_back(self):
        self.member = self.room.join(self.request, self)

    def send(self, command):
        self.room.handle(self.member, command)

    def game_key(self, status):
        return status.game_id

    def leave(self, bot=None):
        self.send(Leave(bot))


def hosted(*names, **request):
    """Ann hosts. Under this seed she goes first at a table of two or three."""
    state = RoomState(options=RoomOptions(watchers=True), next_deal=Deal(seed="1"))
    room = Room(state, lambda state: True, pace=lambda: 0)
    host, guests = OwnerClient(room, "Ann", b"Ann"), [Visitor(room, name, **request) for name in names]
    return host, *guests


def playing(*names, **request):
    everyone = hosted(*names, **request)
    everyone[0].send(Start(0))
    return everyone


def set_options(host, **options):
    host.send(SetRoomOptions(replace(host.status.room_options, **options)))


def hint(client):
    client.session.submit(client.session.view.legal_moves()[-1])


def discard(client):
    client.session.submit(client.session.view.legal_moves()[len(client.session.view.hand)])
