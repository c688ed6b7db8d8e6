"""`content check --mutate`: runs a solution step by step, and then tries its mutants in the same lab."""

import contextlib
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any

from graders.api import Refusal
from graders.baseline import Baseline
from graders.cluster import Completed
from graders.collecting.session import GradingSession
from graders.content.errors import Flaw
from graders.content.exercise import Exercise
from graders.content.scripts import Script
from graders.evidence import Evidence
from graders.messages import LabFault
from graders.mutation.generation import Generator
from graders.mutation.mutant import Fate, Finding, Mutant, accepting
from graders.mutation.testing import OUT_OF_TIME, findings
from graders.snapshot import Snapshot, take_snapshot
from labapp.labs.agent import MAX_OUTPUT
from labapp.labs.interface import Lab

from .proof_memory import ProofMemory, checks_of, lab_of

UNEXPLAINED = (Fate.SURVIVED, Fate.UNTRIED, Fate.REJECTED)


class SolutionMutants:
    def __init__(self, exercise: Exercise, script: Script, memory: ProofMemory) -> None:
        self._exercise, self._script, self._memory = exercise, script, memory
        self._checks = checks_of(exercise)
        self._identity = ["mutants", lab_of(exercise), script.program(script), self._checks, exercise.task().statement]
        self._states: list[Snapshot] = []

    def remembered(self) -> list[Finding] | None:
        """Reasons that the author has given since are taken into account. One that was withdrawn needs a lab."""
        if (stored := self._memory.recall(self._identity)) is None:
            return None
        found = [_finding(each) for each in stored]
        for each in found:
            if (each.fate is Fate.ACCEPTED or each.message == OUT_OF_TIME) and not accepting(self._exercise, each.name):
                return None
        explained = [each for each in found if each.fate in UNEXPLAINED and accepting(self._exercise, each.name)]
        return [replace(each, fate=Fate.ACCEPTED) if each in explained else each for each in found]

    def solve(self, lab: Lab, seconds: float) -> Completed:
        """The script waits after each step, until the state has been noted."""
        mark, errors = f"step-done-{secrets.token_hex(8)}", bytearray()
        pause = f"echo {mark}; until [ -e /tmp/{mark} ]; do sleep 0.05; done; rm /tmp/{mark}\n"
        self._states = [take_snapshot(lab)]

        def output(is_error: bool, data: bytes) -> None:
            errors.extend(data[: MAX_OUTPUT - len(errors)] if is_error else b"")
            if mark.encode() in data:
                self._states.append(self._states[-1])
                with contextlib.suppress(LabFault):  # the step may be restarting the API server
                    self._states[-1] = take_snapshot(lab)
                lab.agent.run(f"touch /tmp/{mark}")

        status = lab.agent.stream(self._script.program(self._script, pause), {}, seconds, output)
        return Completed(status, "", errors.decode(errors="replace"))

    def try_all(self, lab: Lab, baseline: Baseline, evidence: Evidence) -> list[Finding]:
        """For a lab in which `solve` has earned full marks. Whatever goes wrong here, the solution stays proved."""
        try:
            return self._try_all(lab, baseline, evidence)
        except (LabFault, Refusal) as error:
            return [Finding(self._script.file, self._exercise.spec.steps[0].id, "", Fate.UNTRIED, message=str(error))]

    def _try_all(self, lab: Lab, baseline: Baseline, evidence: Evidence) -> list[Finding]:
        exercise, states = self._exercise, [*self._states[1:-1], take_snapshot(lab)]
        steps = list(zip(self._script.steps, states, strict=False))
        with GradingSession(lab, exercise.grader_namespace) as session:
            session.baseline = baseline.get(exercise.id, {})
            mutants = Generator(exercise, session, self._states[0], steps).mutants()
            by_name, found = {mutant.name: mutant for mutant in mutants}, []
            for each in findings(exercise, session, states[-1], evidence, mutants, self._known):
                found.append(each)
                if each.fate in (Fate.CAUGHT, Fate.SURVIVED) and each.in_lab:
                    decided_by = {each.check: self._checks.get(each.check)} if each.check else self._checks
                    self._memory.keep(self._identity_of(by_name[each.name]), [decided_by, asdict(each)])
        self._memory.keep(self._identity, list(map(asdict, found)))
        return found

    def _identity_of(self, mutant: Mutant) -> Any:
        """Another solution that leaves the object the same has the same mutants of it."""
        return ["mutant", lab_of(self._exercise), mutant.name, list(mutant.objects.items()), mutant.files]

    def _known(self, mutant: Mutant) -> Finding | None:
        if (note := self._memory.recall(self._identity_of(mutant))) is None:
            return None
        decided_by, earlier = note[0], _finding(note[1])
        now = {earlier.check: self._checks.get(earlier.check)} if earlier.check else self._checks
        return earlier if decided_by == now else None


def _finding(stored: dict[str, Any]) -> Finding:
    return replace(Finding(**stored), fate=Fate(stored["fate"]))


def unexplained(exercise: Exercise, found: Iterable[Finding]) -> Iterator[Flaw]:
    """Each at the line of its step."""
    steps = [step.id for step in exercise.spec.steps]
    for each in {each.name: each for each in found if each.fate in UNEXPLAINED}.values():
        yield exercise.source.flaw(("steps", steps.index(each.step)), each.described())


def unused_reasons(exercise: Exercise, found: Iterable[Finding]) -> Iterator[Flaw]:
    used = {pattern for each in found if each.fate is Fate.ACCEPTED for pattern in accepting(exercise, each.name)}
    for a, accepted in enumerate(exercise.spec.accepted):
        for pattern in (pattern for pattern in accepted.changes if pattern not in used):
            yield exercise.source.flaw(("accepted", a), f'warning: "{pattern}" matches no mutant that needs a reason.')
