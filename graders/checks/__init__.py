"""One file for each kind of check, with its schema, its collector and its judge.

Every file here that does not begin with an underscore defines `KIND`, and is found without being listed.
"""

import importlib
import pkgutil
from collections.abc import Mapping
from typing import Any

from graders.api import Refusal
from graders.check_kind import Effort, Kind, Reads, Topic
from graders.collecting.session import GradingSession
from graders.messages import LabFault, Unmet, say

_MODULES = [module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_")]
KINDS: dict[str, Kind[Any]] = {
    kind.key: kind for kind in (importlib.import_module(f"{__name__}.{name}").KIND for name in _MODULES)
}


def _trouble(session: GradingSession) -> Any:
    return (fault := session.cluster.fault()) and fault.to_json()


_OF_EVERY_KIND = (
    Topic(
        "damage",
        lambda session: session.damage.to_json(),
        lambda given: say("what was deleted from the cluster"),
        effort=Effort.QUICK,
        reads=Reads.NOTHING,
    ),
    Topic(
        "api-broken",
        lambda session: session.api_broken or None,
        lambda given: say("whether a changed manifest had stopped the API server"),
        effort=Effort.QUICK,
        reads=Reads.NOTHING,
    ),
    Topic(
        "trouble", _trouble, lambda given: say("what was wrong with the lab"), effort=Effort.QUICK, reads=Reads.NOTHING
    ),
)
TOPICS = {topic.name: topic for topic in (*_OF_EVERY_KIND, *(each for kind in KINDS.values() for each in kind.topics))}

# What a lab's API says is not trusted to have the shape that it should.
_MALFORMED = (KeyError, TypeError, AttributeError, ValueError, IndexError, RecursionError)


def collect(session: GradingSession, topic: str, arguments: Mapping[str, Any]) -> Any:
    try:
        return TOPICS[topic].collect(session, **arguments)
    except Unmet as unmet:
        return {"unmet": unmet.message.to_json()}
    except Refusal as refusal:
        raise LabFault(say("The cluster refused the grader: {cause}", cause=refusal.text[:300])) from refusal
    except _MALFORMED as error:
        raise LabFault(say("The lab's answers make no sense. Reset it.")) from error
