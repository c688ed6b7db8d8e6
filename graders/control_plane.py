"""In a lab with a control-plane node, an API server that a changed manifest has stopped is the learner's to mend."""

import contextlib

from .cluster import Cluster
from .messages import LabFault, Message, say

CHANGED_AND_DOWN = 3


def broken_by_learner(cluster: Cluster) -> bool:
    """It first waits for a restart that is under way."""
    with contextlib.suppress(LabFault):
        return cluster.run("await-api-server", 80).status == CHANGED_AND_DOWN
    return False


def where_to_look() -> Message:
    return say("Run `ssh controlplane`, and then `crictl ps -a`, `crictl logs ID` and `journalctl -u kubelet`.")
