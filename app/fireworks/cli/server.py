"""The running of `fireworks serve`."""

import argparse
import asyncio
import contextlib
import json
import logging

from fireworks.cli.mistakes import Mistake
from fireworks.cli.output import say
from fireworks.net.addresses import DEFAULT_PORT, parse_address
from fireworks.net.hosting import Hosting
from fireworks.net.room import Room
from fireworks.net.roster import Roster
from fireworks.records.summary import summary
from fireworks.words.network import cannot_listen_sentence
from fireworks.words.rules import ending_sentence, score_text

log = logging.getLogger(__name__)


async def serve(options: argparse.Namespace) -> None:
    hosting = _open(options)
    room, over = hosting.room, asyncio.Event()

    def game_finished() -> None:
        _report(room, as_json=options.json)
        # With no limit, bots alone would play for ever.
        last = room.roster.last_game or (
            room.roster.game if all(each.bot for each in room.roster.players) else None
        )
        if last is not None and room.roster.game >= last:
            hosting.close()
            over.set()

    room.finished.connect(game_finished)
    try:
        invite = hosting.invite.text
        say(json.dumps({"invite": invite, "port": hosting.port}) if options.json else f"Invite: {invite}")
        log.info("Listening on port %d for %d players.", hosting.port, room.roster.capacity)
        await over.wait()
    finally:
        hosting.close()
        log.info("The table is closed.")


def _open(options: argparse.Namespace) -> Hosting:
    roster = Roster(options.players, True, options.games, options.mode, options.rules, options.seed)
    port = DEFAULT_PORT if options.port is None else options.port
    try:
        # A port that was asked for may be forwarded, so no other will do.
        hosting = Hosting(roster, options.listen, port, or_any_port=options.port is None)
    except OSError as error:
        advice = "Try another --port (0 picks a free one) or --listen."
        raise Mistake(f"{cannot_listen_sentence(options.listen, port, error)} {advice}") from None
    if options.public_address:
        hosting.set_public_address(parse_address(options.public_address, hosting.port))
    return hosting


def _report(room: Room, *, as_json: bool) -> None:
    assert room.table
    record, board = room.table.record, room.table.game.board
    log.info("Game %d: %s. %s", room.roster.game, score_text(board), ending_sentence(board.ending))
    if as_json:
        fields = {"ok": True, **summary(record.game), "names": [player.name for player in record.players]}
        with contextlib.suppress(OSError):  # a reader that has gone is no reason to end the game
            say(json.dumps(fields))
