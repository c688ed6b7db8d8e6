"""`content check --live`: runs each exercise's trials in fresh labs, and remembers those that held."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

from graders import proof
from graders.content.errors import Flaw
from graders.content.exercise import SPEC, Exercise
from graders.content.scripts import FAILS
from graders.evidence import Evidence
from graders.grading import grade
from graders.judging import judge
from graders.messages import LabFault, Problem
from graders.mutation.mutant import Finding
from graders.results import Outcome, Result
from labapp.labs.interface import Backend

from . import fault_proofs
from .fault_proofs import FaultTrial
from .mutating import SolutionMutants
from .proof_memory import ProofMemory, checks_of, lab_of
from .throwaway import throwaway_lab

SCRIPT_SECONDS = 300


@dataclass(frozen=True)
class Verdict:
    exercise: Exercise
    trial: proof.Trial | FaultTrial
    flaws: list[Flaw]
    result: Result | None = None
    remembered: bool = False
    mutants: Sequence[Finding] = ()


class Prover:
    def __init__(
        self,
        backend: Backend,
        memory: Path,
        afresh: bool = False,
        on_lab: Callable[[str], None] = lambda lab_id: None,
        near_misses: bool = True,
        mutate: bool = False,
    ) -> None:
        """Without `near_misses`, only the solutions are run."""
        self._backend, self._memory, self._on_lab = backend, ProofMemory(memory, afresh), on_lab
        self._near_misses, self._mutate = near_misses, mutate

    def prove(self, exercises: Sequence[Exercise], jobs: int, report: Callable[[Verdict], None]) -> Iterator[Flaw]:
        def run(exercise: Exercise, trial: proof.Trial | FaultTrial, earlier: Sequence[Future[Verdict]]) -> Verdict:
            verdict = (
                self.fault_verdict(trial) if isinstance(trial, FaultTrial) else self.verdict(exercise, trial, earlier)
            )
            report(verdict)
            return verdict

        def start(exercise: Exercise) -> list[Future[Verdict]]:
            futures: list[Future[Verdict]] = []
            for trial in self._trials(exercise):
                futures.append(pool.submit(run, exercise, trial, tuple(futures)))
            return futures

        pool = ThreadPoolExecutor(jobs)
        try:
            started = list(map(start, exercises))
            for exercise, futures in zip(exercises, started, strict=True):
                verdicts = [future.result() for future in futures]
                yield from (flaw for verdict in verdicts for flaw in verdict.flaws)
                results = {v.trial.name: v.result for v in verdicts if v.result}
                if self._near_misses and len(results) == len(proof.trials(exercise)):
                    yield from proof.never_failed(exercise, results)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _trials(self, exercise: Exercise) -> list[proof.Trial | FaultTrial]:
        if self._near_misses:
            return [*proof.trials(exercise), *fault_proofs.trials(exercise)]
        return [trial for trial in proof.trials(exercise) if trial.is_solution]

    def fault_verdict(self, trial: FaultTrial) -> Verdict:
        exercise = trial.exercise
        if self._memory.recall(identity := ["fault", lab_of(exercise), checks_of(exercise), trial.scripts()]):
            return Verdict(exercise, trial, [], remembered=True)
        self._on_lab(lab_id := secrets.token_hex(8))
        try:
            with throwaway_lab(self._backend, exercise, lab_id=lab_id) as (lab, baseline):
                trial.run(lab, baseline)
        except Problem as problem:
            return Verdict(exercise, trial, [trial.flaw(str(problem))])
        self._memory.keep(identity, True)
        return Verdict(exercise, trial, [])

    def verdict(self, exercise: Exercise, trial: proof.Trial, earlier: Sequence[Future[Verdict]] = ()) -> Verdict:
        """Its mutants wait for the `earlier` trials. It reuses what those found, so their order must not vary."""
        identity = [lab_of(exercise), checks_of(exercise), FAILS.sub("", trial.program)]
        mutate = self._mutate and trial.is_solution
        mutants = SolutionMutants(exercise, trial.script, self._memory) if mutate and trial.script else None
        found = mutants.remembered() if mutants else []
        if (stored := self._memory.recall(identity)) and found is not None:
            result = judge(exercise, Evidence.from_json(stored))
            if not any(proof.objections(exercise, trial, result)):
                return Verdict(exercise, trial, [], result, True, found)
        try:
            result, evidence, found = self._run(exercise, trial, mutants, earlier)
        except Problem as problem:
            file = exercise.source.path(trial.script.file if trial.script else SPEC)
            return Verdict(exercise, trial, [Flaw(file, 1, f"{trial.name}: {problem}")])
        self._memory.keep(identity, evidence.to_json())  # and not the result, which has the wording of today
        return Verdict(exercise, trial, list(proof.objections(exercise, trial, result)), result, mutants=found)

    def _run(
        self,
        exercise: Exercise,
        trial: proof.Trial,
        mutants: SolutionMutants | None,
        earlier: Sequence[Future[Verdict]],
    ) -> tuple[Result, Evidence, list[Finding]]:
        self._on_lab(lab_id := secrets.token_hex(8))
        with throwaway_lab(self._backend, exercise, lab_id=lab_id) as (lab, baseline):
            seconds = SCRIPT_SECONDS * lab.patience
            ran = mutants.solve(lab, seconds) if mutants else lab.agent.run(trial.program, timeout=seconds)
            if ran.status:
                what = "the script" if trial.script else "a kubectl command in the task's text"
                raise Problem(f"{what} exits with {ran.status}: {ran.stderr.strip()[-400:]}")
            result, evidence = grade(exercise, lab, baseline=baseline)
            for name in result.having(Outcome.ERRORED):
                raise LabFault(f"{name} errored: {result.checks()[name].message}")
            if judge(exercise, evidence.from_json(evidence.to_json())) != result:
                raise Problem("judging the stored evidence gives another result.")
            if mutants is None or result.outcome is not Outcome.PASSED:
                return result, evidence, []
            wait(earlier)
            return result, evidence, mutants.try_all(lab, baseline, evidence)
