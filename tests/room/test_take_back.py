from fireworks.bots import Level
from fireworks.games.history import Filter
from fireworks.games.record import Origin, Player, Record, TakeBack
from fireworks.play.local import start_local_game
from fireworks.room import updates as u
from fireworks.room.commands.proposals import AskToTakeBack, Consent
from fireworks.room.commands.seats import AddBot
from fireworks.room.commands.turns import Submit
from fireworks.room.people import JoinRequest
from fireworks.storage.save_slot import resumable_games
from tests.net.tables import until
from tests.pictures import deal
from tests.room.visitors import discard, hint, playing, set_options


def take_back(client):
    client.session.take_back(client.session.own_last_move)


def agree(client, agrees=True):
    client.send(Consent(client.status.proposal.id, agrees))


def turn_of(client):
    return client.session.view.board.turn


def test_a_programs_move_is_a_bots_even_once_the_room_plays_its_seat():
    ann, program = playing("Program", bot=True)
    hint(ann)
    hint(program)
    ann.room.disconnect(program)
    ann.room.bots.pace = None
    ann.send(AddBot(Level.STEADY, "Robin", 1))
    take_back(ann)
    assert turn_of(ann) == 0


async def test_with_a_bot_it_just_happens_says_what_was_seen_is_saved_and_sets_no_best(library):
    record = Record((Player("Ann"), Player("Robin", Level.STEADY)), deal("r1 g2 b3 w4 y5", "r2 r3 g1 b1 y2"))
    game = start_local_game(record, library, pace=lambda: 0)
    discard(game)
    await until(lambda: turn_of(game) == 2)
    take_back(game)
    (entry,) = game.session.journal
    assert (turn_of(game), entry.reached, entry.saw_own_card[0], entry.cards_drawn > 0) == (0, 2, 0, True)
    assert not any(card.face for card in game.session.view.hand)
    assert library.record(resumable_games(library)[0].game.key).journal == (entry,)

    while not game.session.finished_record:
        await until(lambda: game.session.finished_record or game.session.view.legal_moves())
        game.session.submit((game.session.view.legal_moves() or [None])[0])
    game.leave()
    assert ([each.mark for each in library.entries(Filter())], library.standings(Filter())) == (
        [Origin.TAKEN_BACK],
        [],
    )


def test_online_every_other_person_must_agree():
    ann, bob, cleo = playing("Bob", "Cleo")
    hint(ann)
    take_back(ann)
    assert bob.status.proposal.about == TakeBack(0, 1, "Ann", was_told=(2,))
    agree(bob)
    assert turn_of(bob) == 1
    agree(cleo, False)
    assert (ann.status.proposal, turn_of(ann)) == (None, 1)
    take_back(ann)
    agree(bob), agree(cleo)
    assert [turn_of(each) for each in (ann, bob, cleo)] == [0, 0, 0]


def test_a_move_by_the_next_person_turns_it_down_and_ends_the_chance():
    ann, bob = playing("Bob")
    hint(ann)
    asked = ann.session.own_last_move
    take_back(ann)
    hint(bob)
    ann.session.take_back(asked)
    assert (ann.status.proposal, ann.session.own_last_move, turn_of(ann)) == (None, None, 2)


def test_nobody_takes_back_anothers_move_or_any_once_the_host_has_turned_it_off():
    ann, bob = playing("Bob")
    hint(ann)
    bob.send(AskToTakeBack(1, 0))
    assert bob.status.proposal is None
    set_options(ann, take_backs=False)
    take_back(ann)
    assert bob.status.proposal is None


def test_a_move_that_is_sent_again_after_its_take_back_is_not_made_twice():
    ann, bob = playing("Bob")
    hint(ann)
    submit = Submit(1, 1, bob.session.view.legal_moves()[0])
    bob.send(submit)
    take_back(bob)
    agree(ann)
    bob.send(submit)
    assert turn_of(ann) == 1
    bob.session.submit(submit.move)
    assert turn_of(ann) == 2


def test_a_guest_who_saw_the_move_that_was_taken_back_is_no_sign_of_lost_moves():
    ann, bob = playing("Bob")
    hint(ann)
    ann.room.disconnect(bob)
    take_back(ann)
    ann.room.join(JoinRequest(b"Bob", "Bob", b"Bob", seen=u.Progress(1, 2)), bob)
    assert (turn_of(bob), bob.status.rewound_to) == (0, None)
