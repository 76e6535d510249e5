"""An installer and a portable zip."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pefile

from building import PACKAGING, WORK, BuildError, download_path, run, run_patiently
from building.smoke import smoke_test
from fireworks import __version__

ICON = PACKAGING / "windows" / "fireworks.ico"
CONSOLE_PROGRAM = "console"
_USUAL_NSIS = r"C:\Program Files (x86)\NSIS\makensis.exe"
_TIMESTAMPS = "http://timestamp.digicert.com"  # with one, a signature outlasts its certificate


def publisher() -> str:
    return os.environ.get("GITHUB_REPOSITORY_OWNER") or "The Fireworks project"


def version_file(folder: Path) -> str:
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    strings = {"ProductName": "Fireworks", "FileDescription": "Fireworks", "CompanyName": publisher()}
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
    (folder / f"{CONSOLE_PROGRAM}.pkg").unlink()  # renamed, it reads its code from Fireworks.pkg
    installer = download_path("windows-setup.exe")
    names = {"VERSION": __version__, "TARGET": target, "SOURCE": folder, "ICON": ICON, "OUTPUT": installer}
    names["PUBLISHER"] = publisher()
    makensis = shutil.which("makensis") or _USUAL_NSIS
    environment = dict(os.environ)
    if sign := signing_command():
        # Smart App Control judges every file that is loaded, even the installer's own plugins.
        environment["NSISDIR"] = str(nsis := _copy_of_nsis(makensis))
        for file in (*unsigned_programs(folder), *unsigned_programs(nsis / "Plugins" / target)):
            run_patiently(*sign, file)
        names["SIGN"] = " ".join(sign)
    defines = (f"-D{name}={value}" for name, value in names.items())
    run(makensis, "-V2", *defines, PACKAGING / "windows" / "installer.nsi", env=environment)
    portable = shutil.make_archive(str(download_path("windows-portable")), "zip", folder.parent, folder.name)
    return [installer, Path(portable)]


def signing_command() -> list[str]:
    """Empty unless the thumbprint of a certificate in the user's store is given."""
    if not (thumbprint := os.environ.get("WINDOWS_SIGNING_THUMBPRINT")):
        return []
    return ["signtool", "sign", "/sha1", thumbprint, "/fd", "sha256", "/tr", _TIMESTAMPS, "/td", "sha256"]


def unsigned_programs(folder: Path) -> list[Path]:
    """Microsoft's and Qt's own signatures are better known than ours, and are kept."""
    programs = (file for file in sorted(folder.rglob("*")) if file.suffix in (".exe", ".com", ".dll", ".pyd"))
    return [file for file in programs if not _has_a_signature(file)]


def _has_a_signature(program: Path) -> bool:
    with pefile.PE(program, fast_load=True) as image:
        place = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_SECURITY"]
        return bool(image.OPTIONAL_HEADER.DATA_DIRECTORY[place].Size)


def _copy_of_nsis(makensis: str) -> Path:
    """So that signing its plugins leaves the installed NSIS as it is."""
    (installed,) = re.findall(r"NSISDIR=([^,\n]+)", run(makensis, "-HDRINFO"))
    shutil.rmtree(copy := WORK / "nsis", ignore_errors=True)
    return Path(shutil.copytree(installed, copy))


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
