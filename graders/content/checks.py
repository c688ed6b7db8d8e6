"""The part of the exercise format that describes checks."""

import re
from functools import lru_cache
from typing import Annotated, Literal, Self

import jsonpath
from pydantic import AfterValidator, Field, JsonValue, model_validator

from graders import patterns
from graders.meaning import DURATION, quantity

from . import templates
from .errors import Model

KINDS = (
    *("file", "object", "answer", "healthy", "request", "connect", "exec", "stored"),
    *("probe", "can_i", "evict", "run", "python"),
)
VALUE_TESTS = (
    *("equals", "one_of", "quantity", "duration", "at_least", "at_most"),
    *("matches", "contains", "image", "selects"),
)
NESTED_TESTS = ("all_of", "any_of", "not_")

compile_path = lru_cache(4096)(jsonpath.JSONPathEnvironment(strict=True).compile)


def _shaped(pattern: str, what: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f'"{text}" is not {what}')
        return text

    return AfterValidator(check)


def _path(text: str) -> str:
    try:
        compile_path(text)
    except jsonpath.JSONPathError as error:
        raise ValueError(f"this is not a JSONPath: {str(error).splitlines()[0]}") from error
    return text


def _pattern(text: str) -> str:
    try:
        patterns.compiled(text)
    except ValueError as error:
        raise ValueError(f"this is not a regular expression: {error}") from error
    return text


def _amount(value: JsonValue) -> JsonValue:
    if quantity(value) is None:
        raise ValueError(f'"{value}" is not a number or a quantity such as 500m or 256Mi')
    return value


def _formula(text: str) -> str:
    templates.check_syntax(text)
    return text


Id = Annotated[str, _shaped(r"[a-z0-9]([a-z0-9-]{0,48}[a-z0-9])?", "a name of lower-case letters, digits and dashes")]
Named = Annotated[str, _shaped(r"[A-Za-z0-9.]+/[^/\s]+", "KIND/NAME, such as deployment/web")]
Objects = Annotated[str, _shaped(r"[A-Za-z0-9.]+(/[^/\s]+)?", "KIND/NAME or KIND, such as pod/web or pods")]
FileName = Annotated[str, _shaped(r"[\w-][\w.-]*(/[\w-][\w.-]*)*", "a plain relative file name")]
Amount = Annotated[JsonValue, AfterValidator(_amount)]


class Assertion(Model):
    """Selects values and tests them. Every test given must hold."""

    path: Annotated[str, AfterValidator(_path)] = "$"
    """A JSONPath (RFC 9535). Selecting nothing fails, unless `present` or `count` expects that."""
    match: Literal["all", "any"] | None = None
    """How many of the selected values must pass. Required when the path has `*` or `..`."""
    default: JsonValue = None
    """The value to test if the path selects nothing."""
    formula: Annotated[str, AfterValidator(_formula)] | None = None
    """An expression over the selected mapping's fields. Its result is tested in place of the mapping."""
    present: bool | None = None
    """Whether the path must select something, or nothing."""
    count: int | None = Field(None, ge=0)
    """How many values the path must select."""
    equals: JsonValue = None
    """The same value. `80` equals `"80"`, and lists may be in any order."""
    in_order: bool = False
    """Makes `equals` and `one_of` mind the order of lists."""
    one_of: list[JsonValue] | None = Field(None, min_length=1)
    """Equal to one of these."""
    quantity: Amount = None
    """The same amount: `0.5` is `500m`."""
    duration: Annotated[str, _shaped(DURATION, "a duration such as 90s or 1m30s")] | None = None
    """The same length of time: `90s` is `1m30s`."""
    at_least: Amount = None
    """A number or quantity no smaller than this."""
    at_most: Amount = None
    """A number or quantity no larger than this."""
    matches: Annotated[str, AfterValidator(_pattern)] | None = None
    """Text in which this regular expression (RE2) is found."""
    contains: JsonValue = None
    """Text that includes this, a list that includes these, or a mapping with at least these fields."""
    image: str | None = None
    """This image, however it is spelt. With no tag, any tag."""
    selects: dict[str, str] | None = None
    """A label selector that selects a pod with these labels."""
    all_of: list["Assertion"] = Field(default_factory=list)
    """Further assertions on the selected value, which is their `$`."""
    any_of: list["Assertion"] = Field(default_factory=list)
    """Alternatives, of which one must hold."""
    not_: "Assertion | None" = Field(None, alias="not")
    """An assertion that must not hold."""
    message: str | None = None
    """What to say on failure, in place of the usual words. `{found}` stands for the value, or for a sample's share."""
    reveal: bool = True
    """Whether the usual words may name the wanted value. For an `answer` they never do."""

    def tests(self) -> list[str]:
        return [name for name in VALUE_TESTS if name in self.model_fields_set]

    def asserts(self) -> bool:
        return bool(self.model_fields_set & {*VALUE_TESTS, *NESTED_TESTS, "path", "present", "count"})

    @model_validator(mode="after")
    def _outright(self) -> Self:
        unquoted = re.sub(r"'[^']*'|\"[^\"]*\"", "", self.path)
        tests_values = self.model_fields_set & {*VALUE_TESTS, *NESTED_TESTS}
        if tests_values and self.match is None and ("*" in unquoted or ".." in unquoted):
            raise ValueError('this path can select several values, so say "match: all" or "match: any"')
        if self.formula and not tests_values:
            raise ValueError("a formula needs a test, such as equals or at_least")
        if not all(inner.asserts() for inner in (*self.all_of, *self.any_of, *filter(None, [self.not_]))):
            raise ValueError("an assertion under all_of, any_of or not tests nothing")
        if empty := [name for name in self.tests() if name != "equals" and getattr(self, name) is None]:
            raise ValueError(f"{empty[0]} has no value")
        return self


