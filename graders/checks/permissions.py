"""`permissions`: the whole of what RBAC lets an account do, worked out from the cluster's roles and bindings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Self

from pydantic import Field, model_validator

from graders.api import Json
from graders.check_kind import CheckContext, Effort, Kind, Reads, Topic
from graders.collecting.objects import listing
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.messages import Message, Unmet, say

BUILT_IN = "kubernetes.io/bootstrapping"
CLUSTER_WIDE = ""


class Rights(Model):
    """Each of the verbs, on each of the resources."""

    verbs: list[str] = Field(min_length=1)
    """Such as `get` and `list`."""
    resources: list[str] = Field(min_length=1)
    """Plural, with any group and subresource: `pods`, `pods/log`, `deployments.apps/scale`."""
    names: list[str] = Field(default_factory=list)
    """Only these objects."""
    everywhere: bool = False
    """In all namespaces, or on a resource that has none. By default, in the check's namespace."""


class Permissions(Model):
    """What an account has been given. What Kubernetes gives to every account does not count."""

    as_: str = Field(alias="as")
    """`serviceaccount/NAME`, or a user's name."""
    must: list[Rights] = Field(default_factory=list)
    """It has all of these."""
    may: list[Rights] = Field(default_factory=list)
    """With `nothing_else`: it may have these too."""
    nothing_else: bool = False
    """It has no right beyond `must` and `may`, in any namespace."""
    nobody_else: bool = False
    """The bindings that give it rights name no group and no other account."""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not (self.must or self.nothing_else or self.nobody_else):
            raise ValueError("give must, nothing_else or nobody_else")
        return self


class Keys(Model):
    permissions: Permissions | None = None
    """All that an account may do."""


@dataclass(frozen=True)
class Right:
    namespace: str
    verb: str
    group: str
    resource: str
    name: str = ""

    def includes(self, other: "Right", wildcards_in_group: bool = False) -> bool:
        subresource = f"*/{other.resource.partition('/')[2]}"
        return (
            self.namespace in (CLUSTER_WIDE, other.namespace)
            and self.verb in ("*", other.verb)
            and (self.group in ("*", other.group) or (wildcards_in_group and other.group == "*"))
            and self.resource in ("*", other.resource, subresource)
            and self.name in ("", other.name)
        )

    def words(self) -> Message:
        plural, slash, subresource = self.resource.partition("/")
        resource = f"{plural}{'.' * bool(self.group)}{self.group}{slash}{subresource}"
        action = f"{self.verb} {resource} {self.name}".strip()
        here = say("`{action}` in namespace {namespace}", action=action, namespace=self.namespace)
        return here if self.namespace else say("`{action}` in the whole cluster", action=action)


def collect(session: GradingSession) -> Json:
    """The roles and bindings that Kubernetes did not make itself, and what of its own they use."""
    bindings, roles = (
        [item for kind in (f"{what}s", f"cluster{what}s") for item in listing(session, "", kind)]
        for what in ("rolebinding", "role")
    )
    for binding in filter(_built_in, bindings):
        binding["subjects"] = [each for each in binding.get("subjects") or [] if not _of_the_system(each)]
    bindings = [each for each in bindings if each.get("subjects") or not _built_in(each)]
    used = {binding["roleRef"]["name"] for binding in bindings}
    return {"items": [*bindings, *(each for each in roles if each["metadata"]["name"] in used or not _built_in(each))]}


def _built_in(item: Json) -> bool:
    return BUILT_IN in (item["metadata"].get("labels") or {})


def _of_the_system(subject: Json) -> bool:
    name = subject["name"]
    return subject.get("namespace") == "kube-system" or (name.startswith("system:") and "serviceaccount:" not in name)


