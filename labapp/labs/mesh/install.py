"""What a lab with the mesh has that others do not."""

import base64

from graders.api import Json

from . import ADMIN_PORT, GROUP, HUB, WEBHOOK_PORT
from .definitions import definitions

COMMAND = ["python3", "-IS", "-c", "import sys; sys.path.append('/opt/lab'); import labapp.labs.mesh.__main__"]

# The parts of the grader that the mesh and the canary runner share with it.
SHARED = ("__init__.py", "messages.py", "text.py", "documents.py", "mesh")

# Succeeds once the proxy knows the cluster and the API server consults the webhook.
WORKS = f"""
empty='{{"apiVersion": "{GROUP}/v1", "kind": "VirtualService", "metadata": {{"name": "a"}}}}'
curl -sf {HUB}:{ADMIN_PORT}/ready && kubectl create --dry-run=server -f - 2>&1 <<<"$empty" |
  grep -q 'configuration is invalid'
"""


def objects(authority_certificate: str) -> list[tuple[str, Json]]:
    webhook = {
        "name": "validation.mesh.lab.test",
        "clientConfig": {
            "url": f"https://{HUB}:{WEBHOOK_PORT}/",
            "caBundle": base64.b64encode(authority_certificate.encode()).decode(),
        },
        "rules": [{"operations": ["CREATE", "UPDATE"], "apiGroups": [GROUP], "apiVersions": ["*"], "resources": ["*"]}],
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "timeoutSeconds": 30,
    }
    return [
        *(("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition) for definition in definitions()),
        (
            "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations",
            {"metadata": {"name": "mesh"}, "webhooks": [webhook]},
        ),
    ]
