"""The objects as set-up left them, for checks that something was left alone. The server keeps them, and not the lab."""

import contextlib
from collections.abc import Mapping
from typing import Any

from .cluster import Cluster
from .collecting.objects import listing
from .collecting.session import GradingSession
from .content.exercise import Exercise
from .differences import as_manifest, with_value
from .messages import Unmet

Baseline = Mapping[str, Mapping[str, Any]]
"""By exercise, since an exam's lab has several, and then by `NAMESPACE/KIND`."""


def kinds_to_keep(exercise: Exercise) -> set[tuple[str, str]]:
    """Each with its namespace."""
    return {
        (each.namespace or exercise.spec.namespace, kind)
        for each in exercise.observations()
        for kind in each.kind.baseline(each.wanted)
    }


def take_baseline(exercise: Exercise, cluster: Cluster) -> Baseline:
    session, kept = GradingSession(cluster, exercise.grader_namespace), {}
    for namespace, kind in kinds_to_keep(exercise):
        with contextlib.suppress(Unmet):  # the learner is to define that kind
            kept[f"{namespace}/{kind}"] = [
                with_value(as_manifest(item), ("metadata", "uid"), item["metadata"]["uid"])
                for item in listing(session, namespace, kind)
            ]
    return {exercise.id: kept} if kept else {}
