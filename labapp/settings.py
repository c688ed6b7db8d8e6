"""The operator's settings, read once from `LABAPP_*` environment variables."""

import contextlib
import fcntl
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import platformdirs

from graders.messages import Problem

from .school_settings import BadSetting as BadSetting
from .school_settings import MailSettings, SignOnSettings

SECRETS, WORKSPACES = "secrets", "workspaces"
"""Folders of the data directory. The chart's volume of workspaces has the name of theirs."""
SAVED_CLUSTERS = f"{WORKSPACES}/.clusters"
"""Where labs in pods sleep. It is on that volume because each pod and each server can mount it."""


def _labs_that_fit() -> int:
    """By memory: 1 GiB for the server, and 768 MiB for each lab."""
    mib = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") >> 20
    return max((mib - 1024) // 768, 1)


def _kubernetes_version(text: str) -> str:
    found = re.fullmatch(r"v?(1\.([0-9]{1,3})\.[0-9]{1,3})", text)
    if text and not (found and int(found[2]) >= 34):
        raise BadSetting(f"LABAPP_KUBERNETES_VERSION must be 1.34.0 or later, in full, such as 1.35.0, not {text!r}.")
    return found[1] if found else ""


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
    max_labs: int = field(default_factory=_labs_that_fit)
    spares: int = 1
    replicas: int = 1
    json_log: bool = False
    lease_seconds: int = 3600
    patience: int = 1
    pull_through: tuple[str, ...] = ()
    pull_through_cache_mib: int = 10240
    pull_through_dir: Path | None = None
    pull_through_credentials: Path | None = None
    real_images_in_playground: bool = False
    public_url: str = ""
    mail: MailSettings | None = None
    sign_on: SignOnSettings | None = None
    packs: tuple[Path, ...] = ()
    pod_template: str = ""
    database_url: str = field(default="", repr=False)
    kubernetes_version: str = ""
    debian_mirror: str = field(default="", repr=False)
    debian_security_mirror: str = field(default="", repr=False)
    conda_mirror: str = field(default="", repr=False)
    release_mirror: str = field(default="", repr=False)

    @classmethod
    def from_env(cls, env: Mapping[str, str] = os.environ) -> Self:
        def number(name: str, default: int, least: int = 1) -> int:
            text = env.get(name, "").strip() or str(default)
            if not (text.isascii() and text.isdigit() and int(text) >= least):
                raise BadSetting(f"{name} must be a whole number{' above 0' * least}, not {text!r}.")
            return int(text)

        def folder(name: str, default: Path) -> Path:
            return Path(env.get(name) or default).expanduser().resolve()

        def optional_path(name: str) -> Path | None:
            return Path(env[name]).expanduser().resolve() if env.get(name) else None

        def either(name: str, default: str, other: str) -> str:
            if (text := env.get(name) or default) not in (default, other):
                raise BadSetting(f"{name} must be {default} or {other}, not {text!r}.")
            return text

        def mirror(name: str) -> str:
            if (text := env.get(name, "").strip().rstrip("/")) and not re.fullmatch(r"https?://[^/\s]\S*", text):
                raise BadSetting(f"{name} must be an address that begins with http:// or https://.")
            return text

        public_url = env.get("LABAPP_PUBLIC_URL", "").rstrip("/")
        if public_url and not (public_url.startswith(("http://", "https://")) and public_url.count("/") == 2):
            raise BadSetting(f"LABAPP_PUBLIC_URL must look like https://lab.example.org, not {public_url!r}.")
        mail, sign_on = MailSettings.from_env(env), SignOnSettings.from_env(env)
        if (mail or sign_on) and not public_url:
            raise BadSetting(f"{'Mail' if mail else 'Sign-on'} needs LABAPP_PUBLIC_URL, to build its addresses from.")
        packs = tuple(Path(name).expanduser().resolve() for name in env.get("LABAPP_PACKS", "").split(":") if name)
        for pack in packs:
            if not any((pack / part).is_dir() for part in ("exercises", "quizzes")):
                raise BadSetting(f"LABAPP_PACKS names {pack}, which has no exercises folder and no quizzes folder.")
        database_url = env.get("LABAPP_DATABASE_URL", "").strip()
        if database_url and not database_url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
            raise BadSetting("LABAPP_DATABASE_URL must begin with postgresql://. For SQLite, leave it unset.")
        pod_template = env.get("LABAPP_POD_TEMPLATE", "").strip()
        if pod_template and not re.fullmatch(r"[a-z0-9-]+/[a-z0-9.-]+", pod_template):
            raise BadSetting(f"LABAPP_POD_TEMPLATE must look like NAMESPACE/NAME, not {pod_template!r}.")
        replicas = number("LABAPP_REPLICAS", cls.replicas)
        if replicas > 1 and not (database_url and pod_template):
            raise BadSetting(
                "LABAPP_REPLICAS above 1 needs PostgreSQL (LABAPP_DATABASE_URL) and labs in pods (LABAPP_POD_TEMPLATE)."
            )
        pull_through = tuple(env.get("LABAPP_PULL_THROUGH", "").replace(",", " ").split())
        if (real_images := either("LABAPP_PLAYGROUND_IMAGES", "stand-ins", "real") == "real") and not pull_through:
            raise BadSetting("LABAPP_PLAYGROUND_IMAGES=real needs registries to pull from, in LABAPP_PULL_THROUGH.")
        return cls(
            data_dir=folder("LABAPP_DATA_DIR", platformdirs.user_data_path("labapp")),
            cache_dir=folder("LABAPP_CACHE_DIR", platformdirs.user_cache_path("labapp")),
            caps=Caps(
                memory_mib=number("LABAPP_LAB_MEMORY_MIB", Caps.memory_mib),
                disk_mib=number("LABAPP_LAB_DISK_MIB", Caps.disk_mib),
                processes=number("LABAPP_LAB_PROCESSES", Caps.processes),
                cpus=number("LABAPP_LAB_CPUS", Caps.cpus),
            ),
            use_cgroups=either("LABAPP_CGROUPS", "auto", "off") == "auto",
            max_labs=number("LABAPP_MAX_LABS", _labs_that_fit()),
            spares=number("LABAPP_SPARES", cls.spares, least=0),
            replicas=replicas,
            json_log=either("LABAPP_LOG", "text", "json") == "json",
            lease_seconds=number("LABAPP_LEASE_SECONDS", cls.lease_seconds),
            patience=number("LABAPP_PATIENCE", cls.patience),
            pull_through=pull_through,
            pull_through_cache_mib=number("LABAPP_PULL_THROUGH_CACHE_MIB", cls.pull_through_cache_mib),
            pull_through_dir=optional_path("LABAPP_PULL_THROUGH_DIR"),
            pull_through_credentials=optional_path("LABAPP_PULL_THROUGH_CREDENTIALS"),
            real_images_in_playground=real_images,
            public_url=public_url,
            mail=mail,
            sign_on=sign_on,
            packs=tuple(dict.fromkeys(packs)),
            pod_template=pod_template,
            database_url=database_url,
            kubernetes_version=_kubernetes_version(env.get("LABAPP_KUBERNETES_VERSION", "").strip()),
            debian_mirror=mirror("LABAPP_DEBIAN_MIRROR"),
            debian_security_mirror=mirror("LABAPP_DEBIAN_SECURITY_MIRROR"),
            conda_mirror=mirror("LABAPP_CONDA_MIRROR"),
            release_mirror=mirror("LABAPP_RELEASE_MIRROR"),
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

    @contextlib.contextmanager
    def sole_use(self) -> Iterator[None]:
        """Keep any server, and any restore, out of the data directory."""
        with (self.data_path("server") / "lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Problem(f"Another server is using {self.data_dir}. For a link to it, run labapp link.") from None
            yield
