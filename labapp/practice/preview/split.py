"""Sends an address many requests, and counts the kinds of reply: the split of a canary."""

import re
import time
from collections import Counter
from dataclasses import dataclass

from graders.messages import Message, Problem, verbatim
from graders.text import clip
from labapp.labs.agent import Agent

from .client import Address, Reply, fetch

REQUESTS, SECONDS, MOST_KINDS = 50, 2, 8
_VERSION = re.compile(r"""\b(?:version["' :=]{1,4}|v=)(v?[0-9][\w.-]{0,30})""", re.IGNORECASE)
_POD_SUFFIX = re.compile(r"-[bcdfghj-np-tv-z2-9]{5}\b")
_NOT_SHOWN = re.compile(r"<(style|script|title)\b.*?</\1>|<[^>]*>", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Share:
    status: int | None
    reply: Message
    count: int
    percent: int


def measure(agent: Agent, address: Address) -> list[Share]:
    """In an order that does not change with the counts, so that the rows stay in their places."""
    counts: Counter[tuple[int, str]] = Counter()
    deadline, failures = time.monotonic() + SECONDS, dict[str, Message]()
    while counts.total() < REQUESTS and time.monotonic() < deadline:
        try:
            reply = fetch(agent, address)
            counts[reply.status, _kind(reply)] += 1
        except Problem as problem:
            failures[str(problem)] = problem.message
            counts[0, str(problem)] += 1
    return [
        Share(status or None, verbatim(text) if status else failures[text], count, round(100 * count / counts.total()))
        for (status, text), count in sorted(counts.most_common(MOST_KINDS))
    ]


def _kind(reply: Reply) -> str:
    """The version that it names, or else its text. The pods of one ReplicaSet count as one."""
    text = " ".join(_NOT_SHOWN.sub(" ", reply.body[:2000].decode(errors="replace")).split())
    return found[1] if (found := _VERSION.search(text)) else clip(_POD_SUFFIX.sub("-…", text), 80)
