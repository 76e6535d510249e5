"""Finds `resources/`: inside the package in a wheel or a bundle, and at the top of a checkout."""

from pathlib import Path

DOWNLOAD_ADDRESS = "download-address.txt"

_PACKAGE = Path(__file__).parents[1]


def resource(name: str) -> Path:
    installed = _PACKAGE / "resources"
    return (installed if installed.is_dir() else _PACKAGE.parents[1] / "resources") / name


def download_address() -> str | None:
    """Where this app can be had. Only a download knows, from the workflow that built it."""
    file = resource(DOWNLOAD_ADDRESS)
    return file.read_text("utf-8") if file.exists() else None
