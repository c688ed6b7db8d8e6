"""Image layers, assembled from the lab's system tree or from unpacked packages."""

import io
import os
import tarfile
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO, Self

from labapp.labs.provisioning.toolchain import system

FILES = Path(__file__).with_name("files")
MODIFIED = 1_700_000_000
"""Every file's time, so that the same files give the same digest."""
PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


class Layer:
    """Files to lay over a parent layer. What the parent already has is left out."""

    def __init__(self, root: Path, parent: "Layer | None" = None) -> None:
        self.root, self.parent = root, parent
        self.compressed = False
        """Only the large ones are. Layers cross only a local link, and every lab unpacks them anew."""
        self._members: dict[str, tuple[tarfile.TarInfo, bytes | Path]] = {}

    def chain(self) -> list["Layer"]:
        return [*(self.parent.chain() if self.parent else []), self]

    def child(self) -> "Layer":
        return Layer(self.root, self)

    def _add(self, name: str, kind: bytes, mode: int, data: bytes | Path = b"", target: str = "") -> Self:
        folder = str(PurePosixPath(name).parent)
        if folder != "." and folder not in self._members:
            self._add(folder, tarfile.DIRTYPE, 0o755)
        info = tarfile.TarInfo(name)
        info.type, info.mode, info.linkname, info.mtime = kind, mode, target, MODIFIED
        info.size = len(data) if isinstance(data, bytes) else data.stat().st_size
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

    def text(self, name: str, text: str, mode: int = 0o644) -> Self:
        return self._add(name, tarfile.REGTYPE, mode, text.encode())

    def own(self, name: str, source: str | Path, mode: int = 0o644) -> Self:
        """Add one of the files kept beside this module."""
        return self._add(name, tarfile.REGTYPE, mode, FILES / source)

    def copy(self, source: str, name: str = "", mode: int = 0o644) -> Self:
        return self._add(name or source, tarfile.REGTYPE, mode, self.root / source)

    def bytecode(self, source: str) -> Self:
        """Python compiles a module again unless bytes 8 to 12 of its .pyc have its source's time (PEP 552)."""
        data = (self.root / source).read_bytes()
        return self._add(source, tarfile.REGTYPE, 0o644, data[:8] + MODIFIED.to_bytes(4, "little") + data[12:])

    def libraries(self, program: str) -> Self:
        for library in system.libraries_of(self.root, program):
            if not self.has(library):
                self.copy(library, mode=0o755)
        return self

    def program(self, source: str, name: str = "") -> Self:
        """Add a program or a plug-in with the libraries it needs."""
        return self.libraries(source).copy(source, name, 0o755)

    def tree(self, folder: Path) -> Self:
        """Add all that is in a folder. It must stay as it is until the layer has been written."""
        self.compressed = True
        for parent, folders, files in os.walk(folder):
            folders.sort()
            for path in (Path(parent, name) for name in sorted([*folders, *files])):
                name = str(path.relative_to(folder))
                if path.is_symlink():
                    self.link(name, os.readlink(path))
                elif path.is_file():
                    self._add(name, tarfile.REGTYPE, 0o755 if os.access(path, os.X_OK) else 0o644, path)
                elif not self.has(name):
                    self.folder(name)
        return self

    def write(self, output: IO[bytes]) -> None:
        with tarfile.open(fileobj=output, mode="w") as archive:
            for info, data in self._members.values():
                with io.BytesIO(data) if isinstance(data, bytes) else data.open("rb") as content:
                    archive.addfile(info, content)


@dataclass(frozen=True)
class Image:
    layer: Layer
    cmd: tuple[str, ...] = ()
    entrypoint: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict)
    user: str = ""
    folder: str = ""
    stop_signal: str = ""
    ports: tuple[int, ...] = ()

    def config(self) -> dict[str, object]:
        env = [f"{name}={value}" for name, value in ({"PATH": PATH} | self.env).items()]
        exposed: dict[str, object] = {f"{port}/tcp": {} for port in self.ports}
        more = {"User": self.user, "WorkingDir": self.folder, "StopSignal": self.stop_signal, "ExposedPorts": exposed}
        return {"Env": env, "Cmd": self.cmd, "Entrypoint": self.entrypoint} | {k: v for k, v in more.items() if v}
