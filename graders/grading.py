"""Grading a live lab: collect what each check asks for, and judge it."""

import contextlib
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

from . import judging
from .baseline import Baseline, kinds_to_keep
from .check_kind import Effort
from .checks import TOPICS, collect
from .cluster import Cluster, until
from .collecting.session import GradingSession
from .content.checks import Check
from .content.exercise import Exercise, prerequisites
from .control_plane import broken_by_learner
from .damage import Damage
from .evidence import Evidence, MissingEvidence
from .inventory import find_damage
from .messages import LabFault
from .preparation import settle
from .results import CheckResult, Outcome, Result

Listener = Callable[[str, CheckResult], None]

BLOCKED_POLL_SECONDS = 10


def grade(
    exercise: Exercise, cluster: Cluster, listener: Listener | None = None, baseline: Baseline | None = None
) -> tuple[Result, Evidence]:
    """Checks run side by side, since most of their time is waiting. The listener hears of each as it ends.

    The learner can go on working meanwhile. So if a check took time, those that passed must still hold at the end.
    `baseline` is what `prepare` returned.
    """
    checks = dict(exercise.checks())
    futures: dict[str, Future[CheckResult]] = {}
    slow: set[str] = set()
    passed_late: set[str] = set()
    api_broken = exercise.spec.requires.control_plane and broken_by_learner(cluster)
    with contextlib.suppress(LabFault):  # the checks that this bears on will meet the fault themselves
        settle(exercise, cluster)
    with ThreadPoolExecutor(len(checks) + 1) as pool:
        damage = pool.submit(find_damage, cluster.api, exercise.spec.namespace).result
        session = GradingSession(cluster, exercise.grader_namespace, damage, api_broken)
        session.baseline = (baseline or {}).get(exercise.id, {})

        def noted(topic: str, arguments: Mapping[str, Any]) -> Any:
            if TOPICS[topic].effort_for(arguments) > Effort.QUICK:
                slow.add(topic)
            return collect(session, topic, arguments)

        def decide(name: str, check: Check, again: bool = False) -> CheckResult:
            needed = [futures[need].result() for need in prerequisites(name, check)]
            waits = check.within and not (api_broken or _cannot_recover(exercise, check, damage()))
            for looks, _ in enumerate(until(check.within * cluster.patience if waits else 0, back_off=True)):
                view = evidence.seen_by(name, afresh=again or check.within > 0)
                if (result := judging.judge_check(exercise, check, view, needed)).outcome is not Outcome.FAILED:
                    passed_late.update([name] if looks else [])
                    break
            if listener:
                listener(name, result)
            return result

        evidence = Evidence(collect=noted)
        with session:
            for name, check in checks.items():
                futures[name] = pool.submit(decide, name, check)
            result = judging.assemble(exercise, {name: future.result() for name, future in futures.items()})
            if (slow or passed_late) and (doubted := _in_doubt(exercise, session, result, bool(passed_late))):
                list(pool.map(partial(decide, again=True), doubted, doubted.values()))
                result = judging.judge(exercise, evidence)
    for namespace, kind in kinds_to_keep(exercise):  # also for checks that were blocked
        evidence.seen_by("").ask_aside("baseline", namespace=namespace, kind=kind)
    return result, with_blocked_checks(exercise, cluster, result, evidence, Effort.QUICK, damage())


def _in_doubt(exercise: Exercise, session: GradingSession, result: Result, changed: bool) -> dict[str, Check]:
    """The passed checks that a quick second look fails. If the lab is known to have `changed`, slow guards too."""
    now, passed, doubted = (
        Evidence(collect=partial(_if_harmless, session, Effort.QUICK)),
        result.having(Outcome.PASSED),
        {},
    )
    for name, check in exercise.checks():
        try:
            if name in passed and judging.judge_check(exercise, check, now.seen_by(name), []).outcome is Outcome.FAILED:
                doubted[name] = check
        except MissingEvidence:
            if changed and check.guard:
                doubted[name] = check
    return doubted


def _if_harmless(session: GradingSession, most: Effort, topic: str, arguments: Mapping[str, Any]) -> Any:
    if TOPICS[topic].effort_for(arguments) <= most:
        with contextlib.suppress(LabFault):  # a stored fault would keep the whole attempt from being regraded
            return collect(session, topic, arguments)
    raise MissingEvidence(topic)


def with_blocked_checks(
    exercise: Exercise, cluster: Cluster, result: Result, evidence: Evidence, most: Effort, damage: Damage | None = None
) -> Evidence:
    """The evidence, with what the blocked checks would have asked for. A regrade needs that once it unblocks them."""

    def look(name: str, check: Check) -> None:
        seconds = 0 if most is Effort.QUICK else min(check.within, BLOCKED_POLL_SECONDS) * cluster.patience
        with contextlib.suppress(MissingEvidence):
            for _ in until(seconds, back_off=True):
                if judging.judge_check(exercise, check, more.seen_by(name, seconds > 0), []).outcome is Outcome.PASSED:
                    break

    names = result.having(Outcome.BLOCKED)
    if not (blocked := {name: check for name, check in exercise.checks() if name in names}):
        return evidence
    found = find_damage(cluster.api, exercise.spec.namespace) if damage is None else damage
    with (
        GradingSession(cluster, exercise.grader_namespace, lambda: found) as session,
        ThreadPoolExecutor(len(blocked)) as pool,
    ):
        more = Evidence(evidence.to_json()["facts"], partial(_if_harmless, session, most))
        list(pool.map(look, blocked, blocked.values()))
    return Evidence.from_json(more.to_json())


def _cannot_recover(exercise: Exercise, check: Check, damage: Damage) -> bool:
    """Whether there is no use in waiting for a check. If the task may ask for the deletion, its effects take time."""
    requires = exercise.spec.requires
    if requires.cluster_changes and not check.kind.needs_pods:
        return False
    return (
        damage.no_nodes
        or damage.has("Namespace", check.namespace or exercise.spec.namespace)
        or (damage.no_dns and check.kind.uses_dns)
        or (not requires.cluster_changes and "ingress" in requires.addons and damage.has("IngressClass", "nginx"))
        or (not requires.cluster_changes and "storage" in requires.addons and damage.has("StorageClass", "standard"))
    )
