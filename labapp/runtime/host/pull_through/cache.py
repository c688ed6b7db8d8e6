"""Manifests and blobs by their digests, in a folder that the processes of all labs share."""

import contextlib
import fcntl
import hashlib
import os
import time
from collections.abc import Callable, Iterator
from typing import BinaryIO

from labapp.runtime.protocol.registry_replies import Refusal

CHUNK = 1 << 20
BLOCK = 4096
"""The least that a file takes."""
ABANDONED_SECONDS = 600
PARTIAL = ".partial"


class Cache:
    def __init__(self, folder: str, cap: int) -> None:
        self._files, self._locks, self._cap = f"{folder}/files", f"{folder}/locks", cap
        for part in (self._files, self._locks):
            os.makedirs(part, 0o700, exist_ok=True)

    @contextlib.contextmanager
    def _locked(self, name: str) -> Iterator[None]:
        with open(f"{self._locks}/{name}", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def open(self, name: str) -> BinaryIO | None:
        with contextlib.suppress(FileNotFoundError):
            os.utime(f"{self._files}/{name}")  # what was used longest ago goes first
            return open(f"{self._files}/{name}", "rb")
        return None

    def fetch(self, digest: str, download: Callable[[], tuple[BinaryIO, int]]) -> BinaryIO:
        """Labs that want the same file wait for one download. `download` gives a stream, and its size or else 0."""
        if found := self.open(digest):
            return found
        with self._locked(digest[-2:]):
            return self.open(digest) or self._store(digest, *download())

    def _store(self, digest: str, source: BinaryIO, size: int) -> BinaryIO:
        path, hashed, reserved = f"{self._files}/{digest}", hashlib.sha256(), 0
        try:
            with source, open(path + PARTIAL, "wb") as file:
                while chunk := source.read(CHUNK):
                    if file.tell() + len(chunk) > reserved:
                        self._reserve(file, reserved := max(size, file.tell() + len(chunk)))
                    file.write(chunk)
                    hashed.update(chunk)
                file.truncate()
                os.fsync(file.fileno())
            if f"sha256:{hashed.hexdigest()}" != digest:
                raise Refusal(502, "DIGEST_INVALID", f"what the registry sent for {digest} has another digest")
            stored = open(path + PARTIAL, "rb")  # noqa: SIM115  first, as another lab may need the room at once
            os.rename(path + PARTIAL, path)
            return stored
        finally:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(path + PARTIAL)

    def _reserve(self, file: BinaryIO, size: int) -> None:
        """A download has its whole size from the start, so that others count it."""
        with self._locked("room"):
            self._make_room(size, file.name)
            os.ftruncate(file.fileno(), size)

    def _make_room(self, size: int, besides: str = "") -> None:
        others = {}
        for entry in os.scandir(self._files):
            with contextlib.suppress(FileNotFoundError):
                if entry.path != besides:
                    others[entry.path] = entry.stat().st_mtime, max(entry.stat().st_size, BLOCK)
        recent = time.time() - ABANDONED_SECONDS
        under_way = {path for path, (used, _) in others.items() if path.endswith(PARTIAL) and used > recent}
        if size + sum(others[path][1] for path in under_way) > self._cap:
            text = f"the cache of real images has no room for {size >> 20} MiB. See LABAPP_PULL_THROUGH_CACHE_MIB"
            raise Refusal(507, "UNAVAILABLE", text)
        excess = size + sum(taken for _, taken in others.values()) - self._cap
        for path in sorted(others.keys() - under_way, key=others.__getitem__):
            if excess > 0:
                excess -= others[path][1]
                with contextlib.suppress(FileNotFoundError):
                    os.unlink(path)

    def note_tag(self, image: str, digest: str) -> None:
        with contextlib.suppress(Refusal), self._locked("room"):
            self._make_room(BLOCK, path := f"{self._files}/{_tag_name(image)}")
            with open(path, "w") as file:
                file.write(digest)

    def digest_of_tag(self, image: str) -> str | None:
        """What it was last, if that manifest is still here."""
        with contextlib.suppress(FileNotFoundError), open(f"{self._files}/{_tag_name(image)}") as file:
            digest = file.read()
            return digest if os.path.isfile(f"{self._files}/{digest}") else None
        return None


def _tag_name(image: str) -> str:
    return f"tag-{hashlib.sha256(image.encode()).hexdigest()}"