class Healthy(Model):
    """Every pod of a workload is Ready, and stays so."""

    object: Named
    """A Pod, Deployment, StatefulSet, ReplicaSet or DaemonSet."""
    seconds: int = Field(20, ge=0, le=120)
    """How long each pod must have been Ready, with no restart. Time before the check counts."""
    ready_within: int = Field(40, ge=1, le=300)
    """How long a pod may take to become Ready."""


class Request(Model):
    """HTTP from a pod of the grader's. Assertions see each reply's `status`, `headers`, `body` and `json`."""

    url: Annotated[str, _shaped(r"https?://\S+", "an http:// or https:// address")]
    """A bare Service name means the Service in the check's namespace."""
    method: Annotated[str, _shaped(r"[A-Z]+", "a method such as GET")] = "GET"
    """The HTTP method."""
    headers: dict[str, str] = Field(default_factory=dict)
    """Headers to send."""
    status: int = 200
    """The status of every reply. 0 expects no reply at all."""
    count: int = Field(1, ge=1, le=2000)
    """How many requests to send."""
    share: float = Field(1, ge=0, le=1)
    """The share of replies that must pass the assertions. Chance fails a right answer under once in a million."""


class Connect(Model):
    """A TCP connection from a pod of the grader's. On a cluster that enforces no policies, that is a lab fault."""

    to: Annotated[str, _shaped(r"[A-Za-z0-9.]+/[^/\s]+|\d+(\.\d+){3}", "KIND/NAME or an IPv4 address")]
    """A Pod or a workload, by one pod's address; a Service, by its name in DNS; or an address."""
    port: int = Field(ge=1, le=65535)
    """The port to connect to."""
    from_labels: dict[str, str] = Field(default_factory=dict)
    """The labels of the grader's pod. It is never Ready, so no Service sends it traffic."""
    from_namespace: Id | None = None
    """Where that pod runs. By default, in the check's namespace."""
    allowed: bool = True
    """Whether the connection must be made."""


class Stored(Model):
    """A file in a persistent volume, read by a pod of the grader's. Assertions see its text."""

    claim: str
    """The PersistentVolumeClaim's name."""
    file: FileName
    """From the top of the volume."""


class Run(Model):
    """A bash script, run in the workspace. Assertions see its output. It must change nothing of the learner's."""

    script: str
    """It runs with `set -e`, and kubectl and helm default to the check's namespace."""
    format: Literal["text", "json", "yaml"] = "text"
    """How to read its output. YAML gives the list of its documents."""
    succeeds: bool = True
    """Whether it must exit with 0. The statuses 126 and 127 are lab faults."""


class Exec(Model):
    """A command in a running container. Assertions see its output. It must change nothing."""

    object: Named
    """A Pod, or a workload, of which one pod is used."""
    command: list[str] = Field(min_length=1)
    """The program and its arguments."""
    container: str = ""
    """By default, the first."""
    succeeds: bool = True
    """Whether it must exit with 0."""


class Probe(Model):
    """Runs the learner's probe once, as the kubelet would."""

    object: Named
    """A Pod, or a workload, of which one pod is used."""
    type: Literal["liveness", "readiness", "startup"]
    """Which probe. It is run for each container that has one."""
    after: str = ""
    """A shell script to run in the container first. The whole trial then happens in a copy of the pod."""
    passes: bool = True
    """Whether the probe must pass or fail."""


class CanI(Model):
    """Asks the API what an account may do."""

    as_: str = Field(alias="as")
    """`serviceaccount/NAME`, or a user's name."""
    verb: str
    """Such as `get` or `delete`."""
    resource: str
    """Such as `pods` or `pods/log`."""
    name: str = ""
    """One object, in place of all."""
    allowed: bool = True
    """The answer wanted."""


