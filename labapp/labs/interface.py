"""What every backend offers, and all that the rest of the product knows of one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from graders.cluster import Cluster
from graders.messages import LabFault, Message, say

from .agent import Agent

MAX_NODES = 3


class Refused(LabFault):
    """This backend cannot give the lab that was asked for."""


@dataclass(frozen=True)
class Needs:
    """What an exercise asks of a lab."""

    namespace: str = "default"
    nodes: int = 1
    cluster_changes: bool = False
    cgroups: bool = False
    scripts: bool = False
    kubelet: Mapping[str, Any] = field(default_factory=dict)
    addons: Sequence[str] = ()
    node_memory_mib: int = 2048
    node_disk_mib: int | None = None
    pictures: Sequence[str] = ()
    """What the lab should keep a history of."""
    crowded: bool = False
    """It is to start dozens of pods at once, and may spend memory to do so sooner."""
    control_plane: bool = False
    """It has one more node, on which the control plane runs in static pods."""
    playground: bool = False
    """No exercise relies on its images, so the operator may prefer real ones."""

    def excess(self) -> Message | None:
        """What is more than any private lab has."""
        return say("A lab has at most {count} nodes.", count=MAX_NODES) if self.nodes > MAX_NODES else None


@dataclass(frozen=True)
class LabSpec:
    id: str
    needs: Needs = field(default_factory=Needs)
    workspace: Path | None = None
    """The learner's files, which outlive the lab. Without one, the lab has its own, which does not."""
    files: Path | None = None
    """A folder to copy into the workspace."""
    tied: bool = False
    """End with the process that started it, in place of holding a lease."""
    holds_commands: bool = False
    """kubectl, helm and ssh wait in its terminals until `release_commands` is called."""


@dataclass(frozen=True)
class LabStatus:
    running: bool
    notice: Message | None = None
    """Why it is not running or, while it is, what has gone wrong in it lately."""
    terminals: tuple[int, ...] = ()


@dataclass(frozen=True)
class Usage:
    """What a lab takes of the server's machine."""

    memory: int
    cpu_seconds: float
    processes: int


class Lab(Cluster, Protocol):
    @property
    def agent(self) -> Agent:
        """Terminals and the learner's own commands."""

    def alive(self) -> bool:
        """Unlike `status`, it asks the lab nothing."""

    def status(self) -> LabStatus: ...

    def has_saved_cluster(self) -> bool:
        """A start under its id would bring its objects back. That stays so until such a start has succeeded."""

    def usage(self) -> Usage | None:
        """None if it is not running."""

    def renew(self) -> None:
        """Extend the lease. A lab whose lease lapses stops by itself."""

    def suspend(self) -> None:
        """Stop it and save its cluster, as happens when its lease lapses. Safe to call twice."""

    def destroy(self) -> None:
        """Release everything but the workspace. This alone loses a cluster. Safe to call twice."""


class Spare(Protocol):
    """A lab that is booted and is no one's yet. It ends with the process that made it."""

    def hand_over(self, spec: LabSpec) -> Lab: ...

    def alive(self) -> bool: ...

    def destroy(self) -> None: ...


@runtime_checkable
class Preboots(Protocol):
    """A backend that can boot a lab before it knows whose it will be."""

    def spare(self, needs: Needs) -> Spare: ...


@runtime_checkable
class OpensEarly(Protocol):
    """A backend whose labs have shells and files before they have a cluster."""

    def start_early(self, spec: LabSpec, opened: Callable[[Lab], None]) -> Lab:
        """As `start`, for a new lab. It calls `opened` once those work, and starts the cluster when that returns."""


class Backend(Protocol):
    name: str
    playground: str
    """The namespace of a lab that has no exercise."""
    keeps_history: bool
    """Whether its labs record what the workbench's pictures show."""
    isolated: bool
    """Whether what runs in its labs is kept from the server's machine."""

    @property
    def cgroups(self) -> bool:
        """Whether its labs have cgroups, and so real memory pressure."""

    def prepare(self) -> None:
        """Fetch and build what is missing from the cache. Starting a lab does this too."""

    def refusal(self, needs: Needs) -> Message | None:
        """Why no such lab can be had here, if none can."""

    def start(self, spec: LabSpec) -> Lab:
        """Return once the lab is usable."""

    def attach(self, lab_id: str) -> Lab:
        """A lab that an earlier server started, running or not."""

    def sweep(self, keep: set[str] | None = None) -> None:
        """Destroy the labs that have ended, other than these. With no list, those that are asleep are kept."""
