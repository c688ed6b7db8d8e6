"""What must be true of an exercise's gradings for its checks to be trusted."""

import contextlib
import re
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from .content.errors import Flaw
from .content.exercise import SPEC, Exercise
from .content.scripts import Script
from .content.task import code_in
from .results import Outcome, Result

UNTOUCHED = "untouched"


@dataclass(frozen=True)
class Trial:
    """One fresh lab, one script, one grading."""

    name: str
    program: str
    script: Script | None = None

    @property
    def is_solution(self) -> bool:
        return self.name.startswith("solutions/")


def trials(exercise: Exercise) -> list[Trial]:
    solutions = exercise.solutions()
    scripted = [Trial(s.file, s.program(solutions[0]), s) for s in (*solutions, *exercise.mistakes())]
    return [Trial(UNTOUCHED, _flag_trial(exercise)), *scripted]


def _flag_trial(exercise: Exercise) -> str:
    """A script that changes nothing, and fails if the text gives kubectl a flag that this kubectl does not have."""
    task = exercise.task()
    texts = [task.statement, task.debrief, *(hint for step in task.steps.values() for hint in step.hints)]
    lines = ["set -e"]
    for code in code_in("\n\n".join(texts)):
        for command in re.findall(
            r"(?:^|[|&;(] *|\$ )(?:kubectl|k) ([^|&;<>\n]*)", code.replace("\\\n", " "), re.MULTILINE
        ):
            with contextlib.suppress(ValueError):
                words = shlex.split(command.partition(" -- ")[0], comments=True)
                # A flag that is shown without its value takes the first --help for one.
                lines.append(f"{shlex.join(['kubectl', *words, '--help', '--help'])} >/dev/null")
    return "\n".join(lines)


def objections(exercise: Exercise, trial: Trial, result: Result) -> Iterator[Flaw]:
    file = exercise.source.path(trial.script.file if trial.script else SPEC)
    failed = result.having(Outcome.FAILED)
    if trial.script is None:
        if result.points:
            earning = [
                name for name, check in result.checks().items() if check.worth and name in result.having(Outcome.PASSED)
            ]
            yield Flaw(file, 1, f"doing nothing earns points, from {', '.join(earning)}.")
        return
    for name in sorted(failed - trial.script.fails):
        yield Flaw(file, 1, f"{name} fails, and should not: {result.checks()[name].message}")
    for name in sorted(trial.script.fails - failed):
        yield Flaw(file, 1, f"{name} should fail, and is {result.checks()[name].outcome}.")


def never_failed(exercise: Exercise, results: Mapping[str, Result]) -> Iterator[Flaw]:
    failed = {name for result in results.values() for name in result.having(Outcome.FAILED)}
    for s, step in enumerate(exercise.spec.steps):
        for c, check in enumerate(step.checks):
            if (name := f"{step.id}/{check.id}") not in failed:
                yield exercise.source.flaw(
                    ("steps", s, "checks", c), f"nothing fails {name}. Add a near miss that does."
                )
