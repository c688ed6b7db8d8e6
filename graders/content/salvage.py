"""What can be made of an exercise whose `exercise.yaml` is invalid, so that one run finds its other flaws too."""

from typing import Any, TypeVar

from pydantic import ValidationError

from .checks import Check, Observation
from .errors import BadContent, Model
from .exercise import Exercise, Source
from .schema import Action, Requires, Spec, Step

M = TypeVar("M", bound=Model)
_ANY_KIND: dict[str, Any] = {"object": "pod/any"}


def salvaged(source: Source, seed: int) -> Exercise | None:
    """Each invalid part gives way to a harmless one with its id. The result is for linting, and cannot be run."""
    try:
        values, data, _ = source.filled(seed, cgroups=False)
    except BadContent:
        return None
    if not (_named(data.get("steps")) and all(_named(step.get("checks")) for step in data["steps"])):
        return None
    steps = [
        Step.model_construct(
            id=step["id"],
            checks=[
                _or(check, Check.model_construct(id=check["id"], goal="", **_ANY_KIND)) for check in step["checks"]
            ],
        )
        for step in data["steps"]
    ]
    idle = Action.model_construct(wait=Observation.model_validate(_ANY_KIND))
    parts: dict[str, Any] = {
        "namespace": data.get("namespace"),
        "requires": _or(data.get("requires", {}), Requires(cluster_changes=True)),
        "setup": [_or(action, idle) for action in data["setup"]] if isinstance(data.get("setup"), list) else [],
    }
    return Exercise(source, seed, values, Spec.model_construct(steps=steps, **parts))


def _named(items: Any) -> bool:
    return isinstance(items, list) and all(isinstance(item, dict) and isinstance(item.get("id"), str) for item in items)


def _or(data: Any, substitute: M) -> M:
    try:
        return type(substitute).model_validate(data)
    except ValidationError:
        return substitute
