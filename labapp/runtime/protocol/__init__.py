"""What the server and a lab must agree on: addresses, ports, paths and limits. `wire` has the message format."""

from typing import Any

WORKSPACE = "/home/learner"
PROGRAMS = "/opt/lab/programs"
"""Kubernetes' programs. /usr/local/bin is the learner's to add to, and has links to these."""
OLD_ROOT = "/previous"
"""Where a lab that is waking finds the files that it had before it slept."""

HUB = "10.99.0.1"
"""The address of the lab's own network namespace, where the control plane and the learner's shell run."""
CONTROL_PLANE_NODE = "controlplane"
KUBERNETES_CONFIG, API_PORT = "/etc/kubernetes", 6443
GRADER_USER = "labapp"
"""As in `graders.cluster`, which a lab does not have."""
LOOPBACK = "127.0.0.1"
EARLY_HEALTH = "/healthz?" + "&".join(
    f"exclude=poststarthook/{name}" for name in ("rbac/bootstrap-roles", "scheduling/bootstrap-system-priority-classes")
)
"""The API server's health, less the checks that only wait to create what the prepared etcd already has."""
METRICS_GROUP, METRICS_PORT = "metrics.k8s.io/v1beta1", 4443

MAX_TERMINALS = 8
HISTORY_SECONDS, BUCKET_SECONDS = 180, 3


def is_ready(pod_or_node: dict[str, Any]) -> bool:
    return any(c["type"] == "Ready" and c["status"] == "True" for c in pod_or_node["status"].get("conditions", ()))
