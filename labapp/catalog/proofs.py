"""`content check --live`: runs each exercise's trials in fresh labs, and remembers those that held."""

import hashlib
import json
import os
import secrets
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import graders
import labapp.labs.backends
import labapp.labs.provisioning
import labapp.runtime
from graders import proof
from graders.content.errors import Flaw
from graders.content.exercise import SPEC, Exercise
from graders.grading import grade
from graders.judging import judge
from graders.messages import LabFault, Problem
from graders.results import Outcome, Result
from labapp.labs import agent, interface
from labapp.labs.interface import Backend

from .throwaway import throwaway_lab

SCRIPT_SECONDS = 300


@dataclass(frozen=True)
class Verdict:
    exercise: Exercise
    trial: proof.Trial
    flaws: list[Flaw]
    result: Result | None = None
    remembered: bool = False


@cache
def engine_digest() -> str:
    """A proof holds only for the grader and the lab that gave it."""
    digest = hashlib.sha256()
    for package in (graders, labapp.labs.backends, labapp.labs.provisioning, labapp.runtime):
        for path in sorted(Path(str(package.__file__)).parent.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    for module in (agent, interface):
        digest.update(Path(str(module.__file__)).read_bytes())
    return digest.hexdigest()


class Prover:
    def __init__(
        self, backend: Backend, memory: Path, afresh: bool = False, on_lab: Callable[[str], None] = lambda lab_id: None
    ) -> None:
        self._backend, self._memory, self._afresh = backend, memory, afresh
        self._on_lab = on_lab

    def prove(self, exercises: Sequence[Exercise], jobs: int, report: Callable[[Verdict], None]) -> Iterator[Flaw]:
        def run(exercise: Exercise, trial: proof.Trial) -> Verdict:
            report(verdict := self.verdict(exercise, trial))
            return verdict

        pool = ThreadPoolExecutor(jobs)
        try:
            started = [
                [pool.submit(run, exercise, trial) for trial in proof.trials(exercise)] for exercise in exercises
            ]
            for exercise, futures in zip(exercises, started, strict=True):
                verdicts = [future.result() for future in futures]
                yield from (flaw for verdict in verdicts for flaw in verdict.flaws)
                if len(results := {v.trial.name: v.result for v in verdicts if v.result}) == len(verdicts):
                    yield from proof.never_failed(exercise, results)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def verdict(self, exercise: Exercise, trial: proof.Trial) -> Verdict:
        identity = [engine_digest(), self._backend.cgroups, exercise.source.digest, exercise.seed, trial.name]
        note = self._memory / f"{hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:32]}.json"
        if note.exists() and not self._afresh:
            return Verdict(exercise, trial, [], Result.from_json(json.loads(note.read_text())), remembered=True)
        try:
            result = self._run(exercise, trial)
        except Problem as problem:
            file = exercise.source.path(trial.script.file if trial.script else SPEC)
            return Verdict(exercise, trial, [Flaw(file, 1, f"{trial.name}: {problem}")])
        if not (flaws := list(proof.objections(exercise, trial, result))):
            self._memory.mkdir(parents=True, exist_ok=True)
            (draft := note.with_suffix(f".{os.getpid()}")).write_text(json.dumps(result.to_json()))
            draft.replace(note)
        return Verdict(exercise, trial, flaws, result)

    def _run(self, exercise: Exercise, trial: proof.Trial) -> Result:
        self._on_lab(lab_id := secrets.token_hex(8))
        with throwaway_lab(self._backend, exercise, lab_id=lab_id) as lab:
            ran = lab.agent.run(trial.program, timeout=SCRIPT_SECONDS * lab.patience)
            if ran.status:
                what = "the script" if trial.script else "a kubectl command in the task's text"
                raise Problem(f"{what} exits with {ran.status}: {ran.stderr.strip()[-400:]}")
            result, evidence = grade(exercise, lab)
        for name in result.having(Outcome.ERRORED):
            raise LabFault(f"{name} errored: {result.checks()[name].message}")
        if judge(exercise, evidence.from_json(evidence.to_json())) != result:
            raise Problem("judging the stored evidence gives another result.")
        return result
