"""What a lab is served: `blobs/<digest>`, `index.json` from name and tag to manifest, and `charts/`."""

import hashlib
import io
import json
import platform
import tarfile
from functools import cache, partial
from pathlib import Path
from typing import Any, BinaryIO

import yaml

from labapp.labs.provisioning.toolchain import ARCHITECTURES, system
from labapp.labs.provisioning.toolchain.cache import Entry, progress
from labapp.settings import Settings

from . import helm_repository, recipes
from .layers import Layer

HERE = Path(__file__).parent
TRAINING_APP = "lab.test/app"
PAUSE = "registry.k8s.io/pause:3.10"
CREATED = "2023-11-14T22:13:20Z"
OCI = "application/vnd.oci.image"


def entry(settings: Settings) -> Entry:
    charts = helm_repository.SOURCES.rglob("*")
    sources = sorted(path for path in (*HERE.iterdir(), *(HERE / "files").iterdir(), *charts) if path.is_file())
    return Entry.named(settings.cache_dir, "images", *sources, extra=system.entry(settings).path.name)


def ensure(settings: Settings) -> Path:
    return entry(settings).ensure(partial(_build, root=system.ensure(settings)))


@cache
def tags() -> dict[str, dict[str, str]]:
    """Repository, to tag, to the recipe that stands in for it."""
    found = {}
    for repository, rule in yaml.safe_load((HERE / "tags.yaml").read_text()).items():
        releases = [
            release
            for minor, last in rule.get("releases", {}).items()
            for release in (minor, *(f"{minor}.{patch}" for patch in range(last + 1)))
        ]
        variants = rule.get("variants", [])
        names = [*rule.get("tags", []), *variants, *releases, *(f"{r}-{v}" for r in releases for v in variants)]
        found[repository] = rule.get("images") or dict.fromkeys(names, rule["image"])
    return found


def _build(store: Path, root: Path) -> None:
    (store / "blobs").mkdir()

    def put(data: bytes, kind: str) -> dict[str, Any]:
        digest = f"sha256:{hashlib.sha256(data).hexdigest()}"
        (store / "blobs" / digest).write_bytes(data)
        return {"mediaType": f"{OCI}.{kind}", "digest": digest, "size": len(data)}

    @cache
    def put_layer(layer: Layer) -> dict[str, Any]:
        return put(layer.tar(), "layer.v1.tar")

    manifests: dict[str, str] = {}
    with progress("Building the stand-in images") as report:
        images = recipes.images(root)
        for name, image in images.items():
            layers = [put_layer(layer) for layer in image.layer.chain()]
            config = {
                "architecture": ARCHITECTURES[platform.machine()],
                "os": "linux",
                "config": image.config(),
                "rootfs": {"type": "layers", "diff_ids": [layer["digest"] for layer in layers]},
                "created": CREATED,
                "history": [{"created": CREATED, "created_by": "stand-in"} for _ in layers],  # podman builds on these
            }
            manifest = {
                "schemaVersion": 2,
                "mediaType": f"{OCI}.manifest.v1+json",
                "config": put(json.dumps(config).encode(), "config.v1+json"),
                "layers": layers,
            }
            manifests[name] = put(json.dumps(manifest).encode(), "manifest.v1+json")["digest"]
            report(len(manifests) / len(images))
    index = {repository: {tag: manifests[name] for tag, name in named.items()} for repository, named in tags().items()}
    (store / "index.json").write_text(json.dumps(index))
    helm_repository.build(store / "charts", root)


def export_training_app(store: Path, output: BinaryIO) -> None:
    """Write every tag of the training app as one archive, in the format of `docker save`."""
    listing, blobs = [], set()
    for tag, digest in json.loads((store / "index.json").read_text())[TRAINING_APP].items():
        manifest = json.loads((store / "blobs" / digest).read_text())
        config, *layers = (part["digest"].removeprefix("sha256:") for part in (manifest["config"], *manifest["layers"]))
        listing.append({"Config": config, "Layers": layers, "RepoTags": [f"{TRAINING_APP}:{tag}"]})
        blobs.update([config, *layers])
    with tarfile.open(fileobj=output, mode="w|") as archive:
        for blob in sorted(blobs):
            archive.add(store / "blobs" / f"sha256:{blob}", blob)
        data = json.dumps(listing).encode()
        info = tarfile.TarInfo("manifest.json")
        info.size = len(data)
        archive.addfile(info, io.BytesIO(data))
