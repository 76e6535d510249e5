"""The lock as another system reads it. pip can fetch that system's wheels, but not judge its markers."""

from packaging.requirements import Requirement

from bootstrap import ROOT

PYTHON = "3.12"  # the downloads are built on this
SYSTEMS = {
    "win_amd64": ("win32", "Windows", "AMD64"),
    "macosx_12_0_arm64": ("darwin", "Darwin", "arm64"),
    "macosx_12_0_x86_64": ("darwin", "Darwin", "x86_64"),
}
BUILT_FROM_SOURCE = {"macosx_12_0_x86_64": {"zeroconf"}}  # as plain Python


def wheel_arguments(system: str) -> list[str]:
    markers = dict(zip(("sys_platform", "platform_system", "platform_machine"), SYSTEMS[system], strict=True))
    markers |= {"python_version": PYTHON, "python_full_version": f"{PYTHON}.0"}
    lines = (ROOT / "requirements.lock").read_text().splitlines()
    locked = [Requirement(line) for line in lines if line[:1].isalpha()]
    locked = [each for each in locked if each.name not in BUILT_FROM_SOURCE.get(system, ())]
    wanted = [
        f"{each.name}{each.specifier}" for each in locked if not each.marker or each.marker.evaluate(markers)
    ]
    return ["--no-deps", "--only-binary", ":all:", "--platform", system, "--python-version", PYTHON, *wanted]
