"""Fireworks.app in a disk image, for the architecture of the Python that builds it."""

import json
import os
import platform
import tempfile
from pathlib import Path

import PySide6

from building import PACKAGING, BuildError, download_path, run, run_patiently
from building.smoke import smoke_test
from fireworks import __version__

ICON = PACKAGING / "macos" / "fireworks.icns"
ENTITLEMENTS = PACKAGING / "macos" / "entitlements.plist"
IDENTIFIER = "app.fireworks.Fireworks"


def is_for_older_macs() -> bool:
    """Qt 6.12 runs on macOS 14.4, but PySide6's QtCore needs `bad_function_call` from 15.4's libc++."""
    return PySide6.__version_info__ < (6, 10)


def info_plist() -> dict[str, object]:
    return {
        "CFBundleName": "Fireworks",
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "CFBundleLocalizations": ["en", "de", "es", "fr", "ja"],
        "CFBundleURLTypes": [{"CFBundleURLName": "Fireworks invite", "CFBundleURLSchemes": ["fireworks"]}],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Alternate",
                "LSItemContentTypes": ["public.json"],
            }
        ],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": "12.0" if is_for_older_macs() else "15.4",
        "NSHighResolutionCapable": True,
        # Without these two, macOS blocks the local network.
        "NSLocalNetworkUsageDescription": "Fireworks finds and joins friends’ games on your network.",
        "NSBonjourServices": ["_fireworks._tcp"],
    }


def signing_identity() -> str | None:
    """Without one, the app is signed ad hoc. Notarising also needs a `notarytool` profile: see `wrap`."""
    return os.environ.get("MACOS_SIGNING_IDENTITY") or None


def wrap(app: Path) -> list[Path]:
    # The notices were added after PyInstaller signed the app, so it is sealed again.
    identity = signing_identity()
    hardened = ("--options", "runtime", "--timestamp", "--entitlements", ENTITLEMENTS) if identity else ()
    run("codesign", "--force", "--sign", identity or "-", *hardened, app)
    download = download_path(f"macos-{'older' if is_for_older_macs() else platform.machine()}.dmg")
    with tempfile.TemporaryDirectory() as disk:
        run("ditto", app, Path(disk, app.name))
        Path(disk, "Applications").symlink_to("/Applications")
        run_patiently(  # the system's own scanners often keep a new image busy
            "hdiutil",
            "create",
            "-ov",
            "-volname",
            "Fireworks",
            "-srcfolder",
            disk,
            "-format",
            "UDZO",
            download,
        )
    if identity:
        run("codesign", "--sign", identity, "--timestamp", download)
        if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
            notarise(download, profile)
    return [download]


def notarise(download: Path, profile: str) -> None:
    """`notarytool` ends with 0 even when Apple refuses the download, and only its log says why."""
    account = ("--keychain-profile", profile)
    said = run("xcrun", "notarytool", "submit", download, *account, "--wait", "--output-format", "json")
    print(said, flush=True)
    if (answer := json.loads(said))["status"] != "Accepted":
        reasons = run("xcrun", "notarytool", "log", answer["id"], *account)
        raise BuildError(f"Apple did not notarise {download.name}:\n{reasons}")
    run("xcrun", "stapler", "staple", download)


def try_out(download: Path) -> None:
    with tempfile.TemporaryDirectory() as disk:
        run_patiently("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", disk, download)
        try:
            app = Path(disk, "Fireworks.app")
            run("codesign", "--verify", "--deep", "--strict", app)
            program = app / "Contents/MacOS/Fireworks"
            smoke_test(program, program, app / "Contents/Resources/licences")
        finally:
            run_patiently("hdiutil", "detach", "-force", disk)
