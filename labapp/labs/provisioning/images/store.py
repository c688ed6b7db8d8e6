"""What a lab is served: `blobs/`, `recipes/`, `tags/`, `names.json` and `charts/`.

Run as a program, it builds the recipe that it is given, and prints a line with each percentage.
"""

import gzip
import hashlib
import io
import json
import os
import platform
import shutil
import sys
import tarfile
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, BinaryIO

from labapp.labs.provisioning.toolchain import ARCHITECTURES, system
from labapp.labs.provisioning.toolchain.cache import Entry, Report, progress
from labapp.runtime.protocol.registry import OCI, config_and_manifest, digest_of, recipe_file, tags_file
from labapp.settings import Settings

from . import helm_repository, names
from .base_layers import BaseLayers
from .layers import Layer
from .packages import Packages
from .recipes import BUILT_AT_FIRST, RECIPES

HERE = Path(__file__).parent
TRAINING_APP = "lab.test/app"
PAUSE = "registry.k8s.io/pause:3.10"


def entry(settings: Settings) -> Entry:
    sources = sorted(path for path in HERE.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return Entry.named(settings.cache_dir, "images", *sources, extra=system.entry(settings).path.name)


def ensure(settings: Settings) -> Path:
    """With the images that the built-in exercises use."""
    return entry(settings).ensure(partial(_build_first, settings=settings, root=system.ensure(settings)))


def ensure_recipes(
    settings: Settings, wanted: Sequence[str] = (*RECIPES,), report: Report = lambda share: None
) -> Path:
    """One process at a time adds to the store. Labs that are running see each recipe as soon as it is whole."""
    store = ensure(settings)

    def missing() -> list[str]:
        return [name for name in wanted if not (store / recipe_file(name)).exists()]

    if missing():
        with entry(settings).building():
            _add(store, missing(), settings, report)
    return store


def _build_first(store: Path, settings: Settings, root: Path) -> None:
    for folder in ("blobs", "recipes", "tags"):
        (store / folder).mkdir()
    _add(store, BUILT_AT_FIRST, settings, lambda share: None)
    for repository, tags in names.tags(settings).items():
        (store / tags_file(repository)).write_text(json.dumps(tags))
    (store / "names.json").write_text(json.dumps(names.summary(settings)))
    helm_repository.build(store / "charts", root)


def _add(store: Path, recipes: Sequence[str], settings: Settings, report_download: Report) -> None:
    downloads = entry(settings).downloads
    shutil.rmtree(scratch := downloads / "unpacked", ignore_errors=True)
    scratch.mkdir(parents=True)
    base = BaseLayers(system.ensure(settings), partial(Packages, settings, downloads, scratch, report_download))
    put = cache(partial(_put, store, scratch))
    with progress("Building the stand-in images") as report:
        for done, name in enumerate(recipes, 1):
            image = RECIPES[name](base)
            layers, diff_ids = zip(*map(put, image.layer.chain()), strict=True)
            rootfs = {"type": "layers", "diff_ids": diff_ids}
            config = {
                "architecture": ARCHITECTURES[platform.machine()],
                "os": "linux",
                "config": image.config(),
                "rootfs": rootfs,
            }
            (scratch / "recipe").write_text(json.dumps({"config": config, "layers": layers}))
            _move(scratch / "recipe", store / recipe_file(name))
            report(done / len(recipes))
    shutil.rmtree(downloads)


def _put(store: Path, scratch: Path, layer: Layer) -> tuple[dict[str, Any], str]:
    """The layer as a manifest describes it, and the digest of its tar."""
    path, media_type = scratch / "layer", f"{OCI}.layer.v1.tar"
    with path.open("wb") as file:
        layer.write(file)
    digest = diff_id = _digest(path)
    if layer.compressed:
        with path.open("rb") as tar, gzip.GzipFile(scratch / "layer.gz", "wb", 1, mtime=0) as packed:
            shutil.copyfileobj(tar, packed, 1 << 20)
        path, media_type = scratch / "layer.gz", f"{media_type}+gzip"
        digest = _digest(path)
    described = {"mediaType": media_type, "digest": digest, "size": path.stat().st_size}
    if not (store / "blobs" / digest).exists():
        _move(path, store / "blobs" / digest)
    return described, diff_id


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()}"


def _move(path: Path, target: Path) -> None:
    with path.open("rb") as file:
        os.fsync(file.fileno())
    path.replace(target)


def export_training_app(store: Path, output: BinaryIO) -> None:
    """Write every tag of the training app as one archive, in the format of `docker save`."""
    listing, layers, documents = [], set(), {}
    for tag, name in json.loads((store / tags_file(TRAINING_APP)).read_text()).items():
        recipe = json.loads((store / recipe_file(name)).read_text())
        config = config_and_manifest(recipe, f"{TRAINING_APP}:{tag}")[0]
        digests = (digest_of(config), *(layer["digest"] for layer in recipe["layers"]))
        config_name, *own = (digest.removeprefix("sha256:") for digest in digests)
        listing.append({"Config": config_name, "Layers": own, "RepoTags": [f"{TRAINING_APP}:{tag}"]})
        documents[config_name] = config
        layers.update(own)
    with tarfile.open(fileobj=output, mode="w|") as archive:
        for layer in sorted(layers):
            archive.add(store / "blobs" / f"sha256:{layer}", layer)
        for name, data in {**documents, "manifest.json": json.dumps(listing).encode()}.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))


def _build_for_a_lab(recipe: str) -> None:
    """A recipe downloads the base system and then its own packages, and last packs them."""
    shown, earlier, last = 0, 0.0, 0.0

    def report(share: float) -> None:
        nonlocal shown, earlier, last
        earlier, last = earlier + last * (share < last / 2), share
        if (percent := min(round(10 + 35 * (earlier + share)), 99)) > shown:
            os.write(1, b"%d\n" % (shown := percent))

    os.nice(10)
    ensure_recipes(Settings.from_env(), [recipe], report)


if __name__ == "__main__":
    _build_for_a_lab(sys.argv[1])
