"""Grading a live lab: collect what each check asks for, and judge it."""

import contextlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from . import judging
from .cluster import Cluster, until
from .collecting import collect
from .collecting.visit import GradingSession
from .content.checks import Check
from .content.exercise import Exercise, prerequisites
from .damage import Damage
from .evidence import Evidence
from .inventory import find_damage
from .messages import LabFault
from .preparation import settle
from .results import CheckResult, Outcome, Result

Listener = Callable[[str, CheckResult], None]

NEED_PODS = ("healthy", "request", "connect", "exec", "stored", "probe", "evict")


def grade(exercise: Exercise, cluster: Cluster, listener: Listener | None = None) -> tuple[Result, Evidence]:
    """Checks run side by side, since most of their time is waiting. The listener hears of each as it ends."""
    checks = dict(exercise.checks())
    futures: dict[str, Future[CheckResult]] = {}
    with contextlib.suppress(LabFault):  # the checks that this bears on will meet the fault themselves
        settle(exercise, cluster)
    damage = find_damage(cluster.api, exercise.spec.namespace)
    with GradingSession(cluster, exercise.grader_namespace, damage) as visit, ThreadPoolExecutor(len(checks)) as pool:
        evidence = Evidence(collect=partial(collect, visit))

        def decide(name: str, check: Check) -> CheckResult:
            needed = [futures[need].result() for need in prerequisites(name, check)]
            view = evidence.seen_by(name, afresh=check.within > 0)
            for _ in until(0 if _cannot_recover(exercise, check, damage) else check.within * cluster.patience):
                if (result := judging.judge_check(exercise, check, view, needed)).outcome is not Outcome.FAILED:
                    break
            if listener:
                listener(name, result)
            return result

        for name, check in checks.items():
            futures[name] = pool.submit(decide, name, check)
    return judging.assemble(exercise, {name: future.result() for name, future in futures.items()}), evidence


def _cannot_recover(exercise: Exercise, check: Check, damage: Damage) -> bool:
    """Whether there is no use in waiting for a check. If the task may ask for the deletion, its effects take time."""
    requires = exercise.spec.requires
    if requires.cluster_changes and check.kind not in NEED_PODS:
        return False
    return (
        damage.no_nodes
        or damage.has("Namespace", check.namespace or exercise.spec.namespace)
        or (damage.no_dns and check.kind in ("request", "connect", "exec"))
        or (not requires.cluster_changes and "ingress" in requires.addons and damage.has("IngressClass", "nginx"))
        or (not requires.cluster_changes and "storage" in requires.addons and damage.has("StorageClass", "standard"))
    )
