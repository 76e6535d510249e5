"""Putting a game on the table, and clearing it away."""

import logging
import time
from dataclasses import replace

from fireworks.engine.seeds import seed_number
from fireworks.games.deal import NoWinnableDeal, played_again
from fireworks.games.record import Player, Record
from fireworks.room import messages as m
from fireworks.room import secrecy
from fireworks.room.game_keys import game_key, new_game_id
from fireworks.room.state import MOST_REMEMBERED, MissedEnding, Person, RoomState

log = logging.getLogger(__name__)

EVENING_SECONDS = 8 * 3600


def deal(state: RoomState) -> None:
    """If no winnable deal is found, the table goes to the lobby, and its status says why."""
    wanted, people = state.next_deal, state.players
    try:
        record = wanted.make_record(_players(people))
    except NoWinnableDeal:
        go_to_lobby(state)
        state.unwinnable = wanted, len(state.players)
        return
    # A server's games all follow from its seed, by a hash: one deal tells nothing of the next.
    chained = state.is_server and wanted.seed is not None
    state.next_deal = replace(wanted, seed=str(seed_number(f"after {wanted.seed}")) if chained else None)
    _begin(state, record, people)


def deal_again(state: RoomState, line: m.Line) -> None:
    """Those who played keep their seats, and others fill the gaps. Nothing happens if too few are here."""
    here = [person for person in state.players if person.is_here]
    if not (old := state.record) or len(here) < len(old.players):
        return
    kept = {person.seat: person for person in here}
    others = (person for person in here if person.seat is None)
    people = [kept.get(seat) or next(others) for seat in old.game.board.setup.seats]
    try:
        record = played_again(old, _players(people), line.turn, line.moves)
    except ValueError:
        return
    state.next_deal = replace(state.next_deal, options=record.options)
    _begin(state, record, people)


def after_the_game(state: RoomState) -> None:
    assert state.record
    board, now = state.record.game.board, int(time.time())
    assert board.ending
    earlier = [each for each in state.tonight if each.ended > now - EVENING_SECONDS]
    state.tonight = [*earlier, m.Result(board.mode, board.score, board.ending, now)][-m.MOST_RESULTS :]
    state.paused_by = ""
    for latecomer in [person for person in state.people if person.seat is None and not person.is_here]:
        latecomer.sits_out = True  # or the next deal would wait for them


def dismiss_stand_ins(state: RoomState) -> None:
    """Once a game is over. Those for whom a bot played have gone, so they sit the next deal out."""
    for person in state.people:
        if person.level and person.member.key:
            person.level = None
            person.sits_out = True


def go_to_lobby(state: RoomState) -> None:
    dismiss_stand_ins(state)
    _clear(state)
    if state.is_server:
        state.people = [person for person in state.people if person.is_here]


def _players(people: list[Person]) -> tuple[Player, ...]:
    return tuple(Player(person.name, person.level) for person in people)


def _begin(state: RoomState, record: Record, people: list[Person]) -> None:
    _clear(state)
    state.game_number += 1
    state.game_id = new_game_id()
    state.unwinnable = None
    state.record = replace(record, key=game_key(state.table_id, state.game_number, state.game_id))
    state.leading = m.Leading()
    for seat, person in enumerate(people):
        person.seat, person.ready = seat, False
        for companion in state.people_of(person.member):
            companion.watching = False
    secrecy.remember_seats(state)
    log.info("Game %d is dealt.", state.game_number)


def _clear(state: RoomState) -> None:
    absent = {
        person.member.key: MissedEnding(person.member.key, person.seat, state.game_number, state.game_id)
        for person in state.people
        if person.seat is not None and person.member.key and not person.member.is_connected
    }
    state.missed_endings = [*state.missed_endings, *absent.values()][-MOST_REMEMBERED:]
    for person in state.people:
        person.seat = person.wants = None
        person.watching &= person.sits_out
    state.record, state.proposal, state.rewound_to = None, None, None
    state.granted_views, state.time_left, state.time_left_at, state.paused_by = [], [], [], ""
