"""The part of `labapp content check` that runs labs, and prints what they show."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import click

from graders.content.exercise import Exercise, Source
from graders.messages import LabFault
from graders.mutation.mutant import Fate, Finding
from graders.results import Outcome
from labapp.catalog.mutating import unexplained, unused_reasons
from labapp.catalog.proofs import Prover, Verdict
from labapp.catalog.throwaway import needs_of
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import Backend, Needs
from labapp.settings import Settings


def local_backend(settings: Settings) -> LocalBackend:
    backend = LocalBackend(settings)
    if obstacle := backend.refusal(Needs()):
        raise LabFault(obstacle)
    backend.prepare()
    backend.sweep()
    return backend


def provable(backend: Backend, sources: Sequence[Source], seed: int) -> list[Exercise]:
    exercises = []
    for exercise in (source.draw(seed, backend.cgroups) for source in sources):
        if refusal := backend.refusal(needs_of(exercise)):
            click.echo(f"not proved  {exercise.id}: {refusal}")
        else:
            exercises.append(exercise)
    return exercises


def prove(prover: Prover, exercises: Sequence[Exercise], jobs: int, messages: bool) -> int:
    """The number of problems."""
    mutants: defaultdict[str, list[Finding]] = defaultdict(list)

    def report(verdict: Verdict) -> None:
        word = "WRONG" if verdict.flaws else "remembered" if verdict.remembered else "proved"
        lines = [f"{word:<10}  {verdict.exercise.id}  {verdict.trial.name}"]
        for name, check in verdict.result.checks().items() if messages and verdict.result else ():
            lines += [f"{'':12}{name}: {check.message}"] * (check.outcome is Outcome.FAILED)
        click.echo("\n".join(lines))
        mutants[verdict.exercise.id] += verdict.mutants

    problems = 0
    for flaw in prover.prove(exercises, jobs, report):
        click.echo(str(flaw))
        problems += 1
    for exercise in (each for each in exercises if mutants[each.id]):
        flaws = list(unexplained(exercise, mutants[exercise.id]))
        problems += len(flaws)
        for flaw in (*flaws, *unused_reasons(exercise, mutants[exercise.id])):
            click.echo(str(flaw))
    if found := [each for listed in mutants.values() for each in listed]:
        click.echo(_counted(found))
    return problems


def _counted(found: Sequence[Finding]) -> str:
    fates, in_lab = Counter(each.fate for each in found), sum(each.in_lab for each in found)
    respellings = fates[Fate.RESPELT] + fates[Fate.REJECTED]
    return (
        f"Mutants: {len(found) - respellings}, of which {in_lab} needed a lab. Caught: {fates[Fate.CAUGHT]}. "
        f"Accepted with a reason: {fates[Fate.ACCEPTED]}. Unexplained: {fates[Fate.SURVIVED] + fates[Fate.UNTRIED]}.\n"
        f"Respellings: {respellings}. Rejected: {fates[Fate.REJECTED]}."
    )
