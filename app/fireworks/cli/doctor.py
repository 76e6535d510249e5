"""`fireworks doctor`: what works on this computer, for a bug report."""

import argparse
import asyncio
import json

from msgspec.structs import asdict

from fireworks.cli.arguments import Commands
from fireworks.cli.output import print_line
from fireworks.model.doctor import Finding, Result, check_this_computer, report, versions
from fireworks.storage.settings import Settings
from fireworks.system import background_tasks
from fireworks.system.folders import home
from fireworks.ui import sounds

_ESSENTIAL = ("storage", "listening")


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "doctor",
        help="check this computer",
        description="Try storage, sound and the network, and print a report that holds no secrets.",
        example="fireworks doctor",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    findings = asyncio.run(_check())
    as_json = {"versions": versions(), "checks": [asdict(each) for each in findings]}
    print_line(json.dumps(as_json) if options.json else report(findings))
    return int(any(each.check in _ESSENTIAL and each.result is Result.PROBLEM for each in findings))


async def _check() -> list[Finding]:
    try:
        return await check_this_computer(Settings(home()), sounds.try_out)
    finally:
        await background_tasks.finish()
