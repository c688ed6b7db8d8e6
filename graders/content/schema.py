"""The exercise format: what `exercise.yaml` may hold."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, JsonValue, model_validator

from graders.text import suggestion

from .checks import Check, Observation
from .errors import Model
from .fields import FileName, Id, Link
from .templates import Draw

DOMAINS = {
    "design": ("images", "workloads", "multi-container", "volumes"),
    "deployment": ("strategies", "rolling-updates", "helm", "kustomize"),
    "observability": ("deprecations", "probes", "monitoring", "logs", "debugging"),
    "environment": (
        *("crds", "auth-admission", "quotas", "resources"),
        *("configmaps", "secrets", "service-accounts", "security-contexts"),
    ),
    "networking": ("network-policies", "services", "ingress"),
}
DOMAIN_OF = {name: domain for domain, names in DOMAINS.items() for name in names}
COMPETENCIES = list(DOMAIN_OF)


def _competency(name: str) -> str:
    if name not in COMPETENCIES:
        raise ValueError(f'"{name}" is not a competency. {suggestion(name, COMPETENCIES) or ""}'.strip())
    return name


Competency = Annotated[str, AfterValidator(_competency)]


class Requires(Model):
    """What the lab must give."""

    nodes: int = Field(1, ge=1, le=3)
    """They are named worker-1, worker-2 and so on."""
    control_plane: bool = False
    """Adds the node `controlplane`, which runs the control plane from /etc/kubernetes/manifests."""
    cluster_changes: bool = False
    """Set-up, the learner or a check reaches beyond the exercise's namespace."""
    cgroups: bool = False
    """The host must delegate a cgroup v2."""
    addons: list[Literal["mesh", "network-policy", "ingress", "storage", "registry", "charts"]] = Field(
        default_factory=list
    )
    """What it uses besides Kubernetes itself."""
    node_memory_mib: int = Field(2048, ge=512, le=2048)
    """Each node's memory."""
    node_disk_mib: int | None = Field(None, ge=64, le=512)
    """Gives each node a `/var` this small, with the kubelet's usual disk thresholds."""
    kubelet: dict[str, JsonValue] = Field(default_factory=dict)
    """Fields of every node's KubeletConfiguration."""


class Action(Model):
    """One step of set-up. Give exactly one of `apply`, `script` and `wait`."""

    when: bool = True
    """Whether to do it, as in `${{ cgroups }}`."""
    apply: FileName | None = None
    """Create the manifests in this file of `setup/`."""
    script: FileName | None = None
    """Run this bash script of `setup/` in the lab."""
    wait: Observation | None = None
    """Wait until this holds, by default for 60 seconds. If it never does, that is a lab fault."""

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if sum(value is not None for value in (self.apply, self.script, self.wait)) != 1:
            raise ValueError("give exactly one of apply, script and wait")
        return self


class Step(Model):
    """A part of the task, with its own text and hints."""

    id: Id
    """Permanent. The task has a heading that ends in `{#id}`."""
    checks: list[Check] = Field(min_length=1)
    """What it is judged on."""


class Accepted(Model):
    """Changes to a right answer that still earn full marks, and should. See `content check --mutate`."""

    changes: list[str] = Field(min_length=1)
    """Each as `--mutate` names it. `*` stands for any text."""
    reason: str = Field(min_length=10)
    """Why an answer with such a change is still right, or need not be caught."""


class Head(Model):
    """What must be known before the templates in the rest can be filled."""

    format: Literal[1]
    """The version of this format."""
    values: dict[str, Draw] = Field(default_factory=dict)
    """Drawn for each learner, and used anywhere in the exercise as `${{ name }}`."""


class Spec(Head):
    """An exercise."""

    difficulty: Literal["intro", "practice", "exam", "hard"]
    """How hard it is."""
    minutes: int = Field(ge=1, le=240)
    """How long it should take."""
    activity: Literal["build", "mend", "find"] | None = None
    """Whether the learner makes something, repairs it, or finds something out."""
    competencies: list[Competency] = Field(min_length=1)
    """The CKAD competencies that it trains. The first is its subject, and gives its domain in an exam."""
    builds_on: list[Id] = Field(default_factory=list)
    """Other courses that teach something which it uses. On the learner's path it comes after their lessons."""
    docs: dict[str, Link] = Field(default_factory=dict)
    """The pages of documentation that apply, by title. They are shown beside the task, in an exam too."""
    beyond_exam: bool = False
    """Its subject is not in the CKAD exam."""
    shares_lab: bool = False
    """It can run in one lab with other exercises, as in a mock exam."""
    exam_only: bool = False
    """It is not listed, and a learner can open it only after meeting it in an exam."""
    namespace: Id
    """Made for the learner, and their kubectl's default. Templates know it as `namespace`."""
    requires: Requires = Requires()
    """Anything beyond one ordinary node."""
    images: list[str] = Field(default_factory=list)
    """Images that the task prescribes. If one cannot be pulled, that is a lab fault."""
    pictures: list[Literal["timeline", "traffic", "pressure", "snapshots"]] = Field(default_factory=list)
    """Live pictures for the workbench: probes and restarts, mesh traffic, node pressure, and the saved routes."""
    setup: list[Action] = Field(default_factory=list)
    """Done in order. Files in `setup/workspace/` are copied into the workspace, unless they come out empty."""
    steps: list[Step] = Field(min_length=1)
    """In the order of the task."""
    accepted: list[Accepted] = Field(default_factory=list)
    """The mutants that need no tighter check."""
