"""What is asked of macOS and of Windows. Both are stood in for."""

import sys
from unittest.mock import Mock

import pytest

from fireworks.system import stay_awake


@pytest.mark.parametrize(
    ("hold", "options"), [(stay_awake.no_app_nap, 0x00EFFFFF), (stay_awake.no_idle_sleep, 0x00FFFFFF)]
)
def test_a_mac_has_an_activity_for_as_long_as_the_hold(monkeypatch, hold, options):
    monkeypatch.setattr(stay_awake, "sys", Mock(platform="darwin"))
    monkeypatch.setitem(sys.modules, "objc", objc := Mock())
    process = objc.lookUpClass().processInfo()
    begin = process.beginActivityWithOptions_reason_
    with hold():
        assert begin.call_args.args[0] == options
        process.endActivity_.assert_not_called()
    process.endActivity_.assert_called_once_with(begin.return_value)


def test_windows_stays_awake_until_the_last_game_ends(monkeypatch):
    monkeypatch.setattr(stay_awake, "sys", Mock(platform="win32"))
    monkeypatch.setattr(stay_awake, "ctypes", ctypes := Mock(c_uint=int))
    tell = ctypes.WinDLL().SetThreadExecutionState
    with stay_awake.no_idle_sleep():
        with stay_awake.no_idle_sleep():
            pass
        tell.assert_called_with(0x80000001)
    tell.assert_called_with(0x80000000)
