"""The operator's settings, read once from `LABAPP_*` environment variables."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import platformdirs

from graders.messages import Problem


class BadSetting(Problem):
    pass


@dataclass(frozen=True)
class Caps:
    """What one lab may use."""

    memory_mib: int = 3072
    disk_mib: int = 4096
    processes: int = 4096
    cpus: int = 2


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    cache_dir: Path
    caps: Caps = field(default_factory=Caps)
    use_cgroups: bool = True
    lease_seconds: int = 3600
    patience: int = 1
    pull_through: tuple[str, ...] = ()
    public_url: str = ""
    packs: tuple[Path, ...] = ()

    @classmethod
    def from_env(cls, env: Mapping[str, str] = os.environ) -> Self:
        def number(name: str, default: int) -> int:
            text = env.get(name, "").strip() or str(default)
            if not (text.isascii() and text.isdigit() and int(text) > 0):
                raise BadSetting(f"{name} must be a whole number above 0, not {text!r}.")
            return int(text)

        def folder(name: str, default: Path) -> Path:
            return Path(env.get(name) or default).expanduser().resolve()

        cgroups = env.get("LABAPP_CGROUPS") or "auto"
        if cgroups not in ("auto", "off"):
            raise BadSetting(f"LABAPP_CGROUPS must be auto or off, not {cgroups!r}.")
        public_url = env.get("LABAPP_PUBLIC_URL", "").rstrip("/")
        if public_url and not (public_url.startswith(("http://", "https://")) and public_url.count("/") == 2):
            raise BadSetting(f"LABAPP_PUBLIC_URL must look like https://lab.example.org, not {public_url!r}.")
        packs = tuple(Path(name).expanduser().resolve() for name in env.get("LABAPP_PACKS", "").split(":") if name)
        for pack in packs:
            if not any((pack / part).is_dir() for part in ("exercises", "quizzes")):
                raise BadSetting(f"LABAPP_PACKS names {pack}, which has no exercises folder and no quizzes folder.")
        return cls(
            data_dir=folder("LABAPP_DATA_DIR", platformdirs.user_data_path("labapp")),
            cache_dir=folder("LABAPP_CACHE_DIR", platformdirs.user_cache_path("labapp")),
            caps=Caps(
                memory_mib=number("LABAPP_LAB_MEMORY_MIB", Caps.memory_mib),
                disk_mib=number("LABAPP_LAB_DISK_MIB", Caps.disk_mib),
                processes=number("LABAPP_LAB_PROCESSES", Caps.processes),
                cpus=number("LABAPP_LAB_CPUS", Caps.cpus),
            ),
            use_cgroups=cgroups == "auto",
            lease_seconds=number("LABAPP_LEASE_SECONDS", cls.lease_seconds),
            patience=number("LABAPP_PATIENCE", cls.patience),
            pull_through=tuple(env.get("LABAPP_PULL_THROUGH", "").replace(",", " ").split()),
            public_url=public_url,
            packs=tuple(dict.fromkeys(packs)),
        )

    def data_path(self, name: str) -> Path:
        """A folder in the data directory, made if need be, that only this user can enter."""
        path = self.data_dir / name
        try:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise BadSetting(f"Cannot use {path}: {error.strerror}. Choose another with LABAPP_DATA_DIR.") from error
        return path
