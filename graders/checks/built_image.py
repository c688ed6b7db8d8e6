"""`built_image`: an image that the learner has built, tagged, saved or pushed."""

from collections.abc import Callable
from typing import Literal, Self

from pydantic import Field, model_validator

from graders.api import Json
from graders.assertions import Place
from graders.check_kind import CheckContext, Effort, Kind, Reads, Topic, look_with
from graders.collecting import images
from graders.content.errors import Model
from graders.content.fields import FileName
from graders.messages import Message, Unmet, say
from graders.text import quoted_output


class BuiltImage(Model):
    """Assertions see `user`, `env`, `entrypoint`, `cmd`, `workdir`, `ports`, `labels`, and `output` after `run`."""

    name: str
    """With its tag."""
    pushed: bool = False
    """Look in the registry that the name begins with. By default, in podman's store."""
    also_named: str = ""
    """Another name that must stand for the same image."""
    saved_in: FileName | None = None
    """An archive that must hold the image as it is now."""
    saved_as: Literal["docker", "oci"] = "docker"
    """That archive's format."""
    holds: dict[str, str] = Field(default_factory=dict)
    """Things that some layer must have: by the name to call each, a pattern for `grep -E`."""
    lacks: dict[str, str] = Field(default_factory=dict)
    """The same, for what no layer and no setting may have."""
    run: list[str] | None = None
    """Run it with these arguments, and no network. It must exit with 0."""

    @model_validator(mode="after")
    def _runs_only_local_images(self) -> Self:
        if self.pushed and self.run is not None:
            raise ValueError("run does not go with pushed: pulling would change the learner's images")
        return self


class Keys(Model):
    built_image: BuiltImage | None = None
    """A container image."""


def _image(context: CheckContext, name: str, where: str) -> Json:
    image: Json | None = context.view.ask("image", name=name, where=where)["image"]
    if not image:
        unpushed = say("The registry has no {name}. An image stays in your shell until it is pushed.", name=name)
        text = unpushed if where == "registry" else say("There is no image {name}.", name=name)
        raise Unmet(text.then(look_with("podman", "images")))
    return image


def judge(context: CheckContext, wanted: BuiltImage) -> None:
    name, where = wanted.name, "registry" if wanted.pushed else "local"
    image, look = _image(context, name, where), look_with("podman", "image", "inspect", name)
    if wanted.also_named and _image(context, wanted.also_named, where) != image:
        text = say("{other} and {name} are different images.", other=wanted.also_named, name=name)
        raise Unmet(text.then(look_with("podman", "images")))
    if wanted.saved_in:
        _judge_archive(context, wanted, wanted.saved_in, image)
    if wanted.holds or wanted.lacks:
        found = context.view.ask("image-search", name=name, where=where, patterns=wanted.holds | wanted.lacks)["found"]
        history = look_with("podman", "history", name)
        if absent := [each for each in wanted.holds if each not in found]:
            raise Unmet(say("No layer of {name} has {thing}.", name=name, thing=absent[0]).then(history))
        if leaked := [each for each in wanted.lacks if each in found]:
            raise Unmet(
                say("Anyone who has {name} can still read {thing}.", name=name, thing=", ".join(leaked)).then(history)
            )
    if wanted.run is not None:
        ran, look = (
            context.view.ask("image-run", name=name, arguments=wanted.run),
            look_with("podman", "run", "--rm", name, *wanted.run),
        )
        if ran["status"]:
            text = say("A container of {name} exited with {status}.", name=name, status=ran["status"])
            raise Unmet(text.then(quoted_output(ran["stderr"] or ran["stdout"])).then(look))
        image = image | {"output": ran["stdout"].strip()}
    context.require_assertions(image, Place(name), look)


def _judge_archive(context: CheckContext, wanted: BuiltImage, file: str, image: Json) -> None:
    fact = context.view.ask("image-archive", file=file, format=wanted.saved_as)
    if not fact["exists"]:
        raise Unmet(say("There is no file {name} in your workspace.", name=file))
    if not fact["images"]:
        text = say(
            "{name} is not an image archive of the format `{format}`.", name=file, format=f"{wanted.saved_as}-archive"
        )
        raise Unmet(text.then(look_with("tar", "tf", file)))
    if image not in fact["images"]:
        text = say(
            "The image in {file} is not {name} as it is now. Remove the file, and save it again.",
            file=file,
            name=wanted.name,
        )
        raise Unmet(text)


def _topic(name: str, collect: Callable[..., Json], heading: Callable[..., Message], details: list[str]) -> Topic:
    return Topic(name, collect, heading, details, Effort.SLOW, Reads.NOTHING)


TOPICS = [
    _topic("image", images.inspect, lambda given: say("image {name}", name=given["name"]), ["where"]),
    _topic(
        "image-search",
        images.search,
        lambda given: say("the layers of image {name}", name=given["name"]),
        ["where", "patterns"],
    ),
    _topic("image-archive", images.archived, lambda given: say("the images in {name}", name=given["file"]), ["format"]),
    Topic("image-run", images.run, lambda given: say("the output of {name}", name=given["name"]), reads=Reads.NOTHING),
]
KIND = Kind(
    "built_image",
    Keys,
    judge,
    TOPICS,
    takes_assertions=True,
    runs_scripts=True,
    mentions=lambda wanted: wanted.saved_in or "",
)
