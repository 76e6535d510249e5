"""An installer and a portable zip."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from building import PACKAGING, BuildError, download_path, run
from building.smoke import smoke_test
from fireworks import __version__

ICON = PACKAGING / "windows" / "fireworks.ico"
CONSOLE_PROGRAM = "console"
_USUAL_NSIS = r"C:\Program Files (x86)\NSIS\makensis.exe"


def version_file(folder: Path) -> str:
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    strings = {"ProductName": "Fireworks", "FileDescription": "Fireworks"}
    strings |= dict.fromkeys(["ProductVersion", "FileVersion"], __version__)
    table = ", ".join(f"StringStruct({name!r}, {text!r})" for name, text in strings.items())
    (file := folder / "version.txt").write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{table}])]), "
        "VarFileInfo([VarStruct('Translation', [1033, 1200])])])"
    )
    return str(file)


def wrap(folder: Path, target: str = "x86-unicode") -> list[Path]:
    """`target` is the installer's own architecture. NSIS for Windows comes with this one only."""
    # A terminal prefers .com to .exe, so `fireworks` there is the twin that has a console.
    (folder / f"{CONSOLE_PROGRAM}.exe").replace(folder / "fireworks.com")
    installer = download_path("windows-setup.exe")
    names = {"VERSION": __version__, "TARGET": target, "SOURCE": folder, "ICON": ICON, "OUTPUT": installer}
    defines = (f"-D{name}={value}" for name, value in names.items())
    run(shutil.which("makensis") or _USUAL_NSIS, "-V2", *defines, PACKAGING / "windows" / "installer.nsi")
    portable = shutil.make_archive(str(download_path("windows-portable")), "zip", folder.parent, folder.name)
    return [installer, Path(portable)]


def try_out(download: Path) -> None:
    """The installer is really run, so this replaces the Start-menu entry of a copy that is installed here."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "Fireworks")
        if download.suffix == ".zip":
            shutil.unpack_archive(download, scratch)
        else:
            run_nsis(download, f"/S /D={folder}")
        smoke_test(folder / "Fireworks.exe", folder / "fireworks.com", folder / "licences")
        if download.suffix != ".zip":
            run_nsis(folder / "Uninstall.exe", f"/S _?={folder}")


def run_nsis(program: Path, arguments: str) -> None:
    """NSIS wants its last argument unquoted, even with spaces in it."""
    if status := subprocess.call(f'"{program}" {arguments}'):
        raise BuildError(f"{program.name} ended with {status}")
