"""`kustomize`: what a kustomization builds."""

import shlex

from pydantic import Field

from graders import documents
from graders.api import Json
from graders.assertions import Place
from graders.check_kind import CheckContext, Effort, Kind, Reads, Topic, look_with
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.content.fields import FileName
from graders.differences import value_at
from graders.messages import Unmet, say
from graders.text import BadFile, clip

from . import run

MARK = "lab.test/from-this-file"


class Kustomize(Model):
    """It must build. Assertions see the list of its manifests, as `kubectl kustomize` prints them."""

    folder: FileName
    """The one with the `kustomization.yaml`."""
    uses: list[FileName] = Field(default_factory=list)
    """Manifests that the output must come from, so that a copy will not do. They are under the same top folder."""


class Keys(Model):
    kustomize: Kustomize | None = None
    """The output of a kustomization."""


def collect(session: GradingSession, folder: str, marked: str) -> Json:
    """With `marked`, a copy is built in which that file's manifests have an annotation."""
    script = f"kubectl kustomize {shlex.quote(folder)}"
    if marked:
        top = shlex.quote(folder.partition("/")[0])
        script = f"""
            copy=$(mktemp -d); trap 'rm -rf "$copy"' EXIT
            cp -rL {top} "$copy" && cd "$copy" &&
              yq -i '(select(.kind) | .metadata.annotations["{MARK}"]) = "yes"' {shlex.quote(marked)} && {script}"""
    ran = run.collect(session, script, 30)
    if ran["status"]:
        return {"words": clip(" ".join(ran["stderr"].split())[-500:], 500).replace("`", "'")}
    try:
        return {"manifests": [each.data for each in documents.read(ran["stdout"], folder)]}
    except BadFile as error:
        raise Unmet(error.message) from error


def built(context: CheckContext, folder: str, marked: str = "") -> list[Json]:
    fact = context.view.ask("kustomization", folder=folder, marked=marked)
    if "manifests" not in fact:
        cause = say("It said: `{output}`", output=fact["words"]) if "words" in fact else None
        text = say("{name} does not build.", name=folder).then(cause)
        raise Unmet(text.then(look_with("kubectl", "kustomize", folder)))
    manifests: list[Json] = fact["manifests"]
    return manifests


def judge(context: CheckContext, wanted: Kustomize) -> None:
    manifests, look = built(context, wanted.folder), look_with("kubectl", "kustomize", wanted.folder)
    for name in wanted.uses:
        marks = (value_at(each, ("metadata", "annotations", MARK)) for each in built(context, wanted.folder, name))
        if "yes" not in marks:
            raise Unmet(
                say("Nothing in the output of {folder} comes from {name}.", folder=wanted.folder, name=name).then(look)
            )
    context.require_assertions(manifests, Place(say("the output of {name}", name=wanted.folder)), look)


KUSTOMIZATION = Topic(
    "kustomization",
    collect,
    lambda given: say("the output of {name}", name=given["folder"]),
    details=["marked"],
    effort=Effort.QUICK,
    reads=Reads.FILES,
)
KIND = Kind(
    "kustomize",
    Keys,
    judge,
    [KUSTOMIZATION],
    takes_assertions=True,
    runs_scripts=True,
    mentions=lambda wanted: " ".join([wanted.folder, *wanted.uses]),
)
