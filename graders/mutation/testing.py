"""Gives each mutant of a solution its fate. Only those that pass every check of fields go into the lab."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from graders.check_kind import Reads
from graders.checks import TOPICS
from graders.collecting.session import GradingSession
from graders.content.exercise import Exercise
from graders.evidence import Evidence
from graders.messages import LabFault
from graders.snapshot import Snapshot

from .in_lab import CannotTry, InLab, is_about
from .mutant import Fate, Finding, Mutant, accepting
from .on_evidence import Failure, OnEvidence, with_files

LAB_SECONDS = 240
"""For one solution."""
OUT_OF_TIME = "the time ran out; run it again to go on"
_MADE_FROM_OTHERS = ("pod", "endpoint", "event", "job", "replicaset")


def findings(
    exercise: Exercise,
    session: GradingSession,
    solved: Snapshot,
    evidence: Evidence,
    mutants: Sequence[Mutant],
    known: Callable[[Mutant], Finding | None],
) -> Iterator[Finding]:
    """`evidence` is the solution's. `known` gives what an earlier trial in a lab has shown, if that still holds."""
    judge, pending, unguarded = OnEvidence(exercise, session, solved), [], set[str]()
    for mutant in mutants:
        subject = mutant.name.partition(":")[0].partition(" ")[0]
        if mutant.left_alone and subject in unguarded:  # the one that was only touched stands for them all
            continue
        failure = judge.failure(mutant)
        if mutant.right:
            fate = Fate.RESPELT if not failure else Fate.ACCEPTED if accepting(exercise, mutant.name) else Fate.REJECTED
            yield _finding(mutant, fate, failure)
        elif failure := failure or _needs_its_pods(exercise, mutant):
            yield _finding(mutant, Fate.CAUGHT, failure)
        elif not judge.same_output:
            if mutant.name.endswith(": touched"):
                unguarded.add(subject)
            if accepting(exercise, mutant.name):
                yield _finding(mutant, Fate.ACCEPTED)
            elif not _could_behave_otherwise(exercise, evidence, mutant):
                yield _finding(mutant, Fate.SURVIVED)
            elif earlier := known(mutant):
                yield earlier
            else:
                pending.append(mutant)
    yield from _tried(InLab(exercise, session, solved), session, solved, pending)


def _finding(mutant: Mutant, fate: Fate, failure: Failure | None = None) -> Finding:
    return Finding(mutant.name, mutant.step, mutant.detail, fate, *(failure or ()))


def _needs_its_pods(exercise: Exercise, mutant: Mutant) -> Failure | None:
    for name, check in exercise.checks() if mutant.stops_pods else ():
        if any(part.kind.needs_pods and is_about(part, key) for part in check.flattened() for key in mutant.objects):
            return name, "its pods cannot start"
    return None


def _could_behave_otherwise(exercise: Exercise, evidence: Evidence, mutant: Mutant) -> bool:
    topics = {key.partition("{")[0].split()[-1] for key in evidence.to_json()["facts"]}
    if mutant.behaves_the_same or not mutant.objects:
        return not mutant.behaves_the_same and "script" in topics
    of_objects = [each for each in exercise.observations() if each.kind.key in ("object", "rollout")]
    return any(TOPICS[topic].reads is Reads.BEHAVIOUR for topic in topics) or any(
        each.wanted.startswith(_MADE_FROM_OTHERS) or each.kind.key == "rollout" or "status" in " ".join(each.paths())
        for each in of_objects
    )


def _tried(lab: InLab, session: GradingSession, solved: Snapshot, pending: list[Mutant]) -> Iterator[Finding]:
    """The mutants of one object follow each other, with no return to the solution in between."""
    deadline = time.monotonic() + LAB_SECONDS * session.cluster.patience
    for keys, group in groupby(sorted(pending, key=lambda each: list(each.objects)), lambda each: list(each.objects)):
        obstacle = lab.obstacle(keys) if time.monotonic() < deadline else OUT_OF_TIME
        for mutant in group:
            try:
                if obstacle or time.monotonic() > deadline:
                    raise CannotTry(obstacle or OUT_OF_TIME)
                with with_files(session, solved, mutant):
                    failure = lab.failure(mutant.objects)
                yield replace(_finding(mutant, Fate.CAUGHT if failure else Fate.SURVIVED, failure), in_lab=True)
            except (CannotTry, LabFault) as error:
                yield _finding(mutant, Fate.UNTRIED, ("", str(error)))
