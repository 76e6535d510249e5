"""`fireworks serve`: host a table with no window and no seat."""

import argparse
import asyncio
import contextlib
import json
import logging
from functools import partial

from fireworks.cli.arguments import (
    Commands,
    add_deal_options,
    add_listen_options,
    add_players_option,
    deal_from,
    network_from,
    whole_number,
)
from fireworks.cli.headless import run_until_stopped
from fireworks.cli.history import opened_library
from fireworks.cli.output import USAGE, CommandError, OutputFailed, print_line
from fireworks.games.credit import seat_names
from fireworks.games.record import Record
from fireworks.games.summary import summary
from fireworks.net.protocol.addresses import parse_address
from fireworks.net.transport.relay import RelayListener, RelayState
from fireworks.net.transport.tls import NoKeyFile
from fireworks.play.host import serve_again, serve_new_room
from fireworks.play.hosting import Hosting
from fireworks.room.dealing import has_played_its_last
from fireworks.room.policy import Server
from fireworks.room.state import RoomState
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.library import Library
from fireworks.text.library import storage_problem_sentence
from fireworks.text.network import cannot_host_sentence, relay_line
from fireworks.text.rules import ending_sentence, score_text

log = logging.getLogger(__name__)

_GRACE_SECONDS = 8  # for guests to come back to a table that is resumed


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "serve",
        help="host a table with no window",
        description="Host a table that admits by invite only, and deals when it is full. "
        "The first person to join gets the host's controls.",
        example="fireworks serve --players 3 --public-address games.example.org",
    )
    add_players_option(parser, "needed for a new table")
    parser.add_argument(
        "--resume", action="store_true", help="open the last unfinished table again, if there is one"
    )
    parser.add_argument("--games", type=whole_number(1), metavar="K", help="close after this many games")
    parser.add_argument(
        "--public-address", type=_address, metavar="HOST[:PORT]", help="an outside address for the invite"
    )
    parser.add_argument(
        "--json", action="store_true", help="print the invite, then each game's result, as JSON lines"
    )
    add_deal_options(parser)
    add_listen_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    if options.relay_only and options.public_address:
        raise CommandError("--relay-only gives out no address, so it can't have --public-address", USAGE)
    network_from(options)  # a mistake is reported before anything is opened
    return run_until_stopped(lambda: _serve(options))


def _address(text: str) -> str:
    if parse_address(text) is None:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address such as 203.0.113.7 or example.org:47325"
        )
    return text


async def _serve(options: argparse.Namespace) -> None:
    with opened_library() as library:
        hosting = _open(options, library)
        state = hosting.room.state
        over = asyncio.Event()

        def game_ended() -> None:
            _report(state, as_json=options.json)
            if has_played_its_last(state):
                over.set()

        hosting.room.game_ended.connect(game_ended)
        try:
            _print_invite(hosting, as_json=options.json)
            _log_relays(hosting.reach.relays)
            if has_played_its_last(state):  # it was cut off just as it ended; the guests may not have heard
                asyncio.get_running_loop().call_later(_GRACE_SECONDS, game_ended)
            elif options.resume:
                asyncio.get_running_loop().call_later(_GRACE_SECONDS, hosting.room.drop_absent_members)
            await over.wait()
        finally:
            hosting.close()
            log.info("The table is closed.")
            if (save_slot := hosting.save_slot) and save_slot.problem:
                raise CommandError(_unsaved_sentence(save_slot.unsaved, save_slot.problem))


def _open(options: argparse.Namespace, library: Library) -> Hosting:
    try:
        hosting = (_resumed(options, library) if options.resume else None) or _new(options, library)
    except NoKeyFile as error:
        raise CommandError(cannot_host_sentence(error)) from None
    except OSError as error:
        advice = "Try another --port (0 picks a free one) or --listen."
        raise CommandError(f"{cannot_host_sentence(error)} {advice}") from None
    if options.public_address:
        hosting.reach.set_public_address(parse_address(options.public_address, hosting.reach.options.port))
    return hosting


def _resumed(options: argparse.Namespace, library: Library) -> Hosting | None:
    obstacles: list[StorageError] = []
    hosting = serve_again(library, network_from(options), options.port, obstacles.append)
    for obstacle in obstacles:
        log.info("A table is passed over. %s", storage_problem_sentence(obstacle.problem))
    if obstacles and not hosting and options.players is None:
        raise obstacles[-1]
    return hosting


def _new(options: argparse.Namespace, library: Library) -> Hosting:
    if options.players is None:
        lack = "there is no table to resume; for a new one, give" if options.resume else "give"
        raise CommandError(f"{lack} --players N (see `fireworks serve --help`)", USAGE)
    policy = Server(options.players, last_game=options.games)
    # A port that was asked for may be forwarded, so no other will do.
    or_any_port = options.port is None
    return serve_new_room(library, policy, deal_from(options), network_from(options), or_any_port=or_any_port)


def _print_invite(hosting: Hosting, *, as_json: bool) -> None:
    invite = hosting.invite.text
    code = hosting.code
    listener = hosting.reach.listener
    if as_json:
        port = listener.port if listener else None
        print_line(json.dumps({"invite": invite, "port": port, **({"code": code} if code else {})}))
    else:
        print_line(f"Invite: {invite}" + (f"\nCode: {code}" if code else ""))
    place = f"Listening on port {listener.port}" if listener else "Waiting at the relays"
    log.info("%s for %d players.", place, hosting.room.state.policy.capacity)


def _log_relays(relays: list[RelayListener]) -> None:
    def report(listener: RelayListener) -> None:
        log.info("%s", relay_line(listener.relay, listener.state))

    for listener in relays:
        listener.changed.connect(partial(report, listener))
        if listener.state is RelayState.NOT_ALLOWED:
            report(listener)


def _report(state: RoomState, *, as_json: bool) -> None:
    assert state.record
    record = state.record
    board = state.record.game.board
    log.info("Game %d: %s. %s", state.game_number, score_text(board), ending_sentence(board.ending))
    if as_json:
        fields = {"ok": True, **summary(record.game), "names": seat_names(record)}
        with contextlib.suppress(OutputFailed):  # a reader that has gone is no reason to end the game
            print_line(json.dumps(fields))


def _unsaved_sentence(unsaved: list[Record], problem: StorageProblem) -> str:
    games = [
        f"{'a finished game' if record.is_revealed else 'the running game'} as it stood after "
        f"{record.game.board.turn} turns, at {score_text(record.game.board)}"
        for record in unsaved
    ]
    return f"not saved: {'; '.join(games) or 'who is at the table'}. {storage_problem_sentence(problem)}"
