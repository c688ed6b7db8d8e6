"""What the server and a lab's pod must agree on."""

import hashlib

PORT = 7400
ORDER = "LABAPP_ORDER"
"""The variable that tells the pod which lab to run."""
WORKSPACE = "/workspace"
SAVED, SAVED_FILE = "/saved", "cluster.tar.gz"
"""A folder on the volume of workspaces that outlives the pod, and the sleeping cluster in it."""


def digest(key: object) -> str:
    """What a pod is told of its key. Whoever can read pods cannot get in with it."""
    return hashlib.sha256(ascii(key).encode()).hexdigest()
