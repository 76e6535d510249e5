"""The licence notices of everything in a bundle, gathered from where each part came from."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from building import PACKAGING, BuildError

_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def write_notices(work: Path, folder: Path) -> None:
    sources = {Path(source).resolve() for source in json.loads((work / "sources.json").read_text())}
    shutil.copytree(PACKAGING / "licences", folder)
    notices = {"Python": [_python_licence()], **_of_distributions(sources), **_of_system_packages(sources)}
    for name, files in notices.items():
        texts = [file.read_text("utf-8", "replace") for file in files]
        (folder / f"{name}.txt").write_text("\n\n".join(texts), "utf-8")


def _has_any(files: list[Path], sources: set[Path]) -> bool:
    names = {source.name for source in sources}  # resolving every path is slow
    return any(file.name in names and file.resolve() in sources for file in files)


def _python_licence() -> Path:
    folders = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    for file in (file for folder in folders for file in sorted(folder.glob("LICENSE*"))):
        return file
    raise BuildError("this Python has no LICENSE file to put in the bundle")


def _of_distributions(sources: set[Path]) -> dict[str, list[Path]]:
    notices = {}
    for package in metadata.distributions():
        files = [Path(str(package.locate_file(file))) for file in package.files or ()]
        # PyInstaller's bootloader is in every bundle, though in no list.
        if package.name.casefold() == "pyinstaller" or _has_any(files, sources):
            about = [
                file for file in files if file.parent.name.endswith("dist-info") and file.name == "METADATA"
            ]
            texts = [file for file in files if _NOTICE.search(file.name) and "dist-info" in str(file)]
            notices[f"{package.name}-{package.version}"] = texts or about
    return notices


def _of_system_packages(sources: set[Path]) -> dict[str, list[Path]]:
    """Libraries that came with the system, or with conda's Python."""
    notices = {}
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        if _has_any([Path(sys.base_prefix, file) for file in package["files"]], sources):
            notices[package["name"]] = sorted(
                filter(Path.is_file, Path(package["extracted_package_dir"]).glob("info/licenses/**/*"))
            )
    if shutil.which("dpkg-query"):
        names = [
            f"*/{source.name}"
            for source in sources
            if ".so" in source.name and source.is_relative_to("/usr/lib")
        ]
        owners = subprocess.run(["dpkg-query", "-S", *names], capture_output=True, text=True).stdout
        notices |= {
            name: [Path("/usr/share/doc", name, "copyright")]
            for name in re.findall(r"^[\w.+-]+", owners, re.MULTILINE)
        }
    return {name: files for name, files in notices.items() if files and all(map(Path.exists, files))}
