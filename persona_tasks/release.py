"""Say which release this is, and from which commit. The build runs this file too, so it imports nothing of ours."""

import hashlib
import subprocess
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

STAMP = Path(__file__).with_name("commit.txt")
"""The file in which a wheel or an sdist keeps the commit that it was built from."""


def package_version() -> str:
    return version("persona-tasks")


@cache
def package_commit() -> str | None:
    """Return the commit, with `-dirty` if tracked files had been changed. None if there was no clone to ask."""
    with suppress(FileNotFoundError):
        return STAMP.read_text(encoding="ascii")
    # Only our own clone counts. An installed package may lie inside someone else's.
    if (root := Path(__file__).resolve().parents[1]).joinpath(".git").exists():
        with suppress(OSError, subprocess.CalledProcessError):
            command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
            return subprocess.run(command, cwd=root, capture_output=True, text=True, check=True).stdout.strip()
    return None


@cache
def source_hash() -> str:
    """Return a hash of the package's code and of the offline judge's weights, for what is cached from them."""
    package = Path(__file__).parent
    folders = (package, package / "scorers", package / "solvers")  # in a clone the last two are links
    files = {*(file for each in folders for file in each.rglob("*.py")), *package.glob("scorers/offline/*.*")}
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()
