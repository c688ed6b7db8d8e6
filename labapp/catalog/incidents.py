"""The kinds of incident that an instructor can assign: one for each topic and number of faults."""

from collections.abc import Iterator

from graders.content.exercise import Source
from graders.content.faults import TOPICS, Selection

LEVELS = {"easy": 1, "medium": 2, "hard": 3}
"""How many faults each has."""


def kinds_of(incident: Source) -> Iterator[Source]:
    topics = {head.topic for head in incident.fault_heads.values()}
    for topic in (None, *(each for each in TOPICS if each in topics)) if topics else ():
        for level, count in LEVELS.items():
            name = "-".join(filter(None, (incident.id, topic, level)))
            yield incident.narrowed(Selection(topic=topic, count=count), name)