def judge(context: CheckContext, wanted: Permissions) -> None:
    user, groups = wanted.as_, {"system:authenticated"}
    if user.startswith("serviceaccount/"):
        user = f"system:serviceaccount:{context.namespace}:{user.partition('/')[2]}"
        groups |= {"system:serviceaccounts", f"system:serviceaccounts:{context.namespace}"}
    items, look = context.view.ask("rbac")["items"], context.look_with("auth", "can-i", "--list", f"--as={user}")
    own = {f"User {user}", *(f"Group {group}" for group in groups)}
    bindings = [item for item in items if "roleRef" in item and own & set(_subjects(item))]
    granted = [(right, binding) for binding in bindings for right in _granted(binding, items)]
    required = _listed(wanted.must, context.namespace)
    for right in required:
        if not any(each.includes(right) for each, _ in granted):
            raise Unmet(
                say("{account} lacks the right to {right}.", account=wanted.as_, right=right.words()).then(look)
            )
    allowed = [*required, *_listed(wanted.may, context.namespace)]
    for right, binding in granted if wanted.nothing_else else ():
        if not (_is_void(right, allowed) or any(each.includes(right, wildcards_in_group=True) for each in allowed)):
            names = {"account": wanted.as_, "right": right.words(), "binding": _title(binding)}
            text = say("{binding} lets {account} {right}, which the task does not ask for.", **names)
            raise Unmet(text.then(_look_at(context, binding)))
    for binding in bindings if wanted.nobody_else else ():
        if others := [each for each in _subjects(binding) if each != f"User {user}"]:
            text = say("{binding} also gives its rights to {other}.", binding=_title(binding), other=others[0])
            raise Unmet(text.then(_look_at(context, binding)))


def _is_void(right: Right, allowed: Sequence[Right]) -> bool:
    """A rule with two groups and two resources also names pairs, such as `services.apps`, that do not exist."""
    plural = right.resource.partition("/")[0]
    groups = {each.group for each in allowed if each.resource.partition("/")[0] == plural}
    return bool(groups) and right.group not in {*groups, "*"}


def _subjects(binding: Json) -> list[str]:
    def named(subject: Json) -> str:
        if subject["kind"] != "ServiceAccount":
            return f"{subject['kind']} {subject['name']}"
        namespace = subject.get("namespace") or binding["metadata"].get("namespace")
        return f"User system:serviceaccount:{namespace}:{subject['name']}"

    return [named(subject) for subject in binding.get("subjects") or []]


def _granted(binding: Json, items: Sequence[Json]) -> Iterator[Right]:
    namespace, reference = binding["metadata"].get("namespace", CLUSTER_WIDE), binding["roleRef"]
    for role in items:
        is_it = (role["kind"], role["metadata"]["name"]) == (reference["kind"], reference["name"])
        for rule in role.get("rules") or [] if is_it and role["metadata"].get("namespace") in (None, namespace) else ():
            resources = rule.get("resources") or rule.get("nonResourceURLs") or []
            parts = rule["verbs"], rule.get("apiGroups") or [""], resources, rule.get("resourceNames") or [""]
            yield from (Right(namespace, *each) for each in product(*parts))


def _listed(rights: Sequence[Rights], namespace: str) -> list[Right]:
    found = []
    for each in rights:
        for verb, resource, name in product(each.verbs, each.resources, each.names or [""]):
            qualified, slash, subresource = resource.partition("/")
            plural, _, group = qualified.partition(".")
            found.append(
                Right(CLUSTER_WIDE if each.everywhere else namespace, verb, group, plural + slash + subresource, name)
            )
    return found


def _title(item: Json) -> str:
    return f"{item['kind'].lower()}/{item['metadata']['name']}"


def _look_at(context: CheckContext, binding: Json) -> Message:
    scope = ["-n", binding["metadata"]["namespace"]] if "namespace" in binding["metadata"] else []
    role = f"{binding['roleRef']['kind'].lower()}/{binding['roleRef']['name']}"
    return context.look_with(*scope, "describe", _title(binding), role, namespaced=False)


RBAC = Topic(
    "rbac", collect, lambda given: say("the roles and their bindings"), effort=Effort.QUICK, reads=Reads.OBJECTS
)
KIND = Kind("permissions", Keys, judge, [RBAC], runs_scripts=True)
