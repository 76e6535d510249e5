"""What the commands' parsers share."""

import argparse
from collections.abc import Callable, Mapping
from typing import Any, NoReturn, TypeAlias, TypeVar

from msgspec.structs import replace

from fireworks.bots import Conventions, Level
from fireworks.cli.output import USAGE, CommandError
from fireworks.engine import Mode
from fireworks.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS
from fireworks.games.deal import Deal
from fireworks.games.deal_code import MistypedCode
from fireworks.games.options import GameOptions
from fireworks.games.reader import mode_named
from fireworks.net.protocol.addresses import DEFAULT_PORT, default_listen
from fireworks.net.protocol.network_options import NetworkOptions
from fireworks.net.protocol.relays import NotARelay, Relay, may_dial, parse_relays
from fireworks.text.network import not_a_relay_sentence, relays_not_allowed_sentence

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    """Its help ends with an example, and its errors are one line."""

    def __init__(self, *, example: str, **options: Any) -> None:
        super().__init__(epilog=f"Example: {example}", allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see `{self.prog} --help`)", USAGE)


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


_HANDS = {"smaller": -1, "usual": 0, "larger": 1}
_CONVENTIONS = {each.value: each for each in Conventions}


def add_deal_options(parser: Parser, conventions: Conventions = Conventions.NONE) -> None:
    modes = {mode.value: mode for mode in Mode}
    others = 'or the name of a variant on hanab.live, such as "Pink (5 Suits)"'
    parser.add_argument("--mode", type=_mode, default="standard", help=f"{_choices(modes)}, {others}")
    parser.add_argument(
        "--hands", type=one_of(_HANDS), default="usual", help=f"their size: {_choices(_HANDS)}"
    )
    parser.add_argument("--rules", type=one_of(PRESETS), default="fireworks", help=_choices(PRESETS))
    parser.add_argument(
        "--conventions",
        type=one_of(_CONVENTIONS),
        default=conventions.value,
        metavar="SET",
        help=f"those that the table plays: {_choices(_CONVENTIONS)}",
    )
    parser.add_argument(
        "--seed", help="any number or word, or a deal code; the same seed gives the same deal"
    )


def add_players_option(parser: Parser, if_left_out: str) -> None:
    count = whole_number(MIN_PLAYERS, MAX_PLAYERS)
    parser.add_argument("--players", type=count, metavar="N", help=f"from 2 to 6 ({if_left_out})")


def add_listen_options(parser: Parser) -> None:
    parser.add_argument(
        "--port", type=whole_number(0, 65535), help=f"0 picks a free one (default: {DEFAULT_PORT}, if free)"
    )
    parser.add_argument(
        "--listen",
        default=default_listen(),
        metavar="ADDRESS",
        help="(default: FIREWORKS_LISTEN, or every address)",
    )
    add_relay_option(parser, "also let guests in through this relay")
    parser.add_argument(
        "--relay-only", action="store_true", help="open no port, and keep your addresses out of the invite"
    )


def add_relay_option(parser: Parser, purpose: str) -> None:
    parser.add_argument(
        "--relay",
        action="append",
        default=[],
        metavar="URL",
        help=f"{purpose}: tcp://, ws:// or wss://, or `public` for the built-in ones; may be repeated",
    )


def relays_from(options: argparse.Namespace) -> tuple[Relay, ...]:
    try:
        return parse_relays(options.relay)
    except NotARelay as fault:
        raise CommandError(f"--relay: {not_a_relay_sentence(fault)}", USAGE) from None


def network_from(options: argparse.Namespace) -> NetworkOptions:
    relays = relays_from(options)
    if options.relay_only and not relays:
        raise CommandError("--relay-only needs a --relay, such as --relay public", USAGE)
    if options.relay_only and not any(may_dial(relay, options.listen) for relay in relays):
        raise CommandError(f"nobody could join. {relays_not_allowed_sentence()}")
    port = DEFAULT_PORT if options.port is None else options.port
    return NetworkOptions(options.listen, port, relays=relays, relay_only=options.relay_only)


def whole_number(lowest: int, highest: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and lowest <= int(text) <= (highest or int(text)):
            return int(text)
        span = f"from {lowest} to {highest}" if highest else f"of at least {lowest}"
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {span}")

    return read


def deal_from(options: argparse.Namespace) -> Deal:
    rules = replace(options.rules, extra_cards=options.hands)
    try:
        return Deal.from_text(GameOptions(options.mode, rules, conventions=options.conventions), options.seed)
    except MistypedCode:
        raise CommandError("--seed looks like a deal code, but a character is wrong", USAGE) from None


def _mode(name: str) -> Mode:
    if mode := next((each for each in Mode if each == name.strip().casefold()), None) or mode_named(name):
        return mode
    raise argparse.ArgumentTypeError(
        f"{name!r} is not one of {', '.join(Mode)}, nor a variant that Fireworks plays"
    )


def one_of(choices: Mapping[str, T]) -> Callable[[str], T]:
    """An argument type that takes a name in any letter case."""

    def choose(name: str) -> T:
        try:
            return choices[name.strip().casefold()]
        except KeyError:
            raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(choices)}") from None

    return choose


bot_level = one_of({level.value: level for level in Level})


def _choices(names: Mapping[str, object]) -> str:
    return f"{', '.join(names)} (default: %(default)s)"
