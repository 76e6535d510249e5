"""From one phase to the next: dealing a game, ending it, and going back to the lobby."""

import logging
import time

from msgspec.structs import replace

from fireworks.engine.rules import MIN_PLAYERS
from fireworks.engine.seeds import seed_number
from fireworks.games.deal import Deal, NoWinnableDeal, Rerun
from fireworks.games.record import Player, Record
from fireworks.room import chat, secrecy
from fireworks.room.game_keys import game_key, new_game_id
from fireworks.room.people import MissedEnding, Person, Seated, Unseated
from fireworks.room.phases import Lobby, Over, Playing
from fireworks.room.policy import Server
from fireworks.room.state import MOST_REMEMBERED, RoomState
from fireworks.room.updates import MOST_RESULTS, Leading, Line, Result

log = logging.getLogger(__name__)

EVENING_SECONDS = 8 * 3600


def can_deal(state: RoomState) -> bool:
    players = state.next_players
    fewest = state.capacity if state.rerun else MIN_PLAYERS
    return fewest <= len(players) <= state.capacity and all(each.is_here for each in players)


def has_no_winnable_deal(state: RoomState) -> bool:
    """The last try at dealing has failed, and nothing has been changed since."""
    wanted = state.next_deal, len(state.next_players)
    return isinstance(state.phase, Lobby) and state.phase.unwinnable == wanted


def deal(state: RoomState) -> None:
    """If no winnable deal is found, the room goes to the lobby, and its status says why."""
    wanted = state.next_deal
    people = state.next_players
    try:
        record = (state.rerun or wanted).make_record(_players(people))
    except NoWinnableDeal:
        go_to_lobby(state)
        state.phase = Lobby(unwinnable=(wanted, len(state.next_players)))
        return
    # The next seed is a hash of this one, so one deal tells nothing of the next.
    is_chained = state.policy.chains_seeds and wanted.seed is not None
    next_seed = str(seed_number(f"after {wanted.seed}")) if is_chained else None
    state.next_deal = Deal(wanted.options.undated, next_seed)
    _begin(state, record, people)


def could_play_again(state: RoomState) -> list[Person]:
    return [person for person in state.next_players if person.is_here and not person.has_a_stand_in]


def deal_again(state: RoomState, line: Line) -> None:
    """Those who played keep their seats, and others fill the gaps. Raises ValueError for a bad line."""
    old = state.over.record
    here = could_play_again(state)
    kept = {person.seat: person for person in here}
    others = (person for person in here if not person.is_seated)
    people = [kept.get(seat) or next(others) for seat in old.board.setup.seats]
    record = Rerun(old, line.turn, line.moves).make_record(_players(people))
    dismiss_stand_ins(state)
    state.next_deal = replace(state.next_deal, options=record.options)
    _begin(state, record, people)


def end_game(state: RoomState) -> None:
    record = state.playing.record
    board = record.board
    assert board.ending
    chat.release(state)
    state.phase = Over(record)
    now = int(time.time())
    earlier = [each for each in state.tonight if each.ended > now - EVENING_SECONDS]
    state.tonight = [*earlier, Result(board.mode, board.score, board.ending, now)][-MOST_RESULTS:]
    for latecomer in [person for person in state.people if not (person.is_seated or person.is_here)]:
        latecomer.sits_out = True  # or the next deal would wait for them


def dismiss_stand_ins(state: RoomState) -> None:
    """Once a game is over. Those for whom a bot played have gone, so they sit the next deal out."""
    for person in state.people:
        if person.has_a_stand_in:
            person.level = None
            person.sits_out = True


def go_to_lobby(state: RoomState) -> None:
    dismiss_stand_ins(state)
    _clear(state)
    if not isinstance(state.phase, Lobby):
        state.phase = Lobby()
    if not state.policy.keeps_absent_people:
        state.people = [person for person in state.people if person.is_here]


def has_played_its_last(state: RoomState) -> bool:
    """Of a server. Bots alone would play for ever, so they get one game unless told otherwise."""
    if not (isinstance(state.policy, Server) and isinstance(state.phase, Over)):
        return False
    if state.policy.last_game:
        return state.game_number >= state.policy.last_game
    bots = [person for person in state.people if person.bot and person.is_seated]
    return len(bots) == len(state.phase.record.players)


def take_automatic_step(state: RoomState) -> bool:
    """In a room that deals by itself, do one thing that waits for no command. False if there is none."""
    if not state.policy.deals_when_full or state.is_playing or has_played_its_last(state):
        return False
    is_over = isinstance(state.phase, Over)
    # The room's own bots were the last group's, and would keep the next one out.
    members_people = [person for person in state.people if not person.member.is_the_rooms_bot]
    if not state.captain and (is_over or members_people != state.people):
        state.people = members_people
        go_to_lobby(state)
    elif not (is_over or state.has_a_free_seat or has_no_winnable_deal(state)) and can_deal(state):
        deal(state)
    else:
        return False
    return True


def _players(people: list[Person]) -> tuple[Player, ...]:
    return tuple(Player(person.name, person.level) for person in people)


def _begin(state: RoomState, record: Record, people: list[Person]) -> None:
    _clear(state)
    state.game_number += 1
    state.game_id = new_game_id()
    state.phase = Playing(replace(record, key=game_key(state.room_id, state.game_number, state.game_id)))
    state.leading = Leading()
    for seat, person in enumerate(people):
        person.role = Seated(seat)
        person.ready = person.is_learning = False
        for companion in state.people_of(person.member):
            companion.stop_watching()
    secrecy.remember_seats(state)
    log.info("Game %d is dealt.", state.game_number)


def _clear(state: RoomState) -> None:
    absent = {
        person.member.key: MissedEnding(person.member.key, person.seat, state.game_number, state.game_id)
        for person in state.people
        if person.seat is not None and not (person.member.is_the_rooms_bot or person.member.is_connected)
    }
    state.missed_endings = [*state.missed_endings, *absent.values()][-MOST_REMEMBERED:]
    for person in state.people:
        if not (person.is_watching and person.sits_out):
            person.role = Unseated()
    state.proposal = None
