"""What a lab with the mesh has that others do not."""

import base64

from graders.api import Json
from labapp.runtime.protocol import HUB
from labapp.runtime.protocol.addons import MESH_ADMIN_PORT, MESH_GROUP, MESH_WEBHOOK_PORT

from .mesh_definitions import definitions

COMMAND = ["python3", "-IS", "-c", "import sys; sys.path.append('/opt/lab'); import labapp.runtime.guest.mesh.__main__"]

# Succeeds once the proxy knows the cluster and the API server consults the webhook.
WORKS = f"""
empty='{{"apiVersion": "{MESH_GROUP}/v1", "kind": "VirtualService", "metadata": {{"name": "a"}}}}'
curl -sf {HUB}:{MESH_ADMIN_PORT}/ready && kubectl create --dry-run=server -f - 2>&1 <<<"$empty" |
  grep -q 'configuration is invalid'
"""


def objects(authority_certificate: str) -> list[tuple[str, Json]]:
    webhook = {
        "name": "validation.mesh.lab.test",
        "clientConfig": {
            "url": f"https://{HUB}:{MESH_WEBHOOK_PORT}/",
            "caBundle": base64.b64encode(authority_certificate.encode()).decode(),
        },
        "rules": [
            {"operations": ["CREATE", "UPDATE"], "apiGroups": [MESH_GROUP], "apiVersions": ["*"], "resources": ["*"]}
        ],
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
