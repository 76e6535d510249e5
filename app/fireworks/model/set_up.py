"""Setting a game up in a room's lobby: its seats and its options, which are remembered for the next time."""

from datetime import date
from itertools import chain, count, repeat
from typing import TYPE_CHECKING

from msgspec.structs import replace

from fireworks.bots import Level
from fireworks.engine import Mode
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from fireworks.games.deal import Deal, Rerun
from fireworks.games.names import clean_name
from fireworks.games.options import GameOptions
from fireworks.games.portraits import OF_PEOPLE, Portrait
from fireworks.games.record import Player
from fireworks.games.tries import latest_try
from fireworks.model.launch_requests import HostGame
from fireworks.model.portraits import portraits_in_room
from fireworks.model.preferences import Preferences
from fireworks.model.room import STAND_IN, RoomModel
from fireworks.model.saved_games import SavedGames
from fireworks.model.tries import stored_tries
from fireworks.model.ways import Way
from fireworks.play.local import open_local_lobby
from fireworks.room.client import OwnerClient
from fireworks.room.commands.deals import Configure, SetRoomOptions
from fireworks.room.commands.seats import AddBot, AddCompanion, Remove, Reorder, SitOut, Watch
from fireworks.room.commands.talk import ChoosePortrait, Rename
from fireworks.room.updates import PersonStatus
from fireworks.system import calendar
from fireworks.text.bots import BOT_NAMES, unused_bot_name
from fireworks.text.names import default_name

if TYPE_CHECKING:  # so that a game here does not wait for it
    from fireworks.net.protocol.network_options import NetworkOptions


class SetUp:
    def __init__(self, room: RoomModel, settings: Preferences) -> None:
        self.room = room
        self._settings = settings

    @property
    def day(self) -> date | None:
        """Whose deal the lobby deals next."""
        status = self.room.status
        return None if status.players else status.day

    def add_person(self, seat: int | None = None) -> None:
        """Named after this seat, or else the last."""
        taken = [person.name for person in self.room.status.people]
        names = map(default_name, count(len(taken) if seat is None else seat))
        self.room.send(AddCompanion(next(name for name in names if name not in taken)))

    def add_bot(self) -> None:
        """Of the last bot's level."""
        levels = [person.level for person in self.room.status.people if person.level]
        self.room.add_bot(levels[-1] if levels else _level(self._settings.bot_level) or Level.STEADY)

    def rename(self, person: PersonStatus, typed: str) -> None:
        settings = self._settings
        if not (name := clean_name(typed)):
            return
        # Whoever sits first at a shared computer need not be its owner.
        if person == self.room.client.me and not (self.room.way is Way.HERE and settings.own_name):
            settings.own_name = name
        # A new name keeps the face, unless it has one of its own from another day.
        known = (each for each in OF_PEOPLE if each == settings.portrait_of(name))
        portrait = next(known, portraits_in_room(self.room.status)[person.id])
        settings.remember_portrait(name, portrait)
        self.room.send(ChoosePortrait(person.id, portrait))
        self.room.send(Rename(name, person.id))

    def choose_portrait(self, person: PersonStatus, portrait: Portrait) -> None:
        self._settings.remember_portrait(person.name, portrait)
        self.room.send(ChoosePortrait(person.id, portrait))

    def show_known_portraits(self) -> None:
        """Tell the room the faces that this computer's people have chosen on other days."""
        for person in self.room.client.own_people:
            known = self._settings.portrait_of(person.name)
            if known in OF_PEOPLE and not person.portrait and self.room.may(ChoosePortrait, person):
                self.room.send(ChoosePortrait(person.id, known))

    def move_left(self, person: PersonStatus) -> None:
        players = self.room.status.next_players
        self.swap(person, players[players.index(person) - 1])

    def swap(self, one: PersonStatus, other: PersonStatus) -> None:
        changed = {one.id: other.id, other.id: one.id}
        order = (changed.get(each.id, each.id) for each in self.room.status.next_players)
        self.room.send(Reorder(tuple(order)))

    def free_seat(self, person: PersonStatus) -> None:
        """A computer's only person can't be removed."""
        self.room.send(Remove(person.id) if self.room.may(Remove, person) else SitOut(person.id, True))

    def change_kind(self, person: PersonStatus) -> None:
        """At one computer, put a bot in a person's seat, or a person in a bot's."""
        room = self.room
        order = [each.id for each in room.status.next_players]
        self.free_seat(person)
        if not person.bot:
            self.add_bot()
        elif spare := [each for each in room.client.own_people if each.sits_out]:
            room.send(SitOut(spare[0].id, False))
        else:
            self.add_person(order.index(person.id))
        for new in {each.id for each in room.status.next_players}.difference(order):
            room.send(Reorder(tuple(new if each == person.id else each for each in order)))

    def choose_deck(self, mode: Mode) -> None:
        """A deal code names a deck of its own, so it gives way to this one."""
        options = replace(self.room.status.game_options, mode=mode)
        names_another = Deal.from_text(options, self.room.seed).options.mode is not mode
        self.configure(options, "" if names_another else self.room.seed)

    def configure(self, options: GameOptions, seed: str) -> None:
        """Raises MistypedCode."""
        if self.day:
            self._remember(
                replace(_usual_options(self.room.way, self._settings), conventions=options.conventions)
            )
            self.room.send(Configure.of(_todays_deal(options)))
        else:
            deal = Deal.from_text(options.undated, seed)
            self.room.seed = seed
            self._remember(deal.options)
            self.room.send(Configure.of(deal))

    def choose_todays_deal(self) -> None:
        self.room.seed = ""
        self.room.send(Configure.of(_todays_deal(self.room.status.game_options)))

    def choose_a_random_deal(self) -> None:
        self.room.send(Configure.of(Deal(_usual_options(self.room.way, self._settings))))

    def deal(self) -> None:
        room = self.room
        if self.day:
            self.choose_todays_deal()  # the lobby may have been open since yesterday
        if not room.rerun:
            self._remember_the_seats()
        if room.is_local and all(person.sits_out for person in room.client.own_people):
            room.send(Watch())
        room.deal()

    def request_to_host(self, network: "NetworkOptions") -> HostGame:
        """For a room with this one's deal, which `move_to` then fills."""
        me = self.room.client.me
        deal = Deal.from_text(self.room.status.game_options, self.room.seed)
        return HostGame(me.name if me else "", network, deal)

    def move_to(self, hosted: RoomModel) -> None:
        """Give a room that has just been opened for friends this one's people and table options."""
        status = self.room.status
        me = self.room.client.me
        assert me
        assert hosted.client.me
        order = []
        for person in status.people:
            if person != me:
                hosted.send(AddBot(person.level, person.name) if person.level else AddCompanion(person.name))
            order.append(hosted.client.me.id if person == me else hosted.status.people[-1].id)
            hosted.send(SitOut(order[-1], person.sits_out))
        hosted.send(Reorder(tuple(order)))
        hosted.seed = self.room.seed
        usual = hosted.status.room_options
        options = replace(status.room_options, suggestions=usual.suggestions, watchers=usual.watchers)
        hosted.send(SetRoomOptions(options))
        if self.room.rerun and isinstance(hosted.client, OwnerClient):
            hosted.client.room.set_up(self.room.rerun)

    def _remember(self, options: GameOptions) -> None:
        if self.room.way is Way.BOTS:
            self._settings.options_with_bots = options
        else:
            self._settings.game_options = options

    def _remember_the_seats(self) -> None:
        settings = self._settings
        players = self.room.status.next_players
        settings.last_way = self.room.way.value
        if self.room.way is Way.HERE:
            settings.names = [each.name for each in players]
            settings.seat_bots = [each.level or "" for each in players]
        elif self.room.way is Way.BOTS and (bots := [each for each in players if each.level]):
            settings.bot_count = len(bots)
            settings.bot_names = [each.name for each in bots]
            settings.bot_levels = [each.level or "" for each in bots]


