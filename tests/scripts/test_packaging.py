"""What can be checked of the Mac and Windows downloads on any system."""

import plistlib
import struct
import sys

import pytest
from PySide6.QtGui import QImage

import building
from building import macos, windows
from fireworks import __version__
from fireworks.net.protocol.invite import PREFIX
from fireworks.net.transport import discovery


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
