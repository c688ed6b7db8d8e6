"""`labapp try`."""

import os
import select
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import click

from graders.messages import LabFault, Problem
from graders.text import decode
from labapp.labs.interface import MAX_NODES, Backend, Lab, Needs
from labapp.labs.tied import tied_lab
from labapp.settings import Settings

from . import backends, terminal

MAX_SCRIPT = 1 << 20
MAX_FILES, MAX_FILES_BYTES = 10_000, 512 << 20


@click.command("try")
@click.argument("name", metavar="[EXERCISE]", required=False)
@click.option("--script", type=click.File("rb"), help="Run this with bash in the lab; - is standard input.")
@click.option("--files", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Copy into the workspace.")
@click.option("--nodes", type=click.IntRange(1, MAX_NODES), help="By default, as many as the exercise needs.")
@click.option("--control-plane", is_flag=True, help="Add a node that runs the control plane in static pods.")
@click.option("--seed", type=int, default=0, help="Draw the exercise's values from this.")
@click.option("--json", "as_json", is_flag=True, help="Print only the result, as JSON.")
@backends.options
def command(
    name: str | None,
    script: BinaryIO | None,
    files: Path | None,
    nodes: int | None,
    control_plane: bool,
    seed: int,
    as_json: bool,
    kubeconfig: Path | None,
    yes: bool,
) -> None:
    """Do an exercise in a throwaway lab, and have it graded. EXERCISE is an id or a folder.

    Exits with 0 for full marks, 1 for less, 2 for a wrong call and 3 for a lab fault. With no
    exercise the lab is a playground, and the script's output and exit status are the command's.
    """
    settings = Settings.from_env()
    if as_json and name is None:
        raise click.UsageError("--json needs an exercise: a playground has no result.")
    if name is not None:
        from .try_exercise import ExerciseRun  # the grader takes half a second to load

    run = Playground(nodes) if name is None else ExerciseRun(settings, name, seed, nodes, as_json)
    if files:
        _require_copyable(files)
    program = _read_script(script) if script else None
    backend = backends.choose(settings, kubeconfig, yes)
    needs = run.needs(backend)
    needs = replace(needs, control_plane=needs.control_plane or control_plane)
    try:
        if refusal := backend.refusal(needs):
            raise Problem(refusal) if kubeconfig else LabFault(refusal)
        backend.sweep()
        with tied_lab(backend, needs, files) as lab:
            run.set_up(lab)
            status = run.finish(
                lab, _work(lab, run.introduce, program, sys.stderr.buffer if as_json else sys.stdout.buffer)
            )
    except LabFault as fault:
        run.report_fault(fault)
        raise
    raise SystemExit(status)


class Playground:
    """What `ExerciseRun` does, where there is no exercise."""

    def __init__(self, nodes: int | None) -> None:
        self._nodes = nodes or 1

    def needs(self, backend: Backend) -> Needs:
        return Needs(backend.playground, self._nodes, playground=True)

    def set_up(self, lab: Lab) -> None:
        pass

    def introduce(self) -> None:
        click.echo("\nThe lab is ready. Type exit to end it.\n", err=True)

    def finish(self, lab: Lab, script_status: int) -> int:
        return script_status

    def report_fault(self, fault: LabFault) -> None:
        pass


def _require_copyable(folder: Path) -> None:
    count = size = 0
    for parent, folders, names in os.walk(folder):
        for path in (Path(parent, name) for name in (*folders, *names)):
            count, size = count + 1, size + path.lstat().st_size
            if count > MAX_FILES or size > MAX_FILES_BYTES:
                raise Problem(f"{folder} holds more than {MAX_FILES} files or {MAX_FILES_BYTES >> 20} MiB.")
            if not (path.is_symlink() or os.access(path, os.R_OK)):
                raise Problem(f"Cannot read {path}.")


def _read_script(file: BinaryIO) -> str:
    if len(data := file.read(MAX_SCRIPT + 1)) > MAX_SCRIPT:
        raise Problem(f"The script is larger than {MAX_SCRIPT >> 20} MiB.")
    return decode(data, getattr(file, "name", "the script"))


def _work(lab: Lab, introduce: Callable[[], None], program: str | None, output: BinaryIO) -> int:
    if program is None and sys.stdin is not None and sys.stdin.isatty():
        introduce()
        terminal.interact(lab.agent, output.fileno())
        return 0
    if program is None:  # as a shell would, take commands from a pipe; but do not wait on one that is silent
        piped = sys.stdin is not None and select.select([sys.stdin], [], [], 0)[0]
        program = _read_script(sys.stdin.buffer) if piped else ""

    def show(is_error: bool, data: bytes) -> None:
        stream = sys.stderr.buffer if is_error else output
        stream.write(data)
        stream.flush()

    return lab.agent.stream(program, {}, None, show)
