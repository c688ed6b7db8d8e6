"""Image layers, assembled from the lab's system tree."""

import io
import tarfile
from pathlib import Path, PurePosixPath
from typing import Self

from labapp.labs.provisioning.toolchain import system

FILES = Path(__file__).with_name("files")
MODIFIED = 1_700_000_000
"""Every file's time, so that the same files give the same digest."""


class Layer:
    """Files to lay over a parent layer. What the parent already has is left out."""

    def __init__(self, root: Path, parent: "Layer | None" = None) -> None:
        self.root, self.parent = root, parent
        self._members: dict[str, tuple[tarfile.TarInfo, bytes]] = {}

    def chain(self) -> list["Layer"]:
        return [*(self.parent.chain() if self.parent else []), self]

    def child(self) -> "Layer":
        return Layer(self.root, self)

    def _add(self, name: str, kind: bytes, mode: int, data: bytes = b"", target: str = "") -> Self:
        folder = str(PurePosixPath(name).parent)
        if folder != "." and folder not in self._members:
            self._add(folder, tarfile.DIRTYPE, 0o755)
        info = tarfile.TarInfo(name)
        info.type, info.mode, info.size, info.linkname = kind, mode, len(data), target
        info.mtime = MODIFIED
        self._members[name] = (info, data)
        return self

    def has(self, name: str) -> bool:
        return any(name in layer._members for layer in self.chain())

    def folder(self, *names: str, mode: int = 0o755) -> Self:
        for name in names:
            self._add(name, tarfile.DIRTYPE, mode)
        return self

    def link(self, name: str, target: str) -> Self:
        return self._add(name, tarfile.SYMTYPE, 0o777, target=target)

    def own(self, name: str, source: str, mode: int = 0o644) -> Self:
        """Add one of the files kept beside this module."""
        return self._add(name, tarfile.REGTYPE, mode, (FILES / source).read_bytes())

    def copy(self, source: str, name: str = "", mode: int = 0o644) -> Self:
        return self._add(name or source, tarfile.REGTYPE, mode, (self.root / source).read_bytes())

    def bytecode(self, source: str) -> Self:
        """Python compiles a module again unless bytes 8 to 12 of its .pyc have its source's time (PEP 552)."""
        data = (self.root / source).read_bytes()
        return self._add(source, tarfile.REGTYPE, 0o644, data[:8] + MODIFIED.to_bytes(4, "little") + data[12:])

    def program(self, source: str, name: str = "") -> Self:
        """Add a program or a plug-in with the libraries it needs."""
        for library in system.libraries_of(self.root, source):
            if not self.has(library):
                self.copy(library, mode=0o755)
        return self.copy(source, name, 0o755)

    def tar(self) -> bytes:
        """Uncompressed: layers only ever cross a local link, and every lab unpacks them anew."""
        buffer = io.BytesIO()
        with tarfile.open(fileobj=buffer, mode="w") as archive:
            for info, data in self._members.values():
                archive.addfile(info, io.BytesIO(data))
        return buffer.getvalue()
