"""The running of `fireworks serve`."""

import argparse
import asyncio
import contextlib
import json
import logging

from fireworks.cli.arguments import deal_from
from fireworks.cli.history import opened_library
from fireworks.cli.output import USAGE, CommandError, OutputFailed, print_line
from fireworks.gamefile.summary import summary
from fireworks.net.addresses import DEFAULT_PORT, parse_address
from fireworks.net.hosting import Hosting
from fireworks.net.identity import NoKeyFile
from fireworks.net.room import Room
from fireworks.net.roster import Roster
from fireworks.net.saving import SavedTable, unpacked
from fireworks.storage.errors import StorageError, StorageProblem
from fireworks.storage.library import Library
from fireworks.storage.rows import SaveKind
from fireworks.storage.save_slot import SaveSlot, resumable_games
from fireworks.text.library import storage_problem_sentence
from fireworks.text.network import cannot_host_sentence
from fireworks.text.rules import ending_sentence, score_text

log = logging.getLogger(__name__)

_GRACE_SECONDS = 8  # for guests to come back to a table that is resumed


async def serve(options: argparse.Namespace) -> None:
    with opened_library() as library:
        hosting, save_slot = _open(options, library)
        room, over = hosting.room, asyncio.Event()

        def game_finished() -> None:
            _report(room, as_json=options.json)
            if room.is_spent:
                over.set()

        room.finished.connect(game_finished)
        try:
            invite = hosting.invite.text
            print_line(
                json.dumps({"invite": invite, "port": hosting.port}) if options.json else f"Invite: {invite}"
            )
            log.info("Listening on port %d for %d players.", hosting.port, room.roster.capacity)
            if room.is_spent:  # it was cut off just as it ended; the guests may not have heard
                asyncio.get_running_loop().call_later(_GRACE_SECONDS, game_finished)
            elif options.resume:
                asyncio.get_running_loop().call_later(_GRACE_SECONDS, _free_the_places, room)
            await over.wait()
        finally:
            hosting.close()
            log.info("The table is closed.")
            if save_slot.trouble:
                raise CommandError(_unsaved_sentence(save_slot, save_slot.trouble))


def _unsaved_sentence(save_slot: SaveSlot, trouble: StorageProblem) -> str:
    games = [
        f"{'a finished game' if record.is_open else 'the running game'} as it stood after "
        f"{record.game.board.turn} turns, at {score_text(record.game.board)}"
        for record in save_slot.unsaved
    ]
    return f"not saved: {'; '.join(games) or 'who is at the table'}. {storage_problem_sentence(trouble)}"


def _free_the_places(room: Room) -> None:
    """Those of members who have not come back, unless a game or a captain is waiting for them."""
    if room.is_open and not (room.playing or room.is_spent or (room.table and room.captain)):
        room.regroup()


def _open(options: argparse.Namespace, library: Library) -> tuple[Hosting, SaveSlot]:
    try:
        hosting, save_slot = (_resumed(options, library) if options.resume else None) or _new(
            options, library
        )
    except NoKeyFile as error:
        raise CommandError(cannot_host_sentence(error)) from None
    except OSError as error:
        raise CommandError(
            f"{cannot_host_sentence(error)} Try another --port (0 picks a free one) or --listen."
        ) from None
    if options.public_address:
        hosting.set_public_address(parse_address(options.public_address, hosting.port))
    return hosting, save_slot


def _resumed(options: argparse.Namespace, library: Library) -> tuple[Hosting, SaveSlot] | None:
    """The newest table that can be opened. One that was on the port that is asked for comes first."""
    ports: dict[SaveSlot, int] = {}
    obstacle = None
    for sitting in [each for each in resumable_games(library) if each.kind is SaveKind.SERVER]:
        try:
            save_slot = SaveSlot(library, SaveKind.SERVER, sitting.key)
            ports[save_slot] = unpacked(SavedTable, save_slot.load()[1]).port
        except StorageError as error:
            obstacle = error
            log.info("A table is passed over. %s", storage_problem_sentence(error.problem))
    if not ports:
        if obstacle and options.players is None:
            raise obstacle
        return None
    chosen = max(ports, key=lambda save_slot: ports[save_slot] == options.port)
    for save_slot in ports.keys() - {chosen}:
        save_slot.release()
    return Hosting.resumed(chosen, options.listen, options.port, or_any_port=False), chosen


def _new(options: argparse.Namespace, library: Library) -> tuple[Hosting, SaveSlot]:
    if options.players is None:
        lack = "there is no table to resume; for a new one, give" if options.resume else "give"
        raise CommandError(f"{lack} --players N (see `fireworks serve --help`)", USAGE)
    deal = deal_from(options)
    roster = Roster(options.players, True, options.games, deal.mode, deal.rules, deal.seed)
    port = DEFAULT_PORT if options.port is None else options.port
    # A port that was asked for may be forwarded, so no other will do.
    save_slot = SaveSlot(library, SaveKind.SERVER)
    return Hosting(
        roster, options.listen, port, or_any_port=options.port is None, save_slot=save_slot
    ), save_slot


def _report(room: Room, *, as_json: bool) -> None:
    assert room.table
    record, board = room.table.record, room.table.game.board
    log.info("Game %d: %s. %s", room.roster.game, score_text(board), ending_sentence(board.ending))
    if as_json:
        fields = {"ok": True, **summary(record.game), "names": [player.name for player in record.players]}
        with contextlib.suppress(OutputFailed):  # a reader that has gone is no reason to end the game
            print_line(json.dumps(fields))
