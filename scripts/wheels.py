#!/usr/bin/env python3
"""Check that the README's commands need no compiler, on any system and with any Python that it names."""

import os
import sys
from functools import cache

import bootstrap

bootstrap.enter_venv(needs="nothing")

from bootstrap.installer import WITHOUT_A_COMPILER
from building import BuildError, run
from building.systems import SYSTEMS, System

_WHEELS = bootstrap.ROOT / "build" / "wheels"
_PIP = (sys.executable, "-m", "pip")


def check(system: System, python: str) -> None:
    """Raises BuildError."""
    requirements = system.requirements(python)
    if system.sys_platform == "darwin" and system.platform_machine == "x86_64":
        zeroconf = next(each for each in requirements if each.startswith("zeroconf"))  # it has no wheel there
        requirements.remove(zeroconf)
        build_as_plain_python(zeroconf)
    run(*_PIP, "download", "-d", _WHEELS, *system.pip_options(python), *requirements)


@cache
def build_as_plain_python(requirement: str) -> None:
    environment = os.environ | WITHOUT_A_COMPILER | {"CC": "no-compiler"}
    options = ("--no-deps", "--no-cache-dir", "--no-binary=zeroconf", "-w", _WHEELS / "built")
    run(*_PIP, "wheel", *options, requirement, env=environment)


def main() -> int:
    lacking = 0
    for name, system in SYSTEMS.items():
        for python in system.pythons:
            try:
                check(system, python)
                print(f"{name}, Python {python}: no compiler is needed", flush=True)
            except BuildError as error:
                lacking += 1
                print(f"{name}, Python {python}: {str(error).strip().splitlines()[-1]}", flush=True)
    return lacking


if __name__ == "__main__":
    sys.exit(main())
