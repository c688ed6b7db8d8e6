"""Gathering facts from a lab. The topics and their arguments are part of the stored evidence's format."""

from collections.abc import Callable, Mapping
from typing import Any

from graders.api import Refusal
from graders.messages import LabFault, Unmet, say

from . import connections, health, manifests, objects, traffic, trials
from .visit import GradingSession

TOPICS: dict[str, Callable[..., Any]] = {
    "objects": objects.of_kind,
    "namespaces-with": objects.namespaces_with,
    "file": manifests.file,
    "manifests": manifests.dry_run,
    "health": health.watch,
    "replies": traffic.replies,
    "connection": connections.attempt,
    "policies-enforced": connections.policies_enforced,
    "command": trials.command,
    "stored": trials.stored,
    "probe": trials.probe,
    "access": trials.access,
    "eviction": trials.eviction,
    "script": trials.script,
    "damage": trials.damage,
    "trouble": trials.trouble,
}

# What a lab's API says is not trusted to have the shape that it should.
_MALFORMED = (KeyError, TypeError, AttributeError, ValueError, IndexError, RecursionError)


def collect(visit: GradingSession, topic: str, arguments: Mapping[str, Any]) -> Any:
    try:
        return TOPICS[topic](visit, **arguments)
    except Unmet as unmet:
        return {"unmet": unmet.message.to_json()}
    except Refusal as refusal:
        raise LabFault(say("The cluster refused the grader: {cause}", cause=refusal.text[:300])) from refusal
    except _MALFORMED as error:
        raise LabFault(say("The lab's answers make no sense. Reset it.")) from error
