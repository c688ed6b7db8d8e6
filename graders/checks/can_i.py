"""`can_i`: what an account may do."""

from collections.abc import Mapping

from pydantic import Field

from graders.api import Json
from graders.check_kind import CheckContext, Effort, Kind, Topic
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.messages import Message, Unmet, say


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


class Keys(Model):
    can_i: CanI | None = None
    """A permission."""


def collect(session: GradingSession, namespace: str, account: str, verb: str, resource: str, name: str) -> Json:
    kind, _, subresource = resource.partition("/")
    if (known := session.api.resource(kind)) is None:
        raise Unmet(say("The cluster has no resource type {kind}.", kind=kind))
    user, groups = account, ["system:authenticated"]
    if account.startswith("serviceaccount/"):
        user = f"system:serviceaccount:{namespace}:{account.partition('/')[2]}"
        groups += ["system:serviceaccounts", f"system:serviceaccounts:{namespace}"]
    attributes = {
        "namespace": namespace if known.namespaced else "",
        "verb": verb,
        "group": known.api_version.rpartition("/")[0],
        "resource": known.plural,
        "subresource": subresource,
        "name": name,
    }
    review = {"spec": {"user": user, "groups": groups, "resourceAttributes": attributes}}
    reply = session.api.post("/apis/authorization.k8s.io/v1/subjectaccessreviews", review)
    return {"user": user, "allowed": bool(reply["status"]["allowed"])}


def judge(context: CheckContext, wanted: CanI) -> None:
    fact = context.ask("access", account=wanted.as_, verb=wanted.verb, resource=wanted.resource, name=wanted.name)
    if fact["allowed"] != wanted.allowed:
        names = {"account": wanted.as_, "verb": wanted.verb, "resource": f"{wanted.resource} {wanted.name}".strip()}
        may = say("{account} may {verb} {resource}, and should not be able to.", **names)
        text = may if fact["allowed"] else say("{account} may not {verb} {resource}.", **names)
        raise Unmet(text.then(context.look_with("auth", "can-i", "--list", f"--as={fact['user']}")))


def _heading(given: Mapping[str, str]) -> Message:
    return say(
        "whether {account} may {verb} {resource}", **{name: given[name] for name in ("account", "verb", "resource")}
    )


KIND = Kind("can_i", Keys, judge, [Topic("access", collect, _heading, details=["name"], effort=Effort.QUICK)])
