"""Fireworks.app in a disk image, for the architecture of the Python that builds it."""

import os
import platform
import tempfile
from pathlib import Path

from building import PACKAGING, download_path, run, run_patiently
from building.smoke import smoke_test
from fireworks import __version__

ICON = PACKAGING / "macos" / "fireworks.icns"
ENTITLEMENTS = PACKAGING / "macos" / "entitlements.plist"
IDENTIFIER = "app.fireworks.Fireworks"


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
        "LSMinimumSystemVersion": "12.0",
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
    download = download_path(f"macos-{platform.machine()}.dmg")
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
            run("xcrun", "notarytool", "submit", download, "--keychain-profile", profile, "--wait")
            run("xcrun", "stapler", "staple", download)
    return [download]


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
