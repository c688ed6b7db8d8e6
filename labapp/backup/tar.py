"""GNU tar, which follows no link however the files change under it, and keeps a sparse file sparse."""

import subprocess
from pathlib import Path
from typing import IO

import click

from graders.messages import Problem
from labapp.labs.backends.supervised import python_env, userns_module
from labapp.settings import SAVED_CLUSTERS

FILES_CHANGED = 1


def pack(output: IO[bytes], parts: dict[Path, list[str]], among_labs: bool) -> None:
    """`parts` has the names to take from each folder. A running lab's files are under ids of its own."""
    arguments = [
        "--create",
        "--gzip",
        "--sparse",
        "--format=posix",
        "--file=-",
        "--anchored",
        f"--exclude={SAVED_CLUSTERS}",
    ]
    for folder, names in parts.items():
        arguments += [f"--directory={folder}", *names] if names else []
    command = userns_module("labapp.runtime.host.supervisor.run_in_userns", "tar") if among_labs else ["tar"]
    ran = _run([*command, *arguments], stdout=output)
    if ran.returncode not in (0, FILES_CHANGED):
        raise Problem(f"The backup could not be written: {_cause(ran)}")


def unpack(file: Path, folder: Path) -> None:
    """`-` is standard input."""
    with click.open_file(file, "rb") as source:
        options = ["--no-same-owner", "--no-same-permissions", f"--directory={folder}"]
        ran = _run(["tar", "--extract", "--gzip", "--file=-", *options], stdin=source)
    if ran.returncode:
        raise Problem(f"{file} cannot be unpacked: {_cause(ran)}")
    # As when a lab ends: the server must be able to read and delete whatever a learner had locked.
    _run(["chmod", "-R", "u+rwX", str(folder)])


def _run(
    command: list[str], stdin: IO[bytes] | None = None, stdout: IO[bytes] | None = None
) -> subprocess.CompletedProcess[bytes]:
    env = {**python_env(), "TAR_OPTIONS": ""}
    return subprocess.run(command, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, env=env)


def _cause(ran: subprocess.CompletedProcess[bytes]) -> str:
    return " ".join(ran.stderr.decode(errors="replace").split())[-300:]