def local_lobby(way: Way, settings: Preferences, games: SavedGames) -> RoomModel:
    """As it was when a game was last started in this way."""
    seats = _seats_with_bots(settings) if way is Way.BOTS else _seats_here(settings)
    room = _open(seats, Deal(_usual_options(way, settings)), settings, games)
    room.way = way
    return room


def daily_lobby(settings: Preferences, games: SavedGames) -> RoomModel:
    """With the usual seats. Once it has been played it has as many as then, to show that result."""
    way = Way.HERE if settings.last_way == Way.HERE else Way.BOTS
    seats = _seats_with_bots(settings) if way is Way.BOTS else _seats_here(settings)
    if latest := latest_try(stored_tries(games.library), calendar.today()):
        seats = [*seats, *[Player("", STAND_IN)] * latest.players][: latest.players]
    room = _open(seats, _todays_deal(_usual_options(way, settings)), settings, games)
    room.way = way
    return room


def rerun_lobby(rerun: Rerun, settings: Preferences, games: SavedGames) -> RoomModel:
    """With those who played that game in their seats, and bots for the people who are left behind."""
    seats = list(rerun.record.players)
    for seat in rerun.left_behind:
        seats[seat] = Player("", STAND_IN)
    room = _open(seats, rerun, settings, games)
    room.way = Way.BOTS if sum(not each.bot for each in seats) == 1 else Way.HERE
    return room


def _usual_options(way: Way, settings: Preferences) -> GameOptions:
    return settings.options_with_bots if way is Way.BOTS else settings.game_options


def _todays_deal(options: GameOptions) -> Deal:
    return Deal.of_the_day(calendar.today(), options.conventions)


def _open(seats: list[Player], deal: Deal | Rerun, settings: Preferences, games: SavedGames) -> RoomModel:
    game = open_local_lobby(_named(seats, settings), deal, games.library, settings.bot_pace)
    if all(each.bot for each in seats) and game.me:
        game.send(SitOut(game.me.id, True))
    return RoomModel(game, game.save_slot)


def _seats_here(settings: Preferences) -> list[Player]:
    names = [*settings.names, *[""] * (MIN_PLAYERS - len(settings.names))][:MAX_PLAYERS]
    return list(map(Player, names, map(_level, chain(settings.seat_bots, repeat("")))))


def _seats_with_bots(settings: Preferences) -> list[Player]:
    bots = min(max(settings.bot_count, 1), MAX_PLAYERS - 1)
    names = [*settings.bot_names, *BOT_NAMES[len(settings.bot_names) :]][:bots]
    levels = (_level(each) or Level.STEADY for each in chain(settings.bot_levels, repeat(settings.bot_level)))
    return [Player(""), *map(Player, names, levels)]


def _named(seats: list[Player], settings: Preferences) -> list[Player]:
    """With someone to watch, if all are bots. The first person who has no name is this computer's owner."""
    named: list[Player] = []
    for each in [*seats, Player("")] if all(each.bot for each in seats) else seats:
        taken = [other.name for other in (*seats, *named)]
        is_owner = settings.own_name not in taken and all(other.bot for other in named)
        usual = unused_bot_name(taken) if each.bot else settings.own_name if is_owner else ""
        named.append(replace(each, name=clean_name(each.name) or usual or default_name(len(named))))
    return named


def _level(name: str) -> Level | None:
    return next((level for level in Level if level == name), None)
