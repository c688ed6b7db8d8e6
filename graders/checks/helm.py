"""`helm`: a release, read from the Secrets in which Helm keeps it."""

import base64
import json
import zlib
from typing import Any

from graders.api import Json
from graders.assertions import Place
from graders.check_kind import CheckContext, Effort, Kind, Reads, Topic, look_with
from graders.collecting.objects import listing
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.messages import Unmet, say
from graders.text import nearest

MAX_RELEASE = 8 << 20


class Helm(Model):
    """Assertions see `chart`, `version`, `revision`, all its `values`, and the `supplied` ones alone."""

    release: str
    """Its name."""
    installed: bool = True
    """Whether its status must be `deployed`, or it must be uninstalled."""


class Keys(Model):
    helm: Helm | None = None
    """A Helm release."""


def collect(session: GradingSession, namespace: str, release: str) -> Json:
    secrets = listing(session, namespace, "secrets", labelSelector="owner=helm")
    names = sorted({each["metadata"]["labels"].get("name", "") for each in secrets})
    if not (own := [each for each in secrets if each["metadata"]["labels"].get("name") == release]):
        return {"release": None, "names": names}
    latest = max(own, key=lambda each: int(each["metadata"]["labels"]["version"]))
    try:
        packed = base64.b64decode(base64.b64decode(latest["data"]["release"]))
        stored = json.loads(zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(packed, MAX_RELEASE))
    except (ValueError, zlib.error) as error:
        raise Unmet(say("Helm's record of release {name} cannot be read. Reset the lab.", name=release)) from error
    chart, supplied = stored["chart"], stored.get("config") or {}
    about = {"chart": chart["metadata"]["name"], "version": chart["metadata"]["version"], "revision": stored["version"]}
    values = {"values": _merged(chart.get("values") or {}, supplied), "supplied": supplied}
    return {"release": {"status": stored["info"]["status"], **about, **values}}


def _merged(defaults: Any, supplied: Any) -> Any:
    """As Helm does it: a null removes a default."""
    if not (isinstance(defaults, dict) and isinstance(supplied, dict)):
        return supplied
    merged = defaults | {key: _merged(defaults.get(key), value) for key, value in supplied.items()}
    return {key: value for key, value in merged.items() if value is not None}


def judge(context: CheckContext, wanted: Helm) -> None:
    fact, scope = context.ask("helm-release", release=wanted.release), ("helm", "-n", context.namespace)
    release, names = fact["release"], {"name": wanted.release, "namespace": context.namespace}
    status = release["status"] if release else "uninstalled"
    if status == "uninstalled" and not wanted.installed:
        return
    if release is None:
        close = nearest(wanted.release, fact["names"])
        text = say("There is no release {name} in namespace {namespace}.", **names)
        text = text.then(say("There is one named {name}.", name=close) if close else None)
        raise Unmet(text.then(look_with("helm", "list", "--all-namespaces")))
    if status != "deployed" or not wanted.installed:
        wish = "deployed" if wanted.installed else "uninstalled"
        text = say(
            "Release {name} is `{found}`, and should be `{wanted}`.", name=wanted.release, found=status, wanted=wish
        )
        raise Unmet(text.then(look_with(*scope, "history", wanted.release)))
    of_values = any("values" in path or "supplied" in path for path in context.check.paths())
    look = look_with(*scope, *(("get", "values", "--all") if of_values else ("history",)), wanted.release)
    context.require_assertions(release, Place(say("release {name}", name=wanted.release)), look)


RELEASE = Topic(
    "helm-release",
    collect,
    lambda given: say("release {name}", name=given["release"]),
    details=["namespace"],
    effort=Effort.QUICK,
    reads=Reads.NOTHING,
)
KIND = Kind("helm", Keys, judge, [RELEASE], takes_assertions=True)
