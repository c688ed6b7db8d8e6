"""`labapp try`."""

import json
import os
import select
import sys
from pathlib import Path
from typing import BinaryIO

import click
from rich.console import Console
from rich.markdown import Markdown

from graders.content import lint
from graders.content.errors import BadContent
from graders.content.exercise import Exercise
from graders.grading import grade
from graders.judging import all_errored
from graders.messages import LabFault, Problem
from graders.results import Outcome, Result
from graders.text import decode
from labapp.catalog.catalog import Catalog
from labapp.catalog.throwaway import needs_of, throwaway_lab
from labapp.labs.interface import MAX_NODES, Lab, Needs
from labapp.settings import Settings

from . import LAB_FAULT, backends, terminal

MAX_SCRIPT = 1 << 20
MAX_FILES, MAX_FILES_BYTES = 10_000, 512 << 20
MARKS = {
    Outcome.PASSED: ("passed", "green"),
    Outcome.FAILED: ("FAILED", "red"),
    Outcome.BLOCKED: ("blocked", "bright_black"),
    Outcome.ERRORED: ("ERRORED", "yellow"),
}


@click.command("try")
@click.argument("name", metavar="[EXERCISE]", required=False)
@click.option("--script", type=click.File("rb"), help="Run this with bash in the lab; - is standard input.")
@click.option("--files", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Copy into the workspace.")
@click.option("--nodes", type=click.IntRange(1, MAX_NODES), help="By default, as many as the exercise needs.")
@click.option("--seed", type=int, default=0, help="Draw the exercise's values from this.")
@click.option("--json", "as_json", is_flag=True, help="Print only the result, as JSON.")
@backends.options
def command(
    name: str | None,
    script: BinaryIO | None,
    files: Path | None,
    nodes: int | None,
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
    exercise = None if name is None else _exercise(Catalog(settings.packs), name, seed, nodes)
    if as_json and exercise is None:
        raise click.UsageError("--json needs an exercise: a playground has no result.")
    if files:
        _require_copyable(files)
    program = _read_script(script) if script else None
    backend = backends.choose(settings, kubeconfig, yes)
    exercise = exercise and exercise.source.draw(seed, backend.cgroups)
    try:
        if refusal := backend.refusal(needs_of(exercise) if exercise else Needs(nodes=nodes or 1)):
            raise Problem(refusal) if kubeconfig else LabFault(refusal)
        backend.sweep()
        with throwaway_lab(backend, exercise, nodes, files) as lab:
            status = _work(lab, exercise, program, sys.stderr.buffer if as_json else sys.stdout.buffer)
            if exercise is None:
                raise SystemExit(status)
            result = grade(exercise, lab)[0]
    except LabFault as fault:
        if exercise and as_json:
            click.echo(json.dumps(all_errored(exercise, fault.message).report()))
        raise
    click.echo(json.dumps(result.report()) if as_json else _shown(result))
    raise SystemExit({Outcome.PASSED: 0, Outcome.ERRORED: LAB_FAULT}.get(result.outcome, 1))


def _exercise(catalog: Catalog, name: str, seed: int, nodes: int | None) -> Exercise:
    exercise = catalog.source(name).draw(seed)
    if flaws := lint.fatal_flaws(exercise):
        raise BadContent(*flaws)
    if nodes and nodes < exercise.spec.requires.nodes:
        raise click.UsageError(f"{exercise.id} needs {exercise.spec.requires.nodes} nodes.")
    return exercise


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


def _work(lab: Lab, exercise: Exercise | None, program: str | None, output: BinaryIO) -> int:
    if program is None and sys.stdin is not None and sys.stdin.isatty():
        if exercise:
            task = exercise.task()
            steps = "".join(f"\n\n## {step.title}\n\n{step.text}" for step in task.steps.values())
            Console(stderr=True).print(Markdown(f"# {task.title}\n\n{task.introduction}{steps}"))
        click.echo(f"\nThe lab is ready. Type exit to {'be graded' if exercise else 'end it'}.\n", err=True)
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


def _shown(result: Result) -> str:
    lines = []
    for step in result.steps:
        lines.append(f"\n{click.style(step.id, bold=True)}  {step.points}/{step.max_points}")
        for check in step.checks:
            word, colour = MARKS[check.outcome]
            lines.append(f"  {click.style(f'{word:<8}', fg=colour)}{check.goal}")
            if check.message and check.outcome is not Outcome.BLOCKED:
                lines.append(f"{'':10}{''.join(c if c.isprintable() else ' ' for c in str(check.message))}")
    score = "The lab failed, so there is no score." if result.outcome is Outcome.ERRORED else None
    return "\n".join([*lines, "", score or f"{result.exercise}: {result.points} of {result.max_points} points."])
