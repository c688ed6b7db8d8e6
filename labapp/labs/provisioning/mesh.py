"""What a lab with the mesh has that others do not."""

from graders.api import Json
from labapp.runtime.protocol import HUB
from labapp.runtime.protocol.addons import MESH_ADMIN_PORT, MESH_GROUP, MESH_WEBHOOK_PORT

from .addons import validating_webhook
from .mesh_definitions import definitions

_FOLDERS = ["/opt/lab", "/usr/lib/python3/dist-packages"]
COMMAND = ["python3", "-IS", "-c", f"import sys; sys.path += {_FOLDERS}; import labapp.runtime.guest.mesh.__main__"]

# Succeeds once the proxy knows the cluster and the API server consults the webhook.
WORKS = f"""
empty='{{"apiVersion": "{MESH_GROUP}/v1", "kind": "VirtualService", "metadata": {{"name": "a"}}}}'
curl -sf {HUB}:{MESH_ADMIN_PORT}/ready && kubectl create --dry-run=server -f - 2>&1 <<<"$empty" |
  grep -q 'configuration is invalid'
"""


def objects(authority_certificate: str) -> list[tuple[str, Json]]:
    rule = {"apiGroups": [MESH_GROUP], "resources": ["*"]}
    return [
        *(("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition) for definition in definitions()),
        validating_webhook("mesh", "validation.mesh.lab.test", MESH_WEBHOOK_PORT, rule, authority_certificate),
    ]
