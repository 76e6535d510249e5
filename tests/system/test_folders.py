import sys
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest
from platformdirs import macos, unix, windows

from fireworks.system import folders

SYSTEMS = {"linux": unix.Unix, "darwin": macos.MacOS, "win32": windows.Windows}


@pytest.mark.parametrize(
    ("system", "variable", "expected"),
    [
        ("linux", None, "user/.local/share/fireworks"),
        ("linux", "XDG_DATA_HOME", "moved/fireworks"),
        ("darwin", None, "user/Library/Application Support/Fireworks"),
        ("darwin", "XDG_DATA_HOME", "user/Library/Application Support/Fireworks"),
        ("win32", None, "user/AppData/Local/Fireworks"),
        ("win32", "XDG_DATA_HOME", "user/AppData/Local/Fireworks"),
        ("win32", "LOCALAPPDATA", "moved/Fireworks"),
        *((system, "FIREWORKS_HOME", "moved") for system in SYSTEMS),
    ],
)
def test_data_stays_in_the_documented_folder(monkeypatch, tmp_path, system, variable, expected):
    if (system, variable, sys.platform) == ("linux", "XDG_DATA_HOME", "win32"):
        pytest.skip("a Windows path is not absolute by Linux's rules")
    for name in ("FIREWORKS_HOME", "XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "user"))
    if variable:
        monkeypatch.setenv(variable, str(tmp_path / "moved"))
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(platformdirs, "PlatformDirs", SYSTEMS[system])
    known_folders = {"CSIDL_LOCAL_APPDATA": str(Path.home() / "AppData" / "Local")}
    monkeypatch.setattr(windows, "get_win_folder", known_folders.__getitem__)
    assert folders.home() == tmp_path / expected
    assert not folders.home().exists()
