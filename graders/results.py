"""The verdict on one grading of one exercise."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from .messages import Message

FORMAT = 1


class Outcome(StrEnum):
    """From best to worst."""

    PASSED = "passed"
    BLOCKED = "blocked"  # a prerequisite failed
    FAILED = "failed"
    ERRORED = "errored"  # the lab's fault: never a zero, never a used attempt


def worst(outcomes: list[Outcome]) -> Outcome:
    return max(outcomes, key=list(Outcome).index, default=Outcome.PASSED)


@dataclass(frozen=True)
class CheckResult:
    id: str
    goal: str
    outcome: Outcome
    worth: int
    guard: bool = False
    message: Message | None = None

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "outcome": self.outcome.value, "message": self.message and self.message.to_json()}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        message = data["message"] and Message.from_json(data["message"])
        return cls(data["id"], data["goal"], Outcome(data["outcome"]), data["worth"], data["guard"], message)


@dataclass(frozen=True)
class StepResult:
    id: str
    checks: tuple[CheckResult, ...]

    @property
    def outcome(self) -> Outcome:
        return worst([check.outcome for check in self.checks])

    @property
    def guard_broken(self) -> bool:
        return any(check.guard and check.outcome is Outcome.FAILED for check in self.checks)

    @property
    def points(self) -> int:
        """A guard that could not be tried may be broken, so a lab fault must not lift it."""
        unproved = any(check.guard and check.outcome is Outcome.ERRORED for check in self.checks)
        return 0 if self.guard_broken or unproved else sum(c.worth for c in self.checks if c.outcome is Outcome.PASSED)

    @property
    def ungraded_points(self) -> int:
        """While a guard is not graded, nothing that it could void is earned."""
        not_lost = [check for check in self.checks if check.outcome in (Outcome.PASSED, Outcome.ERRORED)]
        return 0 if self.guard_broken else sum(check.worth for check in not_lost) - self.points

    @property
    def max_points(self) -> int:
        return sum(check.worth for check in self.checks)


@dataclass(frozen=True)
class Result:
    exercise: str
    steps: tuple[StepResult, ...]

    @property
    def outcome(self) -> Outcome:
        return worst([step.outcome for step in self.steps])

    @property
    def points(self) -> int:
        return sum(step.points for step in self.steps)

    @property
    def max_points(self) -> int:
        return sum(step.max_points for step in self.steps)

    @property
    def ungraded_points(self) -> int:
        return sum(step.ungraded_points for step in self.steps)

    def checks(self) -> dict[str, CheckResult]:
        """Every check, as `step/check`."""
        return {f"{step.id}/{check.id}": check for step in self.steps for check in step.checks}

    def having(self, outcome: Outcome) -> set[str]:
        return {name for name, check in self.checks().items() if check.outcome is outcome}

    def passing(self, names: Collection[str]) -> Self:
        """This result, had these checks passed."""

        def changed(step: StepResult, check: CheckResult) -> CheckResult:
            return replace(check, outcome=Outcome.PASSED, message=None) if f"{step.id}/{check.id}" in names else check

        steps = (StepResult(step.id, tuple(changed(step, check) for check in step.checks)) for step in self.steps)
        return replace(self, steps=tuple(steps))

    def report(self, translate: Callable[[str], str] = str) -> dict[str, Any]:
        """What `labapp try --json` prints."""

        def line(check: CheckResult) -> dict[str, str]:
            message = check.message.render(translate) if check.message else ""
            return {"id": check.id, "outcome": check.outcome.value, "message": message}

        steps = [{"id": s.id, "outcome": s.outcome.value, "checks": list(map(line, s.checks))} for s in self.steps]
        return {"exercise": self.exercise, "points": self.points, "max_points": self.max_points, "steps": steps}

    def to_json(self) -> dict[str, Any]:
        steps = [{"id": step.id, "checks": [check.to_json() for check in step.checks]} for step in self.steps]
        return {"format": FORMAT, "exercise": self.exercise, "steps": steps}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        steps = (StepResult(step["id"], tuple(map(CheckResult.from_json, step["checks"]))) for step in data["steps"])
        return cls(data["exercise"], tuple(steps))


@dataclass(frozen=True)
class Rejudged:
    """What corrected content makes of stored evidence."""

    result: Result | None
    """None if the old result must stand."""
    caveat: Message | None = None
