"""Where a lab gets its images."""

import hashlib
import json
import re
from typing import Any
from urllib.parse import quote

STORE = "/opt/lab/images"
MIRROR_PORT, PULL_THROUGH_PORT = 4500, 4499
ROUTE = re.compile(r"/v2/([a-z0-9._/-]+)/(manifests|blobs)/(sha256:[0-9a-f]{64}|\w[\w.-]{0,127})", re.ASCII)
OCI = "application/vnd.oci.image"
MANIFEST = f"{OCI}.manifest.v1+json"
CREATED = "2023-11-14T22:13:20Z"

MISSING = re.compile(r"not found in this lab: (\S+) .*? The nearest image here is (\S+)\. ")
"""How the mirror explains an image that may well exist elsewhere. The cluster panel looks for it in events."""


def name_of(registry: str) -> str:
    """The name that images use for a registry, which the operator may give as a URL."""
    return registry.rpartition("://")[2].rstrip("/")


def digest_of(data: bytes) -> str:
    return f"sha256:{hashlib.sha256(data).hexdigest()}"


def tags_file(repository: str) -> str:
    """In the store. It has the recipe of each of the repository's tags."""
    return f"tags/{quote(repository, safe='')}.json"


def recipe_file(recipe: str) -> str:
    """In the store. It is there once all of the recipe's layers are."""
    return f"recipes/{recipe}.json"


def config_and_manifest(recipe: dict[str, Any], image: str) -> tuple[bytes, bytes]:
    """Each name has a config of its own. A runtime would otherwise take two tags for one image, and report either."""
    layers = recipe["layers"]
    history = [{"created": CREATED, "created_by": f"stand-in for {image}"} for _ in layers]  # podman builds on these
    config = json.dumps({**recipe["config"], "created": CREATED, "history": history}).encode()
    described = {"mediaType": f"{OCI}.config.v1+json", "digest": digest_of(config), "size": len(config)}
    manifest = {"schemaVersion": 2, "mediaType": MANIFEST, "config": described, "layers": layers}
    return config, json.dumps(manifest).encode()
