"""A draft's flaws and its preview.

An exercise's templates are first filled in a process of their own, with limits. The sandbox keeps a template from
reaching anything, but not from looping for an hour.
"""

import json
import os
import resource
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from typing import Any

from graders.content import fairness, lint
from graders.content.errors import BadContent, Flaw
from graders.content.exercise import SPEC, Source
from graders.content.translated import Findings
from graders.quiz.schema import QuizSpec
from graders.quiz.source import Quiz

CPU_SECONDS, MEMORY, MAX_FILLED = 5, 1 << 30, 4 << 20
RUNAWAY = "the templates take too much time or memory. Look for a loop or a text that is too long."


@dataclass(frozen=True)
class Report:
    flaws: list[Flaw]
    warnings: list[Flaw] = field(default_factory=list)
    preview: dict[str, Any] | None = None
    """The task with its values filled in, and each step's checks."""
    runnable: bool = False
    """It can be tried in a lab, even if it has flaws."""
    quiz: QuizSpec | None = None


def of_quiz(quiz: Quiz, courses: Sequence[str]) -> Report:
    try:
        quiz.require_course(courses)
    except BadContent as error:
        return Report(error.flaws)
    (found := Findings()).quiz(quiz)
    return Report([], [*found.flaws, *found.warnings], quiz=quiz.spec())


def of_exercise(name: str, files: Mapping[str, str], seed: int) -> Report:
    return _apart(json.dumps([name, files, seed], sort_keys=True))


@lru_cache(32)
def _apart(request: str) -> Report:
    ran = subprocess.run(
        [sys.executable, "-P", "-m", __name__], input=request, capture_output=True, text=True, env=_env()
    )
    if ran.returncode:
        return Report([Flaw(f"{json.loads(request)[0]}/{SPEC}", 1, RUNAWAY)])
    reply = json.loads(ran.stdout)
    return Report(**reply | {kind: [Flaw(**flaw) for flaw in reply[kind]] for kind in ("flaws", "warnings")})


def _env() -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}


def _inspect(source: Source, seed: int) -> Report:
    flaws = lint.flaws(source)
    try:
        exercise = source.draw(seed)
        task = exercise.task()
    except BadContent as error:
        return Report(flaws or error.flaws)
    checks = {step.id: [(check.id, check.goal, check.worth) for check in step.checks] for step in exercise.spec.steps}
    preview = {**asdict(task), "checks": checks}
    try:
        if sum(len(exercise.text(name)) for name in set(source.files) - {SPEC}) > MAX_FILLED:
            return Report([source.flaw((), RUNAWAY)])
    except BadContent as error:
        return Report(flaws or error.flaws, preview=preview)
    solved = any(set(checks) <= set(solution.steps) for solution in exercise.solutions()[:1])
    runnable = solved and list(task.steps) == list(checks) and not lint.fatal_flaws(exercise)
    found = Findings()
    if not flaws:
        found.exercise(source)
    return Report(flaws, [*fairness.warnings(exercise), *found.flaws, *found.warnings], preview, runnable)


def main() -> None:
    for limit, most in ((resource.RLIMIT_CPU, CPU_SECONDS), (resource.RLIMIT_AS, MEMORY), (resource.RLIMIT_CORE, 0)):
        resource.setrlimit(limit, (most, most))
    name, files, seed = json.load(sys.stdin)
    reply = json.dumps(asdict(_inspect(Source(name, name, files), seed)))
    if len(reply) > MAX_FILLED:
        sys.exit(1)
    print(reply)


if __name__ == "__main__":
    main()
