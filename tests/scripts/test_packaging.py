"""What can be checked of the Mac and Windows downloads on any system."""

import plistlib
import struct
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

import building
from building import contents, macos, windows
from building.systems import DOWNLOADS_PYTHON, SYSTEMS
from fireworks import __version__
from fireworks.net.protocol.invite import PREFIX
from fireworks.net.transport import discovery
from fireworks.ui.assets import DOWNLOAD_ADDRESS


def test_the_info_plist_lets_the_app_reach_the_local_network_and_take_invites():
    info = plistlib.loads(plistlib.dumps(macos.info_plist()))
    assert info["CFBundleShortVersionString"] == __version__
    assert info["NSLocalNetworkUsageDescription"]
    assert [f"{service}.local." for service in info["NSBonjourServices"]] == [discovery.SERVICE_TYPE]
    assert PREFIX.startswith(info["CFBundleURLTypes"][0]["CFBundleURLSchemes"][0] + "://")
    assert plistlib.loads(macos.ENTITLEMENTS.read_bytes())


def test_the_mac_icon_holds_a_picture_of_each_size():
    icon, sizes, place = macos.ICON.read_bytes(), [], 8
    assert (icon[:4], int.from_bytes(icon[4:8])) == (b"icns", len(icon))
    while place < len(icon):
        end = place + int.from_bytes(icon[place + 4 : place + 8])
        sizes.append(QImage.fromData(icon[place + 8 : end]).width())
        place = end
    assert sizes == [32, 64, 128, 256, 512, 1024]


def test_the_windows_icon_holds_a_picture_of_each_size():
    icon = windows.ICON.read_bytes()
    entries = [struct.unpack_from("<2I", icon, 14 + 16 * n) for n in range(icon[4])]
    assert [QImage.fromData(icon[start : start + size]).width() for size, start in entries] == [
        16,
        24,
        32,
        48,
        64,
        256,
    ]


def test_a_command_that_fails_now_and_then_is_run_again(tmp_path):
    fails_twice = "import sys; f = open(sys.argv[1], 'a'); f.write('x'); f.flush(); sys.exit(f.tell() < 3)"
    command = (sys.executable, "-c", fails_twice, tmp_path / "tries")
    building.run_patiently(*command, pauses=(0, 0, 0))
    assert (tmp_path / "tries").read_text() == "xxx"
    with pytest.raises(building.BuildError):
        building.run_patiently(sys.executable, "-c", "exit(1)", pauses=(0,))


def test_no_part_of_the_standard_library_is_left_out_that_another_part_may_need():
    assert sys.stdlib_module_names & set(contents.UNUSED_MODULES) == {"readline"}


def test_a_download_that_the_workflow_builds_carries_the_address_of_its_releases(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://example.org")
    monkeypatch.setenv("GITHUB_REPOSITORY", "owner/fireworks")
    assert (str(tmp_path / DOWNLOAD_ADDRESS), "fireworks/resources") in contents.data_files(tmp_path)
    assert (tmp_path / DOWNLOAD_ADDRESS).read_text() == "https://example.org/owner/fireworks/releases"


def test_a_download_that_apple_refuses_fails_the_build_with_apples_reasons(monkeypatch):
    answers = {"submit": '{"id": "7", "status": "Invalid"}', "log": "The binary is not signed."}
    monkeypatch.setattr(macos, "run", lambda xcrun, tool, verb, *rest: answers[verb])
    with pytest.raises(building.BuildError, match="The binary is not signed"):
        macos.notarise(Path("Fireworks.dmg"), "profile")


@pytest.mark.parametrize(
    ("system", "python", "qt"),
    [
        ("Windows", DOWNLOADS_PYTHON, "6.12"),
        ("Apple silicon", DOWNLOADS_PYTHON, "6.12"),
        ("Intel Mac", DOWNLOADS_PYTHON, "6.12"),
        ("Intel Mac with macOS 12", "3.12", "6.9"),
    ],
)
def test_each_download_gets_its_qt_and_can_ask_a_router(system, python, qt):
    versions = dict(each.split("==") for each in SYSTEMS[system].requirements(python))
    assert versions["pyside6-essentials"].startswith(f"{qt}.")
    assert "miniupnpc" in versions
