# The one PyInstaller spec, for every system. scripts/build.py runs it.
# With FIREWORKS_BUNDLE_SCRIPT it bundles another script the same way, as the benchmark's baseline.

import os
import sys
from pathlib import Path

HERE = Path(SPECPATH)
sys.path.insert(0, str(HERE.parent / "scripts"))

from building import contents, macos, windows

script = os.environ.get("FIREWORKS_BUNDLE_SCRIPT")
analysis = Analysis(
    [script or str(HERE / "launch.py")],
    pathex=[str(HERE.parent / "app")],
    datas=[] if script else contents.data_files(Path(workpath)),
    hiddenimports=[] if script else contents.hidden_imports(),
    excludes=contents.UNUSED_MODULES,
    module_collection_mode={contents.AS_SOURCE: "py"},
)
analysis.binaries, analysis.datas = contents.trimmed(analysis.binaries, analysis.datas)
contents.write_manifest(Path(workpath), analysis.binaries + analysis.datas + analysis.pure)
archive = PYZ(analysis.pure)


def program(name, *, console):
    extras = {}
    if sys.platform == "win32":
        extras = {"icon": str(windows.ICON), "version": windows.version_file(Path(workpath))}
        extras["append_pkg"] = False  # the two programs then share one copy of the code
    if sys.platform == "darwin":
        extras = {"codesign_identity": macos.signing_identity(), "entitlements_file": str(macos.ENTITLEMENTS)}
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, upx=False, **extras)


programs = [program("fireworks" if sys.platform == "linux" else "Fireworks", console=False)]
if sys.platform == "win32" and not script:
    programs.append(program(windows.CONSOLE_PROGRAM, console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="Fireworks", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Fireworks.app",
        icon=str(macos.ICON),
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.info_plist(),
    )
