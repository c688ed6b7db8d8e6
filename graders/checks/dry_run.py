"""`dry_run`: what the cluster would make of new objects. It tries quotas, admission rules and schemas."""

import json
import secrets
from typing import Any

from pydantic import Field, field_validator

from graders import patterns
from graders.api import Json, Refusal
from graders.assertions import Place
from graders.check_kind import CheckContext, Effort, Kind, Topic
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.content.fields import Pattern
from graders.differences import ABSENT, differences, shown
from graders.messages import Message, Unmet, say, verbatim
from graders.text import clip


class DryRun(Model):
    """Server-side dry runs in the check's namespace. Assertions see each object that is accepted."""

    manifests: list[dict[str, Any]] = Field(min_length=1)
    """Each needs `apiVersion` and `kind`. The grader gives it a name."""
    allowed: bool = True
    """Whether the cluster must accept every one, or refuse every one."""
    because: Pattern | None = None
    """Count only a refusal in words that match this regular expression, so that one rule is tried and no other."""
    keeps_fields: bool = False
    """No field may be dropped or changed, as one is that a custom resource's schema lacks."""

    @field_validator("manifests")
    @classmethod
    def _have_a_type(cls, manifests: list[dict[str, Any]]) -> list[dict[str, Any]]:
        if not all({"apiVersion", "kind"} <= set(each) for each in manifests):
            raise ValueError("a manifest needs apiVersion and kind")
        return manifests


class Keys(Model):
    dry_run: DryRun | None = None
    """What the cluster accepts or refuses."""


def collect(session: GradingSession, namespace: str, manifest: Json) -> Json:
    if (resource := session.api.resource(manifest["kind"], manifest["apiVersion"])) is None:
        raise Unmet(
            say("The cluster has no resource type {kind}.", kind=f"{manifest['kind']} ({manifest['apiVersion']})")
        )
    body = manifest | {"metadata": {**manifest.get("metadata", {}), "name": f"grader-{secrets.token_hex(4)}"}}
    try:
        accepted = session.api.post(resource.path(namespace), body, dryRun="All")
    except Refusal as refusal:
        return {"words": clip(refusal.text, 1000)}
    accepted["metadata"].pop("managedFields", None)
    return {"object": accepted}


def refusal_of(fact: Json) -> Message:
    words = fact["words"].partition(" is forbidden: ")[2] or fact["words"]
    return say("It said: `{output}`", output=clip(" ".join(words.split()), 400).replace("`", "'"))


def judge(context: CheckContext, wanted: DryRun) -> None:
    look = context.look_with("create", "--dry-run=server", "-o", "yaml", "-f", "FILE")
    for manifest in wanted.manifests:
        fact = context.ask("dry-run", manifest=manifest)
        fields = {key: value for key, value in manifest.items() if key not in ("apiVersion", "kind")}
        names = {"kind": manifest["kind"], "fields": clip(json.dumps(fields, ensure_ascii=False), 300)}
        refused = "words" in fact and (not wanted.because or patterns.found(wanted.because, fact["words"]))
        own = verbatim(context.check.message) if context.check.message and not context.check.asserts() else None
        if refused and wanted.allowed:
            text = say("The cluster refuses a {kind} with `{fields}`, and should accept it.", **names)
            raise Unmet((own or text).then(refusal_of(fact)).then(None if own else look))
        if not refused and not wanted.allowed:
            accepts = say("The cluster accepts a {kind} with `{fields}`, and should refuse it.", **names)
            other = say(
                "The cluster refuses a {kind} with `{fields}`, but not for the reason that the task gives.", **names
            )
            raise Unmet(other.then(refusal_of(fact)) if "words" in fact else own or accepts.then(look))
        if "object" in fact:
            lost = [each for each in differences(fields, fact["object"]) if each.before is not ABSENT]
            if wanted.keeps_fields and lost:
                names = {"kind": manifest["kind"], "path": lost[0].path, "value": shown(lost[0].before)}
                raise Unmet(
                    say("The cluster accepts a {kind}, but does not keep `{path}: {value}`.", **names).then(look)
                )
            context.require_assertions(
                context.as_seen(fact["object"]), Place(say("a new {kind}", kind=manifest["kind"]))
            )


DRY_RUN = Topic("dry-run", collect, lambda given: say("a dry run"), details=["manifest"], effort=Effort.QUICK)
KIND = Kind("dry_run", Keys, judge, [DRY_RUN], takes_assertions=True)
