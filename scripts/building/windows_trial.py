"""On a throwaway Windows: install as a user would, upgrade, uninstall, and see what each leaves behind.

Its argument is the released version's installer. It deletes the saved games that it finds.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from building import download_path, run, windows
from building.smoke import smoke_test


def _play_with_the_released_version(installer: Path, folder: Path) -> str:
    shutil.rmtree(Path(os.environ["LOCALAPPDATA"], "Fireworks"), ignore_errors=True)
    run(installer, "/S")
    subprocess.run([folder / "Fireworks.exe", "--self-test"], check=True, close_fds=True)
    games = run(folder / "fireworks.com", "history", "--json")
    assert "Ann" in games
    return games


def main() -> None:
    local = Path(os.environ["LOCALAPPDATA"])
    folder, library = local / "Programs" / "Fireworks", local / "Fireworks" / "library.sqlite3"
    shortcut = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Fireworks.lnk")
    command = local / "Microsoft/WindowsApps/fireworks.cmd"
    scheme = ("reg", "query", r"HKCU\Software\Classes\fireworks\shell\open\command")
    listing = ("reg", "query", r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Fireworks")
    installer = download_path("windows-setup.exe")

    windows.try_out(download_path("windows-portable.zip"))
    released_games = _play_with_the_released_version(Path(sys.argv[1]), folder)
    run(installer, "/S")
    assert run(folder / "fireworks.com", "history", "--json") == released_games
    smoke_test(folder / "Fireworks.exe", folder / "fireworks.com", folder / "licences")
    assert shortcut.exists()
    assert "Fireworks.exe" in run(*scheme)
    assert windows.publisher() in run(*listing, "/v", "Publisher")
    # With no streams at all, as from the Start menu, and saving to the usual place.
    subprocess.run([folder / "Fireworks.exe", "--self-test"], check=True, close_fds=True)
    games = run("cmd", "/c", command, "history")
    assert "Ann" in games

    run(installer, "/S")
    assert run(folder / "fireworks.com", "history") == games
    saved = library.read_bytes()
    windows.run_nsis(folder / "Uninstall.exe", f"/S _?={folder}")
    assert library.read_bytes() == saved
    assert [file.name for file in folder.iterdir()] == ["Uninstall.exe"]  # which can't delete itself in place
    assert not shortcut.exists()
    assert not command.exists()
    assert subprocess.run(scheme, capture_output=True).returncode


if __name__ == "__main__":
    main()
