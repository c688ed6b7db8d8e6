"""An exam's tasks in their one lab: setting them up, and grading them."""

import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from graders.baseline import Baseline
from graders.check_kind import Effort
from graders.cluster import until
from graders.content.exercise import Exercise
from graders.evidence import Evidence
from graders.grading import with_blocked_checks
from graders.messages import LabFault, Message, say
from graders.preparation import prepare
from graders.results import Outcome, Result
from labapp.labs.interface import Lab, Needs
from labapp.practice.checking import grade_safely

GRADED_AT_ONCE, GRADINGS, RECOVERY_SECONDS = 4, 3, 20


def needs_of(tasks: Sequence[Exercise]) -> Needs:
    nodes = max(task.spec.requires.nodes for task in tasks)
    addons = sorted({name for task in tasks for name in task.spec.requires.addons})
    return Needs(nodes=nodes, cluster_changes=True, scripts=True, addons=addons, crowded=True)


def hosts_of(tasks: Sequence[Exercise]) -> list[str]:
    return [f"ckad{zlib.crc32(task.id.encode()) % 100:02}{number:02}" for number, task in enumerate(tasks, 1)]


def make_hosts(tasks: Sequence[Exercise], lab: Lab) -> None:
    """From now on the lab's terminals open on a base machine, from which ssh leads to each task's host."""
    if (ran := lab.run(f"exam-hosts make {' '.join(hosts_of(tasks))}")).status:
        raise LabFault(say("The exercise could not be set up: {cause}", cause=ran.stderr.strip()[-400:]))


class SetUpFailed(LabFault):
    """Its own message is for the learner, who may not know the tasks yet. `details` is for staff and the log."""

    def __init__(self, number: int, task: Exercise, cause: Message) -> None:
        super().__init__(say("Task {number} could not be set up.", number=number))
        self.details = say("Task {number}, {name}: {cause}", number=number, name=task.id, cause=cause)


def set_up(tasks: Sequence[Exercise], lab: Lab) -> Baseline:
    def one(number: int, task: Exercise) -> Baseline:
        try:
            return prepare(task, lab)
        except LabFault as fault:
            raise SetUpFailed(number, task, fault.message) from fault

    with ThreadPoolExecutor(len(tasks)) as pool:
        return {name: kept for each in pool.map(one, range(1, len(tasks) + 1), tasks) for name, kept in each.items()}


def grade_all(tasks: Sequence[Exercise], lab: Lab, baseline: Baseline) -> Iterator[tuple[Result, Evidence]]:
    with ThreadPoolExecutor(GRADED_AT_ONCE) as pool:
        yield from pool.map(partial(_grade, lab=lab, baseline=baseline), tasks)


def with_all_evidence(graded: Sequence[tuple[Exercise, Result, Evidence]], lab: Lab) -> list[Evidence]:
    """Once every task has its result, nothing that is done in the lab can change one."""

    def one(task: Exercise, result: Result, evidence: Evidence) -> Evidence:
        return with_blocked_checks(task, lab, result, evidence, Effort.INTRUSIVE)

    with ThreadPoolExecutor(GRADED_AT_ONCE) as pool:
        return list(pool.map(one, *zip(*graded, strict=True)))


def _grade(task: Exercise, lab: Lab, baseline: Baseline) -> tuple[Result, Evidence]:
    """The learner cannot press Check again, so a lab fault is waited out for them."""
    for _ in range(GRADINGS):
        result, evidence = grade_safely(task, lab, baseline)
        if result.outcome is not Outcome.ERRORED or not _recovers(lab):
            break
    return result, evidence


def _recovers(lab: Lab) -> bool:
    for _ in until(RECOVERY_SECONDS * lab.patience, 0.5):
        if (status := lab.status()).notice is None or not status.running:
            return status.running
    return False
