#!/usr/bin/env python3
"""Make this system's downloads and their checksums in dist/, then smoke-test what a user would unpack."""

import sys

import bootstrap

bootstrap.enter_venv(needs="xcb")

from building import BuildError, freeze, linux, macos, windows, write_checksum


def main() -> int:
    system = {"win32": windows, "darwin": macos}.get(sys.platform, linux)
    try:
        downloads = system.wrap(freeze())
        for download in downloads:
            write_checksum(download)
            system.try_out(download)
            print(f"{download} ({download.stat().st_size / 1e6:.0f} MB) passed its smoke test.")
    except BuildError as error:
        print(f"fireworks: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
