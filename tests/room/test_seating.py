from collections import Counter

from fireworks.bots import Level
from fireworks.engine import Onlooker
from fireworks.games.record import Attendance, Change, Origin
from fireworks.net.client.update_checks import checked_status
from fireworks.room import updates as u
from fireworks.room.commands.deals import PlayAgain, Start
from fireworks.room.commands.seats import (
    AddBot,
    AddCompanion,
    AskForSeat,
    GiveSeat,
    Ready,
    Remove,
    Reorder,
    SitOut,
    StandIn,
    Watch,
)
from fireworks.room.commands.talk import Rename, Say
from fireworks.text.review import narrator_of
from tests.net.tables import until
from tests.room.visitors import Visitor, hint, hosted, playing, set_options


def end(*clients):
    for client in clients:
        client.session.give_up()


def test_a_latecomer_is_seen_at_once_chats_and_is_dealt_in_next():
    ann, bob = playing("Bob")
    cleo = Visitor(ann.room, "Guest")
    cleo.send(Rename("Cleo"))
    cleo.send(Say("sorry I'm late"))
    assert (cleo.session, cleo.me.seats, bob.chat[-1].text) == (None, (), "sorry I'm late")
    assert ann.session.journal == (Attendance(0, "Cleo", Change.JOINED),)
    end(ann, bob)
    ann.send(Start(1))
    assert cleo.session.view.seat == 2


async def test_each_move_is_credited_to_whoever_made_it():
    ann, bob = playing("Bob")
    hint(ann), hint(bob), hint(ann)
    bob.leave(Level.STEADY)
    await until(lambda: ann.session.view.board.turn == 4)
    cleo = Visitor(ann.room, "Cleo")
    cleo.send(AskForSeat(cleo.me.id, 1))
    cleo.send(GiveSeat(cleo.me.id, 1))
    assert (cleo.session, ann.status.people[-1].wants) == (None, 1)
    ann.send(GiveSeat(cleo.me.id, 1))
    hint(ann), hint(cleo), end(ann, cleo)
    for record in (ann.session.finished_record, cleo.session.finished_record):
        turns = enumerate(record.game.turns, 1)
        made = Counter(narrator_of(record, number).names[turn.seat] for number, turn in turns)
        assert made == {"Ann": 3, "Bob": 1, "Bob’s bot": 1, "Cleo": 1}


def test_one_who_has_watched_gets_no_seat_and_is_not_heard_until_the_game_is_over():
    ann, bob = playing("Bob")
    eve, dev = Visitor(ann.room, "Eve"), Visitor(ann.room, "Dev")
    eve.send(Watch())
    assert eve.session.view.viewer is Onlooker.WATCHER
    eve.leave(), bob.leave()
    again = Visitor(ann.room, "Play your 3", b"new", client=b"Eve")
    again.send(Say("play your 3"))
    again.send(Rename("Play your 3"))
    ann.send(GiveSeat(again.me.id, 1))
    assert (again.session, again.me.name[0], list(ann.chat), list(dev.chat)) == (None, "#", [], [])
    end(ann)
    assert [line.text for line in ann.chat] == ["play your 3"]


def test_a_seventh_friend_sits_out_until_someone_makes_room_and_the_host_sees_who_is_ready():
    ann, bob, *_, fay = hosted("Bob", "Cleo", "Dev", "Eli", "Gus", "Fay")
    fay.send(SitOut(fay.me.id, out=False))
    fay.send(SitOut(bob.me.id, out=True))
    assert [each.name for each in ann.status.people if each.sits_out] == ["Fay"]
    bob.send(SitOut(bob.me.id, out=True))
    fay.send(SitOut(fay.me.id, out=False))
    fay.send(Ready(ready=True))
    assert [each.name for each in ann.status.people if each.ready] == ["Fay"]
    ann.send(Start(0))
    assert (bob.session, fay.session.view.seat, fay.me.ready) == (None, 5, False)


async def test_one_of_two_at_a_computer_can_leave_a_bot_and_come_back():
    ann, bob = hosted("Bob")
    bob.send(AddCompanion("Cleo"))
    ann.send(Start(0))
    cleo = bob.own_people[1].id
    assert bob.session.covered
    bob.send(StandIn(cleo, Level.STEADY))
    bob.send(StandIn(bob.me.id, Level.STEADY))
    bob.come_back()
    assert (list(bob.session.views), [each.bot for each in ann.session.players]) == (
        [1],
        [None, None, "steady"],
    )
    assert bob.session.covered  # Cleo may still be at the screen, and her cards would show
    bob.send(StandIn(cleo, None))
    assert (list(bob.session.views), bob.session.covered) == ([1, 2], True)


def test_the_same_deal_and_a_line_are_played_by_the_whole_table_in_the_same_seats():
    ann, bob = playing("Bob")
    first = ann.room.state.record.game
    hint(ann), hint(bob), end(ann, bob)
    Visitor(ann.room, "Latecomer")
    ann.send(PlayAgain(1, u.Line(0)))
    assert ann.room.state.record.game == first
    hint(ann), end(ann, bob)
    ann.send(PlayAgain(2, u.Line(1, first.legal_moves()[:1])))  # not Bob's card
    assert bob.session.game == 2
    ann.send(PlayAgain(2, u.Line(1)))
    assert (bob.session.view.seat, bob.session.view.board.turn, bob.session.is_played_on) == (1, 1, True)
    assert (ann.room.state.record.origin, len(bob.status.tonight)) == (Origin.BRANCH, 2)


def test_with_chat_off_those_who_wait_talk_among_themselves():
    ann, _ = playing("Bob")
    set_options(ann, chat_in_play=False)
    cleo, dev = Visitor(ann.room, "Cleo"), Visitor(ann.room, "Dev")
    cleo.send(Say("hello"))
    assert (len(ann.chat), len(dev.chat)) == (0, 1)


def test_someone_who_is_given_their_old_seat_gets_their_old_name():
    ann, bob = playing("Bob")
    bob.leave()
    again = Visitor(ann.room, "Bob", b"another computer")
    ann.send(GiveSeat(again.me.id, 1))
    assert [player.name for player in ann.session.players] == ["Ann", "Bob"]


def test_a_computer_is_still_welcomed_as_its_first_person_when_a_companion_is_seated_above():
    ann, bob = hosted("Bob")
    own_id = bob.me.id
    bob.send(AddCompanion("Cleo"))
    ann.send(Reorder(tuple(person.id for person in reversed(ann.status.people))))
    bob.come_back()
    assert (bob.welcome.you, bob.me.name) == (own_id, "Bob")


async def test_a_bot_for_a_seat_that_has_lost_its_holder_never_makes_a_fourteenth_member():
    ann, *guests = playing("Bob", "Cleo", "Dev", "Eli", "Fay")
    ann.send(Remove(guests[0].me.id))
    for number in range(9):
        Visitor(ann.room, f"Latecomer {number}", watch=True)
    ann.send(AddBot(Level.STEADY, "Robin", seat=1))
    assert (len(ann.status.people), ann.session.players[1].bot) == (u.MOST_PEOPLE, Level.STEADY)
    checked_status(ann.status, None)
    ann.leave()
