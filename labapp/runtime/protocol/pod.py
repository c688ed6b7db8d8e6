"""What the server and a lab's pod must agree on."""

import hashlib

PORT = 7400
ORDER = "LABAPP_ORDER"
"""The variable that tells the pod which lab to run."""
WORKSPACE = "/workspace"


def digest(key: object) -> str:
    """What a pod is told of its key. Whoever can read pods cannot get in with it."""
    return hashlib.sha256(ascii(key).encode()).hexdigest()
