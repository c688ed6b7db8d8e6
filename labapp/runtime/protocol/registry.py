"""Where a lab gets its images."""

import re

STORE = "/opt/lab/images"
MIRROR_PORT, PULL_THROUGH_PORT = 5000, 5001
ROUTE = re.compile(r"/v2/([a-z0-9._/-]+)/(manifests|blobs)/(sha256:[0-9a-f]{64}|\w[\w.-]*)")


def name_of(registry: str) -> str:
    """The name that images use for a registry, which the operator may give as a URL."""
    return registry.rpartition("://")[2].rstrip("/")
