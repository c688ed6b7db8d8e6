"""Each lab as a pod on a cluster that the operator has. In the pod, the porter runs an ordinary local lab."""

import hashlib

PORT = 7400
ORDER = "LABAPP_ORDER"
"""The variable that tells a porter which lab to run."""
WORKSPACE = "/workspace"


def digest(key: object) -> str:
    """What a pod is told of its key. Whoever can read pods cannot get in with it."""
    return hashlib.sha256(ascii(key).encode()).hexdigest()
