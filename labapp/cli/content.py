"""`labapp content`."""

import contextlib
import json
import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

import click

from graders.messages import Problem
from labapp.catalog import scaffold, schemas
from labapp.catalog.catalog import BUILT_IN, Catalog
from labapp.catalog.coverage import table as coverage_table
from labapp.catalog.proofs import Prover
from labapp.catalog.review import Review
from labapp.settings import Settings

from . import capturing, proving
from .record import record


@click.group("content")
def command() -> None:
    """List, verify, begin and record exercises and quizzes."""


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON array.")
def list_(as_json: bool) -> None:
    """List the catalog."""
    catalog = Catalog(Settings.from_env().packs)
    rows: list[dict[str, object]] = [
        {
            "id": name,
            "kind": "exercise",
            "course": entry.course.id,
            "competencies": entry.sample.spec.competencies,
            "languages": entry.source.languages,
            "title": entry.sample.task().title,
            "exam_only": name in catalog.exam_tasks,
        }
        for name, entry in catalog.all_exercises.items()
    ]
    rows += [
        {
            "id": name,
            "kind": "quiz",
            "course": quiz.spec().course,
            "competencies": quiz.spec().competencies,
            "languages": quiz.languages,
            "title": quiz.spec().title,
            "questions": len(quiz.spec().questions),
        }
        for name, quiz in catalog.quizzes.items()
    ]
    if as_json:
        click.echo(json.dumps(rows, indent=2))
    for row in () if as_json else rows:
        click.echo(f"{row['course']:<18} {row['id']:<32} {row['title']}")


@command.command()
def coverage() -> None:
    """Print, as Markdown, what the catalog has for each CKAD competency."""
    click.echo(coverage_table(Catalog(Settings.from_env().packs)), nl=False)


_jobs = click.option(
    "--jobs",
    type=click.IntRange(1, 64),
    default=min(os.cpu_count() or 1, 4),
    help="Labs at once. By default, one for each core, up to 4.",
)


def _review(paths: tuple[Path, ...]) -> Review:
    chosen = [path if path.exists() else _path_of(str(path)) for path in paths]
    return Review.of(chosen or [BUILT_IN, *Settings.from_env().packs])


def _shard(context: click.Context, option: click.Parameter, text: str) -> slice:
    parts = re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", text)
    if parts is None or not 1 <= int(parts[1]) <= int(parts[2]):
        raise click.BadParameter(f"{text} is not a part of a whole, such as 2/4.")
    return slice(int(parts[1]) - 1, None, int(parts[2]))


@command.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@click.option("--live", is_flag=True, help="Also prove each exercise, and run each lesson, in real labs.")
@click.option("--mutate", is_flag=True, help="Spoil and respell each solution's result, and report wrong verdicts.")
@click.option("--messages", is_flag=True, help="With --live, print what each near miss is told.")
@_jobs
@click.option("--seed", type=int, default=0, help="Prove with the values of this seed.")
@click.option("--afresh", is_flag=True, help="Repeat proofs that are remembered.")
@click.option("--shard", metavar="K/N", default="1/1", callback=_shard, help="Prove only the Kth of N equal parts.")
def check(
    paths: tuple[Path, ...],
    live: bool,
    mutate: bool,
    messages: bool,
    jobs: int,
    seed: int,
    afresh: bool,
    shard: slice,
) -> None:
    """Verify packs, courses, exercises or quizzes, by path or by id. Exits with 1 if anything is wrong."""
    review = _review(paths)
    problems = len(review.flaws) + len(review.translations.flaws)
    for flaw in (*review.flaws, *review.translations.flaws, *review.warnings, *review.translations.warnings):
        click.echo(str(flaw))
    if live or mutate:
        sources = sorted(review.valid, key=lambda source: source.id)[shard]
        backend = proving.local_backend(settings := Settings.from_env())
        prover = Prover(backend, settings.cache_dir / "proofs", afresh, near_misses=live, mutate=mutate)
        exercises = proving.provable(backend, sources, seed)
        problems += proving.prove(prover, exercises, jobs, messages)
        problems += capturing.run_all(backend, review.with_output[shard] if live else [], jobs, save=False)
    click.echo(f"Exercises checked: {len(review.seen)}. Quiz files: {len(review.quiz_files)}. Problems: {problems}.")
    raise SystemExit(bool(problems))


@command.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@_jobs
def capture(paths: tuple[Path, ...], jobs: int) -> None:
    """Run the commands of lessons and quizzes in real labs, and save what they print."""
    if not (items := (review := _review(paths)).with_output):
        raise Problem("\n".join([*map(str, review.flaws), "No lesson or quiz there has commands to run."]))
    with _writing():
        raise SystemExit(bool(capturing.run_all(proving.local_backend(Settings.from_env()), items, jobs, save=True)))


@command.command()
@click.argument("path", type=click.Path(path_type=Path), default="exercises/my-course/my-exercise")
def new(path: Path) -> None:
    """Make an exercise in the folder PATH or, if PATH is quizzes/ID, a quiz. It passes its checks as it is."""
    with _writing():
        if path.resolve().parent.name == "quizzes":
            path = scaffold.new_quiz(path)
        else:
            scaffold.new_exercise(path)
    click.echo(f"Made {path}. Edit it, then run: labapp content check --live {shlex.quote(str(path))}")


@command.command("record")
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--script",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help='Run this in place of a shell. It builds the starting state, and each "# step: N" line begins a step.',
)
def record_(path: Path, script: Path | None) -> None:
    """Make an exercise in the folder PATH by doing it in a lab."""
    scaffold.require_new(path)
    files = record(path.resolve().name, script)
    with _writing():
        scaffold.new_exercise(path, files)
    click.echo(f"Made {path}. Prove it with: labapp content check --live --mutate {shlex.quote(str(path))}")


@command.command("schemas")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def schemas_(folder: Path) -> None:
    """Write JSON Schemas for editors into FOLDER."""
    with _writing():
        scaffold.write(folder, files := schemas.files())
    click.echo("\n".join(str(folder / name) for name in files))


@contextlib.contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem(f"Cannot write {error.filename}: {error.strerror}.") from error


def _path_of(name: str) -> Path:
    catalog = Catalog(Settings.from_env().packs)
    if name in catalog.courses and name not in catalog.exercises:
        return catalog.courses[name].folder
    return Path(catalog.quizzes[name].path() if name in catalog.quizzes else catalog.source(name).folder)
