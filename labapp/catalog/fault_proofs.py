"""The proof of an incident's faults: each alone, and a sample of their combinations."""

from collections.abc import Iterator
from dataclasses import dataclass

from graders import patterns
from graders.baseline import Baseline
from graders.cluster import until
from graders.content.errors import Flaw
from graders.content.exercise import Exercise
from graders.content.faults import Selection
from graders.content.scripts import with_patience
from graders.grading import grade
from graders.messages import LabFault, Problem
from graders.results import Outcome, Result
from labapp.labs.interface import Lab

COMBINATIONS = 12
SCRIPT_SECONDS, REVEAL_SECONDS = 120, 45


@dataclass(frozen=True)
class FaultTrial:
    """One lab. It is about the exercise's last fault: the others are fixed first."""

    exercise: Exercise
    shortcut: bool = False

    @property
    def name(self) -> str:
        return f"faults/{', then '.join(self.exercise.faults)}{', by its shortcut' * self.shortcut}"

    def flaw(self, text: str) -> Flaw:
        return Flaw(self.exercise.source.fault_path([*self.exercise.faults][-1]), 1, f"{self.name}: {text}")

    def scripts(self) -> list[str]:
        *_, last = faults = self.exercise.faults.values()
        return [last.shortcut] if self.shortcut else [*(each.fix for each in faults), last.reveal, last.shows]

    def run(self, lab: Lab, baseline: Baseline) -> None:
        """Raises a problem unless it holds."""
        *others, last = self.exercise.faults.values()
        if self.shortcut:
            _run(lab, last.shortcut, "the shortcut")
            if not any(step.guard_broken for step in self._graded(lab, baseline).steps):
                raise Problem("no guard fails.")
            return
        for other in others:
            _run(lab, other.fix, "an earlier fix")
        for final in until(REVEAL_SECONDS * lab.patience, 1):
            output = lab.agent.run(f"exec 2>&1\n{last.reveal}", timeout=SCRIPT_SECONDS * lab.patience).stdout
            if patterns.compiled(last.shows).search(output):
                break
            if final:
                raise Problem(f"{last.reveal.strip()} does not show it: {output.strip()[-600:]}")
        if self._graded(lab, baseline).points:
            raise Problem("points are earned while it is still there.")
        _run(lab, last.fix, "the fix")
        for name in sorted((result := self._graded(lab, baseline)).having(Outcome.FAILED)):
            raise Problem(f"{name} fails after the fix: {result.checks()[name].message}")

    def _graded(self, lab: Lab, baseline: Baseline) -> Result:
        result, _ = grade(self.exercise, lab, baseline=baseline)
        for name in result.having(Outcome.ERRORED):
            raise LabFault(f"{name} errored: {result.checks()[name].message}")
        return result


def _run(lab: Lab, script: str, what: str) -> None:
    if (ran := lab.agent.run(with_patience(f"set -e\n{script}"), timeout=SCRIPT_SECONDS * lab.patience)).status:
        raise Problem(f"{what} exits with {ran.status}: {ran.stderr.strip()[-400:]}")


def with_faults(exercise: Exercise, names: list[str]) -> Exercise:
    return exercise.source.narrowed(Selection(only=names)).draw(exercise.seed, exercise.values["cgroups"])


def trials(exercise: Exercise) -> Iterator[FaultTrial]:
    """Each fault of a combination comes last once, which shows that no other fault's fix hides it or does its work."""
    for name in exercise.source.fault_heads:
        yield FaultTrial(alone := with_faults(exercise, [name]))
        if alone.faults[name].shortcut:
            yield FaultTrial(alone, shortcut=True)
    drawn = (exercise.source.fault_ids(exercise.seed + number) for number in range(10 * COMBINATIONS))
    for names in list(dict.fromkeys(tuple(sorted(names)) for names in drawn if len(names) > 1))[:COMBINATIONS]:
        for at in range(len(names)):
            yield FaultTrial(with_faults(exercise, [*names[at:], *names[:at]]))
