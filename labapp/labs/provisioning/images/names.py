"""The names and tags that the mirror answers to, from `tags.yaml`, and those that it knows to lack."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from labapp.labs.provisioning.toolchain import tools
from labapp.settings import Settings

from .recipes.common import CONTROL_PLANE

HERE = Path(__file__).parent


@cache
def _read(name: str) -> Any:
    return yaml.load((HERE / name).read_text(), yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader)


def control_plane_image(program: str, settings: Settings) -> str:
    return f"lab.test/{program}:v{tools.versions(settings)[program]}"


def tags(settings: Settings) -> dict[str, dict[str, str]]:
    """Repository, to tag, to the recipe that stands in for it."""
    found = {name: {tag: _recipe(rule, tag) for tag in _tags(rule)} for name, rule in _read("tags.yaml").items()}
    images = (control_plane_image(program, settings).split(":") for program in CONTROL_PLANE)
    return found | {repository: {tag: "control-plane"} for repository, tag in images}


def registries() -> list[str]:
    """These answer for an unknown image, as they would upstream. Other hosts fail to resolve."""
    return list(_read("registries.yaml")["registries"])


def summary(settings: Settings) -> dict[str, dict[str, str]]:
    """What the mirror needs to find a copy's original, and to explain an image that it does not have."""
    others = _read("registries.yaml")
    offered = {name: name if "latest" in named else f"{name}:{[*named][-1]}" for name, named in tags(settings).items()}
    official = {f"docker.io/library/{name}": "" for name in others["other_official_images"].split()}
    return {"offered": offered, "lacking": official | others["lacking"], "copies": others["copies"]}


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.removeprefix("v").split(".")))


def _tags(rule: dict[str, Any]) -> Iterator[str]:
    yield from rule.get("tags", "").split()
    series = {
        name: [name, *(f"{name}.{n}" for n in range(int(last) + 1))] for name, last in rule.get("releases", {}).items()
    }
    for name, releases in series.items():
        yield from releases
        yield from [name.partition(".")[0]] * ("majors" in rule)
    for variant, *span in map(str.split, rule.get("variants", ())):
        yield variant
        for name, releases in series.items():
            if not span or _numbers(span[0]) <= _numbers(name) <= _numbers(span[-1] if span[1:] else "9999"):
                yield from (f"{release}-{variant}" for release in releases)
                yield from [f"{name.partition('.')[0]}-{variant}"] * ("majors" in rule)


def _recipe(rule: dict[str, Any], tag: str) -> str:
    return str(next((name for tags, name in rule.get("except", {}).items() if re.fullmatch(tags, tag)), rule["recipe"]))
