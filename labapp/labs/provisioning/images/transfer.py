"""Moves all that labs need, as one file, to a machine that has no internet."""

import gzip
import io
import json
import platform
import tarfile
import tempfile
import zlib
from pathlib import Path
from typing import IO, Any

from graders.messages import Problem
from labapp.labs.provisioning.toolchain import system, tools
from labapp.labs.provisioning.toolchain.cache import Entry, progress, readable_by_all
from labapp.labs.provisioning.toolchain.unpack import unpack
from labapp.settings import Settings

from . import store

MANIFEST = "labapp-cache.json"


def _entries(settings: Settings) -> list[Entry]:
    return [part.entry(settings) for part in (tools, system, store)]


def _manifest(settings: Settings) -> dict[str, Any]:
    names = [entry.path.name for entry in _entries(settings)]
    return {"machine": platform.machine(), "kubernetes": tools.kubernetes_version(settings), "entries": names}


def export_cache(settings: Settings, output: IO[bytes]) -> None:
    """Builds what is missing first."""
    folders = [tools.ensure(settings), system.ensure(settings), store.ensure_recipes(settings)]
    data, info = json.dumps(_manifest(settings)).encode(), tarfile.TarInfo(MANIFEST)
    info.size = len(data)
    with (
        progress("Packing the cache"),
        gzip.open(output, "wb", compresslevel=1) as packed,
        tarfile.open(fileobj=packed, mode="w|", bufsize=1 << 20) as archive,
    ):
        archive.addfile(info, io.BytesIO(data))
        for folder in folders:
            archive.add(folder, folder.name)


def import_cache(settings: Settings, source: IO[bytes]) -> None:
    """Nothing is added unless the whole file is good. What the cache already has is kept."""
    with readable_by_all():
        settings.cache_dir.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=settings.cache_dir, prefix="importing-") as folder:
            try:
                _unpack(settings, source, Path(folder))
            except (EOFError, zlib.error, gzip.BadGzipFile, tarfile.TarError, ValueError) as error:
                raise Problem(
                    f"The file is cut short or damaged, or labapp cache export did not make it: {error}."
                ) from error
            for entry in _entries(settings):
                entry.ensure(Path(folder, entry.path.name).rename)
            _add_images(Path(folder, store.entry(settings).path.name), store.entry(settings))


def _add_images(imported: Path, entry: Entry) -> None:
    """A store that was here already may lack those that are built on first use. Each recipe comes after its layers."""
    with entry.building():
        for path in (*imported.glob("blobs/*"), *imported.glob("recipes/*")):
            if not (target := entry.path / path.relative_to(imported)).exists():
                path.rename(target)


def _unpack(settings: Settings, source: IO[bytes], folder: Path) -> None:
    with gzip.open(source) as packed, tarfile.open(fileobj=packed, mode="r|") as archive:
        first = archive.next()
        if not (first and first.name == MANIFEST and (manifest := archive.extractfile(first))):
            raise ValueError(f"it does not begin with {MANIFEST}")
        _require_fit(json.loads(manifest.read(1 << 16)), _manifest(settings))
        with progress("Unpacking the cache"):
            unpack(archive, folder, lambda name: name != MANIFEST)
        while packed.read(1 << 20):  # gzip compares its checksum only at the very end
            pass


def _require_fit(found: dict[str, Any], wanted: dict[str, Any]) -> None:
    if (machine := found.get("machine")) != wanted["machine"]:
        raise Problem(f"The file is for {machine}, and this machine is {wanted['machine']}.")
    if (version := found.get("kubernetes")) != wanted["kubernetes"]:
        raise Problem(f"The file has Kubernetes {version}. To use it, set LABAPP_KUBERNETES_VERSION={version}.")
    if found.get("entries") != wanted["entries"]:
        raise Problem("The file was made by another release of CKAD Lab. Export it again with this one.")
