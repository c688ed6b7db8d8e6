"""The part of `labapp try` that sets an exercise up and grades it."""

import json
from dataclasses import replace

import click
from rich.console import Console
from rich.markdown import Markdown

from graders.content import lint
from graders.content.errors import BadContent
from graders.grading import grade
from graders.judging import all_errored
from graders.messages import LabFault
from graders.preparation import prepare
from graders.results import Outcome, Result
from labapp.catalog.catalog import Catalog
from labapp.catalog.throwaway import needs_of
from labapp.labs.interface import Backend, Lab, Needs
from labapp.settings import Settings

from . import LAB_FAULT

MARKS = {
    Outcome.PASSED: ("passed", "green"),
    Outcome.FAILED: ("FAILED", "red"),
    Outcome.BLOCKED: ("blocked", "bright_black"),
    Outcome.ERRORED: ("ERRORED", "yellow"),
}


class ExerciseRun:
    def __init__(self, settings: Settings, name: str, seed: int, nodes: int | None, as_json: bool) -> None:
        self._nodes, self._as_json = nodes, as_json
        self._exercise = exercise = Catalog(settings.packs).source(name).draw(seed)
        if flaws := lint.fatal_flaws(exercise):
            raise BadContent(*flaws)
        if nodes and nodes < exercise.spec.requires.nodes:
            raise click.UsageError(f"{exercise.id} needs {exercise.spec.requires.nodes} nodes.")

    def needs(self, backend: Backend) -> Needs:
        """An exercise can differ by whether its lab has cgroups, so it is drawn again."""
        self._exercise = self._exercise.source.draw(self._exercise.seed, backend.cgroups)
        needs = needs_of(self._exercise)
        return replace(needs, nodes=self._nodes or needs.nodes)

    def set_up(self, lab: Lab) -> None:
        self._baseline = prepare(self._exercise, lab)

    def introduce(self) -> None:
        task = self._exercise.task()
        steps = "".join(f"\n\n## {step.title}\n\n{step.text}" for step in task.steps.values())
        Console(stderr=True).print(Markdown(f"# {task.title}\n\n{task.introduction}{steps}"))
        click.echo("\nThe lab is ready. Type exit to be graded.\n", err=True)

    def finish(self, lab: Lab, script_status: int) -> int:
        """The command's exit status."""
        result = grade(self._exercise, lab, baseline=self._baseline)[0]
        click.echo(json.dumps(result.report()) if self._as_json else _shown(result))
        return {Outcome.PASSED: 0, Outcome.ERRORED: LAB_FAULT}.get(result.outcome, 1)

    def report_fault(self, fault: LabFault) -> None:
        if self._as_json:
            click.echo(json.dumps(all_errored(self._exercise, fault.message).report()))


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