class Evict(Model):
    """A dry run of the Eviction API."""

    object: Named
    """A Pod, or a workload, of which one pod is used."""
    allowed: bool = True
    """The answer wanted."""


class Sample(Model):
    """A request to work the route out for."""

    method: str = "GET"
    """The HTTP method."""
    path: str = "/"
    """With its query, if any."""
    headers: dict[str, str] = Field(default_factory=dict)
    """Its headers."""


class Routing(Model):
    """Where the mesh would send requests, by a file's VirtualService or the cluster's. No request is sent."""

    service: Id
    """Its pods are taken to be labelled `app=SERVICE` and `version=VERSION`."""
    port: int = 80
    """The Service's port."""
    versions: list[Id] = Field(["v1", "v2"])
    """Each is taken to have ready pods, and a subset of its name."""
    client_labels: dict[str, str] = Field(default_factory=dict)
    """The labels of the pod that would send the requests."""
    requests: list[Sample] = Field(default_factory=lambda: [Sample(), Sample(method="POST", path="/api/orders?page=2")])
    """Every one must be routed as asked. By default, a plain GET and a POST to another path."""
    split: dict[str, float] | None = None
    """The percentage that each version must get."""
    mirror: dict[str, float] | None = None
    """The percentage that must be copied to each version."""
    sticky: bool = False
    """New clients must reach every version, and one that keeps cookies must stay on its first."""
    hashed_on: str = ""
    """Every version's subset must choose its pod by this header."""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if self.split is None and self.mirror is None and not (self.sticky or self.hashed_on):
            raise ValueError("give split, mirror, sticky or hashed_on")
        return self


class Observation(Assertion):
    """Something to look at, and assertions on it."""

    object: Objects | None = None
    """An object in the cluster, or in `file`. With only a kind, the list of all such objects."""
    namespace: Id | None = None
    """By default, the exercise's."""
    file: FileName | None = None
    """A workspace file. With no `object`, assertions see the list of all its manifests."""
    format: Literal["manifest", "yaml", "text", "canary-plan"] = "manifest"
    """A manifest is validated and defaulted by the API. A plan is validated by its schema. Others are only read."""
    refused: Annotated[str, AfterValidator(_pattern)] | None = None
    """The API must refuse the manifest, in words that match this regular expression."""
    routing: Routing | None = None
    """With `file` or `object`: where the mesh would send requests."""
    answer: FileName | None = None
    """A workspace file with a short answer, shown as a field. Case, quotes and outer spaces do not matter."""
    healthy: Healthy | None = None
    """A workload that stays up."""
    request: Request | None = None
    """A request, or a sample of traffic."""
    connect: Connect | None = None
    """A connection that network policies allow or stop."""
    exec: Exec | None = None
    """A command in a container."""
    stored: Stored | None = None
    """Data that would outlive its pod."""
    probe: Probe | None = None
    """A trial of a probe."""
    can_i: CanI | None = None
    """A permission."""
    evict: Evict | None = None
    """A trial eviction."""
    run: Run | None = None
    """What a tool such as helm or podman says."""
    python: Annotated[str, _shaped(r"[a-z_][a-z0-9_]*", "a function's name")] | None = None
    """A function in the exercise's `checks.py`."""
    within: int = Field(0, ge=0, le=300)
    """Keep looking for this many seconds before failing."""

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind) is not None)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = [kind for kind in KINDS if getattr(self, kind) is not None]
        if len(kinds) != 1 and not (kinds == ["file", "object"] and self.format == "manifest"):
            raise ValueError(f"give exactly one of {', '.join(KINDS)}")
        if self.asserts() and self.kind in ("healthy", "connect", "probe", "can_i", "evict", "python"):
            raise ValueError(f"{self.kind} takes no assertions")
        if not self.asserts() and (self.kind == "answer" or (self.kind == "object" and "/" not in str(self.object))):
            raise ValueError("this could never fail: add an assertion, such as equals")
        if self.routing and (self.kind not in ("file", "object") or self.refused or self.format != "manifest"):
            raise ValueError("routing goes with an object, or with a manifest that is accepted")
        if self.kind != "file" and self.model_fields_set & {"format", "refused"}:
            raise ValueError("format and refused go with file")
        return self


class Check(Observation):
    """One thing that a step asks for."""

    id: Id
    """Permanent, and unique in its step."""
    goal: str
    """What is true when the check passes. Learners see it."""
    points: int = Field(1, ge=0, le=100)
    """What it earns."""
    guard: bool = False
    """Earns nothing, and takes its step's points away when it fails."""
    needs: list[str] = Field(default_factory=list)
    """Earlier checks that must pass first: `check` in this step, or `step/check`."""
    hint: str = ""
    """Added to the message on failure."""
    label: str = ""
    """For an `answer`, the label of its field."""

    @property
    def worth(self) -> int:
        return 0 if self.guard else self.points
