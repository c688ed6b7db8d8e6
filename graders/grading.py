"""Grading a live lab: collect what each check asks for, and judge it."""

import contextlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from . import judging
from .cluster import Cluster, until
from .collecting import collect
from .collecting.visit import Visit
from .content.checks import Check
from .content.exercise import Exercise, prerequisites
from .evidence import Evidence
from .messages import LabFault
from .preparation import settle
from .results import CheckResult, Outcome, Result

Listener = Callable[[str, CheckResult], None]


def grade(exercise: Exercise, cluster: Cluster, listener: Listener | None = None) -> tuple[Result, Evidence]:
    """Checks run side by side, since most of their time is waiting. The listener hears of each as it ends."""
    checks = dict(exercise.checks())
    futures: dict[str, Future[CheckResult]] = {}
    with contextlib.suppress(LabFault):  # the checks that this bears on will meet the fault themselves
        settle(exercise, cluster)
    with Visit(cluster, exercise.grader_namespace) as visit, ThreadPoolExecutor(len(checks)) as pool:
        evidence = Evidence(collect=partial(collect, visit))

        def decide(name: str, check: Check) -> CheckResult:
            needed = [futures[need].result() for need in prerequisites(name, check)]
            view = evidence.seen_by(name, afresh=check.within > 0)
            for _ in until(check.within * cluster.patience):
                if (result := judging.judge_check(exercise, check, view, needed)).outcome is not Outcome.FAILED:
                    break
            if listener:
                listener(name, result)
            return result

        for name, check in checks.items():
            futures[name] = pool.submit(decide, name, check)
    return judging.assemble(exercise, {name: future.result() for name, future in futures.items()}), evidence
